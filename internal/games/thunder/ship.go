package thunder

import (
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

const (
	pixel = shooter.Pixel

	// A ship flies in from below the field to its start, and leaves ever faster.
	entryTicks   = 60
	entryY       = (FieldHeight + 40) * pixel
	startY       = (FieldHeight - 70) * pixel
	leavingAccel = pixel / 5
	goneY        = -100 * pixel
)

var (
	field = shooter.Field(FieldWidth, FieldHeight)

	// Bounds is where the middle of a flying ship can be.
	Bounds = field.Inset(12 * pixel)
)

// ShipSpeed is in units a tick.
func (r *Rules) ShipSpeed(focused bool) int32 {
	if focused {
		return shooter.Speed(r.Ship.Speed) * int32(r.Ship.FocusPercent) / 100
	}
	return shooter.Speed(r.Ship.Speed)
}

func (s *State) newShip() Ship {
	rules := &s.Rules
	return Ship{
		Life: Entering, Health: int16(rules.Ship.Health),
		Bombs: int16(rules.Bomb.Count), Power: int16(rules.Ship.Power),
	}
}

func (ship *Ship) become(life Life) { ship.Life, ship.LifeTicks, ship.Focused = life, 0, false }

func (s *State) launch(seat int) {
	ship := &s.Ships[seat]
	ship.become(Entering)
	ship.Ship = shooter.Ship{X: int32(FieldWidth * (seat + 1) / (s.Seats + 1) * pixel), Y: entryY}
	ship.SafeTicks = 0
}

func (s *State) moveShips(inputs []sim.Input) {
	for seat := range s.Seats {
		ship := &s.Ships[seat]
		ship.LifeTicks = min(ship.LifeTicks+1, maxTimerTicks)
		countDown(&ship.SafeTicks)
		switch ship.Life {
		case Entering:
			s.flyIn(seat)
		case Flying:
			ship.Focused = ship.buttons.Has(BeamButton)
			ship.Steer(inputs[seat].Held, s.Rules.ShipSpeed(ship.Focused), Bounds)
		case Leaving:
			ship.Steer(sim.Held{}, 0, field.Inset(goneY)) // it levels its wings
			ship.Y = max(goneY, ship.Y-min(int32(ship.LifeTicks), entryTicks)*leavingAccel)
		}
	}
}

func (s *State) flyIn(seat int) {
	ship := &s.Ships[seat]
	if ship.LifeTicks == 1 {
		s.emitAtShip(ShipEntered, seat, 0)
	}
	left := entryTicks - int32(ship.LifeTicks)
	ship.Y = startY + (entryY-startY)/(entryTicks*entryTicks)*left*left
	if left > 0 {
		return
	}
	if ship.become(Flying); s.Phase.InBattle() {
		ship.SafeTicks = int16(s.Rules.Ship.SafeTicks)
	}
}

func (s *State) countShips(life Life) (count int) {
	for seat := range s.Seats {
		if s.Ships[seat].Life == life {
			count++
		}
	}
	return count
}

func (s *State) shipsLeft() int { return s.Seats - s.countShips(Absent) - s.countShips(Down) }

func (ship *Ship) present() bool { return ship.Life == Flying || ship.Life == Struck }

const nobody = -1

// nearestShip is the nearest that is present, or nobody and nil.
func (s *State) nearestShip(x, y int32) (seat int, nearest *Ship) {
	seat, least := nobody, int64(0)
	for i := range s.Seats {
		ship := &s.Ships[i]
		dx, dy := int64(ship.X-x), int64(ship.Y-y)
		if ship.present() && (nearest == nil || dx*dx+dy*dy < least) {
			seat, nearest, least = i, ship, dx*dx+dy*dy
		}
	}
	return seat, nearest
}
