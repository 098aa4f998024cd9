package awards

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// Judge follows one match for the people at this screen.
type Judge struct {
	book   *Book
	awards []Award
	seats  []int
	play   cabinet.Play

	standard bool // the rules and the levels are the game's own
	counted  bool // the game is one of the six
}

// Judge begins on a match that has a name, for some seats.
func (b *Book) Judge(cab *cabinet.Cabinet, setup *sim.Setup, run string, seats []int) *Judge {
	rules, levels := cab.Game.Standard(setup)
	return &Judge{
		book: b, awards: Of(&cab.Achievements), seats: seats, play: cabinet.Play{Setup: setup, Run: run},
		standard: rules && levels, counted: !cab.Game.Composed(),
	}
}

// Standard reports whether the match is on the game's own rules and levels.
func (j *Judge) Standard() bool { return j.standard }

// See takes a tick that can no longer be rolled back: the state after it, its events, and the moments so far.
// Of the match it needs only the header.
func (j *Judge) See(match *replay.Replay, state sim.State, events, moments []sim.Event) {
	if !j.standard || Assisted(match, state) {
		return
	}
	j.play.State, j.play.Moments = state, moments
	for _, event := range events {
		j.count(match, event)
	}
	if state.Over() {
		j.count(match, sim.Event{Kind: cabinet.MatchEnded})
		for _, seat := range j.seats {
			if j.counted && j.seat(match, seat) {
				j.book.Ended(match, seat)
			}
		}
	}
}

// Ended counts a match that is over as played to its end, unless the seat gave up.
func (b *Book) Ended(match *replay.Replay, seat int) {
	if !slices.ContainsFunc(match.Log.Changes, forfeitBy(seat)) {
		b.Did(Finished, match.Setup.Game, 1)
	}
}

func forfeitBy(seat int) func(replay.Change) bool {
	return func(c replay.Change) bool { return int(c.Seat) == seat && c.Input.Command.Kind == sim.Forfeit }
}

// Assisted reports whether a match has had a rewind or a hint, or was taken over.
func Assisted(match *replay.Replay, state sim.State) bool {
	helped, knows := state.(sim.Assisted)
	return match.Assisted || knows && helped.Assisted()
}

func (j *Judge) count(match *replay.Replay, event sim.Event) {
	j.play.Event = event
	for _, award := range j.awards {
		if award.On != event.Kind || award.NotEasy && match.Setup.Difficulty == sim.Easy {
			continue
		}
		for _, seat := range j.seats {
			if j.seat(match, seat) {
				j.book.note(award, &j.play, award.Count(&j.play))
			}
		}
	}
}

// seat turns the play to a seat, and reports whether what it has done is a person's own work: one person has had it,
// no bot has played for its team, and no seat was left empty.
func (j *Judge) seat(match *replay.Replay, own int) bool {
	result, holder := j.play.State.Result(), match.ControllerAt(own, 0)
	j.play.Seat, j.play.Aces = own, 0
	for _, h := range match.Handovers {
		helped := h.Controller == replay.Bot && result[h.Seat].Team == result[own].Team
		passed := h.Seat == own && h.Controller == replay.Human && h.Name != holder.Name
		// Whoever came to the seat later has no share in what went before.
		if passed || helped && h.Tick < j.play.State.Tick() {
			return false
		}
	}
	for seat := range result {
		first := match.ControllerAt(seat, 0)
		if first.Controller == replay.Nobody {
			return false
		}
		ace := first.Controller == replay.Bot && first.Name == sim.Hard.String()
		if ace && first == match.ControllerAt(seat, sim.MaxTicks) {
			j.play.Aces++
		}
	}
	return holder.Controller == replay.Human
}

// Audit judges an online match by playing its confirmed inputs again, so no prediction ever counts.
type Audit struct {
	judge  *Judge
	cab    *cabinet.Cabinet
	player *replay.Player

	events, moments sim.Events
}

// Audit begins on a match as far as it is settled. It returns nil if there is nothing to earn.
func (b *Book) Audit(cab *cabinet.Cabinet, match *replay.Replay, run string, seats []int) *Audit {
	judge := b.Judge(cab, &match.Setup, run, seats)
	player, err := replay.Play(cab.Game, match)
	if err != nil || !judge.standard || len(seats) == 0 {
		return nil
	}
	return &Audit{judge: judge, cab: cab, player: player}
}

// Advance plays up to some more ticks, and reports whether all are done.
func (a *Audit) Advance(ticks int) (done bool) {
	for ; ticks > 0 && !a.player.Done(); ticks-- {
		a.events = a.events[:0]
		a.player.Advance(1, &a.events)
		for _, event := range a.events {
			if a.cab.Notable(event) {
				a.moments = append(a.moments, event)
			}
		}
		a.judge.See(a.player.Replay, a.player.State, a.events, a.moments)
	}
	if !a.player.Done() {
		return false
	}
	if slices.ContainsFunc(a.judge.seats, a.beatSomeone) {
		a.judge.book.Did(WonOnline, a.judge.play.Run, 1)
	}
	a.judge.book.Save()
	return true
}

// beatSomeone reports whether a seat won, over a person at another screen.
func (a *Audit) beatSomeone(own int) bool {
	match, result := a.player.Replay, a.player.State.Result()
	if result.Outcome(own) != sim.Won || Assisted(match, a.player.State) || !a.judge.seat(match, own) {
		return false
	}
	for seat, standing := range result {
		person := match.ControllerAt(seat, 0).Controller == replay.Human
		if person && standing.Team != result[own].Team && !slices.Contains(a.judge.seats, seat) {
			return true
		}
	}
	return false
}
