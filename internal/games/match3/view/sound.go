package view

import (
	"gamebox/internal/games/match3"
	"gamebox/internal/sim"
)

const (
	// latestEventTicks is how long to wait for the ending's event, which comes late online and never after a seek.
	latestEventTicks = 30

	praisedCascade = 4
)

var (
	pops = [...]string{"pop-1", "pop-2", "pop-3", "pop-4", "pop-5", "pop-6", "pop-7", "pop-8"}

	// boardSounds are heard only from the boards played at this screen.
	boardSounds = map[sim.EventKind]string{
		match3.SwapBegan: "swap", match3.SwapFailed: "nope", match3.SwapRefused: "rattle", match3.IceBroke: "ice",
		match3.TileLanded: "land", match3.Shuffled: "shuffle", match3.TimeWon: "time", match3.AttackSent: "send",
		match3.CurseLifted: "free", match3.MoveCashed: "cash",
	}
	matchSounds = map[sim.EventKind]string{match3.Began: "go", match3.ClockLow: "tick", match3.Stopped: "stop"}
	curseSounds = [...]string{match3.Locked: "lock", match3.Hidden: "fog"}
)

// heard reports whether a seat's board makes sound. A spectator hears the first.
func (v *view) heard(seat int) bool { return v.own[seat] || seat == 0 && v.watching() }

func (v *view) sound(s *match3.State, kind sim.EventKind, h match3.Happening) {
	k := &v.speaker
	k.Play(matchSounds[kind])
	switch {
	case kind == match3.Ended:
		k.Play(v.jingle(s))
		v.ended = true
	case kind == match3.AttackSent && v.heard(h.Amount):
		k.Play("warning")
	}
	if !v.heard(h.Seat) {
		return
	}
	k.Play(boardSounds[kind])
	switch kind {
	case match3.Matched:
		if k.Play(pops[min(h.Cascade, len(pops))-1]); h.Special != 0 {
			k.Play("special")
		}
	case match3.Swept:
		k.Play(shapes[h.Shape].sound)
	case match3.AttackHit:
		k.Play(curseSounds[h.Curse])
	case match3.CascadeOver:
		if h.Cascade >= praisedCascade {
			k.Play("praise")
		}
	}
}

func (v *view) jingle(s *match3.State) string {
	for seat := range s.Boards {
		if s.Place(seat) == 1 && (v.own[seat] || v.watching()) {
			return "win"
		}
	}
	return "loss"
}

// accompany plays what follows from the state and not from an event.
func (v *view) accompany(s *match3.State) {
	k := &v.speaker
	if !v.begun && s.Phase == match3.Ready {
		k.Play("start")
	}
	if s.Mode == match3.Puzzle {
		achieved := starsReached(s)
		for goal := range goals(s) {
			if goal.left == 0 {
				achieved++
			}
		}
		if v.begun && achieved > v.achieved {
			k.Play("goal")
		}
		v.achieved = achieved
	}
	v.begun = true
	// Stopping the theme before the ending is sure would restart it after a rollback.
	v.ended = s.Phase >= match3.Ending && (v.ended || s.PhaseTicks > latestEventTicks || s.Over())
	if s.Phase == match3.Ready || v.ended {
		k.Music("")
	} else {
		k.Music("theme")
	}
}
