package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/cabinet/reel"
	"gamebox/internal/canvas"
	"gamebox/internal/cup"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

type view struct {
	parts  map[*sim.Game]*cabinet.Cabinet
	canvas *canvas.Canvas
	art    *art
	sound  cabinet.Sound
	lines  effects.Lines

	// These are for one round, and are made afresh when another shows.
	round  *cup.Round
	cab    *cabinet.Cabinet
	booths []booth // one for each of its copies
	reel   reel.Reel
	legend []cabinet.Sign

	own   [sim.MaxSeats]bool // as of the last Draw
	hands [sim.MaxSeats]hands

	hurrying, skipping bool // the players here have asked for the round's result; and it is still to come

	age, festiveTicks int
	events            sim.Events
}

// painter is a view in the middle of drawing one state.
type painter struct {
	*view
	effects.Painter
	state *cup.State
	ticks int // since the phase began
}

func newView(parts map[*sim.Game]*cabinet.Cabinet, c *canvas.Canvas, sound cabinet.Sound) *view {
	return &view{parts: parts, canvas: c, art: loadArt(c.Atlas), sound: sound}
}

// follow turns to the state's round.
func (v *view) follow(state sim.State) *cup.State {
	s := state.(*cup.State)
	if round := s.Round(); round != v.round {
		v.round, v.cab, v.reel = round, v.parts[round.Game], reel.Reel{}
		v.booths = make([]booth, len(s.Copies()))
		for i := range v.booths {
			b := &v.booths[i]
			b.speaker = speaker{sound: v.sound, game: round.Game.ID, names: map[string]string{"": ""}}
			b.view = v.cab.NewView(v.canvas, &b.speaker)
		}
		v.legend = slices.DeleteFunc(v.booths[0].view.Legend(), func(sign cabinet.Sign) bool {
			return slices.Contains(v.cab.Round.Absent, sign.Name)
		})
	}
	return s
}

func (v *view) paint(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) painter {
	s := v.follow(state)
	return painter{v, effects.Painter{Canvas: c, Frame: frame, Lines: &v.lines}, s, int(s.PhaseTicks)}
}

func onField(s *cup.State) bool { return s.Phase == cup.Playing || s.Phase == cup.Whistle }

// Update implements cabinet.View.
func (v *view) Update(state sim.State, events []sim.Event) {
	s := v.follow(state)
	v.age++
	if v.festiveTicks++; !crowned(s) {
		v.festiveTicks = 0
	}
	v.hurrying = v.hurrying && s.Phase == cup.Playing
	v.skipping = v.hurrying && v.allOut(s)
	if v.listen(s, events); s.Phase == cup.Card {
		v.reel.Advance(v.canvas, v.cab)
	}
	if !onField(s) {
		return
	}
	for i, match := range s.Copies() {
		v.events = v.events[:0]
		for _, event := range events {
			if inner, found := s.Unwrap(event, i); found {
				v.events = append(v.events, inner)
			}
		}
		v.booths[i].view.Update(match, v.events)
	}
}

// Draw implements cabinet.View.
func (v *view) Draw(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) {
	p := v.paint(c, state, frame)
	for seat := range v.own {
		v.own[seat] = p.seat(seat).Own
	}
	defer c.Restore(c.Save())
	c.Clip(frame.Area)
	switch p.state.Phase {
	case cup.Card:
		p.card(p.stage(frame.Area))
	case cup.Playing, cup.Whistle:
		p.play(frame.Area)
	case cup.Table:
		p.table(p.stage(frame.Area))
	default:
		p.podium(p.stage(frame.Area))
	}
}

// DrawDemo implements cabinet.View.
func (v *view) DrawDemo(c *canvas.Canvas, state sim.State, area canvas.Rect) {
	if s := v.follow(state); onField(s) {
		v.booths[0].view.DrawDemo(c, s.Copies()[0], area)
	} else {
		v.DrawLevel(c, nil, area)
	}
}

// DrawLevel implements cabinet.View. The cup has no levels, so its picture is the trophy.
func (v *view) DrawLevel(c *canvas.Canvas, _ *sim.Level, area canvas.Rect) {
	defer c.Restore(c.Save())
	c.Clip(area)
	c.Tile(v.art.paper, area, canvas.White)
	p, trophy := effects.Painter{Canvas: c}, v.art.trophy
	p.Enlarged(trophy, effects.Pt(area.MidX(), area.MidY()), max(effects.Floor(area.H/trophy.H), 1), canvas.White)
}

// Legend implements cabinet.View. Each round's card has its own game's.
func (v *view) Legend() []cabinet.Sign { return nil }

var (
	podiumLabel = locale.T("The podium", "领奖台")
	tableLabel  = locale.T("The table", "积分榜")
	cardLabel   = locale.T("Get ready", "准备")
)

// Act implements cabinet.Medley.
func (v *view) Act(state sim.State) cabinet.Act {
	s := state.(*cup.State)
	cab := v.parts[s.Round().Game]
	labels := [...]locale.Text{
		cup.Card: cardLabel, cup.Playing: cab.Title, cup.Whistle: cab.Title, cup.Table: tableLabel,
		cup.Podium: podiumLabel, cup.Done: podiumLabel,
	}
	return cabinet.Act{Cabinet: cab, Mode: s.Round().Setup.Mode, Playing: onField(s), Label: labels[s.Phase]}
}

var (
	playerNames = [sim.MaxSeats]locale.Text{
		{"Player 1", "玩家 1"}, {"Player 2", "玩家 2"}, {"Player 3", "玩家 3"}, {"Player 4", "玩家 4"},
	}
	botNames = [sim.MaxSeats]locale.Text{{"Bot 1", "电脑 1"}, {"Bot 2", "电脑 2"}, {"Bot 3", "电脑 3"}, {"Bot 4", "电脑 4"}}
)

// seat is who plays a seat, and always has a name.
func (p *painter) seat(seat int) (who cabinet.Seat) {
	if seat < len(p.Frame.Seats) {
		who = p.Frame.Seats[seat]
	}
	if who.Name == "" && who.Bot {
		who.Name = p.Say(botNames[seat])
	} else if who.Name == "" {
		who.Name = p.Say(playerNames[seat])
	}
	return who
}
