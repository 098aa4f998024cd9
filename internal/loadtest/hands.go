package loadtest

import (
	"math/rand/v2"
	"time"

	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// A light client only moves. Firing at random would end its matches in moments.
var directions = [...]sim.Buttons{sim.Up, sim.Right, sim.Down, sim.Left}

// hands make a light client's inputs. They hold all that a turn needs, so most turns leave the session alone.
type hands struct {
	until  time.Duration // what they know is good till then, or till there is news
	zero   time.Duration // by the test's clock, when an input is stamped with tick 0
	credit int           // towards the next change, in 60ths
	held   int           // an index into directions
	trail  netcode.Trail
	press  protocol.Press
}

// next returns what to send in a turn, or nil.
func (h *hands) next(due time.Duration, changes int) protocol.Message {
	if h.credit += changes; h.credit >= sim.TicksPerSecond {
		h.credit -= sim.TicksPerSecond
		h.held = (h.held + 1 + rand.N(len(directions)-1)) % len(directions)
		h.press.Tick, h.press.Input.Buttons = max(int(netcode.TicksIn(due-h.zero)), 0), directions[h.held]
		h.trail.Changed()
		return &h.press
	}
	if h.trail.Quiet() {
		return &protocol.Nothing{}
	}
	return nil
}
