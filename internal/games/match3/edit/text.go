package edit

import (
	"cmp"
	"image"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/workshop"
)

// The keys of a draft's numbers and texts. What there is to collect goes by the name of its kind.
const (
	kindsKey = "kinds"
	movesKey = "moves"
	scoreKey = "score"
	notesKey = "notes"
)

// A star's score is 0 while it is the usual one, so that it follows the moves and the goal.
var starKeys = [...]string{"two-stars", "three-stars"}

func read(text string) (*workshop.Draft, error) {
	l, err := levels.Parse(text)
	if err != nil {
		return nil, err
	}
	d := workshop.NewDraft(grid.Size, grid.Size)
	d.Title, d.Texts[notesKey] = l.Title, workshop.Comments(text)
	d.Numbers[kindsKey], d.Numbers[movesKey], d.Numbers[scoreKey] = l.Kinds, l.Moves, l.Score
	for kind, key := range grid.KindNames {
		d.Numbers[key] = l.Collect[kind]
	}
	for i, usual := range l.UsualStars() {
		if l.Stars[i] != usual {
			d.Numbers[starKeys[i]] = l.Stars[i]
		}
	}
	for cell := range grid.Cells {
		switch d.Cells[cell] = workshop.Cell(l.Specials[cell]); {
		case !l.Open.Has(cell):
			d.Cells[cell] = Hole
		case l.Ice[cell] > 0:
			d.Cells[cell] = ThinIce + l.Ice[cell] - 1
		}
	}
	return d, nil
}

// Level is a draft as a puzzle, with its top left corner on a cell of the full board.
func Level(d *workshop.Draft, corner workshop.Point) levels.Level {
	l := levels.Level{Title: d.Title, Kinds: d.Numbers[kindsKey], Moves: d.Numbers[movesKey]}
	l.Score = d.Numbers[scoreKey]
	for kind, key := range grid.KindNames {
		l.Collect[kind] = d.Numbers[key]
	}
	for i, usual := range l.UsualStars() {
		l.Stars[i] = cmp.Or(d.Numbers[starKeys[i]], usual)
	}
	for p := range workshop.Squares(d.Bounds()) {
		cell := grid.At(corner.X+p.X, corner.Y+p.Y)
		switch what := d.At(p); what {
		case Hole:
			continue
		case ThinIce, ThickIce:
			l.Ice[cell] = what - ThinIce + 1
		default:
			l.Specials[cell] = grid.Special(what)
		}
		l.Open |= grid.Only(cell)
	}
	return l
}

func write(d *workshop.Draft) string {
	l := Level(d, image.Pt(grid.Size, grid.Size).Sub(d.Size).Div(2))
	return d.Texts[notesKey] + l.Text()
}
