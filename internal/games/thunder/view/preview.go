package view

import (
	"slices"

	"gamebox/internal/bulletml"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

const (
	// About how many pixels of the field each picture shows across.
	demoSpan, levelSpan, patternSpan = 420, 230, 290

	// A pattern's picture is taken after so long, or as soon as it has so many bullets.
	previewTicks, previewBullets = 130, 600
	maxPreviews                  = 64
)

// preview is what the picture of a level shows.
type preview struct {
	scenery stages.Scenery
	scroll  int
	star    stages.Kind // the boss, or a pattern's beacon, or Kinds for none
	at      point       // of the beacon
	bullets []bulletml.Bullet
}

// closeIn shows a part of the field, span across and as near a point as it can be, in an area.
func (p *painter) closeIn(area canvas.Rect, span float32, at point) {
	zoom := max(area.W, area.H) / span
	w, h := area.W/zoom, area.H/zoom
	p.Enter(area, zoom)
	p.Move(-effects.Clamp(at.X-w/2, 0, fieldWidth-w), -effects.Clamp(at.Y-h/2, 0, fieldHeight-h))
}

// DrawDemo implements cabinet.View.
func (v *view) DrawDemo(c *canvas.Canvas, state sim.State, area canvas.Rect) {
	const lookAhead = demoSpan * 0.4
	p := v.paint(c, state.(*thunder.State), &effects.DemoFrame)
	ship := shooterview.At(p.state.Ships[0].X, p.state.Ships[0].Y)
	defer c.Restore(c.Save())
	p.closeIn(area, demoSpan, effects.Pt(middle+(ship.X-middle)/3, ship.Y-lookAhead))
	p.field()
}

// DrawLevel implements cabinet.View.
func (v *view) DrawLevel(c *canvas.Canvas, level *sim.Level, area canvas.Rect) {
	picture, ok := v.previews[level.Text]
	if !ok {
		if len(v.previews) >= maxPreviews {
			clear(v.previews)
		}
		picture = v.preview(level)
		v.previews[level.Text] = picture
	}
	p := v.paint(c, nil, &effects.DemoFrame)
	defer c.Restore(c.Save())
	if picture.star == stages.Beacon {
		p.closeIn(area, patternSpan, picture.at.Plus(effects.Pt(0, patternSpan/8)))
		p.Fill(wholeField, canvas.Night[1])
		p.Stamp(v.art.enemies[stages.Beacon].plain[0], picture.at)
		for i := range picture.bullets {
			v.art.shooter.Bullet(c, &picture.bullets[i], previewTicks)
		}
		return
	}
	at := effects.Pt(levelSpan/2, fieldHeight*0.6)
	p.closeIn(area, levelSpan, at)
	p.scenery(picture.scenery, picture.scroll)
	if picture.star < stages.Kinds {
		p.bossBody(picture.star, at, 0, canvas.White)
		return
	}
	p.exhaust(at, 2, canvas.White)
	p.Stamp(v.art.level(0), at)
}

// preview begins a match on a level, to see what is in it. One that cannot be played shows an empty sky.
func (v *view) preview(level *sim.Level) *preview {
	const scenicTicks = 560
	picture := &preview{scenery: stages.Sky, scroll: inOrbit, star: stages.Kinds}
	levels := []sim.Level{*level}
	setup, err := v.game.Setup(sim.Options{Mode: v.game.ModeFor(levels, thunder.Practice), Levels: levels, Seats: 1})
	if err != nil {
		return picture
	}
	state, err := v.game.Start(setup)
	if err != nil {
		return picture
	}
	s := state.(*thunder.State)
	if s.Mode == thunder.Pattern {
		picture.shoot(s)
		return picture
	}
	stage := s.Stage()
	picture.scenery, picture.scroll = stage.Scenery, int(stage.From)+scenicTicks
	// A level that starts part of the way through shows the boss that comes next, and a whole one its last.
	for _, row := range stage.Rows {
		if row.Kind.IsBoss() && row.Time >= stage.From {
			if picture.star = row.Kind; stage.From > 0 {
				break
			}
		}
	}
	return picture
}

func (picture *preview) shoot(s *thunder.State) {
	var idle [1]sim.Input
	for s.Tick() < previewTicks && !s.Over() && len(s.Bullets.Bullets()) < previewBullets {
		s.Step(idle[:], nil)
	}
	bullets := s.Bullets.Bullets()
	picture.star, picture.bullets = stages.Beacon, slices.Clone(bullets[:min(len(bullets), previewBullets)])
	picture.at = effects.Pt(middle, fieldHeight/4)
	for _, beacon := range s.Enemies() {
		picture.at = shooterview.At(beacon.X, beacon.Y)
	}
}
