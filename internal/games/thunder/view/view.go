package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/shooter"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	fieldWidth, fieldHeight = thunder.FieldWidth, thunder.FieldHeight

	airParticles, groundParticles = 320, 48
)

var wholeField = canvas.Rect{W: fieldWidth, H: fieldHeight}

type point = effects.Point

type view struct {
	cabinet.Haunting

	game  *sim.Game
	art   *art
	sound speaker

	air, ground *effects.Layer // above the enemies, and on the scenery
	glareTicks  int            // left of the light of a boss's last blast

	glides   [thunder.MaxSeats]shooterview.Glide
	steering shooterview.Steering
	console  console

	lines    effects.Lines
	previews map[string]*preview // by the level's text
}

// painter is a view in the middle of drawing one state.
type painter struct {
	*view
	effects.Painter
	state *thunder.State // nil in the picture of a level
	tick  int            // what animations run on
}

func newView(game *sim.Game, c *canvas.Canvas, sound cabinet.Sound) *view {
	return &view{
		game: game, art: loadArt(c.Atlas), sound: speaker{Speaker: effects.Speaker{Sound: sound}},
		air: effects.NewLayer(c.Atlas, airParticles), ground: effects.NewLayer(c.Atlas, groundParticles),
		previews: map[string]*preview{},
	}
}

func (v *view) paint(c *canvas.Canvas, s *thunder.State, frame *cabinet.Frame) painter {
	p := painter{view: v, Painter: effects.Painter{Canvas: c, Frame: frame, Lines: &v.lines}, state: s}
	if s != nil {
		p.tick = int(s.Scroll)
	}
	return p
}

// Update implements cabinet.View.
func (v *view) Update(state sim.State, events []sim.Event) {
	s := state.(*thunder.State)
	v.sound.update(s, events)
	v.air.Step()
	v.ground.Step()
	v.glareTicks = max(v.glareTicks-1, 0)
	for seat := range s.Seats {
		v.glides[seat].Follow(&s.Ships[seat].Ship, s.Rules.ShipSpeed(false))
	}
	for _, event := range events {
		v.react(s, event)
	}
	v.smoulder(s)
}

// Draw implements cabinet.View.
func (v *view) Draw(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) {
	p := v.paint(c, state.(*thunder.State), frame)
	room := hudRoom
	if p.state.Mode == thunder.Pattern {
		room = consoleRoom
	}
	if frame.Tagged {
		room.Top += line
	}
	l := shooterview.Fit(frame.Area, c.Scale(), fieldWidth, fieldHeight, room)
	v.steering.Follow(&l, frame)
	defer c.Restore(c.Save())
	c.Clip(frame.Area)
	p.surround(l.Field)
	p.hud(&l)

	pen := c.Save()
	p.Enter(l.Field, l.Zoom)
	p.field()
	p.Labels(v.air, wholeField)
	c.Restore(pen)

	c.Clip(l.Field)
	p.bossBar(l.Field)
	p.budgetNote(l.Field)
	p.announce(l.Field)
}

// Legend implements cabinet.View.
func (v *view) Legend() []cabinet.Sign {
	bullet := v.art.shooter.Sprite(shooter.NewLook(shooter.Ball, shooter.Pink))
	return []cabinet.Sign{
		{Sprite: v.art.items[stages.Power][0], Name: locale.T("More power", "火力升级")},
		{Sprite: v.art.items[stages.Bomb][0], Name: locale.T("Extra bomb", "炸弹加一")},
		{Sprite: v.art.items[stages.Repair][0], Name: locale.T("Repair", "修复机体")},
		{Sprite: v.art.items[stages.Medal][0], Name: locale.T("Points", "奖励分数")},
		{Sprite: bullet, Name: locale.T("Dodge these", "躲开子弹")},
	}
}
