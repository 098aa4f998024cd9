package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/shooter"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/locale"
)

const (
	fallTicks = 52  // from a hit to the sea
	tagTicks  = 120 // how long after the start rivals are told apart by a tag

	noseAhead, wingSpan = 12, 13 // from the hit box
	seaZoom             = 0.55   // how large a plane is at the level of the sea
)

// shadowAway is from a plane to its shadow.
var shadowAway = effects.Pt(15, 24)

// fall is where a plane that was hit has spun to, and the share of the way down that it has come.
func fall(plane *dodge.Plane) (at effects.Point, share float32) {
	share = min(float32(plane.DownTicks)/fallTicks, 1)
	sin, cos := effects.Turn(1.25 * share)
	spiral := effects.Pt(sin, -cos).Times(44 * share * (1 - share))
	return shooterview.At(plane.X, plane.Y).Plus(shadowAway.Times(share * share)).Plus(spiral), share
}

// wrecked reports whether a plane is down, past being saved by a rollback.
func (v *view) wrecked(plane *dodge.Plane) bool { return plane.Down && plane.DownTicks >= v.unsettled }

// banked picks the frame for how far a plane leans.
func banked(frames canvas.Frames, plane *dodge.Plane) canvas.Sprite {
	level := len(frames) / 2
	return frames[level+int(plane.Bank)*(2*level+1)/(2*shooter.MaxBank)]
}

func (p *painter) shadows() {
	for seat := range p.state.Seats {
		plane, tint := &p.state.Planes[seat], shade.Alpha(0.45)
		sprite, at := banked(p.art.planeShape, plane), p.glides[seat].At(&plane.Ship).Plus(shadowAway)
		if p.wrecked(plane) {
			_, share := fall(plane)
			tint = tint.Alpha(1 - 2*share)
		}
		p.Enlarged(sprite, at, seaZoom+0.1, tint)
	}
}

// planes draws the rivals first, so that a player's own is never hidden.
func (p *painter) planes() {
	for _, rival := range [...]bool{true, false} {
		for seat := range p.state.Seats {
			switch plane := &p.state.Planes[seat]; {
			case p.rivals[seat] != rival:
			case !p.wrecked(plane):
				p.plane(seat)
			case plane.DownTicks < fallTicks:
				at, share := fall(plane)
				spin := p.art.wrecks[seat].Loop(int(plane.DownTicks) / 2)
				p.Enlarged(spin, at, 1-(1-seaZoom)*share*share, white)
			}
		}
	}
}

func (p *painter) plane(seat int) {
	plane := &p.state.Planes[seat]
	at := p.glides[seat].At(&plane.Ship)
	near := float32(plane.NearTicks) / dodge.NearMissTicks
	if near > 0 {
		radius := float32(p.state.Rules.Plane.NearRadius) + 16 - 10*near*near
		shooterview.Ring(p.Canvas, at, radius, 2, canvas.Blue[4].Alpha(near))
	}
	p.craft(seat, at)
	if shape := banked(p.art.planeShape, plane); plane.Down || near > 0.75 && !p.Frame.Calm {
		p.Moving(&shape, at.X, at.Y+1, white.Alpha(0.6))
	}
	if !p.rivals[seat] {
		p.art.HitBox(p.Canvas, at, p.layer.Now)
	}
	if p.state.Seats > 1 && p.state.Clock < tagTicks && p.state.Phase < dodge.Ending {
		p.tag(seat, at)
	}
}

// craft is a seat's plane with its propeller, and its cockpit at a point.
func (p *painter) craft(seat int, at effects.Point) {
	body, blades := banked(p.art.planes[seat], &p.state.Planes[seat]), p.art.propeller.Loop(p.Beat(p.layer.Now, 2))
	p.Moving(&body, at.X, at.Y+1, white)
	p.Moving(&blades, at.X, at.Y-noseAhead+1, white.Alpha(0.85))
}

var tagForm = locale.T("P#", "#P")

func (p *painter) tag(seat int, at effects.Point) {
	style := effects.Outlined(seatColours[seat].bright, 1)
	p.Number(p.Say(tagForm), seat+1, at.X, at.Y+16, style)
	if seat < len(p.Frame.Seats) && p.Frame.Seats[seat].Own {
		bob, _ := effects.Turn(float32(p.layer.Now) / 30)
		p.Centered(p.layer.Art.Pointer, at.X, at.Y-24+2*bob, style.Color)
	}
}

// blasts draws the front of each missile's wave, which is just where it clears bullets.
func (p *painter) blasts() {
	for seat := range p.state.Seats {
		blast := &p.state.Planes[seat].Blast
		if blast.Radius == 0 {
			continue
		}
		at, radius := shooterview.At(blast.X, blast.Y), float32(blast.Radius)/shooter.Pixel
		shooterview.Ring(p.Canvas, at, radius, 26, canvas.Blue[3].Alpha(0.25))
		shooterview.Ring(p.Canvas, at, radius, 10, canvas.Blue[4].Alpha(0.5))
		shooterview.Ring(p.Canvas, at, radius, 3, seatColours[seat].bright)
	}
}
