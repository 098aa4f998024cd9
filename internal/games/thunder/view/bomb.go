package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
)

const (
	shockWaves, shockGap, shockTicks, shockReach = 3, 12, 44, 420

	// Bolts overlap, so that the field never blinks as a whole.
	boltGap, boltTicks = 5, 16

	bombGlareTicks, bossGlareTicks = 14, 50
)

// pastTheJolt covers the field however it is shaken.
var pastTheJolt = wholeField.Inset(-4, -4)

func (p *painter) bombAge(ship *thunder.Ship) int {
	return p.state.Rules.Bomb.Ticks - int(ship.BombTicks)
}

// bombDark is the storm that a bomb brings over the scenery.
func (p *painter) bombDark(ship *thunder.Ship) {
	const easeTicks = 16
	if ship.BombTicks > 0 {
		depth := float32(min(p.bombAge(ship), int(ship.BombTicks), easeTicks)) / easeTicks
		p.Fill(wholeField, canvas.Night[1].Alpha(0.65*depth))
	}
}

// bomb is shock waves from where it went off and, unless the player asked for calm, lightning all over the field.
func (p *painter) bomb(ship *thunder.Ship, seat int) {
	if ship.BombTicks <= 0 {
		return
	}
	at, age, strength := shooterview.At(ship.BombX, ship.BombY), p.bombAge(ship), float32(1)
	if p.Frame.Calm {
		strength = 0.4
	}
	strength *= min(float32(ship.BombTicks)/boltTicks, 1)
	for wave := range shockWaves {
		if remaining := effects.Arrival(age-wave*shockGap, shockTicks); age >= wave*shockGap {
			p.shockWave(at, shockReach*(1-remaining), canvas.Blue[4-wave].Alpha(strength*min(3*remaining, 0.8)))
		}
	}
	if p.Frame.Calm {
		return
	}
	for n := max(age-boltTicks+boltGap, 0) / boltGap; n <= age/boltGap; n++ {
		luck := effects.Scatter(n, seat+int(at.X))
		strike := effects.Pt(float32(30+n*157%(fieldWidth-60)), float32(110+luck%300))
		p.bolt(strike, luck, strength*(1-float32(age-n*boltGap)/boltTicks))
	}
	p.Fill(pastTheJolt, canvas.Blue[4].Alpha(0.6*effects.Arrival(age, bombGlareTicks)))
}

func (p *painter) shockWave(at point, radius float32, tint canvas.Color) {
	top, bottom := p.art.shockTop, p.art.shock
	for i, quarter := range [...]canvas.Sprite{top.Flipped(), top, bottom.Flipped(), bottom} {
		p.Stretch(quarter, canvas.Rect{
			X: at.X + float32(i%2-1)*radius, Y: at.Y + float32(i/2-1)*radius, W: radius, H: radius,
		}, tint)
	}
}

// bolt zigzags from the top of the field down to where it strikes.
func (p *painter) bolt(strike point, luck int, light float32) {
	const step, stepsToAKink = 4, 6
	core, x, slant := 1+4*light, strike.X, float32(0)
	for n := 0; float32(n*step) < strike.Y; n++ {
		if n%stepsToAKink == 0 {
			slant = float32(effects.Scatter(n, luck)%9 - 4)
		}
		x += slant
		r := canvas.Rect{X: x - core/2, Y: strike.Y - float32((n+1)*step), W: core + max(slant, -slant), H: step}
		p.Fill(r.Inset(-5, 0), canvas.Blue[2].Alpha(0.6*light))
		p.Fill(r, canvas.White.Alpha(2*light))
	}
	p.Enlarged(p.art.halo[0], strike, 2.4-2*light, canvas.Blue[3].Alpha(2*light))
	p.Enlarged(p.art.flare[0], strike, 4*light, canvas.White)
}

// glare is the light of a boss's last blast.
func (p *painter) glare() {
	if !p.Frame.Calm {
		p.Fill(pastTheJolt, canvas.White.Alpha(0.9*effects.Arrival(bossGlareTicks-p.glareTicks, bossGlareTicks)))
	}
}
