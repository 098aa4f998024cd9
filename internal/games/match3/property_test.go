package match3

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var propertySwaps = flag.Int("swaps", 1_000_000, "how many swaps the property test plays")

// lined looks for a match the slow way, as a check on the rules' own way.
func lined(b *Board, cell int) bool {
	x, y := grid.XY(cell)
	kind := b.Tiles[cell].Kind
	run := func(dx, dy int) (n int) {
		for x, y := x+dx, y+dy; min(x, y) >= 0 && max(x, y) < grid.Size; x, y = x+dx, y+dy {
			if t := &b.Tiles[grid.At(x, y)]; t.Phase == Empty || t.Kind != kind {
				break
			}
			n++
		}
		return n
	}
	return kind != grid.NoKind && (run(-1, 0)+run(1, 0) >= 2 || run(0, -1)+run(0, 1) >= 2)
}

// works tries a move the slow way.
func works(b *Board, m Move) bool {
	from, to := &b.Tiles[m.From], &b.Tiles[m.To]
	*from, *to = *to, *from
	matched := lined(b, m.From) || lined(b, m.To)
	*from, *to = *to, *from
	return matched || max(from.Special, to.Special) == grid.Rainbow || min(from.Special, to.Special) != grid.Plain
}

func checkSettled(b *Board) error {
	for cell := range grid.Cells {
		if t := &b.Tiles[cell]; b.Open.Has(cell) != t.Resting() || t.Lift != 0 {
			return fmt.Errorf("cell %d holds %+v", cell, *t)
		} else if t.Resting() && lined(b, cell) {
			return fmt.Errorf("cell %d is in a match", cell)
		}
	}
	if hint, ok := b.Hint(); !ok || !works(b, hint) {
		return fmt.Errorf("there is no move: the hint is %v", hint)
	}
	return nil
}

// ledger accounts for a board's tiles: each one that was ever dealt is on the board once, or has popped once.
type ledger struct {
	popped [1 << 16]bool
	pops   int
}

func (l *ledger) record(b *Board, events sim.Events) error {
	for _, event := range events {
		if event.Kind == Popped {
			id := b.Tiles[Read(event).Cell].ID
			if l.popped[id] {
				return fmt.Errorf("tile %d popped twice", id)
			}
			l.popped[id], l.pops = true, l.pops+1
		}
	}
	return nil
}

func (l *ledger) balance(b *Board) error {
	var seen [1 << 10]uint64
	standing := 0
	for cell := range b.Tiles {
		t := &b.Tiles[cell]
		if t.Phase == Empty || t.Phase == Popping {
			continue
		}
		if l.popped[t.ID] || seen[t.ID/64]&(1<<(t.ID%64)) != 0 {
			return fmt.Errorf("tile %d is doubled", t.ID)
		}
		if above := cell - grid.Size; above >= 0 && b.Tiles[above].Phase != Empty && b.Tiles[above].Lift < t.Lift {
			return fmt.Errorf("the tile in cell %d overlaps the one above it", cell)
		}
		seen[t.ID/64] |= 1 << (t.ID % 64)
		standing++
	}
	if standing+l.pops != int(b.lastID) {
		return fmt.Errorf("of %d tiles, %d stand and %d have popped", b.lastID, standing, l.pops)
	}
	return nil
}

// frenzy swaps as fast as a board lets it, and now and then waits for it to settle.
type frenzy struct {
	random sim.Random
	events sim.Events

	swaps, matched, inMotion, settles, shuffles, deepest, longestTicks int
}

func (f *frenzy) choose(b *Board) sim.Command {
	v := b.survey()
	if good := v.swaps(v.free); f.random.OneIn(2) && good.Any() {
		if good.Down == 0 || good.Right != 0 && f.random.OneIn(2) {
			cell := good.Right.Nth(f.random.Below(good.Right.Count()))
			return b.Command(Move{cell, cell + 1})
		}
		cell := good.Down.Nth(f.random.Below(good.Down.Count()))
		return b.Command(Move{cell + grid.Size, cell})
	}
	cell := f.random.Below(grid.Cells)
	around := grid.Only(cell).Around()
	return b.Command(Move{cell, around.Nth(f.random.Below(around.Count()))})
}

func (f *frenzy) step(s *State, book *ledger, command sim.Command) error {
	b, inputs := &s.Boards[0], [1]sim.Input{{Command: command}}
	moving := !b.Settled
	f.events = f.events[:0]
	s.Step(inputs[:], &f.events)
	for _, event := range f.events {
		switch event.Kind {
		case Shuffled:
			f.shuffles++
		case SwapBegan:
			if f.swaps++; moving && b.survey().falling != 0 {
				f.inMotion++
			}
		}
	}
	return book.record(b, f.events)
}

// round is a burst of swaps, and the wait for the board to settle.
func (f *frenzy) round(s *State, book *ledger) error {
	const longestCascade = 60 * sim.TicksPerSecond
	b := &s.Boards[0]
	b.MovesLeft = levels.MaxMoves
	for range 1 + f.random.Below(100) {
		if err := f.step(s, book, f.choose(b)); err != nil {
			return err
		}
	}
	if err := book.balance(b); err != nil {
		return err
	}
	for ticks := 1; !b.Settled; ticks++ {
		if f.longestTicks = max(f.longestTicks, ticks); ticks > longestCascade {
			return fmt.Errorf("the cascade goes on for over %d ticks", longestCascade)
		}
		if err := f.step(s, book, sim.Command{}); err != nil {
			return err
		}
	}
	f.settles++
	if err := book.balance(b); err != nil {
		return err
	}
	return checkSettled(b)
}

// Boards that shuffle often, or cascade for longest.
var awkward = []string{
	"kinds: 4\n........\n" + open, "...\n.##", "....\n....\n....", ".#.#.#..\n..@.....\n#.##.#.#\n....*...",
}

func TestBoardsStaySoundThroughAMillionSwaps(t *testing.T) {
	shapes := slices.Clone(levels.Puzzles())
	for _, board := range awkward {
		shapes = append(shapes, puzzle(t, "moves: 9\nscore: 1\n"+board).Levels...)
	}
	f := frenzy{random: 1}
	for seed := uint64(0); f.swaps < *propertySwaps; seed++ {
		options := sim.Options{Mode: Zen, Seed: seed}
		if seed%2 == 1 {
			options.Mode, options.Levels, options.Stage = Puzzle, shapes, 1+int(seed/2)%len(shapes)
		}
		s, book := simtest.Start[*State](t, game, options), new(ledger)
		s.Level.Score, s.Rules.Match.ReadyTicks = maxScore, 0
		// Most matches run at odd, quick timings, which meet in more ways and take fewer ticks.
		if tile := &s.Rules.Tile; seed%7 != 0 {
			tile.SwapTicks, tile.PopTicks, tile.SweepTicks = 1+f.random.Below(3), 1+f.random.Below(4), f.random.Below(2)
			tile.Gravity, tile.TopSpeed, tile.ShuffleTicks = 100+f.random.Below(900), 2*CellUnits, 3
		}
		for range 100 {
			if err := f.round(s, book); err != nil {
				t.Fatalf("seed %d, tick %d: %v", seed, s.Tick(), err)
			}
		}
		f.matched, f.deepest = f.matched+int(s.Boards[0].Swaps), max(f.deepest, int(s.Boards[0].BestCascade))
	}
	t.Logf("%d swaps: %d matched, %d while tiles fell; %d settled boards, %d shuffles",
		f.swaps, f.matched, f.inMotion, f.settles, f.shuffles)
	t.Logf("the deepest cascade was %d, and the longest wait %d ticks", f.deepest, f.longestTicks)
	if f.inMotion < f.swaps/4 || f.matched < f.swaps/4 || f.shuffles == 0 {
		t.Error("the swaps were too tame to show much")
	}
}

func TestANewBoardHasNoMatchAndAMoveAndWouldMatchIsRight(t *testing.T) {
	for seed := range uint64(300) {
		options := sim.Options{Seed: seed}
		if seed%2 == 1 {
			options.Mode, options.Stage = Puzzle, 1+int(seed/2)%len(levels.Puzzles())
		}
		g := begin(t, options)
		b := g.board()
		if err := checkSettled(b); err != nil || b.Score != 0 || len(g.all(Shuffled)) > 0 {
			t.Fatalf("seed %d: %v, with a score of %d and %d shuffles", seed, err, b.Score, len(g.all(Shuffled)))
		}
		for cell := range b.Open.Each() {
			for other := range (grid.Only(cell).Around() & b.Open).Each() {
				want(t, "would match", b.WouldMatch(Move{cell, other}), works(b, Move{cell, other}))
			}
		}
	}
}

func TestATileThatOutlastsTheCountKeepsItsIDToItself(t *testing.T) {
	b := drawn(t).board()
	b.lastID = 1<<16 - 1
	want(t, "the next ID", b.newTile(grid.Red).ID, grid.Cells+1)
}

// BenchmarkLargestCascade times a tick, with its copy and hash, while two rainbows clear each of four boards.
func BenchmarkLargestCascade(b *testing.B) {
	g := begin(b, sim.Options{Mode: Versus, Seats: 4})
	var swaps, none [sim.MaxSeats]sim.Input
	for seat := range g.Boards {
		swaps[seat].Command = g.draw(seat, "", "", "", "...@@").Boards[seat].Command(move(3, 3, 4, 3))
	}
	start, saved := g.Clone(), g.Clone()
	for b.Loop() {
		inputs := &none
		if g.log = g.log[:0]; g.settled() {
			g.CopyFrom(start)
			inputs = &swaps
		}
		g.Step(inputs[:], &g.log)
		saved.CopyFrom(g.State)
		saved.Hash()
	}
}
