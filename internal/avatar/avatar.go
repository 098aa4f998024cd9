// Package avatar holds the faces that players choose from, for the game and for the web pages.
package avatar

import (
	"embed"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
)

//go:embed art/*.txt
var art embed.FS

// Accounts store a place in this list, so it only grows.
var names = [api.Avatars]string{
	"cat", "panda", "frog", "robot", "fox", "penguin", "alien", "owl", "rabbit", "dragon", "ghost", "octopus",
}

// Sprite is an avatar, 24 pixels square. One from a newer server shows as some other.
func Sprite(atlas *canvas.Atlas, avatar int) canvas.Sprite {
	return Named(atlas, names[uint(avatar)%api.Avatars])
}

// Named is the avatar with a name, such as "fox".
func Named(atlas *canvas.Atlas, name string) canvas.Sprite { return atlas.Load(art).Sprite(name) }
