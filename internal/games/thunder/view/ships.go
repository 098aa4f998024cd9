package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/shooter"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
)

const (
	noseY, nozzleX, nozzleY = -20, 4.5, 16 // from a ship's middle

	shotAlpha = 0.6 // a ship's own fire must not hide the enemy's
)

func aloft(ship *thunder.Ship) bool { return ship.Life != thunder.Absent && ship.Life != thunder.Down }

func beaming(s *thunder.State, ship *thunder.Ship) bool {
	return ship.Life == thunder.Flying && ship.Focused && s.Mode != thunder.Pattern
}

// shipAt is where a ship is drawn, which for a moment after a rollback is on the way to where it is.
func (v *view) shipAt(s *thunder.State, seat int) point {
	return v.glides[seat].At(&s.Ships[seat].Ship)
}

func (p *painter) banked(seat int) canvas.Sprite {
	frames, bank := p.art.ships[seat], int(p.state.Ships[seat].Bank)
	return frames.At(bank+shooter.MaxBank, 2*shooter.MaxBank+1)
}

func (p *painter) ship(seat int) {
	ship := &p.state.Ships[seat]
	if !aloft(ship) {
		return
	}
	at, tint := p.shipAt(p.state, seat), canvas.White
	thrust := float32(1)
	switch ship.Life {
	case thunder.Entering, thunder.Leaving:
		thrust = 3
	case thunder.Struck:
		// A closing ring is the time left to bomb.
		tint = canvas.Red[3]
		remaining := 1 - float32(ship.LifeTicks)/float32(p.state.Rules.Ship.RescueTicks+1)
		shooterview.Ring(p.Canvas, at, 14+50*remaining, 3, canvas.Red[4])
	}
	p.exhaust(at, thrust, tint)
	if ship.Life == thunder.Flying && p.showsHitBox(ship) {
		tint = canvas.Steel[2] // so that the hit box stands out
	}
	p.put(p.banked(seat), at, tint)
	if beaming(p.state, ship) {
		p.put(p.art.flare.Loop(p.Beat(p.tick, 2)), at.Plus(effects.Pt(0, noseY)), canvas.White)
	}
	// The shield blinks as it runs out.
	const endingTicks = 40
	if ship.SafeTicks > endingTicks || ship.SafeTicks > 0 && p.Flash(2*p.tick) {
		p.put(p.art.halo[0], at, seatLooks[seat].light.Alpha(0.8))
	}
	if ship.Life == thunder.Entering && p.state.Seats > 1 {
		p.Text(seatLooks[seat].mark, at.X, at.Y-44, effects.Outlined(seatLooks[seat].light, 1))
	}
}

func (p *painter) exhaust(at point, thrust float32, tint canvas.Color) {
	flame := p.art.exhaust.Loop(p.Beat(p.tick, 2))
	for _, x := range [...]float32{-nozzleX, nozzleX} {
		p.Stretch(flame, canvas.Rect{X: at.X + x - flame.W/2, Y: at.Y + nozzleY, W: flame.W, H: flame.H * thrust}, tint)
	}
}

func (p *painter) showsHitBox(ship *thunder.Ship) bool {
	return ship.Focused || p.state.Mode == thunder.Pattern
}

// hitBox goes over the bullets, so that it can be threaded between them.
func (p *painter) hitBox(seat int) {
	ship := &p.state.Ships[seat]
	if ship.Life != thunder.Flying && ship.Life != thunder.Struck {
		return
	}
	at := p.shipAt(p.state, seat)
	if ship.Focused {
		p.art.shooter.Focus(p.Canvas, at, p.tick, canvas.White)
	}
	if p.showsHitBox(ship) {
		p.art.shooter.HitBox(p.Canvas, at, p.tick)
	}
}

func (p *painter) shots() {
	tint := canvas.White.Alpha(shotAlpha)
	for _, shot := range p.state.Shots() {
		at := shooterview.At(shot.X, shot.Y)
		if shot.Kind == thunder.Beam {
			length := p.art.beam.Loop(p.Beat(p.tick, 2))
			width := length.W * (1 + float32(shot.Power)/thunder.MaxPower)
			p.Stretch(length, canvas.Rect{
				X: at.X - width/2, Y: at.Y - thunder.BeamLength/2, W: width, H: thunder.BeamLength,
			}, tint)
			continue
		}
		frames := p.art.spread
		if shot.Kind == thunder.Spread && shot.Power > 0 {
			frames = p.art.strongSpread
		}
		p.put(frames[1+effects.Clamp(int(shot.VX), -1, 1)], at, tint)
	}
}
