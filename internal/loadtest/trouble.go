package loadtest

import (
	"errors"
	"fmt"
	"net"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
)

// setupError is why the rooms could not be filled.
type setupError struct{ error }

// trouble reports what has been refused, or why the session has ended.
func (p *player) trouble() error {
	refusal, refused := p.session.TakeRefusal()
	failure := p.session.Failure
	if last, ok := errors.AsType[*online.Refused](failure); ok {
		refusal, refused = last.Refusal, true
	}
	if refused {
		return &setupError{fmt.Errorf("%s %s", p.test.Server, p.test.explain(refusal))}
	}
	if failure == nil {
		return nil
	}
	if cause, ok := errors.AsType[*net.OpError](failure); ok {
		failure = cause.Err
	}
	return &setupError{fmt.Errorf("cannot reach a Gamebox server at %s: %w", p.test.Server, failure)}
}

func (t *test) explain(refusal protocol.Refusal) string {
	raise := fmt.Sprintf("use fewer rooms, or start it with gamebox serve --max-per-address %d", 2*t.Rooms)
	switch refusal.Reason {
	case protocol.Mismatch:
		return fmt.Sprintf("runs another version (%s) than this program (protocol %d, %s)",
			refusal.Detail, protocol.Version, protocol.RulesOf(t.Games))
	case protocol.TooManyRooms:
		return "allows no more rooms from this address: " + raise
	case protocol.TooManyConnections:
		return "allows no more connections from this address, or in all: " + raise
	case protocol.SlowDown:
		return "limits how fast one address enters rooms: wait 20 s, " + raise
	case protocol.ServerFull:
		return "holds as many rooms as it can: use fewer"
	}
	return fmt.Sprintf("refused a player (reason %d) %s", refusal.Reason, refusal.Detail)
}
