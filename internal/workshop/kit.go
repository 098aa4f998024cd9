package workshop

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Kit is what a game supplies to the editor.
type Kit struct {
	Blanks []Blank

	// Read takes one playable level in the game's own format, and Write gives back all that it said.
	// Write takes any draft.
	Read  func(text string) (*Draft, error)
	Write func(*Draft) string

	Brushes    func(*Draft) []Brush
	Nibs       []Nib // the first is the usual one; with none, a brush covers one square
	Properties func(*Draft) []Property
	MaxTitle   int // in characters

	// Limits, if the game allows resizing, gives the smallest size and the largest.
	Limits func(*Draft) (least, most Point)

	// As a level grows or shrinks, so many lines move with its edge, and these cells run on into each new line.
	Border  int
	Extends []Cell

	// Tidy, if there is one, follows every change, to clear what the game's text cannot say.
	Tidy func(*Draft)

	// Twins lists the kinds, best first, that may stand at a mirror image of a mark that is the only one of its kind.
	Twins func(d *Draft, mark Mark, at Point) []int

	// Carried, if there is one, brings along whatever belongs to the marks that have moved since an earlier draft.
	Carried func(before, d *Draft)

	Check func(*Draft) []Problem

	// Beaten says what it is to beat a level. In the rules that is the first seat's win.
	Beaten func(*Draft) locale.Text

	// Solve begins a search, in a game that has a solver. In the others, bots play.
	Solve func(level sim.Level) Solver
}

// Blank is a level to start from.
type Blank struct {
	Name locale.Text
	New  func() *Draft
}

// Brush paints cells, or else places marks.
type Brush struct {
	Name locale.Text

	Cell Cell
	Over map[Cell]Cell // what it makes instead of some cells, as a box does of a goal

	Mark   int  // the kind, or 0
	Side   int  // of a mark, in squares
	Most   int  // marks of its kind
	Needed bool // the last of its kind can be moved but not erased
}

// Eraser is every game's first brush.
var Eraser = Brush{Name: locale.T("Eraser", "橡皮")}

// Erases reports whether the brush is the eraser.
func (b Brush) Erases() bool { return b.Cell == 0 && b.Mark == 0 }

// Nib is how many squares a brush covers at once.
type Nib struct {
	Name  locale.Text
	Size  Point
	Snaps bool // to multiples of its size
}

// PropertyKind is how a property is set.
type PropertyKind uint8

// The kinds.
const (
	Number PropertyKind = iota // in Draft.Numbers, from Least to Most
	Choice                     // in Draft.Numbers, an index into Names
	Words                      // in Draft.Texts, of at most Most characters
	Queue                      // Draft.Queue, from Least to Most long, of kinds with Names
)

// Property is something that a level has besides its grid.
type Property struct {
	Kind        PropertyKind
	Key         string
	Name        locale.Text
	Least, Most int
	Step        int // of a number, if it is more than 1
	Names       []locale.Text

	// Special is what a number is called at zero, or what a flag in a queue is.
	Special locale.Text
}

// Severity is how much a problem matters.
type Severity uint8

// The severities, worst first.
const (
	Fault   Severity = iota // the level cannot be played
	Warning                 // it can, but hardly as meant
	Remark
)

// Problem is what a check has found, and where.
type Problem struct {
	Severity Severity
	Text     locale.Text
	Places   []image.Rectangle
}

// Report makes a problem of some blocks with a side.
func Report(severity Severity, text locale.Text, side int, places ...Point) Problem {
	p := Problem{Severity: severity, Text: text}
	for _, at := range places {
		p.Places = append(p.Places, Block(at, side))
	}
	return p
}

// Comments gathers a text's lines that begin with "//", each with its line end.
func Comments(text string) string {
	var comments strings.Builder
	for _, line := range sim.Lines(text) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "//") {
			comments.WriteString(line + "\n")
		}
	}
	return comments.String()
}

// Review is how a draft stands.
type Review struct {
	Text     string
	Level    sim.Level // good only if the draft is playable
	Problems []Problem // worst first
}

// Playable reports that no problem is a fault.
func (r *Review) Playable() bool { return len(r.Problems) == 0 || r.Problems[0].Severity != Fault }

// Review writes a draft and checks it. The game's own reader has the last word.
func (k *Kit) Review(game *sim.Game, d *Draft) Review {
	r := Review{Text: k.Write(d), Problems: k.Check(d)}
	slices.SortStableFunc(r.Problems, func(a, b Problem) int { return cmp.Compare(a.Severity, b.Severity) })
	if !r.Playable() {
		return r
	}
	levels, err := game.ReadLevels(r.Text)
	if err == nil && len(levels) != 1 {
		err = locale.Errorf("it would be read as several levels", "它会被读成多个关卡")
	}
	if err == nil {
		r.Level, err = levels[0], levels[0].Err
	}
	if err != nil {
		text := locale.Textf("Cannot be played: %v", "无法游玩：%v", err)
		r.Problems = slices.Insert(r.Problems, 0, Problem{Text: text})
	}
	return r
}
