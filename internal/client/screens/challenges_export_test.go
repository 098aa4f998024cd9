package screens

import (
	"time"

	"gamebox/internal/client/awards"
	"gamebox/internal/sim"
)

// SetNow stands for a device whose clock says so.
func (a *App) SetNow(now time.Time) { a.clockError = time.Until(now) }

func (a *App) Streak() (days, doneToday int) {
	doneToday, _ = a.doneToday()
	return a.streak(), doneToday
}

// Progress is that of an achievement, and whether it is earned.
func (a *App) Progress(id string) (progress int, earned bool) {
	all := awards.Of(&awards.Box)
	for _, cab := range a.playable() {
		all = append(all, awards.Of(&cab.Achievements)...)
	}
	for _, award := range all {
		if award.ID == id {
			return a.awards.Progress(award), a.awards.Earned(award)
		}
	}
	panic("no achievement is called " + id)
}

// Race is the ghost's state, and the line in the corner.
func (a *App) Race() (ghost sim.State, tag string) {
	return a.localMatch().ghost().State, a.localMatch().tagText
}

func (a *App) RaceVerdict() string {
	text, _ := a.localMatch().raceVerdict(a)
	return text
}

func (a *App) StreakText() string { return a.streakText() }

// ScoreToBeat is the best that the view is told of.
func (a *App) ScoreToBeat() int { return a.match.frame.HighScore }

func (a *App) FeatsToBeat() []int { return a.match.frame.Bests }

// PlayBy moves the person's seat by a function for some ticks, or to the end, without drawing each one.
func (a *App) PlayBy(hands func(sim.State) sim.Input, ticks int) {
	for l, events := a.localMatch(), sim.Events(nil); ticks > 0 && !l.recorder.Done(); ticks-- {
		events = events[:0]
		l.step(a, []sim.Input{hands(l.state())}, false, &events)
	}
	a.localMatch().rewind.waitTicks = 0
	a.match.jumped(a)
}
