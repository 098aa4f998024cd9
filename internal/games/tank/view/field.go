package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
)

const (
	warningTicks = 60 // a shield or a frost flashes for this long before it ends
	flagTicks    = 10
)

var frostTint = canvas.Color{R: 0x90, G: 0xdc, B: 0xff, A: 0xff}

// shakenField draws the field, in pixels of the art, jolted by the last blast.
func (p *painter) shakenField() {
	pen := p.Save()
	if jolt := p.effects.Jolt(p.Frame.Calm); jolt != (point{}) {
		p.Fill(wholeField, canvas.Night[0])
		p.Move(jolt.X, jolt.Y)
	}
	p.field()
	p.Restore(pen)
}

func (p *painter) field() {
	s := p.state
	var l layers
	l.read(&s.Terrain)
	p.floor(&l, s.FirstStage+int(s.StageIndex), s.Tick())
	p.Marks(p.effects.Layer)
	p.walls(&l)
	p.bases()
	for slot := range s.Tanks {
		if s.Tanks[slot].Life == tank.Alive {
			p.tank(slot)
		}
	}
	p.canopy(l.trees)
	p.ghost()
	for slot := range s.Tanks {
		p.overTrees(slot)
	}
	p.Particles(p.effects.Layer)
	p.item()
	p.Labels(p.effects.Layer, wholeField)
	p.shells()
}

// flash reports whether something that flashes is lit.
func (p *painter) flash() bool { return p.Flash(p.state.Tick()) }

func (p *painter) bases() {
	for team := range sides(p.state) {
		at, side := baseCentre(p.state.BaseOf(team)), &p.state.Teams[team]
		p.Stamp(p.baseSprite(team), at)
		if side.GuardTicks > 0 && p.state.Phase == tank.Battle {
			p.Stamp(p.art.shield.Loop(p.Beat(p.state.Tick(), 3)), at)
		}
		p.pips(at, int(side.BaseHits))
	}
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
	p.Centered(p.art.tankShadow, at.X+2, at.Y+2, shade)
	if t.Boat {
		at = p.hull(t, at)
	}
	at = ahead(at, t.Facing, -float32(min(p.effects.tanks[slot].recoilTicks/2, 2)))
	p.Centered(p.tankSprite(slot), at.X, at.Y, tint)
	p.gear(slot, at)
	if frozen && (p.state.ClockTicks > warningTicks || p.flash()) {
		p.Stamp(p.art.frost, at)
	}
}

// tankSprite takes the treads' frame from the position, so they move exactly when the tank does.
func (p *painter) tankSprite(slot int) canvas.Sprite {
	t := &p.state.Tanks[slot]
	return p.tankLook(slot)[t.Facing].Loop(int(t.X+t.Y) / 2)
}

func (p *painter) tankLook(slot int) *facings {
	if slot < tank.FirstEnemy {
		return p.playerSprites(slot)
	}
	t := &p.state.Tanks[slot]
	enemy, whole := &p.art.enemies[t.Kind], p.state.Rules.Kinds[t.Kind].Hits
	switch {
	case p.effects.tanks[slot].hitTicks > 0 && !p.Frame.Calm:
		return &enemy.hit
	case t.Carrier && p.flash():
		return &enemy.carrier
	case t.Kind == stages.Armour && int(t.Hits) < whole:
		return &p.art.damaged[(whole-int(t.Hits))*len(p.art.damaged)/whole]
	}
	return &enemy.plain
}

// overTrees draws what trees must not hide: a warning flash, and where a friendly player is.
func (p *painter) overTrees(slot int) {
	t := &p.state.Tanks[slot]
	at, player := p.tankAt(p.state, slot), slot < tank.FirstEnemy
	switch {
	case t.Life == tank.Spawning && player:
		p.Stamp(p.art.spawn.Loop(p.Beat(p.state.Tick(), 4)), at)
		p.number(slot, at, 1)
	case t.Life == tank.Spawning:
		p.Stamp(p.art.enemySpawn.Loop(p.Beat(p.state.Tick(), 4)), at)
	case t.Life == tank.Alive && player:
		if ground(p.state, t) == stages.Trees && p.friendly(slot) {
			p.Centered(p.tankSprite(slot), at.X, at.Y, canvas.White.Alpha(0.6))
			p.number(slot, ahead(at, t.Facing, -turretBack), 1)
			p.pointAtSeat(slot, at)
		}
		if t.ShieldTicks > 0 && (p.state.Seats > 2 || p.state.Versus) && p.seat(slot).Own {
			p.pointAtSeat(slot, at)
		}
		if t.ShieldTicks > warningTicks || t.ShieldTicks > 0 && p.flash() {
			p.Stamp(p.art.shield.Loop(p.Beat(p.state.Tick(), 3)), at)
		}
		for i := 0; i < 3 && t.StunTicks > 0; i++ {
			sin, cos := effects.Turn(float32(t.StunTicks)/50 + float32(i)/3)
			p.Stamp(p.art.Dizzy, effects.Pt(at.X+11*cos, at.Y-7+4*sin))
		}
	}
}

func (p *painter) pointAtSeat(seat int, at point) {
	p.Centered(p.art.Pointer, at.X, max(at.Y-tileSize-4, 3), p.look(seat).pale)
}

func (p *painter) item() {
	item := p.state.Item
	if !item.Present {
		return
	}
	at := pointAt(item.X, item.Y)
	bob, _ := effects.Turn(float32(p.state.Tick()%60) / 60)
	p.Centered(p.art.tankShadow, at.X+2, at.Y+4, shade)
	at.Y += canvas.Round(1.5 * bob)
	p.Stamp(p.art.items[item.Kind], at)
	if glint := p.state.Tick() % 48 / 5; glint < len(p.art.Spark) {
		p.Stamp(p.art.Spark[glint], effects.Pt(at.X+9, at.Y-9))
	}
}

// shells draws the enemies' last, because danger reads first.
func (p *painter) shells() {
	if !p.state.Phase.InBattle() {
		return
	}
	for _, shell := range p.state.Shells() {
		if shell.Flying && shell.Owner < tank.FirstEnemy {
			sprites := &p.art.shell
			if p.state.Versus {
				sprites = &p.art.teamShells[p.state.TeamOf(int(shell.Owner))]
			}
			p.Stamp(sprites[shell.Facing][0], pointAt(shell.X, shell.Y))
		}
	}
	for _, shell := range p.state.Shells() {
		if shell.Flying && shell.Owner >= tank.FirstEnemy {
			p.Stamp(p.art.enemyShell.Loop(p.Beat(p.state.Tick(), 4)), pointAt(shell.X, shell.Y))
		}
	}
}
