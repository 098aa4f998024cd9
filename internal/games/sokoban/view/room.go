package view

import (
	"image"
	"slices"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban/board"
)

const (
	// A room is drawn as a plan if a square has fewer device pixels across, or more squares show.
	leastPixels = 12
	mostSquares = 1500

	wallTop = 8 // where a wall's upper corners meet its lower ones
)

var (
	shade   = canvas.Night[0].Alpha(0.3)
	dimness = canvas.Steel[1] // of what stands about outside
)

// room draws a seat's board through a camera.
func (p *painter) room(t *seat, c *camera) {
	defer p.Restore(p.Save())
	p.Clip(c.field)
	origin := c.onScreen(point{})
	p.Move(origin.X, origin.Y)
	p.Zoom(c.zoom)
	b, player := p.state.Board, &p.state.Players[t.number]
	from, to := c.inRoom(effects.Pt(c.field.X, c.field.Y)), c.inRoom(effects.Pt(c.field.Right(), c.field.Bottom()))
	left, top := int(effects.Floor(from.X/side)), int(effects.Floor(from.Y/side))
	around := image.Rect(left, top, int(to.X/side)+1, int(to.Y/side)+1)
	seen := around.Intersect(image.Rect(0, 0, b.Width, b.Height))
	var jammed []board.Square
	if p.warns {
		jammed = player.Stuck()
	}
	if p.Scale()*side < leastPixels || seen.Dx()*seen.Dy() > mostSquares {
		p.art.plan(p.Canvas, &t.shown, seen)
		for _, s := range jammed {
			p.Stretch(p.art.smallCrates[stuck], squareRect(b.XY(s)), canvas.White)
		}
		p.marks(t)
		return
	}
	p.clutter(b, around.Inset(1))
	p.shell(b, seen)
	p.things(t, seen, jammed)
	p.ghost(t)
	p.marks(t)
	p.Particles(t.layer)
}

func squareRect(x, y int) canvas.Rect {
	return canvas.Rect{X: float32(x * side), Y: float32(y * side), W: side, H: side}
}

// clutter stands barrels and sacks about, clear of the board.
func (p *painter) clutter(b *board.Board, around image.Rectangle) {
	const oneIn = 6
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if x >= 0 && x < b.Width && y >= 0 && y < b.Height {
				continue
			}
			if n := effects.Scatter(x, y+b.Size()); n%oneIn == 0 {
				r := squareRect(x, y)
				p.Centered(p.art.blot, r.MidX()+3, r.Bottom()-2, shade)
				p.Stretch(p.art.props.Loop(n/oneIn), r, dimness)
			}
		}
	}
}

func wallAt(b *board.Board, x, y int) bool { return x >= 0 && x < b.Width && b.Wall(b.At(x, y)) }

// shell draws the floor, the goals and the walls.
func (p *painter) shell(b *board.Board, seen image.Rectangle) {
	theme := themeOf(b)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			s, r := b.At(x, y), squareRect(x, y)
			if b.Wall(s) {
				p.wall(b, p.art.walls[theme], x, y)
				continue
			}
			if b.Inside(s) {
				p.Sprite(p.art.floors[theme].Loop(effects.Scatter(x, y)%5), r.X, r.Y)
			}
			if b.Goal(s) {
				p.Sprite(p.art.goal.Loop(p.now/40), r.X, r.Y)
			}
			if wallAt(b, x, y-1) {
				p.Fill(r.CutTop(4), shade)
			}
			if wallAt(b, x-1, y) {
				p.Fill(r.CutLeft(3), shade)
			}
		}
	}
}

// joinWall joins a wall up with its neighbours, corner by corner.
func joinWall(c *canvas.Canvas, frames canvas.Frames, x, y int, isWall func(x, y int) bool) {
	r := squareRect(x, y)
	for corner := range 4 {
		dx, dy, frame := corner%2*2-1, corner/2*2-1, 0
		if isWall(x+dx, y) {
			frame++
		}
		if isWall(x, y+dy) {
			frame += 2
		}
		if frame == 3 && isWall(x+dx, y+dy) {
			frame++
		}
		left, top, height := float32(corner%2*side/2), float32(0), float32(wallTop)
		if dy > 0 {
			top, height = wallTop, side-wallTop
		}
		c.Sprite(frames[frame].Part(left, top, side/2, height), r.X+left, r.Y+top)
	}
}

func (p *painter) wall(b *board.Board, frames canvas.Frames, x, y int) {
	r := squareRect(x, y)
	joinWall(p.Canvas, frames, x, y, func(x, y int) bool { return wallAt(b, x, y) })
	switch n := effects.Scatter(x, y+b.Size()); {
	case b.Inside(b.At(x, y+1)) && (x+2*y)%3 == 0:
		p.Enlarged(p.art.halo, effects.Pt(r.MidX()-0.5, r.Bottom()-6), 0.4, canvas.Gold[2].Alpha(0.2))
		p.Enlarged(p.art.halo, effects.Pt(r.MidX()-0.5, r.Bottom()-6), 0.65, canvas.Gold[2].Alpha(0.1))
		p.Sprite(p.art.lamp.Loop(p.now/20+n), r.X+8, r.Y+14)
	case y == b.Height-1 && x == b.Width/3:
		p.Sprite(p.art.cat.Loop(p.now/50), r.X+1, r.Y-2)
	}
}

// things draws the crates and the keeper, from the back to the front.
func (p *painter) things(t *seat, seen image.Rectangle, jammed []board.Square) {
	b := p.state.Board
	_, keeperRow := b.XY(t.shown.Player)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			if s := b.At(x, y); t.shown.BoxAt(s) >= 0 {
				p.crate(t, s, jammed)
			}
		}
		if y == keeperRow {
			at := t.place()
			sprite, shift := t.pose(p.art.keepers[t.number], &p.state.Players[t.number])
			p.Centered(p.art.blot, at.X, at.Y+8, shade)
			p.Moving(&sprite, at.X+shift.X, at.Y+shift.Y-4.5, canvas.White)
		}
	}
}

func (p *painter) crate(t *seat, s board.Square, jammed []board.Square) {
	b, look := p.state.Board, astray
	at := middle(b, s)
	switch {
	case s == t.sliding:
		at = at.Plus(t.lag())
	case b.Goal(s):
		pulse, _ := effects.Turn(float32(p.now) / 120)
		look = home
		p.Centered(p.art.halo, at.X, at.Y, canvas.Gold[3].Alpha(0.3+0.1*pulse))
	case slices.Contains(jammed, s):
		look = stuck
	}
	p.Fill(canvas.Rect{X: at.X - 9, Y: at.Y - 8, W: 22, H: 21}, shade)
	if s == t.picked {
		at.Y -= 2
	}
	p.Moving(&p.art.crates[look], at.X, at.Y-1, canvas.White)
}

// marks shows where a chosen crate can go, what the pointer is over, and the hint.
func (p *painter) marks(t *seat) {
	b := p.state.Board
	if t.picked != nowhere {
		for _, s := range t.targets {
			p.Stamp(p.art.dot, middle(b, s))
		}
		if at := middle(b, t.hover); slices.Contains(t.targets, t.hover) {
			p.Centered(p.art.crates[astray], at.X, at.Y-1, canvas.White.Alpha(0.7))
		}
		p.Stamp(p.art.cursor, middle(b, t.picked))
	}
	if at := middle(b, t.hover); b.Inside(t.hover) && p.state.Players[t.number].Racing() {
		p.Centered(p.art.cursor, at.X, at.Y, canvas.White.Alpha(0.5))
	}
	if c := &p.coach; c.task == showing {
		sway, _ := effects.Turn(float32(p.now) / 40)
		at := middle(b, c.box)
		p.Centered(p.art.cursor, at.X, at.Y, canvas.Gold[2])
		p.Stamp(p.art.arrows[c.way], at.Plus(stride(c.way).Times(0.62+0.1*sway)))
	}
}
