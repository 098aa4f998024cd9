package grid

// Kind is which character a tile is. Levels name them by colour.
type Kind uint8

// The kinds. A board with fewer than seven has the first ones.
const (
	Red Kind = iota
	Yellow
	Green
	Blue
	Purple
	Orange
	White
	NoKind // a Rainbow's

	Kinds = int(NoKind)

	// FewestKinds leaves every cell a kind that makes no match, whatever is beside and below it.
	FewestKinds = 4
)

// KindNames are the kinds as a level file writes them.
var KindNames = [Kinds]string{"red", "yellow", "green", "blue", "purple", "orange", "white"}

// Special is what a tile does when it is cleared.
type Special uint8

// The specials.
const (
	Plain         Special = iota
	RowClearer            // from four across
	ColumnClearer         // from four upright
	Bomb                  // from an L or a T
	Rainbow               // from five in a line; it clears one kind
	Specials
)
