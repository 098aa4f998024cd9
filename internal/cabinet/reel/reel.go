// Package reel plays a cabinet's recorded match over and over. It names no game.
package reel

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// A reel joins its match this far in, past any opening.
const skipTicks = 6 * sim.TicksPerSecond

// Reel is one cabinet's demo. Its zero value is ready.
type Reel struct {
	player *replay.Player
	view   cabinet.View
	events sim.Events
	still  bool // there is no demo to play
}

// Advance plays a tick.
func (r *Reel) Advance(c *canvas.Canvas, cab *cabinet.Cabinet) {
	if r.still {
		return
	}
	if r.player == nil || r.player.Done() {
		r.view = cab.NewView(c, cabinet.Silence{})
		recorded, err := replay.Decode(cab.Demo)
		if err == nil {
			r.player, err = replay.Play(cab.Game, recorded)
		}
		if r.still = err != nil; r.still {
			return
		}
		r.player.Advance(skipTicks, nil)
	}
	r.events = r.events[:0]
	r.player.Advance(1, &r.events)
	r.view.Update(r.player.State, r.events)
}

// Draw fills a square with the demo, or failing that with the game's picture of no level.
func (r *Reel) Draw(c *canvas.Canvas, square canvas.Rect) {
	defer c.Restore(c.Save())
	if c.Clip(square); r.still {
		r.view.DrawLevel(c, &noLevel, square)
	} else if r.player != nil {
		r.view.DrawDemo(c, r.player.State, square)
	}
}

var noLevel sim.Level
