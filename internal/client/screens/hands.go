package screens

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/controls"
	"gamebox/internal/sim"
)

// These mean something to the box itself during a match.
var keptKeys = []controls.Key{controls.Escape, "P", chatKey, phrasesKey}

func (m *matchScreen) holdBack() {
	for i := range m.leftover {
		m.leftover[i] = sim.A | sim.B | sim.C
	}
	m.pointing = m.pointing[:0]
}

// readHands has the view turn what the players are doing into an input for each own seat.
func (m *matchScreen) readHands(a *App, covered bool) {
	seats := m.feed.ownSeats()
	m.deck.Arrange(a.UI.Area, m.inHand().Deck, len(m.actions))
	var hands [sim.MaxSeats]cabinet.Hands
	// The C of a copy is no button.
	if box, copies := m.view.(cabinet.Toolbox); copies && !covered && a.shortcut("C") {
		m.holdBack()
		a.copy(box.Tools(m.feed.state())[0].Copy)
	}
	if covered {
		m.deck.Update(m.offRewindButton(nil, a.UI.Scale), a.UI.Scale)
		m.holdBack()
		m.titleText = ""
	} else {
		players := handsAtOnce(m.cab, len(seats))
		for player := range players {
			hands[player] = a.controls.Hands(player, players)
			m.leftover[player] &= hands[player].Held
			hands[player].Held &^= m.leftover[player]
			// A medley's players keep their pads through a game of turns, and all work the first's hands.
			if m.inHand().TakesTurns {
				hands[0] = controls.Join(hands[0], hands[player])
			}
		}
		m.addPointing(a, &hands[0])
	}
	hands[0].Interrupted = covered || a.unfocused && !m.unfocused
	m.inputs, m.unfocused = m.inputs[:0], a.unfocused
	for player, seat := range seats {
		if m.inHand().TakesTurns {
			player = 0
		}
		m.inputs = append(m.inputs, m.view.Input(m.feed.state(), seat, hands[player]))
	}
}

// handsAtOnce is among how many the devices are shared out, when that many play at one screen.
func handsAtOnce(cab *cabinet.Cabinet, players int) int {
	if cab.TakesTurns {
		return min(players, 1)
	}
	return players
}

// addPointing gives the first player the deck, the mouse, the other fingers and the unbound keys.
func (m *matchScreen) addPointing(a *App, hands *cabinet.Hands) {
	d, scale := &a.controls.Devices, a.UI.Scale
	// A partner's keys or pad leave the deck where it is.
	m.touch = hands.Held == 0 && (m.touch || a.controls.LastUsed == cabinet.Touch)
	m.deck.Update(m.offRewindButton(d.Pointers, scale), scale)
	m.pointers, m.keys = m.pointers[:0], m.keys[:0]
	pausing := false
	for _, p := range d.Pointers {
		x, y := p.X/scale, p.Y/scale
		pauses := p.Began && (m.pauseReach(a).Contains(x, y) || m.rewindButton.Contains(x, y))
		pausing = pausing || pauses
		begins := p.Began && !pauses && !m.deck.Holds(p.ID)
		if !p.Cancelled && (begins || !p.Began && slices.Contains(m.pointing, p.ID)) {
			m.pointers = append(m.pointers, cabinet.Pointer{
				ID: p.ID, Touch: p.Touch, X: x, Y: y, Began: p.Began, Ended: p.Ended,
				DX: p.DX / scale, DY: p.DY / scale,
			})
		}
	}
	m.pointing = m.pointing[:0]
	for _, p := range m.pointers {
		m.pointing = append(m.pointing, p.ID)
	}
	for _, key := range d.Pressed {
		if !a.controls.IsBound(key) && !slices.Contains(keptKeys, key) && key != a.controls.RewindKey {
			m.keys = append(m.keys, string(key))
		}
	}
	if !pausing {
		*hands = controls.Join(*hands, m.deck.Hands)
	}
	hands.Pointers, hands.Keys, hands.Wheel = m.pointers, m.keys, d.Wheel
	hands.MouseX, hands.MouseY, hands.MouseMoved = d.MouseX/scale, d.MouseY/scale, a.controls.MouseMoved
}
