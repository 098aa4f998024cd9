package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

const particlesPerSeat = 64

// view implements cabinet.View, cabinet.RecordKeeper and cabinet.Toolbox.
type view struct {
	cabinet.Haunting
	ghostAt point // glides after the ghost's square

	draftFloor draftFloor

	art   *art
	atlas *canvas.Atlas
	sound effects.Speaker
	lines effects.Lines
	now   int // ticks shown

	match *sokoban.Match
	seats []seat
	coach coach
	ended bool // the jingle has been played

	// As of the last Draw.
	layout layout
	warns  bool

	plans map[*string]*board.Position // for thumbnails, by their first row
}

// seat is one board, and whoever works it at this screen.
type seat struct {
	keeper
	camera
	hands
	number int
	layer  *effects.Layer
	heard  bool // its sounds are played
	jammed int  // how many crates were stuck when it last stood still
}

func newView(c *canvas.Canvas, sound cabinet.Sound) cabinet.View {
	return &view{art: loadArt(c.Atlas), atlas: c.Atlas, sound: effects.Speaker{Sound: sound}}
}

// open readies the view for a state's match, the first time that it is shown.
func (v *view) open(state sim.State) *sokoban.State {
	s := state.(*sokoban.State)
	if v.match != s.Match {
		v.match, v.seats, v.coach = s.Match, make([]seat, len(s.Players)), coach{}
		for i := range v.seats {
			t := &v.seats[i]
			t.number, t.layer, t.picked, t.hover = i, effects.NewLayer(v.atlas, particlesPerSeat), nowhere, nowhere
			t.jump(&s.Players[i])
		}
	}
	return s
}

// Update implements cabinet.View.
func (v *view) Update(state sim.State, events []sim.Event) {
	s := v.open(state)
	v.now++
	v.sound.Step()
	for _, event := range events {
		v.react(s, event)
	}
	still := true
	for i := range v.seats {
		t := &v.seats[i]
		t.layer.Step()
		v.animate(t, &s.Players[i])
		t.follow(t.place())
		still = still && t.idle > 0
	}
	v.followGhost()
	v.think(s)
	switch {
	case s.Phase == sokoban.Playing:
		v.sound.Music("theme")
		v.ended = false
	case s.Phase >= sokoban.Ending && still && !v.ended:
		v.ended = true
		v.sound.Music("")
		v.sound.Play(v.jingle(s))
	}
}

func (v *view) jingle(s *sokoban.State) string {
	for i := range v.seats {
		if v.seats[i].heard && s.Place(i) == 1 {
			return "win"
		}
	}
	return "loss"
}

func (v *view) react(s *sokoban.State, event sim.Event) {
	t := &v.seats[event.Source]
	switch event.Kind {
	case sim.StageBegan:
		if s.Mode != sokoban.Race {
			v.sound.Play("start")
		}
	case sokoban.Counted:
		if event.Value > 0 {
			v.sound.Play("count")
		} else {
			v.sound.Play("start")
		}
	case sokoban.Blocked, sokoban.Guarded:
		if v.coach.stop(); t.nudge == 0 {
			v.play(t, "bump")
		}
		if t.nudge = nudgeTicks; event.Kind == sokoban.Guarded {
			v.coach.tell(guardedText)
		}
	case sokoban.Pushed, sokoban.Undid, sokoban.Redid, sokoban.Restarted:
		t.picked = nowhere
		v.coach.forget()
	}
}

func (v *view) play(t *seat, name string) {
	if t.heard {
		v.sound.Play(name)
	}
}

// painter draws one frame.
type painter struct {
	effects.Painter
	*view
	state *sokoban.State
}

func (v *view) painter(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) painter {
	s := v.open(state)
	for i := range v.seats {
		if t, p := &v.seats[i], &s.Players[i]; t.version != p.Version() {
			t.jump(p)
		}
	}
	return painter{effects.Painter{Canvas: c, Frame: frame, Lines: &v.lines}, v, s}
}

// Draw implements cabinet.View.
func (v *view) Draw(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) {
	p := v.painter(c, state, frame)
	v.warns = p.state.Rules.Warn && frame.SwitchedOff&warningSwitch == 0
	v.layout.arrange(p.state, frame)
	p.backdrop(frame.Area, 2)
	for i := range v.seats {
		t := &v.seats[i]
		t.heard = i < len(frame.Seats) && frame.Seats[i].Own || v.layout.own < 0 && i == 0
		t.frame(p.state.Board, v.layout.fields[i], c.Scale(), t.heard, t.place())
		p.room(t, &t.camera)
	}
	if p.state.Mode == sokoban.Race {
		p.raceHUD()
	} else {
		p.soloHUD()
	}
	p.buttons()
}

// DrawDemo implements cabinet.View.
func (v *view) DrawDemo(c *canvas.Canvas, state sim.State, area canvas.Rect) {
	const span = 5 * side // about how much of the room shows
	p := v.painter(c, state, &effects.DemoFrame)
	t, b := &v.seats[0], p.state.Board
	near := camera{field: area, size: extent(b), at: t.place()}
	near.zoom = max(canvas.Round(area.W*c.Scale()/span), 0.5) / c.Scale()
	near.confine()
	p.backdrop(area, 1)
	p.room(t, &near)
}

func (p *painter) backdrop(r canvas.Rect, zoom float32) {
	defer p.Restore(p.Save())
	p.Enter(r, zoom)
	p.Tile(p.art.boards, canvas.Rect{W: r.W / zoom, H: r.H / zoom}, canvas.Steel[3])
}
