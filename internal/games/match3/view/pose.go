package view

import (
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
)

const (
	refusalTicks  = 34 // of shaking the head
	pickTicks     = 14
	hintBeatTicks = 44
	blinkTicks    = 7
	gazeReach     = 3.6 * cellSide

	// burstShare is how far through its pop a tile bursts.
	burstShare = 0.55
)

// pose is how a character stands in one frame.
type pose struct {
	at    point // its middle
	size  point // 1 by 1 at rest
	look  point // how far its face is turned
	mood  mood
	frame int
	flash float32 // how white it is, from 0 to 1
}

func standing(at point) pose { return pose{at: at, size: effects.Pt(1, 1)} }

// squash flattens a pose onto its feet, or with a negative amount stretches it up from them.
func (o *pose) squash(amount float32) {
	o.at.Y += o.size.Y * amount * cellSide / 2
	o.size = effects.Pt(o.size.X*(1+0.8*amount), o.size.Y*(1-amount))
}

// fidget blinks and stirs, out of step with every other character.
func (o *pose) fidget(who, now int) {
	luck := effects.Scatter(who, 1)
	o.frame = (now + luck) / (34 + luck%16)
	if (now+luck)%(190+luck%170) < blinkTicks {
		o.mood = blinking
	}
}

// wave swings between -1 and 1, once in so many ticks.
func wave(now, ticks int) float32 { return sine(float32(now%ticks) / float32(ticks)) }

func sine(turns float32) float32 {
	sin, _ := effects.Turn(turns)
	return sin
}

// arch rises from 0 to 1 and back as a share goes from 0 to 1.
func arch(share float32) float32 { return 4 * share * (1 - share) }

func ease(share float32) float32 { return share * share * (3 - 2*share) }

// stage is one board in one frame, with what its characters react to.
type stage struct {
	*match3.Board
	table    *table
	picked   int
	hint     match3.Move
	watched  bool // a player's cursor is on it
	cheering bool
	glum     bool
}

func (p *painter) stage(seat int) stage {
	s := stage{Board: &p.state.Boards[seat], table: &p.tables[seat], hint: match3.Move{From: noCell, To: noCell}}
	s.picked, s.watched = find(s.Board, s.table.picked), p.own[seat]
	if s.watched && p.state.HintDue(seat) {
		if hint, ok := s.Hint(); ok {
			s.hint = hint
		}
	}
	if p.decided() {
		s.cheering = p.state.Place(seat) == 1
		s.glum = !s.cheering
	}
	return s
}

func (p *painter) pose(s *stage, cell int) pose {
	t, o := &s.Tiles[cell], standing(middle(cell))
	o.fidget(int(t.ID), p.now)
	rules, from := &p.state.Rules, middle(int(t.From))
	share := float32(t.Age+1) / float32(max(rules.PhaseTicks(t.Phase), 1))
	weight := float32(t.Speed) / float32(rules.Tile.TopSpeed)
	switch t.Phase {
	case match3.Falling:
		o.fall(float32(t.Lift)*cellSide/match3.CellUnits, weight)
	case match3.Landed:
		o.bounce(share, weight)
	case match3.Swapping, match3.Returning:
		o.slide(from, share, t.Picked)
	case match3.Popping:
		o.pop(from, share)
	case match3.Forming:
		o.size, o.flash, o.mood = o.size.Times(1+0.5*arch(share)), 1-share*share, glad
	case match3.Shuffling:
		o.whirl(from, share)
	default:
		p.rest(s, cell, &o)
	}
	p.react(s, cell, &o)
	return o
}

func (o *pose) fall(height, weight float32) {
	o.at.Y -= height
	o.size = effects.Pt(1-0.16*weight, 1+0.1*weight)
	if o.look.Y = -1; weight > 0.5 {
		o.mood = amazed
	}
}

// bounce squashes, and then hops once, harder after a longer fall.
func (o *pose) bounce(share, weight float32) {
	const squashShare = 0.42
	force := 0.35 + 0.65*weight
	if share < squashShare {
		o.squash(0.34 * force * arch(share/squashShare))
		o.mood, o.look.Y = blinking, 1
		return
	}
	hop := force * arch((share-squashShare)/(1-squashShare))
	o.squash(-0.08 * hop)
	o.at.Y -= 3.5 * hop
}

// slide passes the picked tile in front of the other.
func (o *pose) slide(from point, share float32, picked bool) {
	o.look = o.at.Minus(from).Times(2.0 / cellSide)
	o.at = from.Toward(o.at, ease(share))
	if picked {
		o.size, o.mood = o.size.Times(1+0.26*arch(share)), glad
	} else {
		o.size, o.mood = o.size.Times(1-0.22*arch(share)), amazed
	}
}

// pop squashes a tile, swells it and bursts it, or draws it into the special that it helps to make.
func (o *pose) pop(into point, share float32) {
	o.mood = squealing
	switch {
	case into != o.at:
		o.at, o.size, o.flash = o.at.Toward(into, ease(share)), o.size.Times(1-0.5*share*share), share*share
	case share < burstShare:
		o.size = o.size.Times(1 + 0.3*share)
		o.squash(0.36 * sine(0.72*share/burstShare))
	default:
		late := (share - burstShare) / (1 - burstShare)
		o.size, o.flash = o.size.Times(1.35*(1-late*late)), 0.3+2*late
	}
}

// whirl swings a tile round the middle of the board on its way to its new cell.
func (o *pose) whirl(from point, share float32) {
	centre := effects.Pt(boardSide/2, boardSide/2)
	out := from.Toward(o.at, ease(share)).Minus(centre).Times(1 - 0.25*arch(share))
	sin, cos := effects.Turn(ease(share))
	o.at = centre.Plus(effects.Pt(out.X*cos-out.Y*sin, out.X*sin+out.Y*cos))
	o.size, o.mood = o.size.Times(1-0.2*arch(share)), squealing
}

// rest is what a tile does when nothing is happening to it.
func (p *painter) rest(s *stage, cell int, o *pose) {
	hand := &s.table.hand
	switch x, y := grid.XY(cell); {
	case s.cheering:
		o.at.Y -= 4 * max(wave(p.now+3*(2*grid.Size-x-y), 40), 0)
		o.mood = glad
	case s.glum:
		o.squash(0.1)
		o.mood, o.look.Y = cross, 1
	case cell == s.picked:
		age := p.now - hand.pickedAt
		o.size, o.mood = o.size.Times(1.12), glad
		o.squash(0.3*effects.Arrival(age, pickTicks)*wave(age, pickTicks*2/3) + 0.05*wave(age, 26))
		o.at, o.look = o.at.Plus(hand.grip.pull.Times(0.6)), hand.grip.pull.Times(2/swipeReach)
	case cell == s.hint.From:
		way := middle(s.hint.To).Minus(o.at).Times(1.0 / cellSide)
		o.at, o.look, o.mood = o.at.Plus(way.Times(6*max(wave(p.now, hintBeatTicks/2), 0))), way, glad
	case !s.watched:
	case cell == hand.cursor && (hand.keyed || hand.hovering):
		o.squash(-0.06)
	default:
		way := hand.gaze.Minus(o.at)
		if far := way.Length(); far > cellSide/2 && far < gazeReach {
			o.look = way.Times(1.7 / far)
		}
	}
}

// react adds a shake of the head after a swap that failed, and a tremble before a sweep arrives.
func (p *painter) react(s *stage, cell int, o *pose) {
	t, age := &s.Tiles[cell], p.now-s.table.refusedAt
	if age < refusalTicks && t.Phase != match3.Popping && (cell == s.table.refused[0] || cell == s.table.refused[1]) {
		shake := wave(age, 11) * (1 - float32(age)/refusalTicks/2)
		o.mood, o.look = cross, effects.Pt(3*shake, 0)
		o.at.X += 1.5 * shake
	}
	if t.Fuse != 0 {
		o.mood, o.flash = amazed, 0.25
		o.at.X += wave(p.now+cell, 4)
	}
}
