package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// DrawLevel implements cabinet.View.
func (v *view) DrawLevel(c *canvas.Canvas, level *sim.Level, area canvas.Rect) {
	c.Fill(area, canvas.Night[1])
	stage := v.stageOf(level)
	if stage == nil {
		return
	}
	var l layers
	l.read(&stage.Terrain)

	p := v.painter(c, nil, &effects.DemoFrame)
	tilePixels := max(effects.Floor(min(area.W, area.H)*c.Scale()/stages.Tiles), 1)
	side := tilePixels * stages.Tiles / c.Scale()
	defer c.Restore(c.Save())
	c.Clip(area)
	p.Enter(canvas.Rect{X: area.MidX() - side/2, Y: area.MidY() - side/2, W: side, H: side}, side/fieldSize)
	if tilePixels >= tileSize {
		p.floor(&l, 0, 0)
		p.walls(&l)
		if stage.Versus {
			p.Stamp(v.art.teamBases[tank.Red].whole[0], baseCentre(stage.Base))
			p.Stamp(v.art.teamBases[tank.Blue].whole[0], baseCentre(stage.BlueBase))
		} else {
			p.Stamp(v.art.base.whole[0], baseCentre(stage.Base))
		}
		p.canopy(l.trees)
		return
	}
	p.plan(&l, tileSize/tilePixels*max(effects.Floor(tilePixels/4), 1))
	if stage.Versus {
		p.planBase(baseCentre(stage.Base), teamLook(tank.Red))
		p.planBase(baseCentre(stage.BlueBase), teamLook(tank.Blue))
	} else {
		p.planBase(baseCentre(stage.Base), &looks[goldLivery])
	}
}

// stageOf parses a level once. It is nil for one that cannot be played.
func (v *view) stageOf(level *sim.Level) *stages.Stage {
	stage, known := v.stages[level.Text]
	if !known {
		if parsed, err := stages.Parse(level.Text); err == nil {
			stage = &parsed
		}
		if len(v.stages) >= sim.MaxLevels {
			clear(v.stages)
		}
		v.stages[level.Text] = stage
	}
	return stage
}

// plan draws terrain in flat colour with a bevel, for sizes at which the art would be noise.
func (p *painter) plan(l *layers, bevel float32) {
	for _, layer := range [...]struct {
		cells             *mask
		top, body, bottom canvas.Color
	}{
		{&l.water, canvas.Blue[1], canvas.Blue[2], canvas.Blue[3]},
		{&l.ice, canvas.White, canvas.Blue[4], canvas.Blue[3]},
		{&l.trees, canvas.Green[3], canvas.Green[2], canvas.Green[1]},
		{&l.brick, canvas.Clay[3], canvas.Clay[2], canvas.Clay[1]},
		{&l.steel, canvas.Steel[3], canvas.Steel[2], canvas.Steel[0]},
	} {
		for _, r := range p.cover(*layer.cells) {
			p.Fill(r, layer.body)
		}
		if bevel < cellSize {
			p.rim(layer.cells, tank.Up, bevel, layer.top)
			p.rim(layer.cells, tank.Down, bevel, layer.bottom)
		}
	}
}

// planBase is the keep in three strokes: two towers and the wall between them.
func (p *painter) planBase(at point, tones *look) {
	p.Fill(canvas.Rect{X: at.X - tileSize, Y: at.Y - cellSize, W: cellSize, H: tileSize}, tones.pale)
	p.Fill(canvas.Rect{X: at.X + cellSize, Y: at.Y - cellSize, W: cellSize, H: tileSize}, tones.pale)
	p.Fill(canvas.Rect{X: at.X - tileSize, Y: at.Y, W: tankSize, H: tileSize}, tones.light)
}
