package replay

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"gamebox/internal/sim"
)

func openWhole(t testing.TB, game *sim.Game, r *Replay) *Timeline {
	t.Helper()
	line, err := Open(game, r, func(event sim.Event) bool { return event.Value > 0 })
	if err != nil {
		t.Fatal(err)
	}
	line.Advance(sim.MaxTicks)
	return line
}

// hoarder owns a mebibyte and shares another. Each hundredth tick has a notable event.
type hoarder struct {
	adder
	own, shared []byte
}

func (h *hoarder) Step(inputs []sim.Input, events *sim.Events) {
	h.adder.Step(inputs, nil)
	events.Add(sim.Event{Value: h.tick % 100 / 99})
}

func (h *hoarder) Clone() sim.State     { return &hoarder{h.adder, make([]byte, 1<<20), h.shared} }
func (h *hoarder) CopyFrom(s sim.State) { h.adder = s.(*hoarder).adder }

func hoarderGame() *sim.Game {
	game := *adderGame
	game.New = func(sim.Setup) (sim.State, error) { return &hoarder{shared: make([]byte, 1<<20)}, nil }
	return &game
}

func TestSavedStatesAreThinnedToTheirBudget(t *testing.T) {
	recorder, _ := play(t, 100*firstSpacingTicks)
	line := openWhole(t, hoarderGame(), recorder.Replay())
	if count := len(line.saved.list); line.SavedBytes() > SavedBudget || count != 26 || line.SavedBytes()>>20 != count {
		t.Errorf("%d states take %d bytes", count, line.SavedBytes())
	}
	line.Seek(7777)
	if earlier, _ := play(t, 7777); line.State.Hash() != earlier.State.Hash() {
		t.Error("a seek between thinned states gave another state")
	}
}

func TestASeekBeyondTheIndexArrivesLater(t *testing.T) {
	recorder, _ := play(t, 1000)
	line, _ := Open(adderGame, recorder.Replay(), nil)
	line.Seek(5000)
	line.Advance(999)
	if goal, seeking := line.Seeking(); goal != 1000 || !seeking || line.Tick() != 0 {
		t.Fatalf("at %d, it seeks %d: %v", line.Tick(), goal, seeking)
	}
	if !line.Advance(1) || line.State.Hash() != recorder.State.Hash() || line.Flaw() != nil {
		t.Errorf("it came to %d: %v", line.Tick(), line.Flaw())
	}
}

func TestABranchForgetsTheFutureAndSpoilsNoOtherReplay(t *testing.T) {
	recorder, _ := play(t, 500)
	recorder.SetTicket("ticket")
	recorder.Hand(1, Bot, "hard")
	original := recorder.Replay()
	file, line := original.Encode(), openWhole(t, hoarderGame(), original)
	line.Seek(250)
	line.Hand(1, Human, "")
	line.Step([]sim.Input{{Held: sim.Held{X: 9}}, {}}, nil)
	got := line.Replay()
	if !got.Assisted || got.Ticket != "" || got.Log.Ticks != 251 || got.ControllerAt(1, 500).Controller != Human {
		t.Errorf("the branch has %d ticks, ticket %q and %v", got.Log.Ticks, got.Ticket, got.Handovers)
	}
	if len(line.Moments) != 2 || line.Moments[1].Tick != 199 {
		t.Errorf("its moments are %v", line.Moments)
	}
	if err := Verify(adderGame, got); err != nil || !bytes.Equal(original.Encode(), file) {
		t.Errorf("the original changed, or: %v", err)
	}
}

func TestOnlyTheLastPartChangesUntilTimeIsTurnedBack(t *testing.T) {
	recorder, inputs := play(t, 12000)
	line, _ := Begin(adderGame, recorder.Replay().Setup, nil)
	var before [][]byte
	for tick := range 2 * len(inputs) {
		if tick == len(inputs) {
			line.Seek(4000)
			before = nil
		}
		if line.Step(inputs[tick%len(inputs)], nil); tick%1500 != 1499 {
			continue
		}
		parts := line.Parts()
		for i := range len(before) - 1 {
			if &parts[i][0] != &before[i][0] {
				t.Fatalf("tick %d: part %d was made again", tick, i)
			}
		}
		if joined, err := Join(parts); err != nil || !bytes.Equal(joined.Encode(), line.Replay().Encode()) {
			t.Fatalf("tick %d: the parts are another match: %v", tick, err)
		}
		before = parts
	}
	slices.Reverse(before[1 : len(before)-1])
	if _, err := Join(before); err == nil {
		t.Error("pages out of order were joined")
	}
}

func TestAReplayFromANewerVersionSaysSo(t *testing.T) {
	recorder, _ := play(t, 10)
	file, mode, rule := recorder.Replay().Encode(), recorder.Replay(), recorder.Replay()
	file[len(signature)]++
	mode.Setup.Mode, rule.Setup.Rules = "later", sim.Rules{"later": 1}
	_, err := Decode(file)
	for _, err := range []error{err, Verify(adderGame, mode), Verify(adderGame, rule)} {
		if !errors.Is(err, ErrNewer) {
			t.Errorf("the error is: %v", err)
		}
	}
}

func FuzzJoin(f *testing.F) {
	recorder, _ := play(f, 3000)
	parts := recorder.Replay().Parts()
	f.Add([]byte{9, 2, 0, 2, 3, 4}, []byte{9, 0, 0, 0, 1, 8, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0})
	f.Fuzz(func(t *testing.T, page, rest []byte) {
		if r, err := Join([][]byte{parts[0], wrap(pack(page)), wrap(pack(rest))}); err == nil {
			if _, err := Decode(r.Encode()); err != nil {
				t.Errorf("it was joined, but is no replay: %v", err)
			}
		}
	})
}
