package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// With the alarm below this, the bot does not stand still to reload.
const hurryCost = 126

// A manoeuvre holds one direction, or none, in place of following the way.
type manoeuvre struct {
	steer sim.Buttons
	ends  int  // the tick
	digs  bool // it shoots at any brick ahead
}

// pilot picks the buttons for one tick, and reports whether they answer something in the bot's sights.
// It keeps no memory, so that it can also fly a copy of the match.
func (b *bot) pilot(s *tank.State, m manoeuvre) (buttons sim.Buttons, alert bool) {
	me := &s.Tanks[b.seat]
	if s.Tick() < m.ends && m.steer != 0 {
		buttons = b.travel(s, m)
		if m.steer == me.Facing.Button() && b.loaded(s) {
			_, enemy := b.enemyToShoot(s, false)
			if d, shell := b.shellToCancel(s); enemy || shell && d == me.Facing {
				return buttons | sim.A, true
			}
		}
		return buttons, false
	}
	if b.loaded(s) && s.Tick() >= b.lapseEnds {
		if d, found := b.shellToCancel(s); found {
			return face(me, d) | sim.A, true
		}
	}
	if d, found := b.enemyToShoot(s, b.loaded(s) && me.StunTicks == 0); found {
		// It keeps driving at a far enemy that its way leads toward anyway.
		buttons = face(me, d)
		if steer := b.travel(s, m) & sim.Directions; steer == d.Button() || !b.loaded(s) && b.alarm < hurryCost {
			buttons = steer
		}
		return buttons | b.trigger(s), true
	}
	return b.travel(s, m), false
}

// face is the button that turns a tank, if it needs turning.
func face(t *tank.Tank, d tank.Direction) sim.Buttons {
	if t.Facing == d {
		return 0
	}
	return d.Button()
}

func (b *bot) trigger(s *tank.State) sim.Buttons {
	if b.loaded(s) {
		return sim.A
	}
	return 0
}

// travel follows the manoeuvre or else the way, shooting through any wall on it.
func (b *bot) travel(s *tank.State, m manoeuvre) sim.Buttons {
	me := &s.Tanks[b.seat]
	if s.Tick() < m.ends {
		if m.digs {
			return m.steer | b.dig(s, me.Facing, tank.TankSize*2, false)
		}
		return m.steer
	}
	at := spotOf(s, me)
	if b.way.cost[at] < unreached && b.way.ends[at] {
		return b.arrive(s, at)
	}
	d, found := b.way.next(&b.ground, at, me.Facing)
	if !found {
		return 0
	}
	if entry := b.ground.entry[at+spotSteps[d]][d]; entry > stepCost+iceCost {
		return d.Button() | b.dig(s, d, tank.TankSize+tank.CellSize, entry > ringCost)
	}
	return d.Button()
}

// arrive is what the bot does at the end of its way.
func (b *bot) arrive(s *tank.State, at spot) sim.Buttons {
	me, d := &s.Tanks[b.seat], b.way.faces[at]
	switch why := b.way.goal[at]; why {
	case item:
		x, y := me.Centre()
		if !s.Item.Present {
			return 0
		}
		return toward(s.Item.X-x, s.Item.Y-y).Button()
	case guardPost:
		// A turn on ice would slide it off its post again.
		if s.Terrain[me.Y/tank.TileSize+1][me.X/tank.TileSize+1] == stages.Ice {
			return 0
		}
		return face(me, d)
	case rivalBase:
		return face(me, d) | b.shell(s, d)
	default:
		enemy := &s.Tanks[why-foeGoals]
		if !onField(enemy) {
			return 0
		}
		ahead, _ := d.Measure(enemy.X-me.X, enemy.Y-me.Y)
		return face(me, d) | b.dig(s, d, ahead-muzzle, false)
	}
}

// dig fires if there is a wall within reach that the shell would break.
func (b *bot) dig(s *tank.State, d tank.Direction, reach int16, evenRing bool) sim.Buttons {
	if !b.loaded(s) {
		return 0
	}
	x, y := centreFacing(s, &s.Tanks[b.seat], d)
	distance, wall, ring := b.firstWall(s, x, y, d, reach)
	breaks := wall == stages.Brick || wall == stages.Steel && b.ground.breaksSteel
	if breaks && (evenRing || !ring) && b.harmless(s, x, y, d, distance) {
		return sim.A
	}
	return 0
}
