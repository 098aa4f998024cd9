package bulletml

// Pattern is a compiled file. It never changes, so any number of fields and goroutines can share it.
type Pattern struct {
	code  []instruction
	tops  []*routine
	kinds []Kind

	// The most words of stack that a top action and a bullet can need.
	topWords, bulletWords int
}

// Kind describes one <bullet> of a pattern, for the host to choose its look.
type Kind struct {
	Label    string // its own or, failing that, its <fire>'s; may be empty
	Index    int    // its place among the file's bullets, from 0
	Scripted bool   // it has an action
}

// Kinds lists the pattern's bullets. Callers must not change them.
func (p *Pattern) Kinds() []Kind { return p.kinds }

// Tops counts the actions whose label starts with "top". With none, the pattern does nothing.
func (p *Pattern) Tops() int { return len(p.tops) }

type opcode uint8

// Those before opPass only leave something. They are carried out even while a script waits, which is how
// a bullet's next action comes to start on the very tick that the last one's final wait ends.
const (
	opEnd    opcode = iota
	opReturn        // to after the call whose place is in the word below the frame
	opLoop          // count down word, and go to next unless that was the last pass
	opPause         // between two actions of a bullet, until the next tick

	opPass   // an empty action
	opRepeat // set word to the number of passes
	opCall   // enter routine, with a frame that starts after word
	opJump   // enter routine, which never returns, with an empty stack
	opWait
	opFire
	opVanish
	opTurn
	opPace
	opAccel
)

type instruction struct {
	op   opcode
	word uint16 // an offset in the frame
	next int32
	line int32

	count  count    // a wait, a term or a number of passes
	amount quantity // of a ramp; for opAccel, along x
	down   quantity // for opAccel, along y

	routine *routine
	fire    *fire
	args    []expression // for routine or fire
}

// routine is an action that is entered by name, or all the actions of a bullet.
// Its frame holds its params and then a counter for each repeat that is open.
type routine struct {
	start, end int32 // in the code
	params     int
	words      int // of stack, with everything that it calls

	visiting, measured, endless bool
}

// basis is what a quantity is added to.
type basis uint8

const (
	omitted basis = iota
	absolute
	aim
	relative
	sequence
)

// quantity is a direction, a speed or another number.
type quantity struct {
	expression
	basis basis
}

// count is an expression that is truncated. Most are constants, which are truncated once.
type count struct {
	constant int32
	varying  *expression
}

// launch is the direction and speed that a fire or a bullet asks for.
type launch struct{ speed, direction quantity }

type fire struct {
	launch
	bullet *bullet
	byName bool         // the bullet has params of its own,
	args   []expression // which are these
}

type bullet struct {
	launch
	kind   int
	script *routine // nil for one that only flies
}
