package sokoban

import "gamebox/internal/sim"

// The events. Source is the seat, and X and Y the column and row of its player afterwards.
// Solving also sends sim.StageCleared, outside a race.
const (
	Walked sim.EventKind = sim.FirstGameEvent + iota // Value is how many moves, here and in the next four
	Pushed                                           // a command with at least one push
	Undid                                            // also for taking back a Restart
	Redid
	Restarted
	Blocked // a Step, WalkTo or PushTo that cannot be made
	Guarded // a push onto a dead square, refused by Rules.Guard
	Solved  // Final; Value is the seat's place
	Counted // of no seat: Value is the seconds to the start, and 0 for go
	TimeUp  // of no seat; Final
)

func (s *State) report(events *sim.Events, kind sim.EventKind, seat, value int) {
	x, y := s.Board.XY(s.Players[seat].Position.Player)
	events.Add(sim.Event{Tick: s.Tick(), Kind: kind, Source: seat, X: x, Y: y, Value: value, Final: kind == Solved})
}
