package loadtest

import (
	"context"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"go.uber.org/goleak"

	"gamebox/internal/games"
	"gamebox/internal/loadtest/lag"
	"gamebox/internal/server"
	"gamebox/internal/server/room"
	"gamebox/internal/sim"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// serve starts a server on loopback, and returns a small test of it.
func serve(t testing.TB, game *sim.Game, limits room.Limits) Config {
	t.Helper()
	all, urls, ended := []*sim.Game{game}, make(chan string, 1), make(chan error, 1)
	go func() {
		ended <- server.Run(t.Context(), server.Config{
			Listen: "127.0.0.1:0", Sources: fstest.MapFS{}, Font: func() []byte { return nil },
			Games: all, Limits: limits, Ready: func(url string) { urls <- url },
		})
	}()
	select {
	case err := <-ended:
		t.Fatal(err)
		return Config{}
	case url := <-urls:
		t.Cleanup(func() {
			if err := <-ended; err != nil {
				t.Error(err)
			}
		})
		return Config{Server: url, Games: all, Game: game, Rooms: 2, WarmUp: time.Second, Window: 2 * time.Second}
	}
}

// delay puts a proxy before the server.
func delay(t testing.TB, config *Config, eachWay time.Duration) *lag.Proxy {
	t.Helper()
	proxy, err := lag.Start("127.0.0.1:0", strings.Trim(strings.TrimPrefix(config.Server, "http:"), "/"), eachWay)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(proxy.Close)
	config.Server = "http://" + proxy.Address() + "/"
	return proxy
}

// whenMeasuring has a test act as its window opens.
func whenMeasuring(config *Config, act func()) {
	config.Progress = func(line string) {
		if strings.HasPrefix(line, Measuring) {
			act()
		}
	}
}

func runCleanly(t testing.TB, config Config) Report {
	t.Helper()
	report, err := Run(t.Context(), config)
	if err != nil || report.Dropped != 0 || report.Desyncs != 0 || report.Inputs == 0 {
		t.Fatalf("%+v, %v", report, err)
	}
	return report
}

var clients = map[string]int{"bots": 0, "light": 30}

func TestBotsStayInStepThroughADelay(t *testing.T) {
	t.Parallel()
	config := serve(t, games.All[0], room.Limits{})
	config.Window = 5 * time.Second
	delay(t, &config, 50*time.Millisecond)
	if r := runCleanly(t, config); r.RelayP50Millis < 100 || r.MaxRollbackTicks < 4 || r.DownBytesPerSecond > 4000 {
		t.Errorf("%+v", r)
	}
}

// A busy machine lengthens the round trip, so this is no test.
func BenchmarkNoInputDelayAt100ms(b *testing.B) {
	config := serve(b, games.All[0], room.Limits{})
	config.WarmUp, config.Window = 2*time.Second, 10*time.Second
	delay(b, &config, 50*time.Millisecond)
	for b.Loop() {
		r := runCleanly(b, config)
		b.ReportMetric(float64(r.InputDelayTicks), "delay-ticks")
		b.ReportMetric(float64(r.MaxRollbackTicks), "rollback-ticks")
		b.ReportMetric(r.RelayP99Millis, "relay-p99-ms")
		b.ReportMetric(float64(r.UpBytesPerSecond), "up-B/s")
		b.ReportMetric(float64(r.DownBytesPerSecond), "down-B/s")
		if r.InputDelayTicks != 0 {
			b.Errorf("%d ticks of input delay", r.InputDelayTicks)
		}
	}
}

func TestCutConnectionsCostNoSeat(t *testing.T) {
	t.Parallel()
	for name, changes := range clients {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config := serve(t, games.All[0], room.Limits{})
			config.Changes, config.Window = changes, 4*time.Second
			proxy := delay(t, &config, 20*time.Millisecond)
			whenMeasuring(&config, func() {
				proxy.Cut()
				time.AfterFunc(2*time.Second, proxy.Cut)
			})
			runCleanly(t, config)
		})
	}
}

func TestSeatsThatCannotComeBackAreDropped(t *testing.T) {
	t.Parallel()
	config := serve(t, games.All[0], room.Limits{})
	config.WarmUp, config.Window = 0, time.Millisecond
	whenMeasuring(&config, delay(t, &config, 0).Close)
	if r, err := Run(t.Context(), config); err != nil || r.Dropped != 2*config.Rooms {
		t.Errorf("%+v, %v", r, err)
	}
}

// altered is a state that ends early, or has another hash.
type altered struct {
	sim.State
	ticks int
	salt  uint64
}

func (a altered) Over() bool               { return a.Tick() >= a.ticks }
func (a altered) Hash() uint64             { return a.State.Hash() + a.salt }
func (a altered) Clone() sim.State         { return altered{a.State.Clone(), a.ticks, a.salt} }
func (a altered) CopyFrom(other sim.State) { a.State.CopyFrom(other.(altered).State) }

type alteredBot struct{ sim.Bot }

func (b alteredBot) Input(state sim.State) sim.Input { return b.Bot.Input(state.(altered).State) }

func alter(ticks int, salt uint64) *sim.Game {
	game, original := *games.All[0], games.All[0]
	game.New = func(setup sim.Setup) (sim.State, error) {
		state, err := original.New(setup)
		return altered{state, ticks, salt}, err
	}
	game.NewBot = func(skill sim.Difficulty, seat int, seed uint64) sim.Bot {
		return alteredBot{original.NewBot(skill, seat, seed)}
	}
	return &game
}

func TestARoomWhoseMatchEndsStartsAnother(t *testing.T) {
	t.Parallel()
	config := serve(t, alter(30, 0), room.Limits{})
	config.Changes, config.Window = 60, 3*time.Second
	if r := runCleanly(t, config); r.Matches < 2*config.Rooms {
		t.Errorf("%+v", r)
	}
}

func TestAStateThatDiffersIsCounted(t *testing.T) {
	t.Parallel()
	config := serve(t, games.All[0], room.Limits{})
	config.Game = alter(sim.MaxTicks, 1)
	config.Games = []*sim.Game{config.Game}
	if r, err := Run(t.Context(), config); err != nil || r.Desyncs == 0 {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestEachInputIsCountedOnceAndEveryRoomIsLeft(t *testing.T) {
	t.Parallel()
	config := serve(t, games.All[0], room.Limits{RoomsPerAddress: 2})
	config.Changes = 30

	interrupted := config
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	whenMeasuring(&interrupted, interrupt)
	if _, err := Run(ctx, interrupted); err == nil {
		t.Error("an interrupted test gave a report")
	}
	// The bounds leave room for a stall at either end of the window.
	if r, sent := runCleanly(t, config), 2*2*2*30; r.Inputs < sent*6/10 || r.Inputs > sent*14/10 {
		t.Errorf("%d inputs of %d", r.Inputs, sent)
	}
	config.WarmUp = 0
	runCleanly(t, config)
}

func TestWhatStopsATestIsNamed(t *testing.T) {
	t.Parallel()
	newer := *games.All[0]
	newer.Version++
	for name, changes := range clients {
		gone := serve(t, games.All[0], room.Limits{})
		delay(t, &gone, 0).Close()
		older := serve(t, &newer, room.Limits{})
		older.Games = games.All[:1]
		for want, config := range map[string]Config{
			"cannot reach a Gamebox server": gone,
			"runs another version":          older,
			"from this address: use fewer rooms, or start it with gamebox serve --max-per-address 4": serve(
				t, games.All[0], room.Limits{RoomsPerAddress: 1}),
			"no more connections": serve(t, games.All[0], room.Limits{ConnectionsPerAddress: 3}),
			"as many rooms":       serve(t, games.All[0], room.Limits{Rooms: 1}),
		} {
			config.Changes = changes
			if _, err := Run(t.Context(), config); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", name, err, want)
			}
		}
	}
}

func TestPercentilesAreCloseAndNeverFlatter(t *testing.T) {
	var h histogram
	for millis := range 1000 {
		h.add(time.Duration(millis) * time.Millisecond)
	}
	h.add(1000 * time.Hour)
	for _, rank := range []int{0, 4, 500, 990} {
		if got := h.millisAt(rank); got < float64(rank) || got > float64(rank)*1.006 {
			t.Errorf("rank %d is at %v ms", rank, got)
		}
	}
}
