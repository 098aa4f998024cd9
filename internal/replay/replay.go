// Package replay records, stores, plays back and verifies matches. A replay is a
// setup and its inputs, so it needs no other file. This package names no game.
package replay

import (
	"fmt"
	"slices"

	"gamebox/internal/sim"
)

// Extension ends the name of a replay file.
const Extension = ".gbr"

// Replay is the one stored form of a match, finished or not.
type Replay struct {
	Setup     sim.Setup
	Handovers []Handover // in order of tick
	Assisted  bool       // time was turned back, or a hint was used
	Ticket    string     // of a ranked run
	Log       Log
	Result    sim.Result // after the last tick
}

// Controller is what kind of thing plays a seat.
type Controller uint8

// The controllers.
const (
	Nobody Controller = iota
	Human
	Bot
)

// Handover says who controls a seat from a tick on.
type Handover struct {
	Tick       int
	Seat       int
	Controller Controller
	Name       string // a nickname, or a bot's level
}

// ControllerAt is who had a seat at a tick.
func (r *Replay) ControllerAt(seat, tick int) Handover {
	for _, handover := range slices.Backward(r.Handovers) {
		if handover.Seat == seat && handover.Tick <= tick {
			return handover
		}
	}
	return Handover{Seat: seat}
}

// Occupant is who has a seat at a tick. It keeps the name of a player whom a bot stands in for.
func Occupant(handovers []Handover, seat, tick int) (name string, bot bool) {
	for _, h := range handovers {
		if h.Seat != seat || h.Tick > tick {
			continue
		}
		if bot = h.Controller == Bot; h.Controller == Human {
			name = h.Name
		}
	}
	return name, bot
}

func (r *Replay) hand(h Handover) {
	if len(r.Handovers) < MaxHandovers {
		r.Handovers = append(r.Handovers, h)
	}
}

// until is the first ticks. What is recorded after them overwrites nothing of r.
func (r Replay) until(tick int) Replay {
	if tick < r.Log.Ticks {
		r.Log = r.Log.Until(tick)
		r.Handovers = slices.DeleteFunc(slices.Clone(r.Handovers), func(h Handover) bool { return h.Tick > tick })
	}
	return r
}

func (r Replay) endingIn(state sim.State) *Replay {
	r.Result = state.Result()
	if state, knows := state.(sim.Assisted); knows && state.Assisted() {
		r.Assisted = true
	}
	return &r
}

// Recorder plays a match and keeps its replay.
type Recorder struct {
	State sim.State

	replay Replay
}

// Record begins a match.
func Record(game *sim.Game, setup sim.Setup) (*Recorder, error) {
	state, err := game.Start(setup)
	if err != nil {
		return nil, err
	}
	return &Recorder{State: state, replay: Replay{Setup: setup}}, nil
}

// Resume plays an unfinished replay to its end, and records on from there.
func Resume(game *sim.Game, unfinished *Replay) (*Recorder, error) {
	player, err := Play(game, unfinished)
	if err != nil {
		return nil, err
	}
	player.Advance(unfinished.Log.Ticks, nil)
	return &Recorder{State: player.State, replay: *unfinished}, player.Check()
}

// Hand notes who controls a seat from now on. Past MaxHandovers it notes no more.
func (r *Recorder) Hand(seat int, controller Controller, name string) {
	r.replay.hand(Handover{r.replay.Log.Ticks, seat, controller, name})
}

// SetTicket makes the match a ranked run.
func (r *Recorder) SetTicket(ticket string) { r.replay.Ticket = ticket }

// Done reports whether the match is over, or has reached the longest that a match can be.
func (r *Recorder) Done() bool { return r.State.Over() || r.replay.Log.Ticks == sim.MaxTicks }

// Step plays and records one tick, unless Done.
func (r *Recorder) Step(inputs []sim.Input, events *sim.Events) {
	if !r.Done() {
		r.replay.Log.Append(inputs)
		r.State.Step(inputs, events)
	}
}

// Log is the inputs so far. It goes on growing.
func (r *Recorder) Log() *Log { return &r.replay.Log }

// Replay is the match so far.
func (r *Recorder) Replay() *Replay { return r.replay.endingIn(r.State) }

// Player plays a replay back.
type Player struct {
	State  sim.State
	Replay *Replay

	cursor Cursor
}

// Play begins at the first tick.
func Play(game *sim.Game, replay *Replay) (*Player, error) {
	state, err := game.Start(replay.Setup)
	switch {
	case err == nil:
		return &Player{State: state, Replay: replay}, nil
	case namesTheUnknown(game, &replay.Setup):
		return nil, fmt.Errorf("its setup: %w; %w", err, ErrNewer)
	}
	return nil, fmt.Errorf("its setup: %w", err)
}

// namesTheUnknown looks for a mode or a rule that a game lacks. Neither is ever taken away, so it came later.
func namesTheUnknown(game *sim.Game, setup *sim.Setup) bool {
	_, err := game.Mode(setup.Mode)
	return err != nil || slices.ContainsFunc(setup.Rules.Keys(), func(key string) bool {
		return !slices.ContainsFunc(game.Rules, func(spec sim.RuleSpec) bool { return spec.Key == key })
	})
}

// Done reports whether there is nothing left to play.
func (p *Player) Done() bool { return p.cursor.Tick == p.Replay.Log.Ticks || p.State.Over() }

// Advance plays up to ticks more. What happens is added to events, which may be nil.
func (p *Player) Advance(ticks int, events *sim.Events) {
	for ; ticks > 0 && !p.Done(); ticks-- {
		p.State.Step(p.cursor.Next(&p.Replay.Log, p.Replay.Setup.Seats), events)
	}
}

// Check, once Done, reports any difference between what was played and what the replay claims.
func (p *Player) Check() error {
	tick, got, claimed := p.cursor.Tick, p.State.Result(), p.Replay.Result
	if tick < p.Replay.Log.Ticks {
		return fmt.Errorf("tick %d: the match is over, but the replay claims %d ticks", tick, p.Replay.Log.Ticks)
	}
	if len(claimed) != len(got) {
		return fmt.Errorf("its result has %d seats, but its match has %d", len(claimed), len(got))
	}
	for seat := range got {
		if got[seat] != claimed[seat] {
			return fmt.Errorf("tick %d: player %d plays to %s, but the replay claims %s",
				tick, seat+1, describe(got, seat), describe(claimed, seat))
		}
	}
	return nil
}

func describe(result sim.Result, seat int) string {
	s := result[seat]
	return fmt.Sprintf("%d points (%s; team %d, place %d, tie-break %d)",
		s.Score, result.Outcome(seat), s.Team, s.Place, s.TieBreak)
}

// Verify plays a whole replay and checks its result.
func Verify(game *sim.Game, replay *Replay) error {
	player, err := Play(game, replay)
	if err != nil {
		return err
	}
	player.Advance(replay.Log.Ticks, nil)
	return player.Check()
}
