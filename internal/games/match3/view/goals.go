package view

import (
	"cmp"
	"iter"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/locale"
)

// What a goal counts, besides a kind to collect.
const (
	iceGoal = grid.Kinds + iota
	scoreGoal
)

var (
	goalText = locale.T("GOAL", "目标")
)

type goal struct{ what, left int }

// goals yields what a puzzle asks for.
func goals(s *match3.State) iter.Seq[goal] {
	return func(yield func(goal) bool) {
		for kind, count := range s.Level.Collect {
			if count > 0 && !yield(goal{kind, s.ToCollect(grid.Kind(kind))}) {
				return
			}
		}
		if s.Level.Ice != [grid.Cells]uint8{} && !yield(goal{iceGoal, s.Boards[0].IceLeft()}) {
			return
		}
		if s.Level.Score > 0 {
			yield(goal{scoreGoal, max(s.Level.Score-int(s.Boards[0].Score), 0)})
		}
	}
}

// starsReached is how many of the second and third stars the score is enough for.
func starsReached(s *match3.State) (stars int) {
	for _, score := range s.Level.Stars {
		if int(s.Boards[0].Score) >= score {
			stars++
		}
	}
	return stars
}

func (p *painter) goalsCard(r canvas.Rect) {
	heading := cmp.Or(p.Say(p.state.Level.Title), p.Say(goalText))
	if p.Font.Width(heading) > r.W-2*cardEdge {
		heading = p.Say(goalText)
	}
	p.goalList(p.card(r, heading, canvas.Green[1]))
}

// goalList shares a rectangle among the goals: each a picture and what is left to do.
func (p *painter) goalList(r canvas.Rect) {
	const smallRow, bigWidth = 16, 62
	count := 0
	for range goals(p.state) {
		count++
	}
	columns := effects.Clamp(int(r.W/bigWidth), 1, max(count, 1))
	for columns < count && float32((count+columns-1)/columns)*smallRow > r.H {
		columns++
	}
	rows, i := max((count+columns-1)/columns, 1), 0
	w, h := r.W/float32(columns), r.H/float32(rows)
	for g := range goals(p.state) {
		slot := canvas.Rect{X: r.X + float32(i%columns)*w, Y: r.Y + float32(i/columns)*h, W: w, H: h}
		p.goal(g, slot, h >= cellSide && w >= bigWidth)
		i++
	}
}

var pointsForm = locale.T("# to go", "还差 # 分")

func (p *painter) goal(g goal, r canvas.Rect, big bool) {
	side, zoom, width := float32(cellSide/2), float32(1), effects.NumberWidth(max(g.left, 10))
	if big {
		side = cellSide
	}
	if g.what == scoreGoal {
		side, width = 0, width+p.Font.Width(p.Say(pointsForm))-canvas.LineHeight/2
	}
	if big && side+2*width+gap <= r.W {
		zoom = 2
	}
	r = r.Center(side+zoom*width+gap/2, side)
	switch picture := r.CutLeft(side); {
	case g.what == iceGoal:
		p.Stretch(p.art.ice[0], picture.Inset(side/16, side/16), canvas.White)
	case g.what == scoreGoal:
	case big:
		o := standing(effects.Pt(picture.MidX(), picture.MidY()))
		if o.fidget(g.what, p.now); g.left == 0 {
			o.mood = glad
		}
		p.figure(grid.Kind(g.what), o)
	default:
		p.Sprite(p.art.characters[g.what].small, picture.X, picture.Y)
	}
	x, y, form := r.MidX()+1, canvas.Round(r.MidY()-zoom*canvas.LineHeight/2), ""
	if g.what == scoreGoal {
		form = p.Say(pointsForm)
	}
	if g.left == 0 {
		p.Enlarged(p.art.tick, effects.Pt(canvas.Round(x), canvas.Round(r.MidY())), zoom, canvas.White)
	} else {
		p.Number(form, g.left, x, y, effects.BigInk(canvas.White, zoom))
	}
}
