package screens

import (
	"slices"
	"strings"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/archive"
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

// rewindHints tell someone who has found Rewind on a menu of the quicker way. Fingers can see their button.
var rewindHints = [...]locale.Text{
	cabinet.Keyboard: locale.T("You can also hold # to rewind", "也可以按住 # 键回退"),
	cabinet.Mouse:    locale.T("You can also hold # to rewind", "也可以按住 # 键回退"),
	cabinet.Gamepad:  locale.T("You can also hold the left shoulder to rewind", "也可以按住左肩键回退"),
	cabinet.Touch:    {},
}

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
	if hint := a.UI.T(rewindHints[a.controls.LastUsed]); !l.Rewound && hint != "" {
		a.toast(strings.Replace(hint, "#", a.keyLabel(a.controls.RewindKey), 1))
	}
	// What came after the setback is only its aftermath.
	l.beginRewind(a, from-menuRewindTicks)
	l.turnBack(a.match, l.recorder.Tick()-from)
}
