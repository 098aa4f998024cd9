package protocol

import (
	"time"

	"gamebox/internal/replay"
	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

// Begin gives a client a match as it stands, whether it has just started or is being joined, rejoined or watched.
// The messages that follow belong to it, until the next Begin.
type Begin struct {
	Match int // counts the room's matches
	Epoch int // a greater one for the same match may take back ticks that were confirmed
	From  int // the epoch's first tick: the match stands still until that begins

	Start    time.Duration  // when tick 0 begins, on the server's clock
	Replay   *replay.Replay // every confirmed tick
	Accepted []Accepted     // for later ticks
}

// MaxAccepted bounds the inputs that a referee holds for ticks to come.
const MaxAccepted = 1024

func (*Begin) kind() kind { return kindBegin }
func (m *Begin) code(c *wire.Codec) {
	codeCount(c, &m.Match)
	codeCount(c, &m.Epoch)
	codeTick(c, &m.From)
	codeTime(c, &m.Start)
	if c.Reading() {
		m.Replay = new(replay.Replay) // the one part of a message that its handler may keep
	}
	m.Replay.Code(c)
	wire.List(c, &m.Accepted, MaxAccepted, func(c *wire.Codec, a *Accepted) { a.code(c) })
}

// Press is a change of a seat's input, stamped with the tick that the client applied it on.
type Press struct {
	Match, Epoch int
	Seat, Tick   int
	Input        sim.Input
}

func (*Press) kind() kind { return kindPress }
func (m *Press) code(c *wire.Codec) {
	codeCount(c, &m.Match)
	codeCount(c, &m.Epoch)
	codeSeat(c, &m.Seat)
	codeTick(c, &m.Tick)
	c.Input(&m.Input)
}

// Accepted is a change of a seat's input that the referee has placed for good. A seat's come in order of tick.
type Accepted struct {
	Seat, Tick int
	Input      sim.Input
	Yours      bool // it answers the oldest unanswered Press of this client for the seat
}

func (*Accepted) kind() kind { return kindAccepted }
func (m *Accepted) code(c *wire.Codec) {
	codeSeat(c, &m.Seat)
	codeTick(c, &m.Tick)
	c.Input(&m.Input)
	c.Bool(&m.Yours)
}

// Declined answers a Press that was stamped too far ahead, or came for a seat that is not the client's just now.
type Declined struct{ Seat int }

func (*Declined) kind() kind           { return kindDeclined }
func (m *Declined) code(c *wire.Codec) { codeSeat(c, &m.Seat) }

// Confirm says that every input of the first Ticks ticks has been sent.
type Confirm struct{ Ticks int }

func (*Confirm) kind() kind           { return kindConfirm }
func (m *Confirm) code(c *wire.Codec) { codeTick(c, &m.Ticks) }

// Check is a Confirm with the hash of the referee's state after those ticks.
type Check struct {
	Ticks int
	Hash  uint64
}

func (*Check) kind() kind { return kindCheck }
func (m *Check) code(c *wire.Codec) {
	codeTick(c, &m.Ticks)
	c.Uint64(&m.Hash)
}

// Handover says who has a seat from a tick on.
type Handover struct{ replay.Handover }

func (*Handover) kind() kind           { return kindHandover }
func (m *Handover) code(c *wire.Codec) { m.Code(c, sim.MaxTicks, sim.MaxSeats) }

// End is a last Check, with the referee's result.
type End struct {
	Check
	Result sim.Result
}

func (*End) kind() kind { return kindEnd }
func (m *End) code(c *wire.Codec) {
	m.Check.code(c)
	c.Result(&m.Result)
}

// Desync tells the server, for its log, that a client's state failed a Check and is being rebuilt.
type Desync struct{ Ticks int }

func (*Desync) kind() kind           { return kindDesync }
func (m *Desync) code(c *wire.Codec) { codeTick(c, &m.Ticks) }
