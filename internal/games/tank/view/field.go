package view

import (
	"math"

	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
)

const (
	// Half the time between flashes. The calm one is two flashes a second.
	flashTicks, calmFlashTicks = 8, 15

	warningTicks = 60 // a shield or a frost flashes for this long before it ends
	flagTicks    = 10
)

var frostTint = canvas.Color{R: 0x90, G: 0xdc, B: 0xff, A: 0xff}

// shakenField draws the field, in pixels of the art, jolted by the last blast.
func (p *painter) shakenField() {
	pen := p.Save()
	if jolt := p.effects.jolt(); jolt != (point{}) && !p.frame.Calm {
		p.Fill(wholeField, canvas.Night[0])
		p.Move(jolt.x, jolt.y)
	}
	p.field()
	p.Restore(pen)
}

func (p *painter) field() {
	s := p.state
	var l layers
	l.read(&s.Terrain)
	p.floor(&l, s.FirstStage+int(s.StageIndex), s.Tick())
	p.marks()
	p.walls(&l)
	p.base()
	for slot := range s.Tanks {
		if s.Tanks[slot].Life == tank.Alive {
			p.tank(slot)
		}
	}
	p.canopy(l.trees)
	for slot := range s.Tanks {
		p.overTrees(slot)
	}
	p.particles()
	p.item()
	p.labels()
	p.shells()
}

// flash reports whether something that flashes is lit.
func (p *painter) flash() bool {
	if p.frame.Calm {
		return p.state.Tick()/calmFlashTicks%2 == 0
	}
	return p.state.Tick()/flashTicks%2 == 0
}

// beat counts the frames of a fast animation, at half speed for a player who asked for calm.
func (p *painter) beat(ticks int) int {
	if p.frame.Calm {
		ticks *= 2
	}
	return p.state.Tick() / ticks
}

func (p *painter) base() {
	at := baseCentre(p.state.Stage().Base)
	if p.state.BaseDown {
		p.stamp(p.art.wreck, at)
		return
	}
	p.stamp(p.art.base.Loop(p.state.Tick()/flagTicks), at)
}

func (p *painter) tank(slot int) {
	t := &p.state.Tanks[slot]
	at, tint := p.tankAt(p.state, slot), canvas.White
	frozen := slot >= tank.FirstEnemy && p.state.ClockTicks > 0
	switch {
	case frozen && !t.Carrier:
		tint = frostTint
	case t.StunTicks > 0:
		tint = canvas.Steel[2]
	}
	p.Centered(p.art.tankShadow, at.x+2, at.y+2, shade)
	at = at.ahead(t.Facing, -float32(min(p.effects.tanks[slot].recoilTicks/2, 2)))
	p.Centered(p.tankSprite(slot), at.x, at.y, tint)
	if frozen && (p.state.ClockTicks > warningTicks || p.flash()) {
		p.stamp(p.art.frost, at)
	}
}

// tankSprite takes the treads' frame from the position, so they move exactly when the tank does.
func (p *painter) tankSprite(slot int) canvas.Sprite {
	t := &p.state.Tanks[slot]
	return p.tankLook(slot)[t.Facing].Loop(int(t.X+t.Y) / 2)
}

func (p *painter) tankLook(slot int) *facings {
	if slot < tank.FirstEnemy {
		return &p.art.players[slot][p.state.Players[slot].Stars]
	}
	t := &p.state.Tanks[slot]
	enemy, whole := &p.art.enemies[t.Kind], p.state.Rules.Kinds[t.Kind].Hits
	switch {
	case p.effects.tanks[slot].hitTicks > 0 && !p.frame.Calm:
		return &enemy.hit
	case t.Carrier && p.flash():
		return &enemy.carrier
	case t.Kind == stages.Armour && int(t.Hits) < whole:
		return &p.art.damaged[(whole-int(t.Hits))*len(p.art.damaged)/whole]
	}
	return &enemy.plain
}

// overTrees draws what trees must not hide: a warning flash, and where a player is.
func (p *painter) overTrees(slot int) {
	t := &p.state.Tanks[slot]
	at, player := p.tankAt(p.state, slot), slot < tank.FirstEnemy
	switch {
	case t.Life == tank.Spawning && player:
		p.stamp(p.art.spawn.Loop(p.beat(4)), at)
	case t.Life == tank.Spawning:
		p.stamp(p.art.enemySpawn.Loop(p.beat(4)), at)
	case t.Life == tank.Alive && player:
		if x, y := t.Centre(); p.state.Terrain[y/tank.TileSize][x/tank.TileSize] == stages.Trees {
			p.Centered(p.tankSprite(slot), at.x, at.y, canvas.White.Alpha(0.6))
			p.Centered(p.art.pointer, at.x, max(at.y-tileSize-4, 3), seatLooks[slot].pale)
		}
		if t.ShieldTicks > warningTicks || t.ShieldTicks > 0 && p.flash() {
			p.stamp(p.art.shield.Loop(p.beat(3)), at)
		}
		for i := 0; i < 3 && t.StunTicks > 0; i++ {
			sin, cos := turn(float32(t.StunTicks)/50 + float32(i)/3)
			p.stamp(p.art.dizzy, point{at.x + 11*cos, at.y - 7 + 4*sin})
		}
	}
}

func (p *painter) item() {
	item := p.state.Item
	if !item.Present {
		return
	}
	at := pointAt(item.X, item.Y)
	bob, _ := turn(float32(p.state.Tick()%60) / 60)
	p.Centered(p.art.tankShadow, at.x+2, at.y+4, shade)
	at.y += canvas.Round(1.5 * bob)
	p.stamp(p.art.items[item.Kind], at)
	if glint := p.state.Tick() % 48 / 5; glint < len(p.art.spark) {
		p.stamp(p.art.spark[glint], point{at.x + 9, at.y - 9})
	}
}

// shells draws the enemies' last, because danger reads first.
func (p *painter) shells() {
	if !p.state.Phase.InBattle() {
		return
	}
	for _, shell := range p.state.Shells() {
		if shell.Flying && shell.Owner < tank.FirstEnemy {
			p.stamp(p.art.shell[shell.Facing][0], pointAt(shell.X, shell.Y))
		}
	}
	for _, shell := range p.state.Shells() {
		if shell.Flying && shell.Owner >= tank.FirstEnemy {
			p.stamp(p.art.enemyShell.Loop(p.beat(4)), pointAt(shell.X, shell.Y))
		}
	}
}

// turn is the sine and cosine of an angle given in whole turns.
func turn(turns float32) (sin, cos float32) {
	s, c := math.Sincos(2 * math.Pi * float64(turns))
	return float32(s), float32(c)
}
