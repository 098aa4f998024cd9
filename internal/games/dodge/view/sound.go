package view

import (
	"gamebox/internal/effects"
	"gamebox/internal/games/dodge"
	"gamebox/internal/sim"
)

// latestEventTicks is how long to wait for the ending's event, which comes late online and never after a seek.
const latestEventTicks = 30

var eventSounds = map[sim.EventKind]struct {
	name    string
	private bool // not heard from a rival's plane
}{
	dodge.BulletEntered: {name: "enter"},
	dodge.NearMiss:      {name: "near", private: true},
	dodge.MissileFired:  {name: "missile"},
	dodge.NoMissile:     {name: "empty", private: true},
	dodge.BulletCleared: {name: "cleared"},
	dodge.PlaneDown:     {name: "down"},
	dodge.TenSeconds:    {name: "ten"},
	dodge.GoalReached:   {name: "win"},
}

type speaker struct {
	effects.Speaker
	begun, ended bool
	counted      int // the last second that the countdown sounded
}

func (k *speaker) update(s *dodge.State, events []sim.Event, rivals *[sim.MaxSeats]bool) {
	k.Step()
	if !k.begun && s.Phase == dodge.Ready {
		k.Play("start")
	}
	k.begun = true
	// Stopping the theme before the ending is sure would restart it after a rollback.
	k.ended = s.Phase >= dodge.Ending && (k.ended || s.PhaseTicks > latestEventTicks || s.Over())
	for _, event := range events {
		if sound := eventSounds[event.Kind]; !sound.private || !rivals[event.Source] {
			k.Play(sound.name)
		}
		if event.Kind == dodge.PhaseBegan && event.Source == int(dodge.Ending) {
			k.Play(endingJingle(s, rivals))
			k.ended = true
		}
	}
	if left := countdown(s); left != k.counted && left > 0 {
		k.Play("count")
		k.counted = left
	}

	music, hum := "theme", ""
	if s.Phase == dodge.Ready || k.ended {
		music = "" // so the theme's minute is the clock's
	}
	for seat, plane := range s.Planes[:s.Seats] {
		if !plane.Down && !rivals[seat] && !s.Over() {
			hum = "engine"
		}
		if plane.DownTicks == fallTicks && !s.Over() {
			k.Play("splash")
		}
	}
	k.Music(music)
	k.Hum(hum)
}

func endingJingle(s *dodge.State, rivals *[sim.MaxSeats]bool) string {
	for seat := range s.Seats {
		if !rivals[seat] && s.Place(seat) == 1 {
			return "win"
		}
	}
	return "loss"
}
