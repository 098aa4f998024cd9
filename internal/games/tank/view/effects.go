package view

import (
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

const (
	maxParticles = 240

	trackTicks, scorchTicks, stumpTicks = 150, 1200, 600

	trackSpacing = 4 // in pixels of the rules
)

// passing is everything that events start. It has its own randomness and never touches the state.
type passing struct {
	*effects.Layer
	art   *art
	alert alert
	tanks [tank.Slots]tankEffects
}

type tankEffects struct {
	hitTicks, recoilTicks int
	trackX, trackY        int16 // where it last left a mark
	glide                 glide
}

func (e *passing) update(s *tank.State, events []sim.Event) {
	e.Step()
	e.alert.ticksLeft = max(e.alert.ticksLeft-1, 0)
	for slot := range e.tanks {
		t := &e.tanks[slot]
		t.hitTicks, t.recoilTicks = max(t.hitTicks-1, 0), max(t.recoilTicks-1, 0)
		t.glide.follow(s, slot)
	}
	if s.Phase == tank.Curtain {
		e.Clear()
		e.alert.ticksLeft = 0
		return
	}
	for _, event := range events {
		e.start(s, event)
	}
	for slot := range s.Tanks {
		if s.Tanks[slot].Life == tank.Alive {
			e.trail(s, slot)
		}
	}
	for team := range sides(s) {
		if !s.BaseStands(team) && e.Now%9 == 0 {
			e.Smoke(baseCentre(s.BaseOf(team)))
		}
	}
}

// trail leaves tread marks or a wake behind a tank, and smoke over a battered one.
func (e *passing) trail(s *tank.State, slot int) {
	t, last := &s.Tanks[slot], &e.tanks[slot]
	at := pointAt(t.Centre())
	if sim.Abs(t.X-last.trackX)+sim.Abs(t.Y-last.trackY) >= trackSpacing {
		last.trackX, last.trackY = t.X, t.Y
		if ground(s, t) == stages.Water {
			e.wake(at, t.Facing)
		} else {
			e.Mark(e.art.tracks[t.Facing&1], ahead(at, t.Facing, -6), shade, trackTicks)
		}
	}
	battered := slot >= tank.FirstEnemy && 2*int(t.Hits) <= s.Rules.Kinds[t.Kind].Hits
	if battered && e.Now%12 == 0 && ground(s, t) != stages.Trees {
		e.Smoke(at)
	}
}
