package sim

// Buttons is a set of held buttons.
type Buttons uint8

// The buttons. What A, B and C do is up to each game.
const (
	Up Buttons = 1 << iota
	Down
	Left
	Right
	A
	B
	C

	Directions = Up | Down | Left | Right
)

// Has reports whether any of others is held.
func (b Buttons) Has(others Buttons) bool { return b&others != 0 }

// Held is the part of an input that lasts. Prediction repeats it.
type Held struct {
	Buttons Buttons
	X, Y    int16 // two axes, in the game's own units
}

// CommandKind says what a command does. Games number theirs from FirstGameCommand.
type CommandKind uint8

// The commands that every game knows.
const (
	NoCommand CommandKind = iota
	Forfeit               // the seat leaves the match for good
	FirstGameCommand
)

// Command is the part of an input that happens once.
type Command struct {
	Kind CommandKind
	A, B int16
}

// Input is what one seat does in one tick. Devices, bots, the network and replays all produce this.
type Input struct {
	Held
	Command Command
}
