package controls

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/sim"
)

// Hands is what one of the players at this machine is doing with keys and pads.
func (c *Controls) Hands(player, players int) cabinet.Hands {
	var hands cabinet.Hands
	for _, key := range c.keys {
		if p, button := c.Bindings.lookup(key, players); p == player {
			hands = Join(hands, cabinet.Hands{Held: button, Newest: button & sim.Directions})
		}
	}
	c.seatPads(players)
	for _, pad := range c.pads {
		if pad.player == player {
			hands = Join(hands, cabinet.Hands{Held: pad.held, Newest: pad.newest})
		}
	}
	return hands
}

// Join combines two devices of one player. The later one's direction counts as the newer.
func Join(earlier, later cabinet.Hands) cabinet.Hands {
	if later.Newest == 0 {
		later.Newest = earlier.Newest
	}
	later.Held |= earlier.Held
	return later
}

// HasPad reports whether a player has a pad.
func (c *Controls) HasPad(player, players int) bool {
	c.seatPads(players)
	return c.padsOf(player) > 0
}

// Reseat shares the pads out afresh, as a match begins.
func (c *Controls) Reseat() {
	for i := range c.pads {
		c.pads[i].player = unseated
	}
}

// seatPads gives each new pad to the player with the fewest, so plugging one in moves no other.
// A lone pad goes to the last player, since the first has the touch screen and the nearer keys.
func (c *Controls) seatPads(players int) {
	for i := range c.pads {
		pad := &c.pads[i]
		if pad.player != unseated && pad.player < players {
			continue
		}
		choice := players - 1
		for player := choice - 1; player >= 0 && len(c.pads) > 1; player-- {
			if c.padsOf(player) <= c.padsOf(choice) {
				choice = player
			}
		}
		pad.player = choice
	}
}

func (c *Controls) padsOf(player int) int {
	count := 0
	for _, pad := range c.pads {
		if pad.player == player {
			count++
		}
	}
	return count
}
