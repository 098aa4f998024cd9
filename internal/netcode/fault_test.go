package netcode

import (
	"errors"
	"slices"
	"testing"
	"time"

	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// corrupt swaps in the states of a match with another seed.
func (c *client) corrupt() {
	setup := *c.Setup()
	setup.Seed++
	other, err := c.game.Start(setup)
	c.world.must(err)
	for range c.tick {
		other.Step(make([]sim.Input, setup.Seats), nil)
	}
	c.State.CopyFrom(other)
	for _, saved := range c.saved {
		saved.CopyFrom(other)
	}
}

func TestACorruptStateIsReportedAndRepaired(t *testing.T) {
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		w := filled(t, game, mode, 5, conditions{roundTrip: 100 * ms})
		c := w.clients[0]
		w.run(matchStart)
		for times := 1; times <= maxDesyncsInARow+1; times++ {
			w.run(1500 * ms)
			c.corrupt()
			if w.run(1500 * ms); c.Desyncs != times || c.reported != times {
				t.Fatalf("of %d corruptions, %d were found and %d reported", times, c.Desyncs, c.reported)
			}
		}
		c.Desyncs = 0
		w.finish()
	})
}

func TestTheEndChecksATickThatIsAlreadySettled(t *testing.T) {
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		w := filled(t, game, mode, 5, conditions{})
		c := w.clients[0]
		w.run(matchStart + 2500*ms)
		w.due = time.Hour
		w.referee.flush(c.outbox)
		w.run(100 * ms)
		c.corrupt()
		w.referee.Stop()
		if w.run(time.Second); c.Desyncs != 1 {
			t.Fatalf("%d desyncs were found", c.Desyncs)
		}
		c.Desyncs = 0
		w.finish()
	})
}

func TestOtherRulesEndTheMatch(t *testing.T) {
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		w, other := filled(t, game, mode, 6, conditions{roundTrip: 60 * ms}), *game
		other.New = func(setup sim.Setup) (sim.State, error) {
			setup.Seed++
			return game.New(setup)
		}
		c := w.clients[0]
		c.game = &other
		if w.run(matchStart + 3*time.Second); !errors.Is(c.err, ErrRulesDiffer) || c.reported == 0 {
			t.Errorf("it ended with %v, after %d reports", c.err, c.reported)
		}
	})
}

func TestPressesThatTheRefereeWillNotPlay(t *testing.T) {
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		w := filled(t, game, mode, 7, conditions{roundTrip: 40 * ms})
		c, input := w.clients[0], sim.Input{Held: sim.Held{Buttons: sim.A}}
		c.bot = nil
		w.run(matchStart + time.Second)
		w.referee.Press(c.outbox, &protocol.Press{Match: 2, Tick: c.tick, Input: input}, w.now)
		if !c.Press(0, c.tick+2*maxAheadTicks, input) {
			t.Fatal("nothing was sent")
		}
		if w.run(4 * time.Second); len(c.pending[0]) > 0 {
			t.Error("the press stamped far ahead was not answered")
		}
		if logged := inputsOf(w.finish(), 0); len(logged) > 0 {
			t.Errorf("the referee played %v", logged)
		}
	})
}

func TestAMovedEventIsShownOnce(t *testing.T) {
	var f fired
	var out sim.Events
	shot := func(tick int) sim.Event { return sim.Event{Tick: tick, Kind: sim.FirstGameEvent} }
	defeat := sim.Event{Tick: 21, Final: true}
	for _, played := range []sim.Events{{shot(20), defeat}, {shot(23)}, {shot(18), shot(20)}} {
		f.undo(10)
		f.played = append(f.played, played...)
		f.show(10, &out)
	}
	if f.show(40, &out); !slices.Equal(out, sim.Events{shot(20), shot(18)}) {
		t.Errorf("shown: %v", out)
	}
}

func FuzzAServerCannotPanicAClient(f *testing.F) {
	for i, game := range games.All {
		result := make(sim.Result, game.Modes[0].MaxSeats)
		end, check := &protocol.End{Check: protocol.Check{Ticks: 30}, Result: result}, &protocol.Check{Ticks: 5}
		f.Add(uint8(i),
			protocol.Append(nil, &protocol.Accepted{Tick: 3, Yours: true}, &protocol.Confirm{Ticks: 9}, check, end))
		f.Add(uint8(i),
			protocol.Append(nil, &protocol.Ping{Now: time.Hour, RoundTrip: time.Hour}, &protocol.Declined{Seat: 3},
				&protocol.Handover{}, end, &protocol.End{Check: protocol.Check{Ticks: 90}, Result: result}))
		w := newWorld(f, game, game.Modes[0], 1)
		w.referee.Advance(matchStart + time.Second)
		f.Add(uint8(i),
			protocol.Append(nil, &protocol.Begin{Match: 1, Start: matchStart, Replay: w.referee.Replay()}, check))
	}
	f.Fuzz(func(t *testing.T, which uint8, frame []byte) {
		game := games.All[int(which)%len(games.All)]
		w := newWorld(t, game, game.Modes[0], 1)
		p, err := NewPredictor(game, &protocol.Begin{Match: 1, Start: matchStart, Replay: w.referee.Replay()})
		w.must(err)
		var clock Clock
		now := matchStart
		_ = protocol.ReadFromServer(frame, func(message protocol.Message) (err error) {
			switch m := message.(type) {
			case *protocol.Ping:
				clock.Observe(m, now)
			case *protocol.Begin:
				if !p.Resume(m) {
					p, err = NewPredictor(game, m)
				}
			default:
				err = p.Handle(m)
			}
			for i := 0; i < 3 && err == nil; i++ {
				now += 5 * tickTime
				own := []OwnInput{{i, sim.Input{Held: sim.Held{Buttons: sim.Buttons(now % 127)}}}}
				err = p.Advance(&clock, now, own, 100, nil)
				p.Replay().Encode()
			}
			return err
		})
	})
}

func TestAnEventThatMovedIsNotShownAgainOnItsOwnTick(t *testing.T) {
	var (
		f     fired
		shown sim.Events
	)
	play := func(from int, ticks ...int) {
		f.undo(from)
		for _, tick := range ticks {
			f.played.Add(sim.Event{Tick: tick})
		}
		f.show(0, &shown)
	}
	play(0, 20)
	play(0, 12)
	play(15, 20)
	play(0, 12, 20, 28)
	if len(shown) != 2 || shown[0].Tick != 20 || shown[1].Tick != 28 {
		t.Errorf("shown: %v", shown)
	}
}
