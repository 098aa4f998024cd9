package controls

import (
	"cmp"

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
	hands.Presses = c.presses[player][:0]
	for _, key := range c.Devices.Pressed {
		if p, button := c.Bindings.lookup(key, players); p == player && hands.Held.Has(button) {
			hands.Presses = append(hands.Presses, button)
		}
	}
	c.presses[player] = hands.Presses
	c.seatPads(players)
	for _, pad := range c.pads {
		if pad.player == player {
			hands = Join(hands, cabinet.Hands{Held: pad.held, Newest: pad.newest})
			if pad.StickX*pad.StickX+pad.StickY*pad.StickY > aimDeadZone*aimDeadZone {
				hands.StickX, hands.StickY = pad.StickX, pad.StickY
			}
		}
	}
	return hands
}

// Join adds the buttons of a player's second device. Its direction counts as the newer.
func Join(hands, later cabinet.Hands) cabinet.Hands {
	hands.Held |= later.Held
	hands.Newest = cmp.Or(later.Newest, hands.Newest)
	return hands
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
// While there are too few, they go to the last players: the first has the touch screen, and only two have keys.
func (c *Controls) seatPads(players int) {
	for i := range c.pads {
		pad := &c.pads[i]
		if pad.player != unseated && pad.player < players {
			continue
		}
		choice := players - 1
		for player := choice - 1; player >= max(players-len(c.pads), 0); player-- {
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
