package cabinet

import (
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Moment is a kind of event that is worth finding again.
type Moment struct {
	Kind sim.EventKind
	If   func(sim.Event) bool // nil for every event of the kind
	Tone Tone
	Name locale.Text
}

// Tone is what a moment means to the players.
type Tone uint8

// The tones. Rewinding from a game over goes back to before the last setback.
const (
	Milestone Tone = iota
	Triumph
	Setback
)

var stageBegan = Moment{Kind: sim.StageBegan, Name: locale.T("A new stage", "新的一关")}

// MomentOf is the moment that an event is, or nil.
func (c *Cabinet) MomentOf(event sim.Event) *Moment {
	for i := range c.Moments {
		if m := &c.Moments[i]; m.Kind == event.Kind && (m.If == nil || m.If(event)) {
			return m
		}
	}
	if event.Kind == sim.StageBegan {
		return &stageBegan
	}
	return nil
}

// Notable reports whether an event is a moment.
func (c *Cabinet) Notable(event sim.Event) bool { return c.MomentOf(event) != nil }

// Settle gives a new view's counters and camera the time to glide to where a state has them, as after a seek.
func Settle(view View, state sim.State) {
	for range sim.TicksPerSecond {
		view.Update(state, nil)
	}
}
