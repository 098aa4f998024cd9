package view

import (
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
)

// Distances are in pixels of the map.
const (
	// Up close, at least this much is in sight.
	leastWidth, leastHeight = 380, 230

	// To aim on a narrow screen it backs away to show up to this much, which often takes in the rival.
	aimingWidth = 660

	sideMargin, seaMargin = 40, 22 // how far the camera goes past the map's sides, and under the water
	highestSky            = -160

	// The share of the way to its goal that the camera goes in a tick.
	cameraEase, chaseEase, zoomEase = 0.08, 0.16, 0.12
)

// camera is which part of the map is in sight.
type camera struct {
	at     point // the middle
	size   point // of what it shows up close, as last drawn
	placed bool

	subject point // what it last followed
	looking bool  // the player has taken it elsewhere, to lookAt
	lookAt  point

	backed  float32 // how far it has backed away for aiming, from 0 to 1
	wide    bool    // the player asked for the whole map
	widened float32 // how far it has zoomed out to that, from 0 to 1
}

func (c *camera) follow(s *artillery.State) {
	c.widened, c.backed = eased(c.widened, c.wide), eased(c.backed, s.Phase == artillery.Aiming)
	ease := float32(cameraEase)
	if s.Phase == artillery.Flying || c.looking {
		ease = chaseEase
	}
	if goal := c.goal(s); goal.Minus(c.at).Length() > 1 {
		c.at = c.at.Toward(goal, ease)
	}
}

// eased moves a share a step toward all or nothing.
func eased(share float32, all bool) float32 {
	const margin = 0.02 // it aims past the end, so that it gets there
	goal := float32(-margin)
	if all {
		goal = 1 + margin
	}
	return effects.Clamp(share+(goal-share)*zoomEase, 0, 1)
}

// resize tells the camera how much it shows. The first time, it goes straight to its place.
func (c *camera) resize(s *artillery.State, size point) {
	if c.size = size; !c.placed {
		c.subject = middleOf(s.Active())
		c.at, c.placed = c.goal(s), true
	}
}

func (c *camera) look(s *artillery.State, at point) {
	c.looking, c.wide, c.lookAt = true, false, confine(s, at, c.size)
}

func (c *camera) goal(s *artillery.State) point {
	switch s.Phase {
	case artillery.Flying:
		if at, flying := leadingShell(s); flying {
			// It rises only as far as it must, so that the ground stays in sight.
			level := middleOf(s.Active()).Toward(nearestRival(s), 0.5).Y - c.size.Y/8
			c.subject = c.keepInSight(effects.Pt(at.X, level), at)
		}
	case artillery.Settling:
		for seat := range s.Seats {
			if f := &s.Fighters[seat]; f.Fate == artillery.Alive && f.Airborne {
				c.subject = c.keepInSight(c.subject, middleOf(f))
			}
		}
	case artillery.Ending, artillery.Finished:
		if seat := champion(s); seat >= 0 {
			c.subject = middleOf(&s.Fighters[seat]).Minus(effects.Pt(0, c.size.Y/6))
		}
	default:
		own := middleOf(s.Active())
		c.subject = c.keepInSight(own.Toward(nearestRival(s), 0.5).Minus(effects.Pt(0, c.size.Y/8)), own)
	}
	if c.looking {
		return c.lookAt
	}
	return confine(s, c.subject, c.size)
}

// keepInSight moves the middle of a view as little as will leave a point well inside it.
func (c *camera) keepInSight(middle, p point) point {
	across, down := max(c.size.X/2-sideMargin, 0), c.size.Y*0.3
	return effects.Pt(effects.Clamp(middle.X, p.X-across, p.X+across), effects.Clamp(middle.Y, p.Y-down, p.Y+down))
}

// confine keeps a view of some size over the map.
func confine(s *artillery.State, middle, size point) point {
	half := float32(s.Map.Width()) / 2
	reach := max(half+sideMargin-size.X/2, 0)
	lowest := float32(s.Map.Water()+seaMargin) - size.Y/2
	return effects.Pt(effects.Clamp(middle.X, half-reach, half+reach), min(max(middle.Y, highestSky+size.Y/2), lowest))
}

// leadingShell is a little ahead of the oldest shell in the air.
func leadingShell(s *artillery.State) (at point, flying bool) {
	const leadTicks = 8
	oldest := int16(-1)
	for i := range s.Shells {
		if shell := &s.Shells[i]; shell.Flying && shell.Ticks > oldest {
			at, oldest = finePoint(shell.X+leadTicks*shell.VX, shell.Y+leadTicks*shell.VY), shell.Ticks
		}
	}
	return at, oldest >= 0
}

func middleOf(f *artillery.Fighter) point {
	return finePoint(f.X, f.Y).Minus(effects.Pt(0, artillery.BodyHeight/2))
}

func nearestRival(s *artillery.State) point {
	own := middleOf(s.Active())
	nearest, distance := own, float32(1<<20)
	for seat := range s.Seats {
		at := middleOf(&s.Fighters[seat])
		rival := s.Fighters[seat].Fate == artillery.Alive && s.Team(seat) != s.Team(int(s.Turn))
		if d := at.Minus(own).Length(); rival && d < distance {
			nearest, distance = at, d
		}
	}
	return nearest
}

// champion is a winner who is still standing, or -1.
func champion(s *artillery.State) int {
	for seat := range s.Seats {
		if s.Team(seat) == int(s.Winner) && s.Fighters[seat].Fate == artillery.Alive {
			return seat
		}
	}
	return -1
}
