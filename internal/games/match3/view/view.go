package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

type point = effects.Point

const (
	particlesPerBoard = 220

	// longAgo is the time of something that has not happened.
	longAgo = -1 << 20
)

// table is what the view keeps for one seat: its controls, and the passing effects on its board.
type table struct {
	hand
	effects *effects.Layer // in the board's own units

	refused   [2]int // the cells that are shaking their heads, the picked one first
	refusedAt int
	shout     shout
	matched   grid.Kind // the last kind to be
	matchedAt int
	sweptAt   int
	score     int // as shown, rolling up to the true one
}

type view struct {
	art      *art
	speaker  effects.Speaker
	lines    effects.Lines
	layout   layout // of the last Draw
	tables   [sim.MaxSeats]table
	own      [sim.MaxSeats]bool       // played at this screen
	pictured map[string]*levels.Level // by their text

	now          int // ticks shown
	timeWonAt    int
	achieved     int // a puzzle's goals met and stars reached, at the last tick
	begun, ended bool
}

func newView(c *canvas.Canvas, sound cabinet.Sound) cabinet.View {
	v := &view{art: loadArt(c.Atlas), speaker: effects.Speaker{Sound: sound}, timeWonAt: longAgo}
	for seat := range v.tables {
		v.tables[seat] = table{
			hand: newHand(), effects: effects.NewLayer(c.Atlas, particlesPerBoard),
			refusedAt: longAgo, matchedAt: longAgo, sweptAt: longAgo, shout: shout{at: longAgo}, matched: grid.White,
		}
	}
	return v
}

// Update implements cabinet.View.
func (v *view) Update(state sim.State, events []sim.Event) {
	s := state.(*match3.State)
	v.now++
	v.speaker.Step()
	for seat := range s.Boards {
		t, score := &v.tables[seat], int(s.Boards[seat].Score)
		t.effects.Step()
		t.score = min(t.score+(score-t.score)/6+1, score)
	}
	for _, event := range events {
		if event.Kind >= sim.FirstGameEvent {
			h := match3.Read(event)
			v.show(s, event.Kind, h)
			v.sound(s, event.Kind, h)
		}
	}
	v.accompany(s)
}

// painter is the view in the middle of one frame.
type painter struct {
	effects.Painter
	*view
	state *match3.State
}

func (v *view) painter(c *canvas.Canvas, s *match3.State, frame *cabinet.Frame) painter {
	return painter{effects.Painter{Canvas: c, Frame: frame, Lines: &v.lines}, v, s}
}

// Draw implements cabinet.View.
func (v *view) Draw(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) {
	s := state.(*match3.State)
	for seat := range v.own {
		v.own[seat] = seat < min(s.Seats, len(frame.Seats)) && frame.Seats[seat].Own
	}
	v.layout = arrange(frame, c.Scale(), s.Match, v.own)
	p := v.painter(c, s, frame)
	defer c.Restore(c.Save())
	c.Clip(frame.Area)
	p.backdrop()
	if s.Racing() {
		p.track()
	} else {
		p.cards()
	}
	for seat := range s.Boards {
		if s.Racing() {
			p.plate(seat)
		}
		p.board(seat, &v.layout.spots[seat])
	}
	p.attacksInFlight()
	for seat := range s.Boards {
		p.announce(seat)
	}
}

// HUDBottom implements cabinet.TopHeavy.
func (v *view) HUDBottom() float32 { return v.layout.track.Bottom() }

// Legend implements cabinet.View.
func (v *view) Legend() []cabinet.Sign {
	return []cabinet.Sign{
		{Sprite: v.art.lineSign, Name: locale.T("Four: a line", "四连：消一排")},
		{Sprite: v.art.bomb[0], Name: locale.T("L or T: a bomb", "L/T 形：炸弹")},
		{Sprite: v.art.characters[grid.NoKind].small, Name: locale.T("Five: one kind", "五连：消同类")},
		{Sprite: v.art.iceSign, Name: locale.T("Match on ice", "在冰上消除")},
		{Sprite: v.art.padlock, Name: locale.T("Locked", "被对手锁住")},
		{Sprite: v.art.smallFog, Name: locale.T("Hidden", "被对手遮住")},
	}
}

// watching reports whether nobody plays at this screen.
func (v *view) watching() bool { return v.own == [sim.MaxSeats]bool{} }
