package netcode

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// Long enough for the opening pings of the slowest link.
const matchStart = 3 * time.Second

// world is a server and its clients on a fake clock.
type world struct {
	testing.TB
	game     *sim.Game
	setup    sim.Setup
	referee  *Referee
	random   sim.Random
	clients  []*client
	now, due time.Duration // due is the referee's next turn
}

// client is both ends of one connection.
type client struct {
	*Predictor
	conditions
	world *world
	game  *sim.Game
	seat  int // -1 to watch

	up, down pipe
	outbox   *Outbox
	pinger   Pinger
	reported int // desyncs

	clock           Clock
	epoch           time.Duration
	frameAt, played time.Duration
	hidden, cut     bool
	err             error

	bot     sim.Bot
	tapping bool
	pressed []sim.Input // each that differed from the last
	events  sim.Events
	frame   func(before int, pressed bool) // sees each frame, with the tick that it began on
}

func eachMode(t *testing.T, test func(*testing.T, *sim.Game, sim.Mode)) {
	for _, game := range games.All {
		for _, mode := range game.Modes {
			if mode.Levels != sim.Made {
				t.Run(game.ID+"/"+mode.ID, func(t *testing.T) { test(t, game, mode) })
			}
		}
	}
}

func newWorld(t testing.TB, game *sim.Game, mode sim.Mode, seed uint64) *world {
	w := &world{TB: t, game: game, random: sim.Random(seed)}
	levels := game.LevelsOf(mode)
	stage := w.random.Below(len(levels))
	var err error
	w.setup, err = game.Setup(sim.Options{
		Mode: mode.ID, Seed: seed, Seats: mode.MaxSeats, Levels: levels[stage:min(stage+2, len(levels))],
	})
	w.must(err)
	w.referee, err = NewReferee(game, w.setup, 1, matchStart)
	w.must(err)
	return w
}

// filled is a world with a client in every seat, all under the same conditions.
func filled(t testing.TB, game *sim.Game, mode sim.Mode, seed uint64, under conditions) *world {
	w := newWorld(t, game, mode, seed)
	for seat := range w.setup.Seats {
		w.join(seat, under)
	}
	return w
}

func (w *world) must(err error) {
	if err != nil {
		w.Helper()
		w.Fatalf("seed %d, at %v: %v", w.setup.Seed, w.now, err)
	}
}

func (w *world) join(seat int, under conditions) *client {
	c := &client{
		conditions: under, world: w, game: w.game, seat: seat,
		epoch: time.Duration(w.random.Below(1e6)) * ms, frameAt: w.now + time.Duration(w.random.Below(int(tickTime))),
	}
	if c.played = c.frameAt; seat >= 0 {
		c.bot, c.tapping = w.game.NewBot(sim.Hard, seat, w.setup.Seed), true
		w.referee.GiveToHuman(seat, "player")
	}
	w.clients = append(w.clients, c)
	c.connect()
	return c
}

func (c *client) connect() {
	w := c.world
	c.up = pipe{conditions: c.conditions, random: sim.Random(w.random.Next())}
	c.down = pipe{conditions: c.conditions, random: sim.Random(w.random.Next())}
	c.outbox = &Outbox{Send: func(frame []byte) { c.down.send(frame, w.now) }}
	c.pinger, c.clock, c.cut = Pinger{}, Clock{}, false
	c.pinger.Ping(c.outbox, w.now, 0)
	w.referee.Watch(c.outbox)
	c.outbox.Flush()
}

func (c *client) disconnect() {
	c.world.referee.Unwatch(c.outbox)
	c.cut, c.up.queue, c.down.queue = true, nil, nil
}

func (c *client) local(at time.Duration) time.Duration {
	return c.epoch + at + at*time.Duration(c.driftPerMillion)/1e6
}

func (w *world) run(span time.Duration) {
	for end := w.now + span; w.now < end; w.now += ms {
		for _, c := range w.clients {
			c.up.deliver(w.now, func(p packet) { w.must(protocol.ReadFromClient(p.frame, c.serve)) })
			if !c.cut && c.pinger.Ping(c.outbox, w.now, time.Second) {
				c.outbox.Flush()
			}
			if w.now >= c.frameAt {
				c.draw()
			}
		}
		if w.now >= w.due {
			w.due += tickTime
			if w.now >= w.referee.Due() {
				w.referee.Advance(w.now)
			}
		}
	}
}

func (c *client) serve(message protocol.Message) error {
	switch m := message.(type) {
	case *protocol.Press:
		c.world.referee.Press(c.outbox, m, c.world.now)
		c.world.referee.Relay()
	case *protocol.Pong:
		c.pinger.Pong(m, c.world.now)
	case *protocol.Desync:
		c.reported++
	}
	return nil
}

// draw runs the ticks that a game loop owes since its last frame, in a burst, and forgets any beyond five.
func (c *client) draw() {
	period := tickTime - tickTime*time.Duration(c.driftPerMillion)/1e6
	for c.played = max(c.played, c.frameAt-4*period); c.played <= c.frameAt; c.played += period {
		if !c.hidden && c.err == nil {
			c.update()
		}
	}
	if c.frameAt += period; c.halfRate {
		c.frameAt += period
	}
	if c.hitches && c.world.random.OneIn(120) {
		c.frameAt += time.Duration(c.world.random.Below(150)) * ms
	}
}

func (c *client) update() {
	w, now := c.world, c.local(c.world.now)
	var out []byte
	c.down.deliver(w.now, func(p packet) {
		w.must(protocol.ReadFromServer(p.frame, func(message protocol.Message) (err error) {
			switch m := message.(type) {
			case *protocol.Ping:
				c.clock.Observe(m, c.local(p.at))
				out = protocol.Append(nil, &protocol.Pong{Sent: m.Now, Held: now - c.local(p.at)})
			case *protocol.Begin:
				if c.Predictor == nil || !c.Resume(m) {
					c.Predictor, err = NewPredictor(c.game, m)
				}
			default:
				err = c.Handle(m)
			}
			return err
		}))
	})
	if c.Predictor != nil {
		c.play(now)
		out = c.AppendOutgoing(out)
	}
	if len(out) > 0 && !c.cut {
		c.up.send(out, w.now)
	}
}

func (c *client) play(now time.Duration) {
	const work = 600
	var own []OwnInput
	before, count, seen := c.tick, len(c.pressed), len(c.events)
	if c.bot != nil && !c.cut && c.tick > 0 && !c.Ended() {
		own = []OwnInput{{c.seat, c.input()}}
	}
	c.err = c.Advance(&c.clock, now, own, work, &c.events)
	for _, event := range c.events[seen:] {
		if event.Final && event.Tick >= c.Confirmed() {
			c.world.Fatalf("%+v was shown with %d ticks confirmed", event, c.Confirmed())
		}
	}
	if c.frame != nil {
		c.frame(before, len(c.pressed) > count)
	}
}

// input is the bot's, with one-tick taps and commands thrown in.
func (c *client) input() sim.Input {
	input, random := c.bot.Input(c.State), &c.world.random
	if c.tapping && random.OneIn(15) {
		input.Buttons ^= 1 << random.Below(7)
	}
	if c.tapping && random.OneIn(50) {
		input.Command = sim.Command{Kind: sim.FirstGameCommand, A: int16(random.Below(9)), B: int16(random.Below(9))}
	}
	var last sim.Input
	if len(c.pressed) > 0 {
		last.Held = c.pressed[len(c.pressed)-1].Held
	}
	if input != last {
		c.pressed = append(c.pressed, input)
	}
	return input
}

// finish lets the last inputs land, stops the match, and checks that every client ends with the referee's.
func (w *world) finish() *replay.Replay {
	w.Helper()
	for _, c := range w.clients {
		c.bot, c.frame = nil, nil
	}
	w.run(1500 * ms)
	w.referee.Stop()
	w.run(time.Second)
	want := w.referee.Replay()
	w.must(replay.Verify(w.game, want))
	for i, c := range w.clients {
		w.must(c.err)
		if !c.Finished() || c.State.Hash() != w.referee.recorder.State.Hash() || c.Desyncs != 0 {
			w.Fatalf("seed %d: client %d ends on tick %d of %d, finished %v, after %d desyncs",
				w.setup.Seed, i, c.tick, want.Log.Ticks, c.Finished(), c.Desyncs)
		}
		if !bytes.Equal(c.Replay().Encode(), want.Encode()) {
			w.Fatalf("seed %d: client %d saved another replay than the referee's", w.setup.Seed, i)
		}
	}
	return want
}

func inputsOf(r *replay.Replay, seat int) (inputs []sim.Input) {
	for _, change := range r.Log.Changes {
		if int(change.Seat) == seat {
			inputs = append(inputs, change.Input)
		}
	}
	return inputs
}

func (c *client) checkNoTapLost(r *replay.Replay) {
	logged, pressed := inputsOf(r, c.seat), c.pressed
	if r.Result.Outcome(0) != sim.Unfinished {
		// Those pressed as the match ended had no tick to land on.
		pressed = pressed[:max(min(len(logged), len(pressed)), len(pressed)-maxAheadTicks)]
	}
	if len(c.pressed) == 0 || !slices.Equal(logged, pressed) {
		c.world.Fatalf("seed %d, %+v: seat %d pressed %d inputs, and the log's %d are not those",
			r.Setup.Seed, c.conditions, c.seat, len(pressed), len(logged))
	}
}
