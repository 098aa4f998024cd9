package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/cup"
	"gamebox/internal/sim"
)

const (
	fanfareTicks = 5 * sim.TicksPerSecond
	lastSeconds  = 5 // of a round, which are counted aloud
)

// speaker gives one copy's view its own game's scores, as far as it is to be heard.
type speaker struct {
	sound cabinet.Sound
	game  string
	names map[string]string // so that no name is joined twice

	effects, loops bool
}

func (s *speaker) full(name string) string {
	if _, known := s.names[name]; !known {
		s.names[name] = s.game + "/" + name
	}
	return s.names[name]
}

func (s *speaker) Play(name string) {
	if s.effects {
		s.sound.Play(s.full(name))
	}
}

func (s *speaker) Music(name string) {
	if s.loops {
		s.sound.Music(s.full(name))
	}
}

func (s *speaker) Hum(name string) {
	if s.loops {
		s.sound.Hum(s.full(name))
	}
}

var phaseSounds = [cup.Done + 1]string{cup.Card: "card", cup.Whistle: "whistle", cup.Podium: "roll"}

// listen plays the cup's own sounds, and says which copies are heard: those that show, and one's music.
func (v *view) listen(s *cup.State, events []sim.Event) {
	shown, count := v.showing(s)
	for i := range v.booths {
		speaker := &v.booths[i].speaker
		speaker.effects, speaker.loops = false, false
	}
	for _, i := range shown[:count] {
		speaker := &v.booths[i].speaker
		speaker.effects, speaker.loops = true, i == shown[0] && s.Phase == cup.Playing
	}
	if s.Phase != cup.Playing {
		music := "theme"
		if s.Phase == cup.Whistle || s.Phase >= cup.Podium && v.festiveTicks < fanfareTicks {
			music = ""
		}
		v.sound.Music(music)
		v.sound.Hum("")
	} else if s.PhaseTicks <= 1 {
		v.sound.Music("")
	}
	for _, event := range events {
		if event.Kind == cup.Readied {
			v.sound.Play("ready")
		} else if event.Kind == cup.PhaseBegan && phaseSounds[event.Source] != "" {
			v.sound.Play(phaseSounds[event.Source])
		}
	}
	switch ticks, left := int(s.PhaseTicks), int(s.TicksLeft); {
	case v.festiveTicks == 1:
		v.sound.Play("fanfare")
	case s.Phase == cup.Table && ticks >= countFrom && ticks < countFrom+countTicks && ticks%5 == 0,
		s.Phase == cup.Playing && left <= lastSeconds*sim.TicksPerSecond && left%sim.TicksPerSecond == 0:
		v.sound.Play("count")
	}
}
