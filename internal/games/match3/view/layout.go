package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

// A board's own units.
const (
	cellSide   = 32
	boardSide  = grid.Size * cellSide
	frameWidth = 6
	framedSide = boardSide + 2*frameWidth
)

// The frame's units.
const (
	gap         = 4
	gaugeWidth  = 16
	cardHeight  = 68
	lowCard     = 44 // the least that holds a heading and a number
	narrowCard  = 96
	wideCard    = 150
	trackHeight = 32
	plateHeight = 16
	crowdHeight = 44
)

// spot is where one board goes.
type spot struct {
	cells canvas.Rect // without the frame
	zoom  float32
	plate canvas.Rect // its name, in a race
	small bool        // a rival's
}

// outer is the board with its frame.
func (s *spot) outer() canvas.Rect { return s.cells.Inset(-frameWidth*s.zoom, -frameWidth*s.zoom) }

// place turns the board's units into the frame's.
func (s *spot) place(at point) point { return at.Times(s.zoom).Plus(effects.Pt(s.cells.X, s.cells.Y)) }

// locate turns the frame's units into the board's.
func (s *spot) locate(x, y float32) point {
	return effects.Pt(x-s.cells.X, y-s.cells.Y).Times(1 / s.zoom)
}

type layout struct {
	scale float32 // device pixels in a unit
	spots [sim.MaxSeats]spot
	cards [3]canvas.Rect
	gauge canvas.Rect // the time bar, or the way to the stars
	track canvas.Rect
	crowd canvas.Rect // where onlookers stand, if there is room
}

func arrange(frame *cabinet.Frame, scale float32, m *match3.Match, own [sim.MaxSeats]bool) layout {
	l, area, gauge := layout{scale: scale}, frame.Area, float32(gaugeWidth)
	wide := area.W > 1.2*area.H
	if frame.Tagged && (m.Racing() || !wide) {
		area.CutTop(canvas.LineHeight)
	}
	if m.Mode == match3.Zen {
		gauge = 0
	}
	switch {
	case m.Racing():
		l.race(area, own[:m.Seats])
	case wide:
		l.wide(area, gauge)
	default:
		l.tall(area, gauge)
	}
	return l
}

// fit centres a board in r. Its cells are whole device pixels, and so are its art's pixels if that costs little.
func (l *layout) fit(r canvas.Rect) spot {
	const evenStep, leastShare = cellSide / 2, 0.95
	cell := max(effects.Floor(min(r.W, r.H)*l.scale*cellSide/framedSide), 1)
	if even := effects.Floor(cell/evenStep) * evenStep; even >= leastShare*cell {
		cell = even
	}
	side := grid.Size * cell / l.scale
	cells := canvas.Rect{X: r.MidX() - side/2, Y: r.MidY() - side/2, W: side, H: side}
	return spot{cells: cells, zoom: side / boardSide}
}

// wide puts the cards either side of the board, or all on its right if two columns would shrink it.
func (l *layout) wide(area canvas.Rect, gauge float32) {
	side := min(area.H-2*gap, area.W-narrowCard-gauge-3*gap)
	columns := effects.Clamp(effects.Floor((area.W-side-gauge-gap)/(narrowCard+2*gap)), 1, 2)
	column := effects.Floor(min((area.W-side-gauge-gap)/columns, wideCard+4*gap))
	row := area.Center(side+gauge+columns*column, side)
	left, right := row.CutLeft((columns-1)*column), row.CutRight(column)
	bar := row.CutRight(gauge)
	l.spots[0] = l.fit(row)
	board := l.spots[0].outer()
	l.gauge = canvas.Rect{X: bar.X, Y: canvas.Round(board.Y), W: gauge, H: canvas.Round(board.H)}

	margin := effects.Clamp((column-narrowCard)/4, gap/2, 2*gap)
	left, right = left.Inset(canvas.Round(margin), 0), right.Inset(canvas.Round(margin), 0)
	left.CutTop(cabinet.CornerSize)
	right.CutTop(cabinet.CornerSize)
	first := &left
	if columns == 1 {
		first = &right
	}
	height := effects.Floor(min(cardHeight, right.H/3-gap))
	for i := range 2 {
		l.cards[i] = first.CutTop(height)
		first.CutTop(gap)
	}
	l.cards[2] = right.CutTop(min(right.H, cardHeight+lowCard/2))
	if columns == 2 {
		l.crowd = canvas.Rect{X: right.X, Y: area.Bottom() - crowdHeight, W: right.W, H: crowdHeight}
	}
}

// tall makes the board as wide as the screen, with the cards above it, and the last below if there is room.
func (l *layout) tall(area canvas.Rect, gauge float32) {
	side := min(area.W, area.H-lowCard-gauge-2*gap)
	spare := area.H - side - gauge
	var cards []canvas.Rect
	var row canvas.Rect
	if roomy := spare - cabinet.CornerSize - 3*gap; roomy >= 2*lowCard {
		height := effects.Floor(min(roomy/2, cardHeight))
		roomy -= 2 * height
		area.CutTop(cabinet.CornerSize + effects.Floor(max(roomy-crowdHeight, 0)/3))
		cards, row = l.cards[:2], area.CutTop(height).Inset(gap/2, 0)
		l.cards[2] = canvas.Rect{X: area.X + gap, Y: area.Y + side + gauge + 2*gap, W: area.W - 2*gap, H: height}
		if roomy >= crowdHeight {
			l.crowd = area.CutBottom(crowdHeight)
		}
	} else {
		area.CutTop(gap)
		cards, row = l.cards[:], area.CutTop(min(spare-2*gap, cardHeight))
		row.CutRight(cabinet.CornerSize)
	}
	width := effects.Floor(row.W / float32(len(cards)))
	for i := range cards {
		cards[i] = row.CutLeft(width).Inset(gap/2, 0)
	}
	area.CutTop(gap)
	l.gauge = area.CutTop(gauge).Center(side-2*gap, gauge)
	l.spots[0] = l.fit(area.CutTop(side))
}

// race gives the players at this screen the most room, and their rivals what is left. A spectator sees all alike.
func (l *layout) race(area canvas.Rect, own []bool) {
	const leastShare, mostShare = 0.2, 0.56 // of the area for rivals, and of a player's board for one of theirs
	l.track = area.CutTop(trackHeight)
	l.track.CutRight(cabinet.CornerSize)
	players, rivals := make([]int, 0, sim.MaxSeats), make([]int, 0, sim.MaxSeats)
	for seat, here := range own {
		if here {
			players = append(players, seat)
		} else {
			rivals = append(rivals, seat)
		}
	}
	if len(players) == 0 || len(rivals) == 0 {
		l.seat(area, pack(area.W, area.H, len(own), area.W), append(players, rivals...), false)
		return
	}
	if area.W > area.H {
		area = area.Inset(gap, 0)
		big := pack(area.W*(1-leastShare), area.H, len(players), area.H)
		small := pack(area.W-big.width(), area.H, len(rivals), big.side*mostShare)
		spare := (area.W - big.width() - small.width()) / 3
		area = area.Inset(spare/2, 0)
		l.seat(area.CutLeft(big.width()+spare), big, players, false)
		l.seat(area, small, rivals, true)
		return
	}
	big := pack(area.W, area.H*(1-leastShare), len(players), area.W)
	small := pack(area.W, min(area.H-big.height(), area.W*mostShare), len(rivals), big.side*mostShare)
	if area.H-big.height()-small.height() >= crowdHeight {
		l.crowd = area.CutBottom(crowdHeight)
	}
	spare := (area.H - big.height() - small.height()) / 3
	area.CutTop(spare / 2)
	l.seat(area.CutTop(small.height()+spare), small, rivals, true)
	l.seat(area.CutTop(big.height()), big, players, false)
}

// packing is boards of one size in rows, each under its plate.
type packing struct{ columns, rows, side float32 }

func (k packing) width() float32  { return k.columns*(k.side+gap) - gap }
func (k packing) height() float32 { return k.rows * (k.side + plateHeight + gap) }

// pack finds the columns that make some boards largest, up to a limit.
func pack(width, height float32, boards int, most float32) (best packing) {
	for columns := boards; columns > 0; columns-- {
		k := packing{columns: float32(columns), rows: float32((boards + columns - 1) / columns)}
		k.side = min((width+gap)/k.columns-gap, height/k.rows-plateHeight-gap, most)
		if best.columns == 0 || k.side > best.side {
			best = k
		}
	}
	return best
}

// seat centres a packing of some seats' boards in r.
func (l *layout) seat(r canvas.Rect, k packing, seats []int, small bool) {
	for i, seat := range seats {
		column, row := i%int(k.columns), i/int(k.columns)
		inRow := min(k.columns, float32(len(seats))-float32(row)*k.columns)
		s := l.fit(canvas.Rect{
			X: r.MidX() + (float32(column)-inRow/2)*(k.side+gap) + gap/2,
			Y: r.MidY() - k.height()/2 + float32(row)*(k.side+plateHeight+gap) + plateHeight + gap/2,
			W: k.side, H: k.side,
		})
		board := s.outer()
		s.plate, s.small = canvas.Rect{X: board.X, Y: board.Y - plateHeight, W: board.W, H: plateHeight}, small
		l.spots[seat] = s
	}
}
