package online

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"time"

	"gamebox/internal/api"
)

const (
	// A link that has been silent this long is asked for a sign of life, which a page cannot see in pings.
	quietTimeout = 45 * time.Second

	firstLiveDelay, longestLiveDelay = 250 * time.Millisecond, 30 * time.Second

	// The server hangs up on a window that changes its attention much more often.
	attentionInterval = 250 * time.Millisecond
)

// Live is the connection on which a server pushes notices. It reconnects until it is closed, or
// refused for good. It is used from one goroutine, and its fields are for reading.
type Live struct {
	Server, Token string
	Status        Status
	Refusal       *api.Error // the server's last word, until it next welcomes us

	dial    Dialer
	born    time.Time
	socket  Socket // nil between tries
	inbox   *inbox
	frames  frames
	told    api.Attention
	toldAt  time.Duration
	due     time.Duration // when to dial again, or to act on the silence
	asked   bool          // an answer is due
	retries int
}

// Listen opens a live connection, as a guest if there is no token.
func Listen(server, token string, dial Dialer) *Live {
	l := &Live{Server: server, Token: token, dial: dial, born: time.Now()}
	l.connect()
	return l
}

func (l *Live) now() time.Duration { return time.Since(l.born) }

func (l *Live) connect() {
	l.inbox, l.told, l.toldAt = &inbox{born: l.born}, api.Attention{}, -attentionInterval
	l.socket = l.dial("ws"+strings.TrimPrefix(l.Server, "http")+api.LivePath, l.inbox)
	hello, _ := json.Marshal(api.Hello{Token: l.Token})
	l.ask(hello)
}

func (l *Live) ask(frame []byte) {
	l.socket.Send(frame)
	l.due, l.asked = l.now()+connectTimeout, true
}

// Update hands on each notice that has come, and tells the server what the window has open. Call it once a tick.
func (l *Live) Update(attention api.Attention, hear func(api.Pushed)) {
	if l.socket == nil {
		if l.Status != Ended && l.now() >= l.due {
			l.connect()
		}
		return
	}
	var lost error
	l.frames, lost = l.inbox.take(l.frames)
	for frame := range l.frames.all {
		var pushed api.Pushed
		if l.Status != Ended && json.Unmarshal(frame, &pushed) == nil {
			l.due, l.asked = l.now()+quietTimeout, false
			l.note(pushed)
			hear(pushed)
		}
	}
	switch now := l.now(); {
	case l.Status == Ended:
	case lost != nil || now >= l.due && l.asked:
		l.retry()
	case now >= l.due:
		l.ask([]byte{})
	case l.Status == Connected && attention != l.told && now-l.toldAt >= attentionInterval:
		frame, _ := json.Marshal(attention)
		l.socket.Send(frame)
		l.told, l.toldAt = attention, now
	}
}

func (l *Live) note(pushed api.Pushed) {
	if pushed.Kind == string(api.Welcome) {
		l.Status, l.Refusal, l.retries = Connected, nil, 0
	} else if refusal, is := api.Goodbye.In(pushed); is {
		if l.Refusal = &refusal; refusal.Is(api.ErrSignedOut) || refusal.Is(api.ErrBanned) {
			l.Close()
		}
	}
}

// retry waits a random time, so that a restarted server is not met by everyone at once.
func (l *Live) retry() {
	l.Close()
	delay := min(firstLiveDelay<<min(l.retries, 10), longestLiveDelay)
	l.Status, l.due = Reconnecting, l.now()+delay/2+rand.N(delay/2)
	l.retries++
}

// Hurry cuts short the wait before the next try.
func (l *Live) Hurry() {
	if l.socket == nil {
		l.due, l.retries = 0, 0
	}
}

// Close ends the connection for good.
func (l *Live) Close() {
	if l.socket != nil {
		l.socket.Close()
	}
	l.socket, l.Status = nil, Ended
}
