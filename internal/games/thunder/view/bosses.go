package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
)

// A boss's damage goes from 0 to 1 as its attacks are beaten. These are the marks on the way.
const (
	dented, battered, ruined = 0.2, 0.5, 1
)

// part is something on a boss's hull, and on the other side too unless it is on the middle line.
type part struct {
	x, y   float32
	gun    string  // none for a stretch of hull
	lostAt float32 // the damage at which it becomes a burning hole
}

var bossLooks = [stages.Kinds]struct {
	core  string
	coreY float32
	jets  []point // flames, or on the water the heads of wakes
	parts []part
}{
	stages.Barracuda: {"core-small", -12, []point{{X: 30, Y: -44}, {X: 6, Y: -46}},
		[]part{{30, -12, "", dented}, {0, 19, "gun", ruined}}},
	stages.Leviathan: {"core", -9, []point{{X: 70, Y: -52}, {X: 14, Y: -60}},
		[]part{
			{70, -18, "cannon", dented}, {26, -42, "", battered},
			{70, 16, "cannon", battered}, {0, 34, "cannon", ruined},
		}},
	stages.Scorpion: {"core-small", 4, nil,
		[]part{{35, 22, "", dented}, {0, -22, "gun", ruined}}},
	stages.Foundry: {"core", -6, nil,
		[]part{{73, 21, "cannon", dented}, {48, -4, "", battered}, {73, -28, "", battered}, {38, 25, "gun", ruined}}},
	stages.Nighthawk: {"core-small", -3, []point{{X: 17, Y: -22}},
		[]part{{36, -12, "", dented}}},
	stages.Halo: {"core", 0, nil,
		[]part{{41, -41, "cannon", dented}, {70, 0, "", battered}, {0, -58, "", battered}, {41, 41, "cannon", ruined}}},
}

func damageOf(fight *thunder.Fight) float32 {
	if fight.Step == thunder.Falling {
		return ruined
	}
	return float32(fight.Attack) / float32(max(fight.Attacks, 1))
}

// places is where a part is: twice, or once on the middle line.
func (t *part) places(boss point) (at [2]point, count int) {
	at = [2]point{{X: boss.X - t.x, Y: boss.Y + t.y}, {X: boss.X + t.x, Y: boss.Y + t.y}}
	if t.x == 0 {
		return at, 1
	}
	return at, 2
}

func (p *painter) boss(e *thunder.Enemy) {
	fight, at := &p.state.Fight, shooterview.At(e.X, e.Y)
	// Something this large must not flicker, so a hit only reddens it.
	tint := canvas.White
	if e.FlashTicks > 0 {
		tint = canvas.Pink[3]
	}
	if fight.Step != thunder.Falling {
		p.bossBody(e.Kind, at, damageOf(fight), tint)
		if e.FlashTicks > 0 {
			core := at.Plus(effects.Pt(0, bossLooks[e.Kind].coreY))
			p.put(p.art.glow[0], core, canvas.White.Alpha(0.6*p.hitFlash(e)))
		}
		return
	}
	share := min(float32(fight.Ticks)/float32(max(p.state.Rules.FallTicks(e.Kind), 1)), 1)
	if !p.Frame.Calm {
		at.X += float32(p.tick/2%3-1) * (1 + 2*share)
	}
	p.bossBody(e.Kind, at, ruined, canvas.Color{R: 255, G: uint8(255 - 150*share), B: uint8(255 - 190*share), A: 255})
	p.rays(at, 1.4*share*float32(stages.Builds[e.Kind].Width))
}

// rays of light break out of a dying boss.
func (p *painter) rays(at point, reach float32) {
	const count, beads = 7, 24
	for ray := range count {
		sin, cos := effects.Turn(float32(ray)/count + float32(p.tick%900)/900)
		for bead := range beads {
			out := float32(bead) / beads
			p.Enlarged(p.art.glow[0], at.Plus(effects.Pt(cos, sin).Times(reach*out)), 0.15+out*reach/300,
				canvas.Gold[3].Alpha(1-out))
		}
	}
	p.Enlarged(p.art.glow[0], at, reach/110, canvas.White.Alpha(0.8))
}

func (p *painter) bossBody(kind stages.Kind, at point, damage float32, tint canvas.Color) {
	look := &bossLooks[kind]
	// On whole device pixels, the parts keep still on the hull.
	defer p.Restore(p.Save())
	p.Move(at.X, at.Y)
	hull := p.art.enemies[kind].plain.Loop(p.Beat(p.tick, max(enemyLooks[kind].frameTicks, 1)))
	if stages.Builds[kind].Surface {
		p.put(hull, effects.Pt(5, 6), canvas.Night[0].Alpha(0.35))
	}
	p.underside(kind, tint)
	p.put(hull, point{}, tint)

	core := effects.Pt(0, look.coreY)
	if look.core == "core" && damage < dented {
		p.put(p.art.hatch, core, tint)
	} else {
		p.put(p.art.Frames(look.core).Loop(p.Beat(p.tick, 10-int(6*damage))), core, canvas.White)
	}
	for i := range look.parts {
		t := &look.parts[i]
		places, count := t.places(point{})
		for n, place := range places[:count] {
			if damage >= t.lostAt {
				p.put(p.art.wreck.Loop(i+n), place, canvas.White)
				p.put(p.art.fire.Loop(p.Beat(p.tick, 4)+i+2*n), place.Plus(effects.Pt(0, -7)), canvas.White)
			} else if t.gun != "" {
				p.put(p.art.guns[t.gun][p.aim(at.Plus(place))], place, tint)
			}
		}
	}
}

// underside is what drives a boss: tracks, jets or screws.
func (p *painter) underside(kind stages.Kind, tint canvas.Color) {
	const trackX, puffs, wakeTicks = 70, 6, 48
	for _, side := range [...]float32{-1, 1} {
		if kind == stages.Foundry {
			p.put(p.art.track.Loop(p.Beat(p.tick, 2)), effects.Pt(side*trackX, 0), tint)
		}
		for _, jet := range bossLooks[kind].jets {
			if jet.X *= side; !stages.Builds[kind].Surface {
				p.put(p.art.fire.Loop(p.Beat(p.tick, 2)), jet.Plus(effects.Pt(0, -8)), canvas.White)
				continue
			}
			for puff := range puffs {
				age := float32((p.tick+puff*wakeTicks/puffs)%wakeTicks) / wakeTicks
				foam := canvas.Blue[4].Alpha(0.5 * (1 - age))
				p.Enlarged(p.art.glow[0], jet.Plus(effects.Pt(0, -44*age)), 0.6+age/2, foam)
			}
		}
	}
}
