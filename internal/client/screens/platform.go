package screens

import (
	"gamebox/internal/client/controls"
	"gamebox/internal/locale"
)

// Platform is what the screens ask of the desktop or the browser.
type Platform interface {
	Traits() Traits
	SetTitle(string)

	// KeyLabel is what the player's keyboard has printed on a key, or "" if the layout does not say.
	KeyLabel(controls.Key) string

	Fullscreen() bool
	SetFullscreen(bool)

	// PickFile asks the player for a file, which later arrives through App.Open.
	PickFile()

	// SaveFile gives the player a file, overwriting none, and says where it went.
	SaveFile(name string, data []byte) (place string, err error)
}

// Traits are what a platform is like. They do not change.
type Traits struct {
	Language      locale.Language // the system's
	Browser       bool            // it has a file picker, and cannot quit
	Touch         bool            // fingers are its main way of pointing
	CanFullscreen bool
}
