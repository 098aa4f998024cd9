// Package workshop is what the level editor asks of a game, and the editing itself: tools, mirror, undo and trials.
//
// It names no game, and knows no screen, device or clock.
package workshop

import (
	"image"
	"iter"
	"maps"
	"slices"

	"gamebox/internal/locale"
)

// Point is a square's column and row, from the top left, or a size in squares.
type Point = image.Point

// Cell is what fills a square. Its meaning is the game's, but zero is what the eraser leaves.
type Cell = uint8

// Mark is a thing that stands on the grid and is moved rather than painted, such as a start place.
type Mark struct {
	Kind int // from 1
	At   Point
}

// Queued is one of a line of things that arrive in order.
type Queued struct {
	Kind    int
	Flagged bool
}

// Draft is a level being edited. It need not be playable.
type Draft struct {
	Size  Point
	Cells []Cell // row after row
	Marks []Mark // by kind, and within a kind in the order placed
	Queue []Queued

	// Numbers and Texts hold the properties, and whatever else the game must remember to write the level again.
	Title   locale.Text
	Numbers map[string]int
	Texts   map[string]string
}

// NewDraft returns an empty grid.
func NewDraft(columns, rows int) *Draft {
	return &Draft{
		Size: image.Pt(columns, rows), Cells: make([]Cell, columns*rows),
		Numbers: map[string]int{}, Texts: map[string]string{},
	}
}

// Bounds is the whole grid.
func (d *Draft) Bounds() image.Rectangle { return image.Rectangle{Max: d.Size} }

// At is the cell of a square, or zero off the grid.
func (d *Draft) At(p Point) Cell {
	if !p.In(d.Bounds()) {
		return 0
	}
	return d.Cells[p.Y*d.Size.X+p.X]
}

// Set fills a square, if it is on the grid.
func (d *Draft) Set(p Point, cell Cell) {
	if p.In(d.Bounds()) {
		d.Cells[p.Y*d.Size.X+p.X] = cell
	}
}

// Places lists where the marks of a kind stand.
func (d *Draft) Places(kind int) (places []Point) {
	for _, mark := range d.Marks {
		if mark.Kind == kind {
			places = append(places, mark.At)
		}
	}
	return places
}

// Add puts a mark after the others of its kind, and returns its index.
func (d *Draft) Add(kind int, at Point) int {
	i := slices.IndexFunc(d.Marks, func(m Mark) bool { return m.Kind > kind })
	if i < 0 {
		i = len(d.Marks)
	}
	d.Marks = slices.Insert(d.Marks, i, Mark{kind, at})
	return i
}

// Clone returns an independent copy.
func (d *Draft) Clone() *Draft {
	twin := *d
	twin.Cells, twin.Marks, twin.Queue = slices.Clone(d.Cells), slices.Clone(d.Marks), slices.Clone(d.Queue)
	twin.Numbers, twin.Texts = maps.Clone(d.Numbers), maps.Clone(d.Texts)
	return &twin
}

// Equal reports whether two drafts say the same.
func (d *Draft) Equal(other *Draft) bool {
	return d.Title == other.Title && agree(d.Texts, other.Texts) && d.PlaysAs(other)
}

// PlaysAs reports whether two drafts differ in nothing but their words.
func (d *Draft) PlaysAs(other *Draft) bool {
	return d.Size == other.Size && slices.Equal(d.Cells, other.Cells) && slices.Equal(d.Marks, other.Marks) &&
		slices.Equal(d.Queue, other.Queue) && agree(d.Numbers, other.Numbers)
}

// agree takes a missing value for zero.
func agree[V comparable](a, b map[string]V) bool {
	for _, values := range [...]map[string]V{a, b} {
		for key := range values {
			if a[key] != b[key] {
				return false
			}
		}
	}
	return true
}

// Squares yields those of a rectangle, row after row.
func Squares(r image.Rectangle) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Block is the rectangle with a top left square and a side.
func Block(at Point, side int) image.Rectangle { return image.Rect(at.X, at.Y, at.X+side, at.Y+side) }

// Region is a set of a draft's squares.
type Region struct {
	Squares []Point // nearest first
	bounds  image.Rectangle
	has     []bool
}

// Has reports whether a square is in the region.
func (r Region) Has(p Point) bool { return p.In(r.bounds) && r.has[p.Y*r.bounds.Max.X+p.X] }

// Flood returns a square and all that can be reached from it, side by side, through open ones.
func (d *Draft) Flood(from Point, open func(Point) bool) Region {
	r := Region{bounds: d.Bounds(), has: make([]bool, len(d.Cells))}
	take := func(p Point) { r.Squares, r.has[p.Y*d.Size.X+p.X] = append(r.Squares, p), true }
	if from.In(r.bounds) {
		take(from)
	}
	for i := 0; i < len(r.Squares); i++ { //nolint:intrange // The list grows.
		for _, step := range [...]Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if next := r.Squares[i].Add(step); next.In(r.bounds) && !r.Has(next) && open(next) {
				take(next)
			}
		}
	}
	return r
}
