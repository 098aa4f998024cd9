package replay

import (
	"slices"
	"strings"
	"testing"

	"gamebox/internal/sim"
)

// adder is a game whose scores depend on every input and its tick. A forfeit ends it.
type adder struct {
	tick   int
	over   bool
	scores [2]int
}

func (a *adder) Step(inputs []sim.Input, _ *sim.Events) {
	a.tick++
	for seat, in := range inputs {
		a.scores[seat] = (a.scores[seat]*31 + int(in.Buttons) + int(in.X) + int(in.Command.A)) % 1000003
		a.over = a.over || in.Command.Kind == sim.Forfeit
	}
}

func (a *adder) Result() sim.Result {
	result := sim.Result{{Score: a.scores[0]}, {Score: a.scores[1]}}
	if a.over {
		result[0].Place, result[1].Place = 1, 1
	}
	return result
}

func (a *adder) Tick() int            { return a.tick }
func (a *adder) Over() bool           { return a.over }
func (a *adder) Clone() sim.State     { return new(*a) }
func (a *adder) CopyFrom(s sim.State) { *a = *s.(*adder) }
func (a *adder) Hash() uint64         { return uint64(a.scores[0]<<32 ^ a.scores[1]) }

var adderGame = &sim.Game{
	ID: "adder", Modes: []sim.Mode{{ID: "pair", MinSeats: 2, MaxSeats: 2}},
	Rules: []sim.RuleSpec{{Key: "speed", Max: 9}},
	New:   func(sim.Setup) (sim.State, error) { return new(adder), nil },
}

// play records random inputs, and returns them too.
func play(t testing.TB, ticks int) (*Recorder, [][]sim.Input) {
	t.Helper()
	recorder, err := Record(adderGame, sim.Setup{
		Game: "adder", Mode: "pair", Seats: 2, Seed: 5,
		Rules: sim.Rules{"speed": 3}, Levels: []string{"一"}, FirstStage: 1,
	})
	if err != nil {
		t.Fatal(err)
	}
	recorder.Hand(0, Human, "Ada")
	random, inputs := sim.Random(1), make([]sim.Input, 2)
	var all [][]sim.Input
	for range ticks {
		inputs[0].Command, inputs[1].Command = sim.Command{}, sim.Command{}
		switch in := &inputs[random.Below(2)]; random.Below(8) {
		case 0:
			in.Held = sim.Held{Buttons: sim.Buttons(random.Below(128))}
		case 1:
			in.X = int16(random.Next())
		case 2:
			in.Command = sim.Command{Kind: sim.FirstGameCommand, A: 7}
		}
		recorder.Step(inputs, nil)
		all = append(all, slices.Clone(inputs))
	}
	return recorder, all
}

func finished(t testing.TB) *Replay {
	t.Helper()
	recorder, _ := play(t, 200)
	recorder.Step([]sim.Input{{}, {Command: sim.Command{Kind: sim.Forfeit}}}, nil)
	return recorder.Replay()
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

func TestALogGivesBackEveryInput(t *testing.T) {
	recorder, inputs := play(t, 500)
	var cursor Cursor
	for tick, want := range inputs {
		if got := cursor.Next(recorder.Log(), 2); !slices.Equal(got, want) {
			t.Fatalf("tick %d: got %v, want %v", tick, got, want)
		}
	}
}

func TestALogKeepsOnlyChanges(t *testing.T) {
	var log Log
	for _, buttons := range []sim.Buttons{0, sim.A, sim.A, sim.A, 0, 0} {
		log.Append([]sim.Input{{Held: sim.Held{Buttons: buttons}}})
	}
	if since := log.Changes[len(log.Until(2).Changes):]; len(log.Changes) != 2 ||
		!slices.Equal(since, []Change{{Tick: 4}}) {
		t.Errorf("the changes are %v, and since tick 2 %v", log.Changes, since)
	}
}

func TestARecorderStopsWithTheMatch(t *testing.T) {
	recorder, _ := play(t, 10)
	for range 3 {
		recorder.Step([]sim.Input{{Command: sim.Command{Kind: sim.Forfeit}}, {}}, nil)
	}
	if !recorder.Done() || recorder.Log().Ticks != 11 {
		t.Errorf("done is %v after %d ticks", recorder.Done(), recorder.Log().Ticks)
	}
}

func TestHandoversSayWhoHadASeat(t *testing.T) {
	recorder, _ := play(t, 10)
	recorder.Hand(0, Bot, "hard")
	r := recorder.Replay()
	got := []string{r.ControllerAt(0, 9).Name, r.ControllerAt(0, 10).Name, r.ControllerAt(1, 10).Name}
	if !slices.Equal(got, []string{"Ada", "hard", ""}) {
		t.Errorf("got %q", got)
	}
}

func TestAForgeryWithARightChecksumFailsVerify(t *testing.T) {
	for message, forge := range map[string]func(*Replay){
		"tick 201: player 2 plays to":    func(r *Replay) { r.Result[1].Score++ },
		"points (lost;":                  func(r *Replay) { r.Result[0].Place = 2 },
		"tie-break 1)":                   func(r *Replay) { r.Result[0].TieBreak = 1 },
		"but the replay claims":          func(r *Replay) { r.Log.Changes[5].Input.Buttons ^= sim.A },
		"the replay claims 300 ticks":    func(r *Replay) { r.Log.Ticks = 300 },
		"its setup: speed is 10":         func(r *Replay) { r.Setup.Rules["speed"] = 10 },
		`its setup: adder has no mode "`: func(r *Replay) { r.Setup.Mode = "solo" },
	} {
		r := finished(t)
		forge(r)
		decoded, err := Decode(r.Encode())
		if err != nil {
			t.Fatal(err)
		}
		wantError(t, Verify(adderGame, decoded), message)
	}
}
