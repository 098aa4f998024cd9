// Package online is a client's side of a server: the connection, the lobby, a room and its match.
// It reconnects by itself. It draws nothing and names no game.
package online

import (
	"errors"
	"fmt"
	"time"

	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	connectTimeout = 10 * time.Second

	// In a room the server pings every two seconds at least, so this much silence is a dead link.
	silenceTimeout = 6 * time.Second

	firstRetryDelay, longestRetryDelay = 100 * time.Millisecond, 2 * time.Second

	// These take five minutes, which is long enough for a server's machine to restart.
	maxRetries = 150

	// During an outage the delay doubles only this many times.
	outageRetries = 3
)

// Status is where a session stands.
type Status uint8

// The statuses.
const (
	Connecting Status = iota
	Connected
	Reconnecting
	Ended // see Failure
)

// Config is what a session is made from.
type Config struct {
	Server string // as in protocol.Link
	Games  []*sim.Game
	Dial   Dialer

	Key, Tab string // see protocol.Enter
	Token    string // of the player's login on this server, if any
}

// Session is one connection to a server, and those that replace it. It is used from one goroutine.
// Its fields are for reading.
type Session struct {
	Config
	Status  Status
	Failure error // a *Refused, or why the server could not be reached

	// Outage is NodesAway or AccountsAway while that is why it is Reconnecting, and otherwise 0.
	Outage protocol.Reason

	// Unsure says that the server cannot check the token just now. A seat is kept, but a newcomer is a guest.
	Unsure bool

	Addresses []protocol.Address
	Listings  []protocol.Listing
	Listed    bool // Listings is an answer

	// In a room, Me is the player's id in it, and otherwise 0.
	Me      int
	Room    protocol.Room
	Preview protocol.Preview
	Chat    []protocol.Chat
	Heard   int                // lines of chat that were news, and not history
	Match   *netcode.Predictor // the latest, until another begins
	Clock   netcode.Clock

	born     time.Time
	socket   Socket // nil between tries
	inbox    *inbox
	frames   frames
	out      []byte
	refusals []protocol.Refusal

	enter    *protocol.Enter // how to get into the room, now and after reconnecting
	entering int             // requests that are not yet answered: only the last counts
	signing  bool            // the token is not yet answered
	unproven bool            // the room was entered again, and has not yet sent its match
	ping     *arrivedPing
	heardAt  time.Duration
	retryAt  time.Duration
	retries  int
}

// Refused is the server's reason for ending a session.
type Refused struct{ protocol.Refusal }

func (r *Refused) Error() string {
	return fmt.Sprintf("the server refused (reason %d) %s", r.Reason, r.Detail)
}

// Connect begins a session.
func Connect(config Config) *Session {
	s := &Session{Config: config, born: time.Now()}
	s.dial()
	return s
}

// Now is the session's own clock.
func (s *Session) Now() time.Duration { return time.Since(s.born) }

func (s *Session) dial() {
	s.inbox, s.heardAt, s.ping, s.out, s.entering = &inbox{born: s.born}, s.Now(), nil, s.out[:0], 0
	s.socket = s.Dial(protocol.Link{Server: s.Server}.Socket(), s.inbox)
	// Hello goes alone, since a server of another version cannot be expected to read anything else.
	s.socket.Send(protocol.Append(nil, &protocol.Hello{Version: protocol.Version, Rules: protocol.RulesOf(s.Games)}))
	if s.signing = false; s.Token != "" {
		s.SignIn(s.Token)
	}
	if s.enter != nil {
		s.sendEnter()
	}
}

// SignIn makes the session an account's, without leaving the room that it may be in.
func (s *Session) SignIn(token string) {
	if s.Token = token; s.socket != nil {
		s.signing = true
		s.socket.Send(protocol.Append(nil, &protocol.SignIn{Token: token}))
	}
}

// Enter asks for a room, by the code, listing or game in the request.
func (s *Session) Enter(request protocol.Enter) {
	s.forgetRoom()
	if s.enter = &request; s.socket != nil {
		s.sendEnter()
	}
}

func (s *Session) sendEnter() {
	s.enter.Key, s.enter.Tab, s.entering, s.heardAt = s.Key, s.Tab, s.entering+1, s.Now()
	s.out = protocol.Append(s.out, s.enter)
}

// Entering reports whether a room has been asked for, with no answer yet.
func (s *Session) Entering() bool { return s.enter != nil && s.Me == 0 }

// Leave leaves the room for good.
func (s *Session) Leave() {
	s.Send(&protocol.Leave{})
	s.forgetRoom()
}

func (s *Session) forgetRoom() {
	s.enter, s.Me, s.Room, s.Chat, s.Match = nil, 0, protocol.Room{}, nil, nil
}

// Send queues messages for the next Flush. They are lost if the connection is.
func (s *Session) Send(messages ...protocol.Message) {
	if s.socket != nil {
		s.out = protocol.Append(s.out, messages...)
	}
}

// TakeRefusal returns the next thing that the server has refused without hanging up.
func (s *Session) TakeRefusal() (refusal protocol.Refusal, ok bool) {
	if ok = len(s.refusals) > 0; ok {
		refusal, s.refusals = s.refusals[0], s.refusals[1:]
	}
	return refusal, ok
}

// Update reads what has come, and mends the connection if it must. Call it at the start of each tick.
func (s *Session) Update() {
	if s.socket == nil {
		if s.Status != Ended && s.Now() >= s.retryAt {
			s.dial()
		}
		return
	}
	var lost error
	s.frames, lost = s.inbox.take(s.frames)
	for frame, at := range s.frames.all {
		s.heardAt = at
		if err := protocol.ReadFromServer(frame, s.handle); s.mayPass(err) {
			s.retry(err)
			return
		} else if err != nil {
			s.fail(err)
			return
		}
		s.dropLostMatch()
	}
	silence := s.Now() - s.heardAt
	if s.Status != Connected && silence > connectTimeout ||
		s.Status == Connected && s.enter != nil && silence > silenceTimeout {
		lost = errors.New("the server does not answer")
	}
	if lost != nil {
		s.retry(lost)
	}
}

// mayPass reports whether a refusal to reconnect is only the server being busy,
// as when a whole class drops out at once, or a part of it being away.
func (s *Session) mayPass(err error) bool {
	refused, ok := errors.AsType[*Refused](err)
	return ok && s.Status == Reconnecting && (refused.Reason == protocol.TooManyConnections ||
		refused.Reason == protocol.SlowDown || refused.Reason == protocol.TooManyGuesses || isOutage(refused.Reason))
}

func isOutage(reason protocol.Reason) bool {
	return reason == protocol.NodesAway || reason == protocol.AccountsAway
}

// Countdown is how long it is until a match that was interrupted goes on, or 0.
func (s *Session) Countdown() time.Duration {
	if s.Match == nil || s.Status != Connected || s.Room.Paused {
		return 0
	}
	return s.Match.Countdown(&s.Clock, s.Now())
}

// Advance plays a frame of the match, by at most work ticks. Events to show are added to out.
func (s *Session) Advance(own []netcode.OwnInput, work int, out *sim.Events) {
	if s.Status != Connected {
		own = nil
	}
	if s.Match != nil && s.Status != Ended {
		s.Match.Paused = s.Room.Paused
		if err := s.Match.Advance(&s.Clock, s.Now(), own, work, out); err != nil {
			s.fail(err)
		}
	}
}

// Flush sends all that the tick has queued, as one frame.
func (s *Session) Flush() {
	if s.socket == nil {
		return
	}
	if s.Match != nil && s.Status == Connected {
		s.out = s.Match.AppendOutgoing(s.out)
	}
	if s.ping != nil {
		s.Send(&protocol.Pong{Sent: s.ping.sent, Held: s.Now() - s.ping.at})
		s.ping = nil
	}
	// A room must know the account before it decides who has come.
	if len(s.out) > 0 && (!s.signing || s.entering == 0) {
		s.socket.Send(s.out)
		s.out = s.out[:0]
	}
}

// Close ends the session. Unless Leave came first, the server keeps the player's place for a while.
func (s *Session) Close() {
	s.Flush()
	s.fail(nil)
}

func (s *Session) hangUp() {
	if s.socket != nil {
		s.socket.Close()
		s.socket = nil
	}
}

func (s *Session) fail(err error) {
	if s.hangUp(); s.Status != Ended {
		s.Status, s.Failure = Ended, err
	}
}

func (s *Session) retry(cause error) {
	if s.Status == Connecting || s.retries == maxRetries {
		s.fail(cause)
		return
	}
	s.hangUp()
	s.Outage = 0
	if refused, ok := errors.AsType[*Refused](cause); ok && isOutage(refused.Reason) {
		// The server is keeping the seat, so there is no giving up.
		s.Outage, s.retries = refused.Reason, min(s.retries, outageRetries)
	}
	s.Status, s.retryAt = Reconnecting, s.Now()+min(firstRetryDelay<<min(s.retries, 10), longestRetryDelay)
	s.retries++
}
