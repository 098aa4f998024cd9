package match3

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

// The events. Read unpacks one; the comments name the fields that it fills besides Seat and Cell.
const (
	Began       = sim.FirstGameEvent + iota // the boards take swaps
	SwapBegan                               // Cell is where the picked tile goes
	SwapFailed                              // it slides back
	SwapRefused                             // the tile in Cell is locked
	Matched                                 // Kind, Cascade, Amount of points, and the Special made, if any, in Cell
	Swept                                   // Shape, Kind, Cascade, Amount of points
	Popped                                  // one tile: Kind, Special, Cascade
	IceBroke                                // Amount of layers left
	TileLanded                              // the lowest of a stack: Amount is its Speed
	CascadeOver                             // the board has settled: Cascade is how deep it went
	Shuffled                                // there was no move
	TimeWon                                 // Amount of ticks
	ClockLow                                // Amount of seconds left, for each of the last ten
	AttackSent                              // Curse; Amount is the seat that it will land on
	AttackHit                               // on Seat: Curse; Amount is the seat that sent it
	CurseLifted                             // Curse, from one tile
	MoveCashed                              // a spare move became the line clearer in Cell: Amount of points
	SeatLeft                                // Final
	Stopped                                 // the Finale begins: Amount is the Reason. Final
	Ended                                   // the result stands: Amount is a puzzle's stars. Final
)

// Happening is an event of this game, unpacked.
type Happening struct {
	Seat, Cell int
	Kind       grid.Kind
	Special    grid.Special
	Shape      Shape
	Curse      Curse
	Cascade    int // from 1
	Amount     int
}

// Where each field lies in an event's Value.
const (
	specialShift = 4 * (iota + 1)
	shapeShift
	curseShift
	cascadeShift
	amountShift = cascadeShift + 8
)

// Read unpacks an event whose kind is at least sim.FirstGameEvent.
func Read(event sim.Event) Happening {
	v := event.Value
	return Happening{
		Seat: event.Source / grid.Cells, Cell: event.Source % grid.Cells,
		Kind: grid.Kind(v & 15), Special: grid.Special(v >> specialShift & 15),
		Shape: Shape(v >> shapeShift & 15), Curse: Curse(v >> curseShift & 15),
		Cascade: v >> cascadeShift & 255, Amount: v >> amountShift,
	}
}

func (s *State) emit(kind sim.EventKind, h Happening) {
	if s.events == nil {
		return
	}
	x, y := grid.XY(h.Cell)
	s.events.Add(sim.Event{
		Tick: s.Tick(), Kind: kind, Source: h.Seat*grid.Cells + h.Cell, X: x, Y: y, Final: kind >= SeatLeft,
		Value: int(h.Kind) | int(h.Special)<<specialShift | int(h.Shape)<<shapeShift | int(h.Curse)<<curseShift |
			h.Cascade<<cascadeShift | h.Amount<<amountShift,
	})
}
