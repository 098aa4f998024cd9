package view

import (
	"math"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
)

// field draws the world in r through a lens. The sky and the weather keep one zoom, whatever the lens's is.
func (p *painter) field(r canvas.Rect, l lens, skyZoom float32) {
	s := p.state
	p.ground.follow(s)
	l.origin = l.origin.Plus(p.layer.Jolt(p.Frame.Calm))
	seen, sky := l.sees(r), canvas.Rect{W: r.W / skyZoom, H: r.H / skyZoom}
	defer p.Restore(p.Save())
	p.Clip(r)
	screen := p.Save()

	p.Enter(r, skyZoom)
	p.backdrop(sky, seen.MidX(), max(float32(s.Map.Height())-seen.Bottom(), 0))
	p.Restore(screen)

	p.Move(l.origin.X, l.origin.Y)
	p.Zoom(l.zoom)
	p.waves(seen, 7, -0.12, canvas.Steel[3])
	p.land(seen)
	if s.Phase != artillery.Picking {
		p.trails()
		p.fighters()
	}
	p.sea(seen)
	p.Particles(p.layer)
	p.aim()
	p.shells()
	p.Labels(p.layer, seen)
	p.Restore(screen)

	p.Enter(r, skyZoom)
	p.drift(sky, effects.Pt(seen.MidX(), seen.MidY()))
}

// trails shows the last shot of whoever is to play, and more faintly those of the players at this screen.
func (p *painter) trails() {
	s := p.state
	for seat := range s.Seats {
		color := along([]canvas.Color{colorOf(s, seat), white}, 0.3)
		if seat != int(s.Turn) {
			color = color.Alpha(0.6)
		}
		if s.Phase < artillery.Ending && (seat == int(s.Turn) || p.seat(seat).Own) {
			for _, at := range s.Fighters[seat].Last.Trail() {
				p.Centered(p.art.dot, float32(at.X), float32(at.Y), color)
			}
		}
	}
}

// heading is a step along an angle, on the side faced.
func heading(angle int16, facing int8) point {
	sin, cos := effects.Turn(float32(angle) / 360)
	return effects.Pt(cos*float32(facing), -sin)
}

// aim is a line of dots out to a sight. The dots swell and heat up with the charge.
func (p *painter) aim() {
	const dots, first, spacing = 8, 24, 6
	s := p.state
	if s.Phase != artillery.Aiming {
		return
	}
	f := s.Active()
	muzzle, way := pointAt(f.Muzzle()), heading(f.Angle, f.Facing)
	const reach = first + (dots+2)*spacing
	if f.Last.Facing == f.Facing {
		p.Enlarged(p.art.sight, muzzle.Plus(heading(f.Last.Angle, f.Facing).Times(reach)), 1, white.Alpha(0.4))
	}
	p.guide = s.Guide(p.guide[:0])
	for _, at := range p.guide {
		p.Centered(p.art.dot, float32(at.X), float32(at.Y), canvas.Gold[3])
	}
	for i := range dots {
		at, share := muzzle.Plus(way.Times(float32(first+i*spacing))), float32(i)/dots
		if s.Charging() && share*artillery.FullPower <= float32(s.Power()) {
			p.Enlarged(p.art.bead, at, 1, along(heat, share))
		} else {
			p.Stamp(p.art.dot, at)
		}
	}
	p.Enlarged(p.art.sight, muzzle.Plus(way.Times(reach)), 1, colorOf(s, int(s.Turn)))
}

func (p *painter) shells() {
	for i := range p.state.Shells {
		if shell := &p.state.Shells[i]; shell.Flying {
			p.Stamp(p.shellSprite(shell), finePoint(shell.X, shell.Y))
		}
	}
}

// shellSprite points the way that a shell is going.
func (p *painter) shellSprite(shell *artillery.Shell) canvas.Sprite {
	frames := p.art.casts[p.state.Active().Character].shell
	if p.state.Items.Has(artillery.Carry) {
		frames = p.art.plane
	}
	climb := math.Atan2(-float64(shell.VY), math.Abs(float64(shell.VX)))/math.Pi + 0.5
	return faced(frames[int(climb*float64(len(frames)-1)+0.5)], int8(min(max(shell.VX, -1), 1)))
}
