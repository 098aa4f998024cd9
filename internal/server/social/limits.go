package social

import (
	"time"

	"gamebox/internal/server/call"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
)

const (
	maxWindows   = 10 // of one player
	helloTimeout = 10 * time.Second

	lobbyLife, expiryInterval = 24 * time.Hour, 10 * time.Minute

	// Friends are told of a change at once, and of further ones after this long.
	presenceRest = 200 * time.Millisecond

	// The lobby is told who is present less often as it fills, so that comings
	// and goings cost at most 500 frames a second however many there are.
	lobbyRest, lobbyRestPerListener = 200 * time.Millisecond, 2 * time.Millisecond

	// Calling the roll is work too, for everyone in the lobby of any node.
	lobbyRestPerPerson = 100 * time.Microsecond
)

var socketLimits = socket.Limits{
	FrameBytes: 1 << 10, BytesPerSecond: 2 << 10, ByteBurst: 16 << 10, UnsentBytes: 256 << 10,
}

// speaker is an account, or else a nickname at an address.
type speaker struct {
	player        store.PlayerID
	address, nick string
}

type limits struct {
	connecting, guestLines     *call.Limiter[string] // by address
	lines                      *call.Limiter[speaker]
	allLines                   *call.Limiter[bool] // of guests and of accounts, so that neither silences the other
	messages, asking, changing *call.Limiter[store.PlayerID]
}

// newLimits shares all but connecting, which guards this node's own sockets.
func newLimits(perAddress int, ledger *call.Ledger) limits {
	const linesBurst = 6
	share := time.Duration(perAddress)
	guestLines := call.NewLimiter[string](max(perAddress/10, linesBurst), min(200*time.Second/share, 2*time.Second))
	return limits{
		connecting: call.NewLimiter[string](max(2*perAddress, 60), 20*time.Second/share),
		guestLines: guestLines.Share(ledger, "guest-lines"),
		lines:      call.NewLimiter[speaker](linesBurst, 2*time.Second).Share(ledger, "lines"),
		allLines:   call.NewLimiter[bool](60, 100*time.Millisecond).Share(ledger, "all-lines"),
		messages:   call.NewLimiter[store.PlayerID](30, time.Second).Share(ledger, "messages"),
		asking:     call.NewLimiter[store.PlayerID](40, 10*time.Second).Share(ledger, "asking"),
		changing:   call.NewLimiter[store.PlayerID](200, 200*time.Millisecond).Share(ledger, "changing"),
	}
}

// speak takes a turn in the lobby. A guest's address comes first, so that new nicknames cannot fill the ledger.
func (l *limits) speak(who speaker) bool {
	guest := who.player == 0
	if guest && !l.guestLines.Allow(who.address) {
		return false
	}
	allowed := l.lines.Allow(who)
	if guest && !allowed {
		l.guestLines.Refund(who.address)
	}
	return allowed && l.allLines.Allow(guest)
}
