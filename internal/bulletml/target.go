package bulletml

import "gamebox/internal/sim"

// Target is the seat that a script aims at, or Nearest. If that seat is absent it aims at the nearest too.
type Target int8

// Nearest is whichever seat is nearest to the shooter at each shot.
const Nearest Target = -1

// SetTarget says where a seat is, from now on.
func (f *Field) SetTarget(seat int, at Vec) { f.targets[seat], f.present[seat] = at, true }

// DropTarget makes a seat absent until the next SetTarget. With none present, scripts aim where the last one was.
func (f *Field) DropTarget(seat int) {
	if f.present[seat] {
		f.present[seat], f.lastPresent = false, int32(seat)
	}
}

func (f *Field) targetFrom(from Vec, target Target) Vec {
	if uint8(target) < sim.MaxSeats && f.present[target] {
		return f.targets[target]
	}
	best, least := f.targets[f.lastPresent], Fixed(-1)
	for seat, present := range f.present {
		if !present {
			continue
		}
		if distance := f.targets[seat].Sub(from).squared(); least < 0 || distance < least {
			best, least = f.targets[seat], distance
		}
	}
	return best
}
