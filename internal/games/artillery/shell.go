package artillery

import "gamebox/internal/sim"

const (
	// A shell is tested against the ground after each hop, which is shorter than a tile.
	hopPixels = 3

	// A shell touches a body this far from it.
	shellRadius = 2

	// No wind brings a shell back from this far beside the map.
	lostPixels = 600
)

// Fall is gravity, in fine units a tick gained each tick.
func (r *Rules) Fall() int32 { return perTickSquared(r.Shell.Gravity) }

// Drift is the push of a wind, in the same units.
func (r *Rules) Drift(wind int) int32 { return perTickSquared(r.Wind.Push * wind) }

// Speed is how fast a shell leaves, in fine units a tick.
func (r *Rules) Speed(power int) int32 {
	least, full := int(perTick(r.Shell.LeastSpeed)), int(perTick(r.Shell.FullSpeed))
	return int32(least + (full-least)*power/FullPower)
}

func perTick(pixelsASecond int) int32 { return int32(pixelsASecond * Fine / sim.TicksPerSecond) }

func perTickSquared(gain int) int32 { return perTick(gain) / sim.TicksPerSecond }

// Launch is a shell as it leaves a fighter.
func (r *Rules) Launch(f *Fighter, angle, power int) Shell {
	sin, cos := sim.SinCos(sim.Degrees(angle))
	speed := int64(r.Speed(power))
	return Shell{
		X: f.X, Y: f.Y - MuzzleHeight*Fine, Flying: true,
		VX: int32(speed*cos>>sim.TrigBits) * int32(f.Facing), VY: -int32(speed * sin >> sim.TrigBits),
	}
}

// Landing is how a tick of flight ended.
type Landing uint8

// The landings.
const (
	InFlight Landing = iota
	Struck           // the ground or a body; the shell is at its last free place
	Sank
)

// Fly moves a shell of the seat whose turn it is by one tick. It changes nothing else.
func (s *State) Fly(shell *Shell) Landing {
	drift, fall := s.Rules.Drift(int(s.Wind)), s.Rules.Fall()
	dx, dy := shell.VX+drift/2, shell.VY+fall/2
	shell.VX, shell.VY = shell.VX+drift, shell.VY+fall
	shell.Ticks++
	fromX, fromY := shell.X, shell.Y
	hops := max(sim.Abs(dx), sim.Abs(dy))/(hopPixels*Fine) + 1
	for hop := int32(1); hop <= hops; hop++ {
		toX, toY := fromX+dx*hop/hops, fromY+dy*hop/hops
		x, y := int(toX>>fineBits), int(toY>>fineBits)
		// Testing the corner as well keeps it from slipping between two tiles that meet at a point.
		if s.Ground.Covers(x, y) || s.Ground.Covers(x, int(shell.Y>>fineBits)) &&
			s.Ground.Covers(int(shell.X>>fineBits), y) {
			return Struck
		}
		shell.X, shell.Y = toX, toY
		if !s.Items.Has(Carry) && s.touchesBody(shell, x, y) {
			return Struck
		}
		if y >= int(s.Water) || x < -lostPixels || x > s.Map.Width()+lostPixels {
			return Sank
		}
	}
	return InFlight
}

func (s *State) touchesBody(shell *Shell, x, y int) bool {
	for seat := range s.Seats {
		f := &s.Fighters[seat]
		dx, dy := f.gap(x, y)
		touches := dx <= shellRadius && dy <= shellRadius && f.Fate == Alive
		if seat == int(s.Turn) && !shell.armed {
			shell.armed = !touches
		} else if touches {
			return true
		}
	}
	return false
}

// gap is how far a point is from the fighter's body, each way.
func (f *Fighter) gap(x, y int) (dx, dy int) {
	feetX, feetY := f.Feet()
	return max(sim.Abs(x-feetX)-BodyHalfWidth, 0), max(y-feetY, feetY-BodyHeight-y, 0)
}

// Guide appends the aiming guide: where a shell fired now would be, every TrailTicks, for as long as the
// rules show. Before the charge begins it assumes the seat's last power, or half.
func (s *State) Guide(points []Point) []Point {
	f, power := s.Active(), FullPower/2
	if s.Charging() {
		power = s.Power()
	} else if f.Last.Facing != 0 {
		power = int(f.Last.Power)
	}
	shell := s.Rules.Launch(f, int(f.Angle), power)
	for s.Phase == Aiming && int(shell.Ticks) < s.Rules.Aim.GuideTicks && s.Fly(&shell) == InFlight {
		if shell.Ticks%TrailTicks == 0 {
			points = append(points, point(shell.Pixel()))
		}
	}
	return points
}

func point(x, y int) Point { return Point{int16(x), int16(y)} }
