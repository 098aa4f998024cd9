// Package protocol declares every message between a client and a server, once, with its ranges.
//
// A WebSocket message, called a frame here, holds one or more of them: a byte for the kind, then its fields.
// The package names no game and knows no socket.
package protocol

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"time"

	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

// Version changes with any message's layout or meaning. Only Hello and Refusal never change.
const Version = 5

// Path is where the socket is, below the server's address.
const Path = "ws"

// Limits that both ends know.
const (
	MaxLevelBytes = 1 << 20 // a level file that a host sends

	// MaxClientFrame and MaxServerFrame bound what each end sends at once.
	MaxClientFrame = MaxLevelBytes + 4096
	MaxServerFrame = 8 << 20

	MaxNickRunes     = 12
	MaxRoomNameRunes = 24
	MaxChatRunes     = 120

	MaxSpectators = 64
	MaxMembers    = sim.MaxSeats + MaxSpectators
	MaxListed     = 100

	// MaxOwnSeats is how many players can share one keyboard.
	MaxOwnSeats = 2

	maxTextBytes = 1024 // any name, address or line
)

// Message is one of this package's messages, by pointer.
type Message interface {
	kind() kind
	code(c *wire.Codec)
}

type kind uint8

const (
	kindHello kind = iota
	kindRefusal
	kindWelcome
	kindPing
	kindPong
	kindNothing

	kindListRooms
	kindRoomList
	kindEnter
	kindEntered
	kindLeave
	kindRoom
	kindPreview
	kindConfigure
	kindLevels
	kindSetBot
	kindSit
	kindReady
	kindRename
	kindKick
	kindStop
	kindRegroup
	kindSay
	kindChat

	kindBegin
	kindPress
	kindAccepted
	kindDeclined
	kindConfirm
	kindCheck
	kindHandover
	kindEnd
	kindDesync

	kindSignIn
	kindSignedIn
	kindSeekAgain
	kinds
)

// FromClients has an empty one of each message that a client may send. Each end reads only the other's.
func FromClients() []Message {
	return []Message{
		new(Hello), new(Pong), new(Nothing), new(ListRooms), new(Enter), new(Leave), new(Configure), new(Levels),
		new(SetBot), new(Sit), new(Ready), new(Rename), new(Kick), new(Stop), new(Regroup), new(Say),
		new(Press), new(Desync), new(SignIn),
	}
}

func fromServers() []Message {
	return []Message{
		new(Refusal), new(Welcome), new(Ping), new(RoomList), new(Entered), new(Room), new(Preview), new(Chat),
		new(Begin), new(Accepted), new(Declined), new(Confirm), new(Check), new(Handover), new(End),
		new(SignedIn), new(SeekAgain),
	}
}

// Append adds messages to a frame.
func Append(frame []byte, messages ...Message) []byte {
	c := writers.Get().(*wire.Codec)
	*c = wire.Writer(frame)
	for _, m := range messages {
		k := m.kind()
		wire.Int(c, &k, 0, kinds-1)
		m.code(c)
	}
	frame, *c = c.Bytes(), wire.Codec{}
	writers.Put(c)
	return frame
}

// A codec that messages are given would otherwise be allocated for each input relayed.
var writers = sync.Pool{New: func() any { return new(wire.Codec) }}

// ReadFromClient calls handle with each message of a frame, until one is malformed or handle fails.
// A message, with its slices and maps, is reused once handle returns.
func ReadFromClient(frame []byte, handle func(Message) error) error {
	return read(&readersOfClients, frame, handle)
}

// ReadFromServer is ReadFromClient for the other end.
func ReadFromServer(frame []byte, handle func(Message) error) error {
	return read(&readersOfServers, frame, handle)
}

// reader holds one of each message to read into. Connections share them, which keeps them in the processor's cache.
type reader struct {
	codec    wire.Codec
	kind     kind
	messages [kinds]Message
}

var (
	readersOfClients = sync.Pool{New: func() any { return newReader(FromClients()) }}
	readersOfServers = sync.Pool{New: func() any { return newReader(fromServers()) }}
)

func newReader(messages []Message) *reader {
	r := new(reader)
	for _, m := range messages {
		r.messages[m.kind()] = m
	}
	return r
}

func read(readers *sync.Pool, frame []byte, handle func(Message) error) error {
	r := readers.Get().(*reader)
	defer readers.Put(r)
	r.codec = wire.Reader(frame)
	for c := &r.codec; c.More(); {
		wire.Int(c, &r.kind, 0, kinds-1)
		m := r.messages[r.kind]
		if m == nil {
			c.Fail(fmt.Errorf("message %d is not for this end", r.kind))
			break
		}
		if m.code(c); c.Failed() {
			break
		}
		if err := handle(m); err != nil {
			return err
		}
	}
	return r.codec.Finish()
}

// RulesOf names the version of each game's rules, for Hello.
func RulesOf(games []*sim.Game) string {
	var versions []string
	for _, game := range games {
		// A composed game is as its parts are, and a change in its own rules raises the protocol's Version.
		if !game.Composed() {
			versions = append(versions, fmt.Sprintf("%s:%d", game.ID, game.Version))
		}
	}
	return strings.Join(versions, " ")
}

func codeText(c *wire.Codec, texts ...*string) {
	for _, text := range texts {
		c.String(text, maxTextBytes)
	}
}

// codeTime codes a duration to the microsecond. No clock of ours runs for a century.
func codeTime(c *wire.Codec, d *time.Duration) {
	const century = int(100 * 365 * 24 * time.Hour / time.Microsecond)
	micros := int(*d / time.Microsecond)
	if wire.Int(c, &micros, -century, century); c.Reading() {
		*d = time.Duration(micros) * time.Microsecond
	}
}

func codeCount(c *wire.Codec, n *int) { wire.Int(c, n, 0, math.MaxInt32) }
func codeRoom(c *wire.Codec, n *int)  { wire.Int(c, n, 0, math.MaxInt) }
func codeSeat(c *wire.Codec, n *int)  { wire.Int(c, n, 0, sim.MaxSeats-1) }
func codeTick(c *wire.Codec, n *int)  { wire.Int(c, n, 0, sim.MaxTicks) }
