package sim

// MaxRoundTicks is the longest round of a party cup: just under two minutes.
const MaxRoundTicks = 2*60*TicksPerSecond - 1

// Round is a game's part in a party cup: a short contest for any number of seats from two.
type Round struct {
	Ticks     int    // after so many it stops, whatever is happening
	RulesFile string // laid over the game's own
	Stages    []int  // one is drawn, if the mode has levels

	// Mode names the mode for a number of seats.
	Mode func(seats int) string

	// Apart gives each seat a match of its own, on one seed. So does a mode with too few seats.
	Apart bool

	// Merit is how a seat stands now. Neither it nor Decided allocates.
	Merit func(state State, seat int) Merit

	// Decided, which may be nil, stops a match before it is Over.
	Decided func(State) bool
}

// Merit is how a seat stands in a round.
type Merit struct {
	Rank  [3]int // the higher is better, and the first that differs decides
	Score int    // the figure to show
	Time  bool   // it is in ticks
	Out   bool   // the seat has nothing more to do
}

// Always is a Round's Mode, where one serves for any number of seats.
func Always(mode string) func(int) string { return func(int) string { return mode } }

// Composed reports whether a game is made of other games. It has no cabinet in the hall, and keeps no records.
func (g *Game) Composed() bool { return g.Compose != nil }
