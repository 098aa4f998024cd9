package view

import (
	"image"
	"io/fs"
	"slices"
	"testing"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

type moment struct {
	state  sim.State
	events sim.Events
}

// largestCascade sets off every tile of every board at once, and records it until the first has settled.
func (s *stand) largestCascade() (film []moment) {
	inputs := make([]sim.Input, s.state.Seats)
	for seat := range inputs {
		inputs[seat].Command = loadBoard(&s.state.Boards[seat])
	}
	for len(film) == 0 || !s.state.Boards[0].Settled {
		var events sim.Events
		s.state.Step(inputs, &events)
		clear(inputs)
		film = append(film, moment{s.state.Clone(), events})
	}
	return film
}

func (s *stand) show(m *moment) {
	s.played = s.played[:0]
	s.view.Update(m.state, m.events)
	s.draw(m.state)
}

var fourBoards = sim.Options{Mode: match3.Versus, Seats: 4}

func TestTheLargestCascadeAllocatesNothingAndIsOneDrawCall(t *testing.T) {
	s := newStand(t, fourBoards, 4)
	film := s.largestCascade()
	if cleared := s.state.Boards[3].Collected[grid.Red]; cleared < grid.Cells/2 {
		t.Fatalf("only %d red tiles were cleared", cleared)
	}
	allocations := testing.AllocsPerRun(1, func() {
		for i := range film {
			s.show(&film[i])
			quads := s.canvas.Quads()
			if slices.ContainsFunc(quads, func(q canvas.Quad) bool { return q.Bitmap != quads[0].Bitmap }) {
				t.Fatalf("frame %d changes bitmap", i)
			}
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations in %d frames", allocations, len(film))
	}
}

// BenchmarkLargestCascade times Update and Draw with four boards; an op is the whole cascade.
// Each frame counts at its quickest showing, which leaves out the machine's other work.
func BenchmarkLargestCascade(b *testing.B) {
	for name, players := range map[string]int{"one-player": 1, "four-players": 4} {
		b.Run(name, func(b *testing.B) {
			s := newStand(b, fourBoards, players)
			film, quads := s.largestCascade(), 0
			times := slices.Repeat([]time.Duration{time.Hour}, len(film))
			for b.Loop() {
				for i := range film {
					began := time.Now()
					s.show(&film[i])
					times[i], quads = min(times[i], time.Since(began)), max(quads, len(s.canvas.Quads()))
				}
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)-1].Microseconds()), "µs/worst-frame")
			b.ReportMetric(float64(times[len(times)/2].Microseconds()), "µs/median-frame")
			b.ReportMetric(float64(quads), "most-quads")
		})
	}
}

func TestAHiddenTileGivesNothingAway(t *testing.T) {
	s := newStand(t, fourBoards, 1)
	tile := &s.state.Boards[0].Tiles[0]
	shown := s.quads()
	tile.Curse, tile.CurseTicks = match3.Hidden, 100
	hidden := s.quads()
	tile.Kind, tile.Special = (tile.Kind+1)%grid.NoKind, grid.Bomb
	if slices.Equal(shown, hidden) || !slices.Equal(hidden, s.quads()) {
		t.Error("the picture tells what is under the fog")
	}
}

func TestTheHintWaitsAndShowsOnlyToItsPlayer(t *testing.T) {
	s := newStand(t, fourBoards, 1)
	p := s.view.painter(s.canvas, s.state, &s.frame)
	if p.stage(0).hint.From != noCell {
		t.Error("the hint came at once")
	}
	for seat := range s.state.Boards {
		s.state.Boards[seat].IdleTicks = int32(s.state.Rules.Match.HintTicks)
	}
	if !s.state.Boards[0].WouldMatch(p.stage(0).hint) || p.stage(1).hint.From != noCell {
		t.Errorf("the hints are %v and %v", p.stage(0).hint, p.stage(1).hint)
	}
}

func TestAResultWaitsUntilItIsSettled(t *testing.T) {
	s := newStand(t, fourBoards, 1)
	s.state.Phase, s.state.PhaseTicks, s.frame.Unsettled = match3.Ending, 5, 8
	p := s.view.painter(s.canvas, s.state, &s.frame)
	early := p.decided()
	if s.state.PhaseTicks = 8; early || !p.decided() {
		t.Errorf("decided: %v, then %v", early, p.decided())
	}
}

func TestPopsRiseWithTheCascadeAndRivalsAreSilent(t *testing.T) {
	s := newStand(t, fourBoards, 1)
	for _, h := range []match3.Happening{{Cascade: 1}, {Cascade: 2}, {Seat: 1, Cascade: 3}, {Cascade: 99}} {
		s.view.sound(s.state, match3.Matched, h)
	}
	s.view.sound(s.state, match3.AttackSent, match3.Happening{Seat: 1, Amount: 0})
	if want := []string{"pop-1", "pop-2", "pop-8", "warning"}; !slices.Equal(s.played, want) {
		t.Errorf("heard %v, want %v", s.played, want)
	}
}

func TestEverySoundOfATableHasAScore(t *testing.T) {
	names := slices.Concat(pops[:], curseSounds[1:])
	for _, shape := range shapes[1:] {
		names = append(names, shape.sound)
	}
	for _, table := range []map[sim.EventKind]string{boardSounds, matchSounds} {
		for _, name := range table {
			names = append(names, name)
		}
	}
	for _, name := range names {
		if _, err := fs.Stat(soundFiles, "sounds/"+name+".chip"); err != nil {
			t.Error(err)
		}
	}
}

func TestTheBestStarsAndScoreMakeTheBadge(t *testing.T) {
	s := newStand(t, sim.Options{Mode: match3.Puzzle}, 1)
	feats := func(score int) []int {
		s.state.Reason, s.state.Boards[0].Score = match3.Solved, int32(score)
		return s.view.Feats(s.state, 0)
	}
	one, three := feats(10), feats(99999)
	badge := s.view.Badge([]int{min(one[0], three[0]), min(one[1], three[1])})
	if badge.Sprite != s.view.art.badge[2] || badge.Name[0] != "Best 99999" {
		t.Errorf("the badge is %+v", badge)
	}
	if s.view.Badge(one).Sprite != s.view.art.badge[0] {
		t.Error("a bare win has more than one star")
	}
}

func TestNothingOverlapsAndAPhonesBoardFillsItsWidth(t *testing.T) {
	matches := []match3.Match{{Mode: match3.Timed, Seats: 1}, {Mode: match3.Zen, Seats: 1}}
	for seats := 2; seats <= sim.MaxSeats; seats++ {
		matches = append(matches, match3.Match{Mode: match3.Versus, Seats: seats})
	}
	for _, area := range [][2]float32{{640, 360}, {292, 633}, {390, 844}, {633, 292}, {280, 280}, {340, 280}} {
		size := point{X: area[0], Y: area[1]}
		for _, m := range matches {
			for players := range m.Seats + 1 {
				var own [sim.MaxSeats]bool
				copy(own[:], slices.Repeat([]bool{true}, players))
				l := arrange(&cabinet.Frame{Area: canvas.Rect{W: size.X, H: size.Y}}, 2, &m, own)
				checkApart(t, &l, size)
				if board := l.spots[0].outer(); players == 1 && size.Y > 2*size.X && board.W < 0.95*size.X {
					t.Errorf("%v, %d seats: the board is %v wide", size, m.Seats, board.W)
				}
			}
		}
	}
}

func checkApart(t *testing.T, l *layout, size point) {
	t.Helper()
	parts := append(l.cards[:], l.gauge, l.track,
		canvas.Rect{X: size.X - cabinet.CornerSize, W: cabinet.CornerSize, H: cabinet.CornerSize})
	for _, spot := range l.spots {
		parts = append(parts, spot.outer(), spot.plate)
	}
	whole := func(r canvas.Rect) image.Rectangle {
		return image.Rect(int(r.X+0.5), int(r.Y+0.5), int(r.Right()+0.5), int(r.Bottom()+0.5))
	}
	for i, part := range parts {
		if !whole(part).In(image.Rect(0, 0, int(size.X), int(size.Y))) {
			t.Errorf("%v: %v is outside", size, part)
		}
		for _, other := range parts[:i] {
			if whole(part).Overlaps(whole(other)) {
				t.Errorf("%v: %v overlaps %v", size, part, other)
			}
		}
	}
}
