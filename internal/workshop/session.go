package workshop

import (
	"image"
	"slices"
	"strings"
	"unicode"
)

// MaxUndo is how many steps can be undone.
const MaxUndo = 1000

// Session is the editing of one level. Drafts that it hands out never change, so a new pointer means a change.
type Session struct {
	Kit *Kit

	Tool   Tool
	Brush  int // among Brushes
	Nib    int // among the kit's
	Mirror Mirror

	draft          *Draft
	undone, redone []*Draft
	stroke         *stroke
}

// NewSession begins on a draft, with the first brush that paints.
func NewSession(kit *Kit, d *Draft) *Session { return &Session{Kit: kit, draft: d, Brush: 1} }

// Draft is the level as of the last finished step.
func (s *Session) Draft() *Draft { return s.draft }

// Shown is the level with any stroke under way.
func (s *Session) Shown() *Draft {
	if s.stroke != nil {
		return s.stroke.shown
	}
	return s.draft
}

// Brushes lists the eraser and then the game's.
func (s *Session) Brushes() []Brush { return slices.Concat([]Brush{Eraser}, s.Kit.Brushes(s.draft)) }

// Change makes one step of whatever edit does to a copy of the draft.
func (s *Session) Change(edit func(*Draft)) {
	s.Cancel()
	next := s.draft.Clone()
	edit(next)
	s.commit(s.tidied(next))
}

func (s *Session) tidied(d *Draft) *Draft {
	if s.Kit.Tidy != nil {
		s.Kit.Tidy(d)
	}
	return d
}

func (s *Session) commit(next *Draft) {
	if next.Equal(s.draft) {
		return
	}
	if len(s.undone) == MaxUndo {
		s.undone = slices.Delete(s.undone, 0, 1)
	}
	s.undone, s.redone, s.draft = append(s.undone, s.draft), nil, next
}

// CanUndo reports whether there is a step to take back.
func (s *Session) CanUndo() bool { return len(s.undone) > 0 }

// CanRedo reports whether there is a step to take again.
func (s *Session) CanRedo() bool { return len(s.redone) > 0 }

// Undo takes back the last step, if there is one.
func (s *Session) Undo() { s.travel(&s.undone, &s.redone) }

// Redo takes the last undone step again, if there is one.
func (s *Session) Redo() { s.travel(&s.redone, &s.undone) }

func (s *Session) travel(from, to *[]*Draft) {
	if s.Cancel(); len(*from) > 0 {
		last := len(*from) - 1
		*to, s.draft, *from = append(*to, s.draft), (*from)[last], (*from)[:last]
	}
}

// Nearest is the square of the grid that is nearest to any.
func (d *Draft) Nearest(p Point) Point { return d.within(p, 1) }

// within moves a block as little as puts it all on the grid.
func (d *Draft) within(at Point, side int) Point {
	return clamp(at, Point{}, d.Size.Sub(image.Pt(side, side)))
}

func (s *Session) brushOf(mark Mark) Brush {
	brushes := s.Brushes()
	return brushes[max(slices.IndexFunc(brushes, func(b Brush) bool { return b.Mark == mark.Kind }), 0)]
}

func lesser(a, b Point) Point { return image.Pt(min(a.X, b.X), min(a.Y, b.Y)) }

func clamp(p, least, most Point) Point {
	return lesser(image.Pt(max(p.X, least.X), max(p.Y, least.Y)), most)
}

// OneLine makes typed text fit for a header of a level's file.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
