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

	// While time runs faster than it should, or backwards, only the music is heard.
	hushed bool
}

func newGameSound(mixer *sound.Mixer, game string) *gameSound {
	return &gameSound{mixer: mixer, game: game, names: map[string]string{"": ""}}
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

func (s *gameSound) Music(name string) { s.mixer.Music(s.full(name)) }

func (s *gameSound) Play(name string) {
	if !s.hushed {
		s.mixer.Play(s.full(name))
	}
}

func (s *gameSound) Hum(name string) {
	if !s.hushed {
		s.mixer.Hum(s.full(name))
	}
}
