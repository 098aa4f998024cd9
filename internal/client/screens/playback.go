package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// playback is a replay being watched.
type playback struct {
	player *replay.Player
}

func (p *playback) state() sim.State       { return p.player.State }
func (p *playback) replay() *replay.Replay { return p.player.Replay }
func (p *playback) ownSeats() []int        { return nil }
func (p *playback) leave(*App)             {}

func (p *playback) dress(_ *App, frame *cabinet.Frame) { frame.Seats = p.appendSeats(frame.Seats[:0]) }

func (p *playback) appendSeats(seats []cabinet.Seat) []cabinet.Seat {
	for seat := range p.replay().Setup.Seats {
		who := p.replay().ControllerAt(seat, p.state().Tick())
		if who.Controller == replay.Bot {
			seats = append(seats, cabinet.Seat{Bot: true})
		} else {
			seats = append(seats, cabinet.Seat{Name: who.Name})
		}
	}
	return seats
}

func (p *playback) step(_ *App, _ []sim.Input, covered bool, events *sim.Events) bool {
	if !covered {
		p.player.Advance(1, events)
	}
	return !covered
}

func (p *playback) again(a *App) {
	// It has started once, so it starts again.
	_ = a.Watch(p.replay())
}

func (p *playback) pause() screen { return &pauseMenu{restart: p.again} }

func (p *playback) ending(a *App) screen {
	if !p.player.Done() {
		return nil
	}
	r := &results{result: p.state().Result(), seats: p.appendSeats(nil), again: p.again, watched: true}
	if err := p.player.Check(); err != nil {
		r.warning = a.t("This replay was altered: ", "录像已被改动：") + err.Error()
	}
	return r
}
