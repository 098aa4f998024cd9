package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
)

const (
	curtainTicks = 24 // of the dark between stages
	patternShade = 0.45
)

// field draws everything in the field, the most dangerous last.
func (p *painter) field() {
	s := p.state
	if s.Mode == thunder.Pattern {
		p.scenery(stages.Sky, inOrbit+int(s.Scroll))
		p.Fill(wholeField, canvas.Night[1].Alpha(patternShade))
	} else {
		p.scenery(s.Stage().Scenery, int(s.Scroll))
	}
	p.Particles(p.ground)
	for seat := range s.Seats {
		p.bombDark(&s.Ships[seat])
	}

	// The scenery keeps still, so that a jolt never bares an edge.
	pen := p.Save()
	jolt := p.air.Jolt(p.Frame.Calm)
	p.Move(jolt.X, jolt.Y)
	p.enemies(true)
	p.shadows()
	p.enemies(false)
	p.shots()
	p.Particles(p.air)
	p.pickups()
	for seat := range s.Seats {
		p.bomb(&s.Ships[seat], seat)
	}
	p.glare()
	p.ghost()
	for seat := range s.Seats {
		p.ship(seat)
	}
	p.Restore(pen)

	p.art.shooter.Pool(p.Canvas, s.Bullets, p.tick)
	for seat := range s.Seats {
		p.hitBox(seat)
	}
	p.curtain()
}

func (p *painter) pickups() {
	for _, pickup := range p.state.Pickups() {
		at, age := shooterview.At(pickup.X, pickup.Y), int(pickup.Age)
		if pickup.Item != stages.Medal {
			swell := float32(age%40) / 40
			p.Enlarged(p.art.halo[0], at, 0.5+swell/2, canvas.White.Alpha(0.7*(1-swell)))
		}
		p.put(p.art.items[pickup.Item].Loop(p.Beat(age, 8)), at, canvas.White)
	}
}

// shadows fall on the ground from all that flies over it.
func (p *painter) shadows() {
	if p.state.Stage().Scenery == stages.Sky {
		return
	}
	const size = 0.7
	fall, dark := effects.Pt(16, 26), canvas.Night[0].Alpha(0.3)
	enemies := p.state.Enemies()
	for i := range enemies {
		if e := &enemies[i]; !stages.Builds[e.Kind].Surface {
			p.Enlarged(p.art.enemies[e.Kind].plain.Loop(p.pose(e)), shooterview.At(e.X, e.Y).Plus(fall), size, dark)
		}
	}
	for seat := range p.state.Seats {
		if ship := &p.state.Ships[seat]; aloft(ship) {
			p.Enlarged(p.banked(seat), p.shipAt(p.state, seat).Plus(fall), size, dark)
		}
	}
}

// curtain lifts as a stage begins, and falls as the ships leave for the next.
func (p *painter) curtain() {
	s, dark := p.state, float32(0)
	switch {
	case s.Phase == thunder.Ready:
		dark = effects.Arrival(int(s.PhaseTicks), curtainTicks)
	case s.Phase == thunder.FlyingOut && int(s.StageIndex) < len(s.Stages)-1:
		dark = effects.Arrival(s.Rules.Flow.FlyOutTicks-int(s.PhaseTicks), curtainTicks)
	}
	p.Fill(wholeField, canvas.Night[0].Alpha(dark))
}

// put draws something that moves, by its middle.
func (p *painter) put(s canvas.Sprite, at point, tint canvas.Color) { p.Moving(&s, at.X, at.Y, tint) }
