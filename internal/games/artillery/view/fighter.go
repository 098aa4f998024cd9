package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
)

const (
	hurtTicks, recoilTicks = 40, 10
	sinkTicks              = 60

	// Left alone, a character fidgets for a while in every period.
	fidgetPeriod, fidgetTicks = 420, 130

	recoil       = 5 // pixels
	stridePixels = 4 // walked in each frame of the walk
)

// cannonPivot is where the cannon's sprite turns, from its middle.
var cannonPivot = effects.Pt(-5, 5)

// fighters draws the one whose turn it is last.
func (p *painter) fighters() {
	for i := range p.state.Seats {
		p.fighter((int(p.state.Turn) + 1 + i) % p.state.Seats)
	}
}

func (p *painter) fighter(seat int) {
	s := p.state
	f := &s.Fighters[seat]
	feet, tint := pointAt(f.Feet()), white
	feet.Y += float32(f.Sag)
	switch gone := float32(s.Tick() - int(f.OutTick)); {
	case f.Fate == artillery.Drowned:
		feet.Y, tint = feet.Y+gone/2, white.Alpha(1-gone/sinkTicks)
	case f.Fate == artillery.Forfeited:
		tint = white.Alpha(1 - gone/sinkTicks)
	case p.flinching(f) && !p.Frame.Calm && p.Flash(2*s.Tick()):
		tint = canvas.Red[3]
	}
	if f.Fate == artillery.Alive && s.Phase < artillery.Ending {
		p.cannon(f, feet)
	}
	body := p.pose(seat)
	p.Tinted(faced(body, f.Facing), feet.X-body.W/2, feet.Y+1-body.H, tint)
	for i := 0; i < 3 && f.Fate == artillery.KnockedOut; i++ {
		sin, cos := effects.Turn(float32(s.Tick())/70 + float32(i)/3)
		p.Stamp(p.art.Dizzy, feet.Plus(effects.Pt(10*cos, 3*sin-artillery.BodyHeight-2)))
	}
}

func (p *painter) cannon(f *artillery.Fighter, feet point) {
	const forward = 3 // so that the head does not hide it
	frames, side := p.art.cannon, float32(f.Facing)
	at := feet.Plus(effects.Pt((forward-cannonPivot.X)*side, -artillery.MuzzleHeight-cannonPivot.Y))
	if f.FiredTick > 0 {
		kick := recoil * effects.Arrival(p.state.Tick()-int(f.FiredTick), recoilTicks)
		at = at.Minus(heading(f.Angle, f.Facing).Times(kick))
	}
	frame := (int(f.Angle)*(len(frames)-1) + artillery.MaxAngle/2) / artillery.MaxAngle
	p.Stamp(faced(frames[frame], f.Facing), at)
}

func (p *painter) flinching(f *artillery.Fighter) bool {
	return f.HurtTick > 0 && p.state.Tick()-int(f.HurtTick) < hurtTicks
}

func (p *painter) won(seat int) bool { return p.decided() && p.state.Team(seat) == int(p.state.Winner) }

// decided reports whether the match has a result that no rollback can take back.
func (p *painter) decided() bool {
	s := p.state
	return s.Phase == artillery.Finished || s.Phase == artillery.Ending && int(s.PhaseTicks) > p.Frame.Unsettled
}

func (p *painter) pose(seat int) canvas.Sprite {
	s := p.state
	f := &s.Fighters[seat]
	c, now := &p.art.casts[f.Character], s.Tick()+53*seat
	switch alone := s.Tick() - int(f.ActiveTick); {
	case f.Fate == artillery.KnockedOut || f.Fate == artillery.Forfeited:
		return c.out[0]
	case f.Fate == artillery.Drowned || f.Airborne || p.flinching(f):
		return c.hit.Loop(now / 6)
	case p.won(seat):
		return c.win.Loop(p.layer.Now / 12)
	case seat == int(s.Turn) && s.Charging():
		return c.charge.Loop(p.Beat(now, 5))
	case seat == int(s.Turn) && p.strideTicks > 0:
		return c.walk.Loop(int(f.Stride) / stridePixels)
	case alone%(fidgetPeriod+37*seat) > fidgetPeriod+37*seat-fidgetTicks:
		return c.fidget.Loop(now / 22)
	case now%170 < 7:
		return c.blink[0]
	}
	return c.idle.Loop(now / 28)
}

func (p *painter) portrait(seat int) canvas.Sprite {
	f, face := &p.state.Fighters[seat], calm
	switch {
	case p.won(seat):
		face = glad
	case f.Fate != artillery.Alive:
		face = beaten
	case p.flinching(f):
		face = hurt
	}
	return p.art.casts[f.Character].portrait[face]
}
