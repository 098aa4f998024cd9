package view

import (
	"math"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
)

// headings is how many frames something that turns has, clockwise from facing down.
const headings = 16

// enemyLooks says how each kind moves and what it carries.
var enemyLooks = [stages.Kinds]struct {
	frameTicks int    // 0 for one that faces the way it flies
	gun        string // turns to the nearest ship
	gunY       float32
}{
	stages.Wasp:      {frameTicks: 2},
	stages.Drone:     {frameTicks: 4},
	stages.Courier:   {frameTicks: 4},
	stages.Gunboat:   {8, "gun-steel", 6},
	stages.Crawler:   {6, "gun-green", 1},
	stages.Turret:    {20, "gun", 0},
	stages.Gunship:   {frameTicks: 2},
	stages.Satellite: {frameTicks: 12},
	stages.Bomber:    {frameTicks: 2},
	stages.Scorpion:  {frameTicks: 12},
	stages.Beacon:    {frameTicks: 6},
}

func facing(way point) int {
	turns := math.Atan2(float64(0-way.X), float64(way.Y)) / (2 * math.Pi)
	return int(math.Round(turns*headings)+headings) % headings
}

func (p *painter) pose(e *thunder.Enemy) int {
	if ticks := enemyLooks[e.Kind].frameTicks; ticks > 0 {
		return p.Beat(int(e.Age), ticks)
	}
	return facing(shooterview.At(e.VX, e.VY))
}

// aim is the heading from a place to the nearest ship.
func (p *painter) aim(from point) int {
	way := effects.Pt(0, 2*fieldHeight)
	for seat := 0; p.state != nil && seat < p.state.Seats; seat++ {
		ship := &p.state.Ships[seat]
		if to := shooterview.At(ship.X, ship.Y).Minus(from); aloft(ship) && to.Length() < way.Length() {
			way = to
		}
	}
	return facing(way)
}

// enemies draws those on the surface, or those in the air.
func (p *painter) enemies(surface bool) {
	enemies := p.state.Enemies()
	for i := range enemies {
		switch e := &enemies[i]; {
		case stages.Builds[e.Kind].Surface != surface:
		case e.Kind.IsBoss():
			p.boss(e)
		default:
			p.enemy(e)
		}
	}
}

func (p *painter) enemy(e *thunder.Enemy) {
	at, pose := shooterview.At(e.X, e.Y), p.pose(e)
	frames, look := &p.art.enemies[e.Kind], &enemyLooks[e.Kind]
	if e.Drop != stages.NoItem && e.Drop != stages.Medal {
		p.Enlarged(p.art.glow[0], at, 1.7, canvas.Green[3].Alpha(0.25))
	}
	p.put(frames.plain.Loop(pose), at, canvas.White)
	if look.gun != "" {
		mount := at.Plus(effects.Pt(0, look.gunY))
		p.put(p.art.guns[look.gun][p.aim(mount)], mount, canvas.White)
	}
	if 2*e.Health < e.MaxHealth && stages.Builds[e.Kind].Class == stages.Large {
		p.put(p.art.fire.Loop(p.Beat(p.tick, 3)), at.Plus(effects.Pt(5, -12)), canvas.White)
	}
	p.put(frames.hit.Loop(pose), at, canvas.White.Alpha(0.6*p.hitFlash(e)))
}

// hitFlash is from 0 to 1. Under steady fire it flickers, or for a player who asked for calm stays low.
func (p *painter) hitFlash(e *thunder.Enemy) float32 {
	switch {
	case e.FlashTicks <= 0:
		return 0
	case p.Frame.Calm || p.tick%4 >= 2:
		return 0.3
	}
	return 1
}
