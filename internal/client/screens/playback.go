package screens

import (
	"fmt"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/archive"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	// Speeds are in quarters of a tick for each frame.
	normalSpeed, slowestSpeed, fastestSpeed = 4, 1, 64

	// Beyond this speed sounds would be a flood, and flashes too frequent.
	audibleSpeed = 8

	// Seeks that come closer together than this are one gesture.
	leapBurstTicks = 10

	// A replay is indexed in this much of each frame while it plays.
	indexingBudget = 3 * time.Millisecond
)

// playback is a replay being watched.
type playback struct {
	screening
	line *replay.Timeline

	paused, scrubbing bool
	speed             int
	owed              int  // quarters of a tick
	leaping           bool // the view has yet to follow a seek
	freshUntil        int  // the frame until which a further seek needs no new view
	ranOut            bool // it has played to its end

	// The marked range, which plays over and over. Marks counts its ends that are set.
	marks, from, to int

	commands [sim.MaxSeats]shownCommand
	hint     deskHint
}

// Watch plays a replay.
func (a *App) Watch(recorded *replay.Replay) error { return a.WatchAt(recorded, 0) }

// WatchAt plays a replay from a tick.
func (a *App) WatchAt(recorded *replay.Replay, tick int) error {
	cab, line, err := a.openTimeline(recorded)
	if err == nil {
		a.showPlayback(cab, line, "").seek(a, tick)
	}
	return err
}

// openReplay is Watch for a replay that arrives from outside, whatever the player is doing.
func (a *App) openReplay(recorded *replay.Replay) error { return a.openReplayAt(recorded, 0) }

func (a *App) openReplayAt(recorded *replay.Replay, tick int) error {
	cab, line, err := a.openTimeline(recorded)
	if err == nil {
		a.interrupt(func() { a.showPlayback(cab, line, "").seek(a, tick) })
	}
	return err
}

func (a *App) watchKept(e archive.Entry) {
	if cab, line := a.loadKept(e); line != nil {
		a.showPlayback(cab, line, e.ID)
	}
}

func (a *App) openTimeline(recorded *replay.Replay) (*cabinet.Cabinet, *replay.Timeline, error) {
	cab, err := a.cabinetOf(recorded.Setup.Game)
	if err != nil {
		return nil, nil, fmt.Errorf("%w; %w", err, replay.ErrNewer)
	}
	line, err := replay.Open(cab.Game, recorded, cab.Notable)
	return cab, line, err
}

func (a *App) tellNewer(cause string) {
	a.UI.Sound("deny")
	a.tell(a.t("From a newer version", "来自更新的版本"), cause,
		a.t("Update Gamebox, or reload the page, to open it.", "请更新 Gamebox 或刷新页面后再打开。"))
}

func (a *App) showPlayback(cab *cabinet.Cabinet, line *replay.Timeline, id string) *playback {
	p := &playback{line: line, speed: normalSpeed}
	p.screening = screening{cab: cab, recorded: new(*line.Header()), id: id, watching: p}
	a.showMatch(cab, p)
	return p
}

func (p *playback) state() sim.State       { return p.line.State }
func (p *playback) replay() *replay.Replay { return p.recorded }
func (p *playback) ownSeats() []int        { return nil }
func (p *playback) leave(*App)             {}

func (p *playback) dress(_ *App, frame *cabinet.Frame) {
	frame.Seats = p.appendSeats(frame.Seats[:0])
	frame.Calm = frame.Calm || p.speed > normalSpeed
}

func (p *playback) appendSeats(seats []cabinet.Seat) []cabinet.Seat {
	for seat := range p.recorded.Setup.Seats {
		seats = append(seats, seatOf(p.recorded.Handovers, seat, p.line.Tick()))
	}
	return seats
}

func seatOf(handovers []replay.Handover, seat, tick int) (who cabinet.Seat) {
	who.Name, who.Bot = replay.Occupant(handovers, seat, tick)
	return who
}

func (p *playback) label(a *App) string {
	if p.paused {
		return a.t("replay, paused at ", "录像，暂停于 ") + sim.Clock(p.line.Tick())
	}
	return a.t("replay", "录像")
}

func (p *playback) step(a *App, _ []sim.Input, covered bool, _ *sim.Events) bool {
	budget := indexingBudget
	if p.leaping {
		budget = waitingBudget
	}
	inSlices(budget, p.line.Advance)
	p.land(a)
	m := a.match
	if m.still = p.paused || p.scrubbing || p.leaping; covered || m.still {
		return false
	}
	if m.sound.hushed = p.speed > audibleSpeed; m.sound.hushed {
		a.Mixer.Hum("")
	}
	from, to, looping := p.span()
	for p.owed += p.speed; p.owed >= normalSpeed; p.owed -= normalSpeed {
		if looping && p.line.Tick() == to {
			p.seek(a, from)
			break
		}
		p.playTick(m)
	}
	p.ranOut = p.line.AtEnd() && (!looping || p.line.Tick() != to)
	return false // the view has had each tick
}

func (p *playback) playTick(m *matchScreen) {
	if p.line.AtEnd() {
		return
	}
	m.events = m.events[:0]
	p.line.Play(1, &m.events)
	m.view.Update(p.line.State, m.events)
	p.noteCommands()
}

// seek goes to a tick, at once if the replay is indexed that far.
func (p *playback) seek(a *App, tick int) {
	if tick = min(max(tick, 0), p.line.Length()); tick != p.aim() {
		p.line.Seek(tick)
		p.leaping, p.ranOut, p.owed = true, false, 0
		p.land(a)
	}
}

// aim is where the replay stands, or is on its way to.
func (p *playback) aim() int {
	if goal, seeking := p.line.Seeking(); seeking {
		return goal
	}
	return p.line.Tick()
}

func (p *playback) land(a *App) {
	if _, seeking := p.line.Seeking(); p.leaping && !seeking {
		p.leaping, p.commands = false, [sim.MaxSeats]shownCommand{}
		p.noteCommands()
		// A view may own large pictures, so one serves a whole drag along the bar.
		if a.tick < p.freshUntil {
			a.match.settle(a)
		} else {
			a.match.jumped(a)
		}
		p.freshUntil = a.tick + leapBurstTicks
	}
}

func (p *playback) pauseAt(a *App, tick int) {
	p.seek(a, tick)
	p.paused, p.ranOut, a.match.titleText = true, false, ""
}

// play closes any menu, and plays from a tick.
func (p *playback) play(a *App, tick int) {
	a.popTo(a.match)
	p.seek(a, tick)
	p.paused, a.match.ended, a.match.titleText = false, false, ""
}

func (p *playback) pause(a *App) screen {
	menu := a.localPause(func() { p.play(a, 0) })
	menu.own = func() []entry { return append(p.entries(a), a.settingsEntry()) }
	return menu
}

func (p *playback) ending(a *App) *results {
	if !p.ranOut || !p.line.Advance(0) {
		return nil
	}
	r := &results{result: p.state().Result(), seats: p.appendSeats(nil), watched: true}
	r.again, r.againLabel = func(a *App) { p.play(a, 0) }, locale.T("Watch again", "再看一遍")
	r.more = []entry{{"reel-rewind", locale.T("Back to the replay", "返回录像"), func() {
		p.play(a, p.line.Tick())
		p.pauseAt(a, p.line.Tick())
	}}}
	if err := p.line.Flaw(); err != nil {
		r.warning = a.t("This replay was altered: ", "录像已被改动：") + err.Error()
	}
	return r
}
