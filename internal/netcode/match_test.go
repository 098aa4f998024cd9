package netcode

import (
	"flag"
	"slices"
	"testing"
	"time"

	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var matches = flag.Int("matches", 0, "seeded matches to play in each mode; by default 120 are shared among the modes")

func TestSeededMatchesStayInStep(t *testing.T) {
	count, modes := *matches, 0
	for _, game := range games.All {
		modes += len(game.Modes)
	}
	if count == 0 {
		count = max(120/modes, 5)
	}
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		ticks, taps, deepest := 0, 0, 0
		for seed := range uint64(count) {
			w := newWorld(t, game, mode, seed)
			for seat := range w.setup.Seats {
				if seat > 0 && w.random.OneIn(5) {
					w.referee.GiveToBot(seat, sim.Hard)
				} else {
					w.join(seat, randomConditions(&w.random))
				}
			}
			w.run(matchStart + 20*time.Second)
			played := w.finish()
			truth := eventsOf(w, played)
			for _, c := range w.clients {
				c.checkNoTapLost(played)
				c.checkEvents(truth)
				taps, deepest = taps+len(c.pressed), max(deepest, c.MaxRollback)
			}
			ticks += played.Log.Ticks
		}
		t.Logf("%d matches, %d ticks, %d inputs; the deepest rollback was %d ticks", count, ticks, taps, deepest)
	})
}

func eventsOf(w *world, r *replay.Replay) (events sim.Events) {
	player, err := replay.Play(w.game, r)
	w.must(err)
	player.Advance(sim.MaxTicks, &events)
	return events
}

// checkEvents allows for events that were only predicted, and for those that a correction moved.
func (c *client) checkEvents(truth sim.Events) {
	passing := func(e sim.Event) bool { return !e.Final }
	finals := func(events sim.Events) sim.Events { return slices.DeleteFunc(slices.Clone(events), passing) }
	if got, want := finals(c.events), finals(truth); !slices.Equal(got, want) {
		c.world.Fatalf("seed %d: the final events shown were %v, not %v", c.Setup().Seed, got, want)
	}
	for _, event := range truth {
		if !slices.ContainsFunc(c.events, func(e sim.Event) bool {
			return e.Kind == event.Kind && e.Source == event.Source && sim.Abs(e.Tick-event.Tick) <= catchUpTicks
		}) {
			c.world.Fatalf("seed %d: %+v was never shown", c.Setup().Seed, event)
		}
	}
	allowed := map[sim.Event]int{}
	for _, event := range truth {
		allowed[event]++
	}
	shown := map[sim.Event]int{}
	for _, event := range c.events {
		if shown[event]++; shown[event] > max(allowed[event], 1) {
			c.world.Fatalf("seed %d: %+v was shown twice", c.Setup().Seed, event)
		}
	}
}

func TestAMatchPlaysToItsEnd(t *testing.T) {
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		w := filled(t, game, mode, 1, conditions{roundTrip: 150 * ms, jitter: 20 * ms, stalls: true})
		w.run(matchStart + 2*time.Minute)
		for seat := range w.setup.Seats {
			w.referee.Forfeit(seat)
		}
		w.run(15 * time.Second)
		if !w.referee.Ended() {
			t.Fatal("everyone has forfeited, and the match goes on")
		}
		played := w.finish()
		if played.Result.Outcome(0) == sim.Unfinished {
			t.Error("the match has no result")
		}
		for _, c := range w.clients {
			c.checkEvents(eventsOf(w, played))
		}
	})
}

func TestNoDelayAtAHundredMilliseconds(t *testing.T) {
	limits := []struct {
		conditions
		deepest int
	}{
		{conditions{roundTrip: 100 * ms}, 8},
		{conditions{roundTrip: 90 * ms, jitter: 10 * ms, driftPerMillion: 2000}, 8},
		{conditions{roundTrip: 100 * ms, jitter: 15 * ms, driftPerMillion: -2000}, 10},
	}
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		for _, limit := range limits {
			var depths []int
			for seed := range uint64(max(*matches/250, 1)) {
				w := filled(t, game, mode, seed, limit.conditions)
				w.run(matchStart + 100*ms)
				for _, c := range w.clients {
					c.frame = func(before int, pressed bool) {
						if c.Rollback > 0 {
							depths = append(depths, c.Rollback)
						}
						if pressed && !c.Ended() &&
							(c.tick == before ||
								c.used[(c.tick-1)%windowTicks][c.seat] != c.pressed[len(c.pressed)-1]) {
							t.Fatalf("%+v: the input given on tick %d did not act in its frame", limit, before)
						}
					}
				}
				w.run(20 * time.Second)
				w.finish()
			}
			if slices.Sort(depths); len(depths) > 0 {
				deepest := depths[len(depths)-1]
				t.Logf("%v + %v: rollbacks of median %d, at most %d", limit.roundTrip, limit.jitter,
					depths[len(depths)/2], deepest)
				if deepest > limit.deepest {
					t.Errorf("%+v: a rollback of %d ticks", limit, deepest)
				}
			}
		}
	})
}

func TestASlowPlayerStallsNobody(t *testing.T) {
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		w := newWorld(t, game, mode, 2)
		slow := w.join(0, conditions{roundTrip: 500 * ms, jitter: 30 * ms, stalls: true})
		w.join(-1, conditions{roundTrip: 40 * ms})
		for seat := 1; seat < w.setup.Seats; seat++ {
			w.join(seat, conditions{roundTrip: 40 * ms})
		}
		w.run(matchStart + time.Second)
		for _, c := range w.clients[1:] {
			c.frame = func(before int, _ bool) {
				if !c.Ended() && (c.Waiting() || c.tick != before+1 || c.clock.DelayTicks() > 0) {
					t.Fatalf("a quick client went from tick %d to %d, with delay %d", before, c.tick,
						c.clock.DelayTicks())
				}
			}
		}
		w.run(30 * time.Second)
		if slow.clock.DelayTicks() == 0 {
			t.Error("the slow player has no delay")
		}
		slow.checkNoTapLost(w.finish())
	})
}

func TestWatchingFromTheMiddle(t *testing.T) {
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		w := filled(t, game, mode, 3, conditions{roundTrip: 80 * ms})
		w.run(matchStart + 15*time.Second)
		joined := w.referee.confirmed()
		watcher := w.join(-1, conditions{roundTrip: 200 * ms, jitter: 20 * ms})
		w.run(5 * time.Second)
		w.finish()
		for _, event := range watcher.events {
			if event.Tick < joined-catchUpTicks {
				t.Fatalf("joining on tick %d showed %+v", joined, event)
			}
		}
	})
}

func TestComingBackToASeatThatABotMinded(t *testing.T) {
	absences := []struct {
		span        time.Duration
		leave, back func(*client)
	}{
		{5 * time.Second, (*client).disconnect, (*client).connect},
		{90 * time.Second, func(c *client) { c.hidden = true }, func(c *client) { c.hidden = false }},
	}
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		for _, absence := range absences {
			w := filled(t, game, mode, 4, conditions{roundTrip: 100 * ms, jitter: 10 * ms})
			w.run(matchStart + 5*time.Second)
			c := w.clients[0]
			predictor, before := c.Predictor, len(inputsOf(w.referee.Replay(), 0))
			absence.leave(c)
			w.referee.GiveToBot(0, sim.Hard)
			w.run(absence.span)
			// In a game of turns, a short absence may fall wholly in the others'.
			idle := len(inputsOf(w.referee.Replay(), 0)) == before
			if idle && absence.span > time.Minute || c.cut && !c.Waiting() && !w.referee.Ended() {
				t.Error("the bot did not play, or the client did not wait")
			}
			absence.back(c)
			w.referee.GiveToHuman(0, "back")
			w.run(time.Second)
			if c.Predictor != predictor || c.tick < w.referee.confirmed() {
				t.Errorf("a second after %v away, it is on tick %d of %d", absence.span, c.tick, w.referee.confirmed())
			}
			c.pressed = c.pressed[len(c.pressed)-1:]
			w.run(3 * time.Second)
			ended := w.referee.Ended()
			logged, since := inputsOf(w.finish(), 0), c.pressed[1:]
			if !ended && (!slices.Equal(logged[len(logged)-len(since):], since) || c.ControllerOf(0).Name != "back") {
				t.Errorf("after %v away, the seat is not the player's", absence.span)
			}
		}
	})
}
