package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// feed is where a match comes from: this machine, a replay or a room.
type feed interface {
	state() sim.State
	replay() *replay.Replay

	// dress says who plays, and what there is to beat.
	dress(a *App, frame *cabinet.Frame)

	// overlay draws over the view, which filled area. Label goes in the window's title.
	overlay(a *App, area canvas.Rect)
	label(a *App) string

	// ownSeats are the seats of the players at this machine.
	ownSeats() []int

	// step runs once a tick, with an input for each own seat, and reports whether the match moved on.
	// While a menu covers the match the inputs are empty.
	step(a *App, own []sim.Input, covered bool, events *sim.Events) bool

	// pause and ending return the screen to put over the match. Ending returns nil until it is time.
	pause(a *App) screen
	ending(a *App) *results

	// leave runs as the match closes.
	leave(a *App)
}

// matchScreen shows a match, and passes it what the players do.
type matchScreen struct {
	base
	cab   *cabinet.Cabinet
	feed  feed
	view  cabinet.View
	sound *gameSound
	frame cabinet.Frame
	deck  controls.Deck
	touch bool // the deck shows
	ended bool

	still bool // the feed holds the match, and so the music waits

	actions []locale.Text // on the deck
	act     cabinet.Act   // of a medley

	rewindButton canvas.Rect        // empty where there is none
	rewindFinger []controls.Pointer // the one on it, if any
	otherFingers []controls.Pointer

	unfocused bool // in the last tick

	inputs []sim.Input
	events sim.Events

	// Buttons still held from a menu do nothing until they are released.
	leftover [sim.MaxSeats]sim.Buttons

	// The pointers that are the view's, and its keys of this tick.
	pointing []int
	pointers []cabinet.Pointer
	keys     []string

	switchesKey string

	titleScore, titleSeats int
	lastScore, rising      int // rising counts the ticks in a row that have changed the score
	titleText              string
}

func (a *App) showMatch(cab *cabinet.Cabinet, f feed) {
	if a.match != nil {
		a.popTo(a.match)
		a.pop()
	}
	m := &matchScreen{cab: cab, feed: f, sound: newGameSound(a.Mixer, cab.Game.ID)}
	m.view = cab.NewView(a.Canvas, m.sound)
	m.touch = a.controls.LastUsed == cabinet.Touch
	m.switchesKey = cab.Game.ID + "/switched-off"
	m.actions = cab.Guide(f.replay().Setup.Mode).Actions
	m.frame.ShowControl = func(r canvas.Rect, seat int, button sim.Buttons) { m.showControl(a, r, seat, button) }
	m.holdBack()
	a.hurryToast()
	a.Mixer.Music("")
	a.push(m)
	a.wipe()
}

// jumped follows a leap in time with a new view, so that nothing from before shows or sounds.
func (m *matchScreen) jumped(a *App) {
	m.view = m.cab.NewView(a.Canvas, m.sound)
	m.settle(a)
}

// settle has the view catch up with the state, in silence.
func (m *matchScreen) settle(a *App) {
	a.Mixer.Hush()
	a.Mixer.Hum("")
	m.titleText, m.sound.hushed = "", true
	if state := m.feed.state(); state.Tick() == 0 {
		a.Mixer.Music("")
	} else {
		cabinet.Settle(m.view, state)
	}
	m.sound.hushed = false
}

func (m *matchScreen) name(a *App) string {
	score := 0
	for _, standing := range m.feed.state().Result() {
		score += standing.Score
	}
	if m.rising++; score == m.lastScore {
		m.rising = 0
	}
	m.lastScore = score
	// A new title is work for the window system, so a score that runs like a clock gets one a second.
	if m.rising > 1 && m.rising%sim.TicksPerSecond != 0 && m.titleText != "" {
		return m.titleText
	}
	if seats := len(m.feed.ownSeats()); score != m.titleScore || seats != m.titleSeats || m.titleText == "" {
		m.titleScore, m.titleSeats = score, seats
		m.titleText = fmt.Sprintf(a.t("%s: %d points", "%s：%d 分"), a.UI.T(m.cab.Title), score)
		for _, label := range [...]string{m.feed.label(a), a.UI.T(m.act.Label)} {
			if label != "" {
				m.titleText += ", " + label
			}
		}
	}
	return m.titleText
}

// run advances the match by a tick. It runs under menus too.
func (m *matchScreen) run(a *App) {
	covered := a.top() != m
	m.events = m.events[:0]
	// Before the hands are read, so that the press which asks for the result does not also answer it.
	if !covered {
		m.skip(a)
	}
	m.readHands(a, covered)
	if l, isLocal := m.feed.(*local); isLocal && l.holdsTime(a, covered) {
		a.Mixer.Pause(!l.rewind.turning)
		return
	}
	moved := m.feed.step(a, m.inputs, covered, &m.events)
	if moved {
		m.view.Update(m.feed.state(), m.events)
	}
	a.Mixer.Pause((covered || m.still) && !moved)
	if !m.ended {
		if ending := m.feed.ending(a); ending != nil {
			m.ended = true
			ending.mode, _ = m.cab.Game.Mode(m.feed.replay().Setup.Mode) // the match has begun with it
			a.Mixer.Hum("")
			a.popTo(m)
			a.push(ending)
		}
	}
}

// skip plays on at speed, if the view asks and nobody elsewhere is playing.
func (m *matchScreen) skip(a *App) {
	const ticksAtOnce = 60
	l, isLocal := m.feed.(*local)
	if view, skips := m.view.(cabinet.Skipper); !isLocal || !skips || !view.Skipping() {
		return
	}
	for i := 0; i < ticksAtOnce && a.top() == m; i++ {
		l.step(a, m.inputs, false, &m.events)
	}
	m.events = slices.DeleteFunc(m.events, func(e sim.Event) bool { return !e.Final })
}

func (m *matchScreen) pauseButton(a *App) canvas.Rect {
	return canvas.Rect{X: a.UI.Area.Right() - cabinet.CornerSize, W: cabinet.CornerSize, H: cabinet.CornerSize}
}

// pauseReach is where a finger presses the pause button.
func (m *matchScreen) pauseReach(a *App) canvas.Rect { return m.pauseButton(a).Inset(-6, -6) }

func (m *matchScreen) show(a *App) {
	if m.draw(a); m.testing() {
		m.showTest(a)
		return
	}
	button := m.pauseButton(a)
	a.UI.C.Panel(a.UI.Art.Sprite("button-off"), button.Inset(2, 2), 5, canvas.White)
	a.UI.Icon("icon-pause", button)
	if _, pastes := m.view.(cabinet.Toolbox); pastes && a.shortcut("V") {
		a.pasteLevels(m.cab)
	}
	if a.controls.Menu.Pause || a.UI.Tapped(m.pauseReach(a)) {
		a.pause()
	}
}

func (a *App) pause() {
	a.UI.Sound("pause")
	a.controls.Consume()
	a.push(a.match.feed.pause(a))
}

func (m *matchScreen) draw(a *App) {
	m.followAct()
	m.frame.Area, m.frame.Language, m.frame.Calm = a.UI.Area, a.UI.Language, a.settings.calm
	if m.touch && len(m.feed.ownSeats()) > 0 {
		m.deck.Arrange(a.UI.Area, m.inHand().Deck, len(m.actions))
		m.frame.Area = m.deck.Field
		a.UI.Deck(&m.deck, m.actions)
	}
	m.placeRewindButton(a)
	m.frame.Device, m.frame.SwitchedOff = a.controls.LastUsed, uint8(a.profile.Number(m.switchesKey, 0))
	m.feed.dress(a, &m.frame)
	markOwn(m.frame.Seats, m.feed.ownSeats())
	pen := a.Canvas.Save()
	area := m.frame.Area
	if p, watched := m.feed.(*playback); watched {
		area = p.makeRoom(a, &m.frame)
	}
	a.Canvas.Clip(m.frame.Area)
	m.view.Draw(a.Canvas, m.feed.state(), &m.frame)
	a.Canvas.Restore(pen)
	m.feed.overlay(a, area)
}

func markOwn(seats []cabinet.Seat, own []int) {
	for seat := range seats {
		seats[seat].Own = slices.Contains(own, seat)
	}
}

func (m *matchScreen) closed(a *App) {
	m.feed.leave(a)
	a.match = nil
	a.wipe()
	a.Mixer.Hum("")
	a.Mixer.Pause(false)
}
