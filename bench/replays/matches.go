package main

import (
	"log"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// marathon is a match whose rules let it last.
type marathon struct {
	name    string
	game    *sim.Game
	options sim.Options
	rules   map[string]int
	typed   bool // a bot would soon end it
}

var marathons = []marathon{
	{name: "tank", game: games.Tank, options: sim.Options{Seats: 2}, rules: map[string]int{"stage.retries": 99}},
	{name: "thunder arcade", game: games.Thunder,
		options: sim.Options{Seats: 2, Levels: slices.Repeat(games.Thunder.BuiltIn("arcade"), 2)},
		rules:   map[string]int{"ship.damage": 1, "enemy.health_percent": 1000}},
	{name: "thunder pattern", game: games.Thunder, options: sim.Options{Mode: "pattern", Stage: 18},
		rules: map[string]int{"flow.pattern_ticks": 31 * minute, "ship.damage": 1}, typed: true},
	{name: "dodge", game: games.Dodge, options: sim.Options{Difficulty: sim.Easy},
		rules: map[string]int{
			"run.goal_ticks": 30000, "bullets.overtime_ticks": 600, "bullets.overtime_speed": 0, "plane.hit_radius": 1,
		}},
	{name: "artillery", game: games.Artillery, options: sim.Options{Mode: "teams"}, rules: map[string]int{
		"water.calm_rounds": 99, "fox.attack": 1, "bear.attack": 1, "penguin.attack": 1, "frog.attack": 1,
		"fox.crater": 4, "bear.crater": 4, "penguin.crater": 4, "frog.crater": 4, "shell.knock_back": 0,
	}},
	{name: "sokoban", game: games.Sokoban, options: sim.Options{Stage: 100}, typed: true},
	{name: "match3", game: games.Match3, options: sim.Options{Mode: "zen"}, typed: true},
}

// play records a match of some length. If it ends sooner, it is rewound, and new players try again.
func (m marathon) play(ticks int, newPlayer func(seat int, seed uint64) sim.Bot) *replay.Replay {
	const maxTries = 5000
	for key, value := range m.rules {
		m.options.Overrides = append(m.options.Overrides, sim.RuleLine{Key: key, Value: value})
	}
	m.options.Seed = 1
	setup := must(m.game.Setup(m.options))
	line, inputs := must(replay.Begin(m.game, setup, nil)), make([]sim.Input, setup.Seats)
	for try := range maxTries {
		players := make([]sim.Bot, setup.Seats)
		for seat := range players {
			players[seat] = newPlayer(seat, uint64(try*sim.MaxSeats+seat))
		}
		for !line.Done() && line.Tick() < ticks {
			for seat, player := range players {
				inputs[seat] = player.Input(line.State)
			}
			line.Step(inputs, nil)
		}
		if line.Tick() == ticks {
			return line.Replay()
		}
		line.Seek(line.Tick() - (2+try%7)*sim.TicksPerSecond)
	}
	log.Fatalf("%s does not last for %d ticks", m.name, ticks)
	return nil
}

// typist is a busy player at the keyboard. Ten times a second, at random, one of six keys goes down or up.
// Random keys compress worse than a person's.
type typist struct {
	view   cabinet.View
	seat   int
	random sim.Random
	hands  cabinet.Hands
}

func newTypist(c *canvas.Canvas, cab *cabinet.Cabinet, seat int, seed uint64) *typist {
	return &typist{view: cab.NewView(c, cabinet.Silence{}), seat: seat, random: sim.Random(seed + 1)}
}

func (t *typist) Input(state sim.State) sim.Input {
	const changesPerSecond, keys = 10, 6
	h := &t.hands
	if h.Presses = nil; t.random.OneIn(sim.TicksPerSecond / changesPerSecond) {
		key := sim.Up << t.random.Below(keys)
		if h.Held ^= key; h.Held.Has(key) {
			h.Presses, h.Newest = []sim.Buttons{key}, key&sim.Directions
		}
		h.Newest &= h.Held
	}
	t.view.Update(state, nil)
	return t.view.Input(state, t.seat, *h)
}
