package screens

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/archive"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	rewindKeyKey = "rewind-key"

	// A run's first rewind costs it its records, so a press must last this long to count.
	deliberateTicks = sim.TicksPerSecond / 3

	// Time runs back at twice its speed, and a tick faster for each so many that it has been held.
	rewindSpeed, fastestRewind, rewindGearTicks = 2, 8, sim.TicksPerSecond

	// A menu's Rewind goes this far back: from now, or at a game over from its setback, if one was as recent as that.
	menuRewindTicks, recentSetbackTicks = 4 * sim.TicksPerSecond, 45 * sim.TicksPerSecond

	// Afterwards the match stands still for so long, or until a press.
	breathTicks, readyTicks = sim.TicksPerSecond / 4, 3 * sim.TicksPerSecond
)

var rewindLabel = locale.T("Rewind", "回退")

// rewinder is a local match's way back in time.
type rewinder struct {
	heldTicks int

	turning bool
	ticks   int // that it has turned
	goal    int // it turns this far even if nothing is held

	waitTicks int
	counting  bool // the wait is shown
}

// holdsTime turns time back or holds it still, and reports whether it did, so that the match must not step.
func (l *local) holdsTime(a *App, covered bool) bool {
	r, m := &l.rewind, a.match
	_, over := a.top().(*results)
	held := len(l.humans) > 0 && (!covered || over) && (a.controls.Rewinding() || len(m.rewindFinger) > 0)
	if !held && r.heldTicks > 0 && !r.turning && !l.ranked() && !l.recorder.Header().Assisted {
		a.toast(a.t("Hold it to rewind. The run then sets no record.", "按住即可回退，回退后本局不计入纪录。"))
	}
	if r.heldTicks++; !held {
		r.heldTicks = 0
	}
	switch {
	case !held || r.turning:
	case l.ranked():
		a.toast(a.t("A ranked run has no rewind. To give up its rank, pause and choose Rewind.",
			"排名对局不能回退。如愿放弃排名，请暂停后选择“回退”。"))
	case r.heldTicks >= deliberateTicks || l.Rewound || l.TakenOver:
		l.beginRewind(a, l.recorder.Tick())
		covered = false
	}
	if r.turning && !covered && (held || l.recorder.Tick() > r.goal) {
		r.ticks++
		l.turnBack(m, min(rewindSpeed+r.ticks/rewindGearTicks, fastestRewind))
		return true
	}
	if r.turning {
		l.endRewind(a)
	}
	if a.controls.Menu.Any && !covered {
		r.waitTicks = 0
	}
	if covered || r.waitTicks == 0 {
		return false
	}
	r.waitTicks--
	return true
}

func (l *local) turnBack(m *matchScreen, ticks int) {
	if to := max(l.recorder.Tick()-ticks, l.From); to < l.recorder.Tick() {
		l.recorder.Seek(to)
		m.view.Update(l.state(), nil)
	}
}

// beginRewind turns time back to a tick, and on from there for as long as the button is held.
func (l *local) beginRewind(a *App, goal int) {
	m, k := a.match, &l.keeping
	if l.reclaim(a); k.left && !l.recorder.Header().Assisted {
		// The match as it was fairly played stays in the theatre.
		k.entry = archive.Entry{ID: archive.NewEntry().ID, Seat: k.entry.Seat}
	}
	a.popTo(m)
	l.recorder.Branch()
	l.Rewound, l.run, l.progress.ranks, k.left, m.ended = true, nil, nil, false, false
	l.rewind = rewinder{turning: true, goal: max(goal, l.From), counting: goal < l.recorder.Tick()}
	m.jumped(a)
	m.sound.hushed = true
	a.Mixer.Hum("shell/rewind")
}

func (l *local) endRewind(a *App) {
	l.recorder.Branch()
	l.seatBots()
	l.findStage()
	l.keep(a, false)
	a.match.jumped(a)
	if l.rewind = (rewinder{waitTicks: breathTicks, counting: l.rewind.counting}); l.rewind.counting {
		l.getReady()
	}
}

// getReady gives the players a moment to find their places.
func (l *local) getReady() { l.rewind.waitTicks, l.rewind.counting = readyTicks, true }

func (l *local) askToRewind(a *App) {
	if !l.ranked() {
		l.rewindFromMenu(a)
		return
	}
	a.push(&fork{
		title: a.t("Rewind?", "回退？"),
		text:  a.t("Ranked play has no rewind. This run would go on unranked.", "排名对局不能回退。回退后本局不计排名。"),
		ways: []entry{
			{"icon-trophy", locale.T("Stay ranked", "保持排名"), func() {}},
			{"reel-rewind", locale.T("Rewind, unranked", "放弃排名并回退"), func() { l.rewindFromMenu(a) }},
		},
	})
}

func (l *local) rewindFromMenu(a *App) {
	from := l.recorder.Tick()
	for _, event := range slices.Backward(l.recorder.Moments) {
		recent := l.recorder.Done() && l.recorder.Tick()-event.Tick <= recentSetbackTicks
		if recent && l.choices.cab.MomentOf(event).Tone == cabinet.Setback {
			from = event.Tick
			break
		}
	}
	// What came after the setback is only its aftermath.
	l.beginRewind(a, from-menuRewindTicks)
	l.turnBack(a.match, l.recorder.Tick()-from)
}

// placeRewindButton finds it room outside the field, for fingers in a local match that is not ranked.
func (m *matchScreen) placeRewindButton(a *App) {
	const size = cabinet.CornerSize + 4
	m.rewindButton = canvas.Rect{}
	if l, isLocal := m.feed.(*local); !isLocal || !m.touch || len(l.humans) == 0 || l.recorder.Header().Ticket != "" {
		return
	}
	area, deck := &m.frame.Area, m.deck.Right
	if area.H < a.UI.Area.H {
		deck.X, deck.W = 0, a.UI.Area.W
	}
	switch tall := a.UI.Area.H > a.UI.Area.W; {
	case deck.W == 0 && tall:
		strip := area.CutBottom(size)
		a.UI.C.Tile(a.UI.Art.Sprite("touch-deck"), strip, canvas.White)
		m.rewindButton = strip.CutLeft(size + 12)
	case deck.W == 0:
		strip := area.CutRight(size)
		a.UI.C.Tile(a.UI.Art.Sprite("touch-deck"), strip, canvas.White)
		m.rewindButton = strip.CutBottom(size + 12)
	case tall && m.deck.Cross.W > 0:
		m.rewindButton = canvas.Rect{X: deck.MidX() - size/2, Y: deck.Y, W: size, H: size}
	case tall:
		m.rewindButton = deck.CutLeft(size+12).Center(size, size)
	default:
		m.rewindButton = canvas.Rect{X: deck.X, Y: deck.Y, W: size, H: size}
	}
}

// offRewindButton notes the finger that is on the button, and returns the others.
func (m *matchScreen) offRewindButton(pointers []controls.Pointer, scale float32) []controls.Pointer {
	before := m.rewindFinger
	m.rewindFinger, m.otherFingers = nil, m.otherFingers[:0]
	for _, p := range pointers {
		if p.Began && m.rewindButton.Contains(p.X/scale, p.Y/scale) || !p.Began && len(before) > 0 && p.ID == before[0].ID {
			m.rewindFinger = append(m.rewindFinger, p)
		} else {
			m.otherFingers = append(m.otherFingers, p)
		}
	}
	return m.otherFingers
}

func (l *local) overlay(a *App, area canvas.Rect) {
	u, r := a.UI, &l.rewind
	if button := a.match.rewindButton; button.W > 0 {
		u.C.Panel(u.Art.Sprite("button-off"), button.Inset(2, 2), 5, canvas.White)
		u.Icon("reel-rewind", button)
	}
	switch {
	case r.turning:
		u.Tape(area, clockText(l.recorder.Tick()), r.ticks, a.settings.calm)
	case r.waitTicks > 0 && r.counting && a.top() == a.match:
		// Low down, since the middle is what the player must see.
		u.Banner(area.CutBottom(3*canvas.LineHeight+2*ui.Gap), a.t("Get ready", "准备"), float32(r.waitTicks)/readyTicks)
	}
}
