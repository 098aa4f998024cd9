package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var (
	chooseText  = locale.T("CHOOSE A FIGHTER", "选择角色")
	waitingText = locale.T("WAITING…", "等待对手…")

	statRows = [...]struct {
		name  locale.Text
		color canvas.Color
		of    func(*artillery.Stats) int
	}{
		{locale.T("Health", "生命"), canvas.Green[3], func(s *artillery.Stats) int { return s.Health }},
		{staminaText, gold, func(s *artillery.Stats) int { return s.Stamina }},
		{locale.T("Attack", "攻击"), canvas.Red[3], func(s *artillery.Stats) int { return s.Attack }},
		{locale.T("Blast", "范围"), canvas.Violet[3], func(s *artillery.Stats) int { return s.Blast }},
		{locale.T("Digging", "挖掘"), canvas.Clay[3], func(s *artillery.Stats) int { return s.Crater }},
	}
)

// picker shows the characters. Players who share a screen choose one after another.
func (p *painter) picker() {
	s, l := p.state, &p.layout
	p.Fill(p.Frame.Area, dark.Alpha(0.55))
	chooser, prompt := p.hands.chooser(s), l.prompt
	line := prompt.CutBottom(lineHeight + 2)
	if chooser < 0 {
		p.Headline(p.Say(waitingText), prompt, white)
	} else {
		p.Headline(p.Say(chooseText), prompt, gold)
		p.Text(p.name(chooser, line.W), line.MidX(), line.Y, effects.Outlined(colorOf(s, chooser), 1))
	}
	for character := range artillery.Characters {
		r := l.choices[character]
		chosen := chooser >= 0 && s.Fighters[chooser].Character == character
		if p.choice(r, character, chosen); chosen {
			p.Panel(p.art.ring, r.Inset(-1, -1), plateCorner, colorOf(s, chooser))
		}
	}
	roster := l.roster.Center(min(l.roster.W, float32(s.Seats)*leastCard+p.art.clock.W), l.roster.H)
	p.clock(effects.Pt(roster.CutLeft(p.art.clock.W+gap).MidX()-1, roster.MidY()))
	var places [sim.MaxSeats]canvas.Rect
	spread(roster, places[:s.Seats])
	for seat := range s.Seats {
		p.entrant(places[seat], seat)
	}
}

func (p *painter) choice(r canvas.Rect, character artillery.Character, chosen bool) {
	c, stats := &p.art.casts[character], &p.state.Rules.Characters
	p.Panel(p.art.plate, r, plateCorner, white)
	r = r.Inset(2, 2)
	numbers := r.CutBottom(float32(len(statRows))*lineHeight+2).Inset(gap, 0)
	name := r.CutBottom(lineHeight + gap)
	p.Text(p.Say(artillery.CharacterNames[character]), name.MidX(), name.Y+2, effects.BigInk(gold, 1))

	p.skyBands(&themes[p.state.Map.Theme], r, skyBands/2)
	face, body := c.portrait[calm], c.idle.Loop(p.layer.Now/28)
	if chosen {
		face, body = c.portrait[glad], c.win.Loop(p.layer.Now/12)
	}
	zoom := effects.Clamp(effects.Floor(min(r.H, r.W)/face.H), 1, 2)
	if r.W >= zoom*face.W+body.W+gap {
		side := r.CutRight(body.W + gap)
		p.Sprite(body.Flipped(), side.X, side.Bottom()-body.H)
		p.Stamp(c.shell[len(c.shell)*3/4], effects.Pt(side.MidX(), (side.Y+side.Bottom()-body.H)/2))
	}
	p.Enlarged(face, effects.Pt(r.MidX(), r.Bottom()-zoom*face.H/2), zoom, white)

	for _, row := range statRows {
		line, value, most := numbers.CutTop(lineHeight), row.of(&stats[character]), 0
		for other := range stats {
			most = max(most, row.of(&stats[other]))
		}
		p.Number("", value, line.Right(), line.Y, effects.Ink(white, canvas.Right))
		if line.CutRight(24); line.W > 70 {
			p.Text(p.Say(row.name), line.CutLeft(54).X, line.Y, effects.Ink(dim, canvas.Left))
		}
		// The numbers are close, so the bars leave out the half that all share.
		p.bar(line.Inset(0, 4), share(2*value-most, most), row.color)
	}
}

// entrant shows what a seat has chosen so far, and whether it is ready.
func (p *painter) entrant(r canvas.Rect, seat int) {
	f, color := &p.state.Fighters[seat], colorOf(p.state, seat)
	p.Panel(p.art.plate, r, plateCorner, white)
	inside := r.Inset(2, 2)
	face := inside.CutLeft(inside.H)
	p.Fill(face, color.Alpha(0.55))
	p.Stretch(p.portrait(seat), face, white)
	p.Text(p.name(seat, inside.W-2), inside.MidX(), inside.Y+2, effects.BigInk(color, 1))
	mark, ink := "…", dim
	if f.Ready {
		mark, ink = "✓", canvas.Green[3]
	}
	p.Text(mark, inside.MidX(), inside.MidY()+1, effects.BigInk(ink, 1))
}

// pick uses commands, not buttons, so that one press cannot confirm for two players.
func (v *view) pick(s *artillery.State, now *cabinet.Hands, fresh sim.Buttons) {
	seat := v.hands.chooser(s)
	if seat < 0 {
		return
	}
	const count = int16(artillery.Characters)
	was := int16(s.Fighters[seat].Character)
	choice, sure := was, fresh.Has(sim.A)
	switch {
	case fresh.Has(sim.Left):
		choice = (was + count - 1) % count
	case fresh.Has(sim.Right):
		choice = (was + 1) % count
	case fresh.Has(sim.Up|sim.Down) && v.layout.choices[0].Y != v.layout.choices[count-1].Y:
		choice = (was + count/2) % count
	}
	for i, r := range v.layout.choices {
		if now.MouseMoved && r.Contains(now.MouseX, now.MouseY) {
			choice = int16(i)
		}
		if slices.ContainsFunc(now.Pointers, func(p cabinet.Pointer) bool { return p.Began && r.Contains(p.X, p.Y) }) {
			choice, sure = int16(i), true
			break
		}
	}
	if sure {
		v.hands.input.Command = sim.Command{Kind: artillery.Pick, A: choice, B: 1}
	} else if choice != was {
		v.hands.input.Command = sim.Command{Kind: artillery.Pick, A: choice}
	}
}
