package tank

import (
	"strings"
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// board is a battle under way on a field drawn as text, from its top left corner, a character a tile.
// Terrain is # @ % ~ -. The top left tile of a player is 1 to 4, of the base E, and of an enemy b, f, p or a
// (basic, fast, power, armour), in capitals for a carrier.
//
// Players face up, with no shield. Enemies face down, and stand frozen until wake. No more enter.
type board struct {
	*State
	t   *testing.T
	log sim.Events
}

const (
	tileLetters  = ".#@%~-"
	enemyLetters = "bfpaBFPA"
)

var tilesByLetter = []stages.Tile{stages.Empty, stages.Brick, stages.Steel, stages.Trees, stages.Water, stages.Ice}

func newBoard(t *testing.T, picture string, rules ...string) *board {
	t.Helper()
	return newBoardAt(t, sim.Normal, 1, picture, rules...)
}

func newBoardAt(t *testing.T, difficulty sim.Difficulty, seed uint64, picture string, rules ...string) *board {
	t.Helper()
	return newBoardIn(t, sim.Options{Difficulty: difficulty, Seed: seed}, picture, rules...)
}

// newBoardIn is for any mode. In versus the second base is V.
func newBoardIn(t *testing.T, options sim.Options, picture string, rules ...string) *board {
	t.Helper()
	stage, seats := openStage(1), 1
	stage.Starts = append(stage.Starts, stages.Place{X: 4, Y: 24}, stages.Place{X: 20, Y: 24})
	if options.Mode == ModeVersus {
		stage.Versus, stage.BlueBase, stage.Queue = true, stages.Place{X: 12, Y: 20}, nil
	}
	var enemies []Tank
	for y, row := range strings.Fields(picture) {
		for x, letter := range row {
			if i := strings.IndexRune(tileLetters, letter); i >= 0 {
				stage.Terrain[y][x] = tilesByLetter[i]
			} else if i := strings.IndexRune(enemyLetters, letter); i >= 0 {
				enemies = append(enemies, Tank{
					X: int16(x * TileSize), Y: int16(y * TileSize), Facing: Down, Life: Alive,
					Kind: stages.Kind(i % stages.Kinds), Carrier: i >= stages.Kinds,
				})
			} else if letter == 'E' {
				stage.Base = stages.Place{X: x, Y: y}
			} else if letter == 'V' {
				stage.BlueBase = stages.Place{X: x, Y: y}
			} else {
				stage.Starts[letter-'1'], seats = stages.Place{X: x, Y: y}, max(seats, int(letter-'0'))
			}
		}
	}
	options.Seats = seats
	b := newMatch(t, options, []stages.Stage{stage}, rules...)
	b.beginBattle()
	b.Terrain, b.log = stage.Terrain, nil
	for _, base := range stage.Bases() {
		b.Terrain.Fill(base, stages.Base)
	}
	b.ClockTicks, b.spawnTicks = maxTimerTicks, maxTimerTicks
	for seat := range seats {
		b.Tanks[seat].Life, b.Tanks[seat].ShieldTicks = Alive, 0
	}
	for i, enemy := range enemies {
		enemy.Hits = uint8(b.Rules.Kinds[enemy.Kind].Hits)
		b.Tanks[FirstEnemy+i] = enemy
	}
	return b
}

// openStage has the usual places, no terrain, and a queue of basic enemies.
func openStage(enemies int) stages.Stage {
	return stages.Stage{
		Queue: make([]stages.Enemy, enemies), Pace: 1, Base: stages.Place{X: 12, Y: 24},
		Starts:  []stages.Place{{X: 8, Y: 24}, {X: 16, Y: 24}},
		Entries: []stages.Place{{X: 12}, {X: 24}, {}},
	}
}

// newMatch is a match at its first tick, under lines of a rules file.
func newMatch(t *testing.T, options sim.Options, played []stages.Stage, rules ...string) *board {
	t.Helper()
	game := NewGame(nil)
	overrides, err := game.ReadRules(strings.Join(rules, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	options.Overrides, options.Levels = overrides, make([]sim.Level, 1)
	setup, err := game.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	campaign := &Campaign{Stages: played, Seats: setup.Seats, FirstStage: 1, Versus: setup.Mode == ModeVersus}
	setup.Rules.Fill(campaign.Rules.fields())
	return &board{State: campaign.begin(options.Seed), t: t}
}

func (b *board) wake() { b.ClockTicks = 0 }

func (b *board) player() *Tank { return &b.Tanks[0] }

func (b *board) enemy(i int) *Tank { return &b.Tanks[FirstEnemy+i] }

// hold plays some ticks, with each seat holding its buttons.
func (b *board) hold(ticks int, buttons ...sim.Buttons) {
	var inputs [sim.MaxSeats]sim.Input
	for seat, held := range buttons {
		inputs[seat].Buttons = held
	}
	for range ticks {
		b.Step(inputs[:b.Seats], &b.log)
	}
}

// until plays, with buttons held, until something is so. It returns the ticks that took.
func (b *board) until(what string, done func() bool, buttons ...sim.Buttons) int {
	b.t.Helper()
	const limit = 5 * 60 * sim.TicksPerSecond
	for ticks := range limit {
		if done() {
			return ticks
		}
		b.hold(1, buttons...)
	}
	b.t.Fatalf("five minutes passed before %s", what)
	return limit
}

func (b *board) untilPhase(phase Phase) int {
	b.t.Helper()
	return b.until("the phase expected", func() bool { return b.Phase == phase })
}

// shoot has a tank face one way and fire, and plays until every shell is spent.
func (b *board) shoot(slot int, facing Direction) {
	b.t.Helper()
	b.Tanks[slot].Facing = facing
	if slot < FirstEnemy {
		b.hold(1, append(make([]sim.Buttons, slot), sim.A)...)
	} else {
		b.fire(slot, b.EnemyShellSpeed(&b.Tanks[slot]), b.Tanks[slot].Gun)
	}
	b.until("the shells were spent", func() bool { return b.ShellCount == 0 })
}

// take gives the first player an item.
func (b *board) take(kind ItemKind) { b.give(0, kind) }

func (b *board) give(slot int, kind ItemKind) {
	x, y := b.Tanks[slot].Centre()
	b.Item = Item{X: x, Y: y, Kind: kind, Present: true}
	b.hold(1)
}

func (b *board) seen(kind sim.EventKind) sim.Events {
	var found sim.Events
	for _, event := range b.log {
		if event.Kind == kind {
			found = append(found, event)
		}
	}
	return found
}

func (b *board) wantAt(t *Tank, x, y int16) {
	b.t.Helper()
	if t.X != x || t.Y != y {
		b.t.Errorf("the tank is at (%d, %d), want (%d, %d)", t.X, t.Y, x, y)
	}
}

// wantWalls compares the walls from a tile onward with a picture, a character a cell of 4 pixels.
func (b *board) wantWalls(tileX, tileY int, picture string) {
	b.t.Helper()
	letters := map[stages.Tile]byte{stages.Empty: '.', stages.Brick: '#', stages.Steel: '@', stages.Base: 'E'}
	rows := strings.Fields(picture)
	var got []byte
	for y, row := range rows {
		for x := range row {
			got = append(got, letters[b.Wall(Cell{int16(2*tileX + x), int16(2*tileY + y)})])
		}
		got = append(got, '\n')
	}
	if wanted := strings.Join(rows, "\n") + "\n"; string(got) != wanted {
		b.t.Errorf("the walls are\n%swant\n%s", got, wanted)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
