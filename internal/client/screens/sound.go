package screens

import (
	"strings"

	"gamebox/internal/client/sound"
)

// gameSound gives a view its own game's scores.
type gameSound struct {
	mixer *sound.Mixer
	game  string
	names map[string]string // so that no name is joined twice
}

func newGameSound(mixer *sound.Mixer, game string) *gameSound {
	return &gameSound{mixer, game, map[string]string{"": ""}}
}

func (s *gameSound) full(name string) string {
	full, known := s.names[name]
	if !known {
		if full = name; !strings.Contains(name, "/") {
			full = s.game + "/" + name
		}
		s.names[name] = full
	}
	return full
}

func (s *gameSound) Play(name string)  { s.mixer.Play(s.full(name)) }
func (s *gameSound) Music(name string) { s.mixer.Music(s.full(name)) }
func (s *gameSound) Hum(name string)   { s.mixer.Hum(s.full(name)) }
