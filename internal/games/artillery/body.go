package artillery

import (
	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

const (
	// A tap turns a fighter round without moving it.
	turnRoundTicks = 7

	footfallPixels = 14
	sagPixels      = 2 // eased in a tick
	maxBodySpeed   = 10 * Fine
	thudSpeed      = Fine // the least that is heard on landing
)

// Footstep is where feet at x, y are after walking one pixel: up a small step, down one, or over an edge.
func (s *State) Footstep(x, y, facing int) (toX, toY int, ok bool) {
	for rise := 0; rise <= s.Rules.Walk.ClimbPixels && s.Ground.Fits(x, y-rise); rise += maps.TileSize {
		if !s.Ground.Fits(x+facing, y-rise) {
			continue
		}
		if rise == 0 && !s.Ground.Bears(x+facing, y) && s.Ground.Bears(x+facing, y+maps.TileSize) {
			rise = -maps.TileSize
		}
		return x + facing, y - rise, true
	}
	return x, y, false
}

func (s *State) walk(input sim.Input) {
	f, seat := s.Active(), int(s.Turn)
	way := axis(input.Buttons, sim.Left, sim.Right)
	if way == 0 {
		s.turning = 0
		return
	}
	f.ActiveTick = s.tick
	if way != int(f.Facing) {
		f.Facing, s.turning = int8(way), turnRoundTicks
	}
	switch {
	case s.turning > 0:
		s.turning--
	case f.Stamina == 0:
		if f.pressed(input).Has(sim.Left | sim.Right) {
			s.emitAt(Tired, seat, 0)
		}
	case f.Airborne:
	case f.Sag > maps.TileSize: // still clambering up
		f.Walking = true
	default:
		s.stride(f)
	}
}

func (s *State) stride(f *Fighter) {
	x, y := f.Feet()
	toX, toY, ok := s.Footstep(x, y, int(f.Facing))
	if !ok {
		return
	}
	f.moveTo(toX, toY)
	f.Walking, f.Sag = true, f.Sag+int16(y-toY)
	if f.Stride++; int(f.Stride)%s.Rules.Walk.PixelsPerStamina == 0 {
		if f.Stamina--; f.Stamina == 0 {
			s.emitAt(Tired, int(s.Turn), 0)
		}
	}
	if f.Stride%footfallPixels == 0 {
		s.emit(Stepped, int(s.Turn), toX, toY, 0)
	}
}

func (f *Fighter) moveTo(x, y int) { f.X, f.Y = int32(x)*Fine, int32(y)*Fine }

func (s *State) moveBodies() {
	for seat := range s.Seats {
		f := &s.Fighters[seat]
		if f.Fate != Alive && f.Fate != KnockedOut {
			continue
		}
		f.Sag -= min(max(f.Sag, -sagPixels), sagPixels)
		if f.Airborne = f.Airborne || !s.Ground.Bears(f.Feet()); f.Airborne {
			s.fall(seat)
		}
		if _, y := f.Feet(); s.Drowns(y) {
			s.drown(seat)
		}
	}
}

// Drowns reports whether the water is too deep for feet at y.
func (w *World) Drowns(y int) bool { return y >= int(w.Water)+maps.DrownDepth }

func (s *State) fall(seat int) {
	f := &s.Fighters[seat]
	f.VX = min(max(f.VX, -maxBodySpeed), maxBodySpeed)
	f.VY = min(max(f.VY+s.Rules.Fall(), -maxBodySpeed), maxBodySpeed)
	if !s.slide(f, &f.X, f.VX) {
		f.VX = 0
	}
	if s.slide(f, &f.Y, f.VY) {
		return
	}
	if f.VY > 0 {
		x, y := f.Feet()
		if f.VY >= thudSpeed {
			s.emit(Landed, seat, x, y, 0)
		}
		f.moveTo(x, y)
		f.Airborne, f.VX = false, 0
	}
	f.VY = 0
}

// slide moves one coordinate of a fighter a pixel at a time, and reports whether it went all the way.
func (s *State) slide(f *Fighter, coordinate *int32, by int32) bool {
	for by != 0 {
		step := min(max(by, -Fine), Fine)
		if *coordinate += step; !s.Ground.Fits(f.Feet()) {
			*coordinate -= step
			return false
		}
		by -= step
	}
	return true
}

func (s *State) drown(seat int) {
	f := &s.Fighters[seat]
	f.Airborne, f.VX, f.VY = false, 0, 0
	if f.Fate == KnockedOut {
		f.Fate = Drowned
		return
	}
	if s.Phase == Flying || s.Phase == Settling {
		s.credit(seat, int(f.Health))
	}
	s.defeat(seat, Drowned)
}
