package replay

import (
	"slices"

	"gamebox/internal/sim"
)

// Timeline is a match that can be at any of its ticks, and be played on from there.
// It serves seeking, rewinding, taking over and resuming.
//
// It opens at once. Advance then plays the match through a second time, and saves states on the way.
type Timeline struct {
	State sim.State // at Tick. It is the same value throughout

	// Moments are the notable events found so far, in order. Each one's Tick is the first at which it has happened.
	Moments []sim.Event

	replay  Replay
	cursor  Cursor
	goal    int // the tick being sought, or none
	saved   checkpoints
	pages   pages
	notable func(sim.Event) bool

	scout  *Player // nil once it has been through the match
	length int
	flaw   error
	events sim.Events
}

const none = -1

// Open puts a replay's timeline at its first tick. Notable, which may be nil, picks the Moments.
func Open(game *sim.Game, r *Replay, notable func(sim.Event) bool) (*Timeline, error) {
	scout, err := Play(game, r)
	if err != nil {
		return nil, err
	}
	t := &Timeline{State: scout.State.Clone(), replay: *r, goal: none, notable: notable, scout: scout}
	t.length, t.saved = r.Log.Ticks, newCheckpoints(t.State)
	t.replay.Log.Changes, t.replay.Handovers = slices.Clip(r.Log.Changes), slices.Clip(r.Handovers)
	return t, nil
}

// Begin opens the timeline of a new match.
func Begin(game *sim.Game, setup sim.Setup, notable func(sim.Event) bool) (*Timeline, error) {
	state, err := game.Start(setup)
	if err != nil {
		return nil, err
	}
	t := &Timeline{State: state, replay: Replay{Setup: setup}, goal: none, notable: notable}
	t.saved = newCheckpoints(state)
	return t, nil
}

// Tick is where the timeline stands.
func (t *Timeline) Tick() int { return t.cursor.Tick }

// Length is its last tick.
func (t *Timeline) Length() int { return t.length }

// Inputs are those that led to this tick.
func (t *Timeline) Inputs() []sim.Input { return t.cursor.inputs[:t.replay.Setup.Seats] }

// Indexed is the last tick that can be sought at once.
func (t *Timeline) Indexed() int {
	if t.scout != nil {
		return t.scout.cursor.Tick
	}
	return t.length
}

// Flaw, once all is indexed, is any difference between the match and what its replay claimed.
func (t *Timeline) Flaw() error { return t.flaw }

// SavedBytes is the memory that the saved states take: at most SavedBudget, unless one alone takes more.
func (t *Timeline) SavedBytes() int { return t.saved.bytes }

// Seek goes to a tick, or the nearest that there is. If that is not yet indexed, Advance gets there later.
func (t *Timeline) Seek(tick int) {
	t.goal = min(max(tick, 0), t.length)
	t.arrive()
}

// Seeking is the tick that the timeline is on its way to, if any.
func (t *Timeline) Seeking() (tick int, seeking bool) { return t.goal, t.goal != none }

func (t *Timeline) arrive() {
	if t.goal == none || t.goal > t.Indexed() {
		return
	}
	if from := t.saved.before(t.goal); t.goal < t.Tick() || from.cursor.Tick > t.Tick() {
		t.State.CopyFrom(from.state)
		t.cursor = from.cursor
	}
	t.Play(t.goal-t.Tick(), nil)
	t.goal = none
}

// Advance indexes up to some more ticks, and reports whether all are done.
func (t *Timeline) Advance(ticks int) (done bool) {
	for ; ticks > 0 && t.scout != nil && !t.scout.Done(); ticks-- {
		t.events = t.events[:0]
		t.scout.Advance(1, &t.events)
		t.note(t.scout.State, t.scout.cursor, t.events)
	}
	if s := t.scout; s != nil && s.Done() {
		t.scout, t.length, t.flaw = nil, s.cursor.Tick, s.Check()
		t.goal = min(t.goal, t.length)
	}
	t.arrive()
	return t.scout == nil
}

func (t *Timeline) note(state sim.State, cursor Cursor, events []sim.Event) {
	t.saved.offer(state, cursor)
	for _, event := range events {
		if t.notable != nil && t.notable(event) {
			event.Tick = cursor.Tick
			t.Moments = append(t.Moments, event)
		}
	}
}

// AtEnd reports whether there is nothing left to play.
func (t *Timeline) AtEnd() bool { return t.Tick() == t.length || t.State.Over() }

// Play goes on through up to some ticks of what is recorded. What happens is added to events, which may be nil.
func (t *Timeline) Play(ticks int, events *sim.Events) {
	for ; ticks > 0 && !t.AtEnd(); ticks-- {
		t.State.Step(t.cursor.Next(&t.replay.Log, t.replay.Setup.Seats), events)
	}
}

// Branch forgets all that comes after this tick, so that something else can happen. The match is then assisted,
// and no ranked run.
func (t *Timeline) Branch() {
	r, tick := &t.replay, t.Tick()
	t.goal = none
	t.Advance(tick - t.Indexed())
	*r = r.until(tick)
	r.Assisted, r.Ticket = true, ""
	t.Moments = slices.DeleteFunc(t.Moments, func(e sim.Event) bool { return e.Tick > tick })
	t.saved.cut(tick)
	t.pages.cut(len(r.Log.Changes))
	t.scout, t.length, t.flaw = nil, tick, nil
}

// Done reports whether the match is over, or has reached the longest that a match can be.
func (t *Timeline) Done() bool { return t.State.Over() || t.Tick() == sim.MaxTicks }

// Step plays and records one new tick, unless Done. Anywhere but at the end, it branches first.
func (t *Timeline) Step(inputs []sim.Input, events *sim.Events) {
	if t.Done() {
		return
	}
	if t.Tick() < t.length {
		t.Branch()
	}
	t.Advance(t.length)
	t.replay.Log.Append(inputs)
	t.length, t.events = t.length+1, t.events[:0]
	t.Play(1, &t.events)
	t.note(t.State, t.cursor, t.events)
	if events != nil {
		*events = append(*events, t.events...)
	}
}

// Hand notes who controls a seat from now on.
func (t *Timeline) Hand(seat int, controller Controller, name string) {
	t.replay.hand(Handover{t.Tick(), seat, controller, name})
}

// SetTicket makes the match a ranked run, or with none an unranked one.
func (t *Timeline) SetTicket(ticket string) { t.replay.Ticket = ticket }

// Header is the whole match, at no cost. It must not be changed, and its result is the one that it was opened with.
func (t *Timeline) Header() *Replay { return &t.replay }

// Replay is the match up to this tick.
func (t *Timeline) Replay() *Replay {
	r := t.replay.until(t.Tick())
	return r.endingIn(t.State)
}
