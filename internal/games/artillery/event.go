package artillery

import "gamebox/internal/sim"

// The events of Artillery. X and Y are in pixels of the map. Source is a seat, unless it is said to be something else.
const (
	Browsed     = sim.FirstGameEvent + iota // Value is the Character, as for the next
	Picked                                  // it was confirmed
	TurnBegan                               // Value is the wind
	ClockTicked                             // Value is the seconds left, from 5 down
	TimedOut
	Stepped     // a footfall
	Tired       // it tried to walk with no stamina
	ItemUsed    // Value is the Item, as for the next two
	ItemPutBack // its stamina came back
	ItemRefused
	Healed // Value is the health gained
	ChargeBegan
	Fired     // once a volley; Value is the power
	Exploded  // Source is the shell's index; Value is the crater's radius
	Splashed  // Source is the index of a shell that fell in the water
	Carried   // X and Y are the new place; the old one is Last.Origin
	Hurt      // Value is the health lost in this tick
	Landed    // after a fall
	Defeated  // Value is the Fate. Final
	WaterRose // once a round; Value is the pixels that it will rise over the round
	Ended     // Value is the Winner. Final
)

// emit numbers the step under way from 0, though tick already counts it.
func (s *State) emit(kind sim.EventKind, source, x, y, value int) {
	s.events.Add(sim.Event{
		Tick: int(s.tick) - 1, Kind: kind, Source: source, X: x, Y: y, Value: value,
		Final: kind == Defeated || kind == Ended || kind < sim.FirstGameEvent,
	})
}

// emitAt reports something that happened to a seat's fighter, at the middle of its body.
func (s *State) emitAt(kind sim.EventKind, seat, value int) {
	x, y := s.Fighters[seat].Feet()
	s.emit(kind, seat, x, y-BodyHeight/2, value)
}
