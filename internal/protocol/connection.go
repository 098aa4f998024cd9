package protocol

import (
	"math"
	"time"

	"gamebox/internal/wire"
)

// Hello is a client's first message. A server whose own differs refuses with Mismatch.
type Hello struct {
	Version int
	Rules   string // from RulesOf
}

func (*Hello) kind() kind { return kindHello }
func (m *Hello) code(c *wire.Codec) {
	codeCount(c, &m.Version)
	codeText(c, &m.Rules)
}

// Reason is why a server refuses something. Numbers are never reused.
type Reason uint8

// The reasons. See HangsUp for those after which the server hangs up.
const (
	Mismatch           Reason = iota + 1 // Detail is the server's versions
	Malformed                            // the client broke the protocol
	TooFast                              // it sent too much
	TooManyConnections                   // from its address, or in all
	Kicked
	RoomFailed // a fault in the server closed the room
	Replaced   // the same player entered again from elsewhere

	NoSuchRoom
	TooManyGuesses
	RoomFull
	ServerFull
	TooManyRooms // from this address
	NotHost
	NoSeat
	BadSetup // Detail says why
	SlowDown // chat, or entering rooms

	Banned
	SignedOut // the login has ended
	Muted
	MatchIsRated // so it cannot be stopped, nor a rival removed

	NodesAway    // the room may be on a part of the server that cannot be reached just now
	AccountsAway // the room may be keeping this player's seat, and the server cannot tell just now
)

// HangsUp reports whether the connection ends with the refusal.
func (r Reason) HangsUp() bool { return r <= Replaced || r == Banned || r == SignedOut }

// Refusal says no.
type Refusal struct {
	Reason Reason
	Detail string
}

func (*Refusal) kind() kind { return kindRefusal }
func (m *Refusal) code(c *wire.Codec) {
	wire.Int(c, &m.Reason, 0, math.MaxUint8)
	codeText(c, &m.Detail)
}

// Address is a way for guests to reach a server.
type Address struct {
	URL     string
	Adapter string // the network adapter's name; empty for a public address
}

// MaxAddresses is the most that a Welcome lists.
const MaxAddresses = 16

// Welcome answers Hello. It lists addresses only where they are better than the one the client used.
type Welcome struct{ Addresses []Address }

func (*Welcome) kind() kind { return kindWelcome }
func (m *Welcome) code(c *wire.Codec) {
	wire.List(c, &m.Addresses, MaxAddresses, func(c *wire.Codec, a *Address) { codeText(c, &a.URL, &a.Adapter) })
}

// SignIn says whose the connection is, in a room or before entering one. SignedIn answers it some time later,
// and until then the client counts as a guest.
type SignIn struct{ Token string }

func (*SignIn) kind() kind           { return kindSignIn }
func (m *SignIn) code(c *wire.Codec) { codeText(c, &m.Token) }

// SignedIn names the account, or nobody if the token is not good.
type SignedIn struct {
	Name   string
	Unsure bool // the server cannot tell just now, and will answer again
}

func (*SignedIn) kind() kind { return kindSignedIn }
func (m *SignedIn) code(c *wire.Codec) {
	codeText(c, &m.Name)
	c.Bool(&m.Unsure)
}

// Ping carries the server's clock. A client answers from its game loop, so silence means that nobody is looking.
type Ping struct {
	Now       time.Duration
	RoundTrip time.Duration // of the last ping answered; 0 before the first
}

func (*Ping) kind() kind { return kindPing }
func (m *Ping) code(c *wire.Codec) {
	codeTime(c, &m.Now)
	codeTime(c, &m.RoundTrip)
}

// Pong answers a Ping.
type Pong struct {
	Sent time.Duration // the ping's Now
	Held time.Duration // from its arrival until this answer
}

func (*Pong) kind() kind { return kindPong }
func (m *Pong) code(c *wire.Codec) {
	codeTime(c, &m.Sent)
	codeTime(c, &m.Held)
}

// Nothing trails a Press, so that TCP soon notices if that was lost.
type Nothing struct{}

func (*Nothing) kind() kind       { return kindNothing }
func (*Nothing) code(*wire.Codec) {}
