package view

import (
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

// eventSounds is each event's score. Those that depend on more than the kind are in soundOf.
var eventSounds = [artillery.Ended + 1]string{
	artillery.Browsed:     "browse",
	artillery.Picked:      "item",
	artillery.TurnBegan:   "turn",
	artillery.ClockTicked: "tick",
	artillery.TimedOut:    "refuse",
	artillery.Stepped:     "step",
	artillery.Tired:       "refuse",
	artillery.ItemUsed:    "item",
	artillery.ItemPutBack: "browse",
	artillery.ItemRefused: "refuse",
	artillery.Healed:      "heal",
	artillery.ChargeBegan: "cock",
	artillery.Fired:       "fire",
	artillery.Exploded:    "blast",
	artillery.Splashed:    "splash",
	artillery.Carried:     "carry",
	artillery.Hurt:        "ouch",
	artillery.Landed:      "land",
	artillery.Defeated:    "knockout",
	artillery.WaterRose:   "flood",
}

// chargeHums rise in pitch with the power.
var chargeHums = [...]string{"charge-low", "charge-middle", "charge-high"}

func (v *view) soundOf(s *artillery.State, event sim.Event) string {
	switch {
	case event.Kind == artillery.Ended && v.cheers(s, event.Value):
		return "win"
	case event.Kind == artillery.Ended:
		return "loss"
	case event.Kind == artillery.TurnBegan && s.Turns == 1:
		return "start"
	case event.Kind == artillery.Defeated && artillery.Fate(event.Value) == artillery.Drowned:
		return "splash"
	}
	return eventSounds[event.Kind]
}

// cheers reports whether a team's win is good news at this screen, as any is to somebody who only watches.
func (v *view) cheers(s *artillery.State, team int) bool {
	playing := false
	for seat := range s.Seats {
		if v.hands.own[seat] && s.Team(seat) == team {
			return true
		}
		playing = playing || v.hands.own[seat]
	}
	return !playing && team != artillery.NoWinner
}

func (v *view) sound(s *artillery.State, events []sim.Event) {
	// Online the end is sure only when its event comes, and after a seek that never does.
	const latestEventTicks = 30
	v.speaker.Step()
	v.ended = v.ended && s.Phase >= artillery.Ending ||
		s.Over() || s.Phase == artillery.Ending && s.PhaseTicks > latestEventTicks
	for _, event := range events {
		v.speaker.Play(v.soundOf(s, event))
		v.ended = v.ended || event.Kind == artillery.Ended
	}
	music, hum := "theme", ""
	if v.ended || s.Turns == 1 && s.Phase == artillery.Announcing {
		music = ""
	}
	if s.Charging() {
		hum = chargeHums[s.Power()*len(chargeHums)/(artillery.FullPower+1)]
	}
	v.speaker.Music(music)
	v.speaker.Hum(hum)
}
