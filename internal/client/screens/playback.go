package screens

import (
	"fmt"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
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

func (p *playback) dress(_ *App, frame *cabinet.Frame) {
	frame.Seats, frame.Tagged = p.appendSeats(frame.Seats[:0]), true
}

func (p *playback) appendSeats(seats []cabinet.Seat) []cabinet.Seat {
	for seat := range p.replay().Setup.Seats {
		seats = append(seats, seatOf(p.replay().Handovers, seat, p.state().Tick()))
	}
	return seats
}

// seatOf is who has a seat at a tick. It keeps the name of a player whom a bot stands in for.
func seatOf(handovers []replay.Handover, seat, tick int) (who cabinet.Seat) {
	for _, h := range handovers {
		if h.Seat != seat || h.Tick > tick {
			continue
		}
		if who.Bot = h.Controller == replay.Bot; h.Controller == replay.Human {
			who.Name = h.Name
		}
	}
	return who
}

func (p *playback) label(a *App) string { return a.t("replay", "录像") }

func (p *playback) overlay(a *App, area canvas.Rect) {
	const barHeight = 2
	at, length := p.state().Tick(), max(p.replay().Log.Ticks, 1)
	a.UI.Tag(area, a.t("Replay ", "录像 ")+clockText(at)+" / "+clockText(length), ui.Bright)
	a.UI.Bar(area.CutBottom(barHeight), float32(at)/float32(length))
}

func clockText(ticks int) string {
	seconds := ticks / sim.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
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

func (p *playback) pause(a *App) screen {
	menu := a.localPause(func() { p.again(a) })
	menu.watching = true
	return menu
}

func (p *playback) ending(a *App) *results {
	if !p.player.Done() {
		return nil
	}
	r := &results{result: p.state().Result(), seats: p.appendSeats(nil), again: p.again, watched: true}
	r.againLabel = locale.T("Watch again", "再看一遍")
	if err := p.player.Check(); err != nil {
		r.warning = a.t("This replay was altered: ", "录像已被改动：") + err.Error()
	}
	return r
}
