// Package daily is the calendar of the daily challenge, and what each day sets. The client and the server both work
// it out from the date alone. It names no game, and reads no clock.
package daily

import (
	"fmt"
	"time"

	"gamebox/internal/sim"
)

const (
	// Grace is how long after its day a run still counts, so that one begun before midnight can be finished.
	Grace = 30 * time.Minute

	// Kept is for how many days, today included, a day's leaderboards can be read.
	Kept = 30

	secondsADay = 24 * 60 * 60

	// seedBits fit in the float that JavaScript and jq read a number into.
	seedBits = 53
)

// Day is a date in UTC, as the days since 1 January 1970. Zero stands for none.
type Day int

// Of is the day that a moment is in, whatever its zone.
func Of(t time.Time) Day { return Day(max(t.Unix()/secondsADay, 1)) }

// Parse reads a date such as 2027-01-31.
func Parse(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil || t.Unix() < secondsADay {
		return 0, fmt.Errorf("the day %.20q is not a date like 2027-01-31", text)
	}
	return Of(t), nil
}

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// Start is the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

// End is the next day's first moment.
func (d Day) End() time.Time { return (d + 1).Start() }

// Closes is when the day's runs stop counting.
func (d Day) Closes() time.Time { return d.End().Add(Grace) }

// Options are the day's challenge in a game that has one.
func (d Day) Options(game *sim.Game) (sim.Options, error) {
	terms := game.Daily
	if terms == nil {
		return sim.Options{}, fmt.Errorf("%s has no daily challenge", game.ID)
	}
	mode, err := game.Mode(terms.Mode)
	if err != nil {
		return sim.Options{}, err
	}
	random := sim.Random(sim.HashAll([]byte(game.ID + " " + d.String())))
	o := sim.Options{
		Mode: mode.ID, Seats: max(terms.Seats, 1), Seed: random.Next() >> (64 - seedBits), Stage: 1, OneStage: true,
	}
	if len(terms.Stages) > 0 {
		o.Stage = terms.Stages[d.turn(len(terms.Stages))]
	} else if levels := game.LevelsOf(mode); len(levels) > 0 {
		o.Stage = 1 + d.turn(len(levels))
	}
	o.Overrides, err = game.ReadRules(terms.RulesFile)
	return o, err
}

// turn picks one of some choices. A prime stride visits each before any comes again.
func (d Day) turn(choices int) int {
	const stride = 1009
	return int(d) * stride % choices
}

// Setup is the day's match. Where its level is Made, this takes as long as making one.
func (d Day) Setup(game *sim.Game) (sim.Setup, error) {
	o, err := d.Options(game)
	if err != nil {
		return sim.Setup{}, err
	}
	return game.Setup(o)
}

// Streak counts the days in a row that were played, up to today, or up to yesterday while today is still open.
func Streak(today Day, played func(Day) bool) (days int) {
	if !played(today) {
		today--
	}
	for played(today - Day(days)) {
		days++
	}
	return days
}
