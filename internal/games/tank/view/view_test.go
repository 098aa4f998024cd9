package view

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var languages = []locale.Language{locale.English, locale.Chinese}

// onDevice is a rectangle of a screen, in device pixels.
func (s screen) onDevice(r canvas.Rect) image.Rectangle {
	at := func(v float32) int { return int(canvas.Round(v * s.scale)) }
	return image.Rect(at(r.X), at(r.Y), at(r.Right()), at(r.Bottom()))
}

func bounds(q canvas.Quad) image.Rectangle {
	return image.Rect(int(q.X0), int(q.Y0), int(q.X1), int(q.Y1))
}

func (m *match) checkInside(t *testing.T, what string, area image.Rectangle) {
	t.Helper()
	if len(m.canvas.Quads()) == 0 {
		t.Fatalf("%s: nothing is drawn", what)
	}
	for _, q := range m.canvas.Quads() {
		if !bounds(q).In(area) {
			t.Fatalf("%s: a quad at %v is outside %v", what, bounds(q), area)
		}
	}
}

func TestShowingAMatchNeverChangesIt(t *testing.T) {
	m := newMatch(t, sim.Options{Seats: 2, OneStage: true, Difficulty: sim.Easy, Seed: 1}, cabinet.Silence{})
	seen := map[tank.Phase]bool{}
	for !m.state.Over() && m.state.Tick() < 20000 {
		m.step()
		hash := m.state.Hash()
		m.view.Update(m.state, m.events)
		m.draw(screens[0])
		m.view.DrawDemo(m.canvas, m.state, canvas.Rect{W: 100, H: 100})
		if m.state.Hash() != hash {
			t.Fatalf("tick %d: the view changed the state", m.state.Tick())
		}
		seen[m.state.Phase] = true
	}
	if !seen[tank.Victory] {
		t.Errorf("the match never reached its victory, only %v", seen)
	}
}

func TestEveryPhaseStaysInTheAreaAndOutOfTheCorner(t *testing.T) {
	m := newMatch(t, sim.Options{Seats: 2, Stage: 21}, cabinet.Silence{})
	m.play(700)
	m.frame.Seats = []cabinet.Seat{{Name: "WWWWWWWWWWWW"}, {Name: "一二三四五六七八九十甲乙", Bot: true}}
	m.frame.BestTicks, m.state.PhaseTicks = []int{4000}, 100
	for _, s := range screens {
		corner := s.area
		corner = corner.CutTop(cabinet.CornerSize)
		corner = corner.CutRight(cabinet.CornerSize)
		for m.state.Seats = 1; m.state.Seats <= sim.MaxSeats; m.state.Seats++ {
			// The surround comes first, and is all that may be under the client's button.
			m.begin(s)
			m.frame.Area = s.area
			p := m.view.painter(m.canvas, m.state, &m.frame)
			p.surround(arrange(s.area, s.scale, m.state.Seats, false).field)
			background := len(m.canvas.Quads())
			for m.state.Phase = range tank.Finished + 1 {
				for _, m.frame.Language = range languages {
					what := fmt.Sprintf("%s, %d seats, phase %d", s.name, m.state.Seats, m.state.Phase)
					m.draw(s)
					m.checkInside(t, what, s.onDevice(s.area))
					for _, q := range m.canvas.Quads()[background:] {
						if bounds(q).Overlaps(s.onDevice(corner)) {
							t.Fatalf("%s: a quad at %v is in the corner", what, bounds(q))
						}
					}
				}
			}
		}
	}
}

func TestTheFieldIsAsLargeAsFits(t *testing.T) {
	wantTilePixels := map[string]float32{
		"720p": 24, "1080p": 36, "800x600": 22, "portrait": 44, "portrait-full": 44,
		"landscape": 44, "narrow": 12, "smallest": 12,
	}
	for _, s := range screens {
		for seats := 1; seats <= 2; seats++ {
			got := arrange(s.area, s.scale, seats, false).field.W * s.scale / stages.Tiles
			if got != wantTilePixels[s.name] {
				t.Errorf("%s, %d seats: a tile is %v pixels, want %v", s.name, seats, got, wantTilePixels[s.name])
			}
		}
	}
}

func TestCardsKeepClearOfTheFieldAndEachOther(t *testing.T) {
	for w := float32(280); w < 1300; w += 23 {
		for h := float32(280); h < 1000; h += 29 {
			for i, seats := range []int{1, 2, 3, 4, 2, 3, 4} {
				versus := i >= sim.MaxSeats
				s := screen{scale: float32(1 + int(w+h)%4), area: canvas.Rect{X: 5, Y: 9, W: w, H: h}}
				l := arrange(s.area, s.scale, seats, versus)
				parts := append(l.seats[:seats:seats], l.field, l.stage, l.enemies, l.time, l.record, l.summary)
				parts = append(parts, l.teams[:]...)
				for i, part := range parts {
					overlaps := func(other canvas.Rect) bool { return s.onDevice(part).Overlaps(s.onDevice(other)) }
					if !s.onDevice(part).In(s.onDevice(s.area)) || slices.ContainsFunc(parts[:i], overlaps) {
						t.Fatalf("%v, %d seats: part %d is out of place in %v", s.area, seats, i, parts)
					}
				}
			}
		}
	}
}

func TestBlocksCoverEachStandingQuarterOnce(t *testing.T) {
	random := sim.Random(5)
	var world tank.World
	for y := range world.Terrain {
		for x := range world.Terrain[y] {
			world.Terrain[y][x] = min(stages.Tile(random.Below(40)), stages.Brick)
		}
	}
	var l layers
	l.read(&world.Terrain)
	const period = 8
	var covered [fieldCells][fieldCells]int
	for _, r := range l.brick.split(nil, period) {
		left, top := int(r.X/cellSize), int(r.Y/cellSize)
		for y := top; y < int(r.Bottom()/cellSize); y++ {
			for x := left; x < int(r.Right()/cellSize); x++ {
				covered[y][x]++
				if x/period != left/period || y/period != top/period {
					t.Fatalf("%v crosses the edge of the pattern", r)
				}
			}
		}
	}
	for y := range covered {
		for x, times := range covered[y] {
			standing := world.Wall(tank.Cell{X: int16(x), Y: int16(y)}) == stages.Brick
			if times > 1 || standing != (times == 1) {
				t.Fatalf("cell %d, %d: standing is %v, but it is covered %d times", x, y, standing, times)
			}
		}
	}
}

func TestCalmStopsShakeAndSlowsFlashing(t *testing.T) {
	m := newMatch(t, sim.Options{}, cabinet.Silence{})
	m.play(300)
	for _, m.frame.Calm = range []bool{false, true} {
		m.view.effects.Clear()
		m.draw(screens[0])
		still := slices.Clone(m.canvas.Quads())
		m.view.effects.Shake(20)
		m.draw(screens[0])
		if slices.Equal(still, m.canvas.Quads()) != m.frame.Calm {
			t.Errorf("calm is %v, and so is the shake", m.frame.Calm)
		}
	}
	const seconds = 4
	p, flashes := m.view.painter(m.canvas, m.state, &m.frame), 0
	for range seconds * sim.TicksPerSecond {
		was := p.flash()
		if m.step(); p.flash() && !was {
			flashes++
		}
	}
	if flashes == 0 || flashes >= 3*seconds {
		t.Errorf("%d flashes in %d calm seconds", flashes, seconds)
	}
}

func TestTheNewestDirectionWins(t *testing.T) {
	for hands, want := range map[*cabinet.Hands]sim.Buttons{
		{Held: sim.Right | sim.Up | sim.A, Newest: sim.Up}: sim.Up | sim.A,
		{Held: sim.Left}:      sim.Left,
		{Held: sim.B | sim.C}: 0,
	} {
		if got := new(view).Input(nil, 0, *hands).Buttons; got != want {
			t.Errorf("%+v gives %b, want %b", hands, got, want)
		}
	}
}
