package view

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

// picture is the whole map, as a ground paints it for a state.
func (g *ground) picture(s *artillery.State) []byte {
	g.follow(s)
	g.refresh(canvas.Rect{W: float32(s.Map.Width()), H: float32(s.Map.Height())})
	return slices.Clone(g.bitmap.Pixels.Pix)
}

func TestTheGroundFollowsCratersAndRollbacks(t *testing.T) {
	m := aiming(t, desktop)
	before, whole := m.state.Clone().(*artillery.State), m.ground.picture(m.state)
	m.touch(m.layout.buttons[artillery.Triple], 1)
	m.touch(m.layout.buttons[fireButton], 40)
	m.until(artillery.Settling)
	if dug := m.ground.picture(m.state); bytes.Equal(dug, whole) || !bytes.Equal(dug, new(ground).picture(m.state)) {
		t.Error("the craters differ from those painted afresh")
	}
	if !bytes.Equal(m.ground.picture(before), whole) {
		t.Error("a rollback left a scar")
	}
}

func TestTheCameraFollowsAShellThatTurnsAlongItsArc(t *testing.T) {
	m := aiming(t, phone)
	m.point(m.toward(60, 1), true, 1)
	m.touch(m.layout.buttons[fireButton], 110)
	p, frames := m.painter(m.canvas, m.state, &m.frame), m.art.casts[m.state.Active().Character].shell
	var shown []int
	for shell := &m.state.Shells[0]; shell.Flying; m.hold(cabinet.Hands{}, 1) {
		if !m.inSight(finePoint(shell.X, shell.Y)) {
			t.Fatalf("the shell is out of sight after %d ticks", shell.Ticks)
		}
		shown = append(shown, -slices.Index(frames, p.shellSprite(shell)))
	}
	if shown = slices.Compact(shown); len(shown) < 5 || !slices.IsSorted(shown) {
		t.Errorf("its frames are %v", shown)
	}
}

func TestEveryAnimationIsShown(t *testing.T) {
	m := aiming(t, desktop)
	p, seen := m.painter(m.canvas, m.state, &m.frame), map[canvas.Sprite]bool{}
	watch := func(held sim.Buttons, ticks int) {
		for range ticks {
			m.hold(cabinet.Hands{Held: held}, 1)
			seen[p.pose(0)] = true
		}
	}
	watch(0, fidgetPeriod)
	watch(sim.Right, 30)
	watch(sim.Up, 120)
	watch(sim.A, 10) // onto its own head
	watch(0, 120)
	m.state.Step([]sim.Input{{}, {Command: sim.Command{Kind: sim.Forfeit}}}, nil)
	watch(0, 200)
	c := &m.art.casts[m.state.Fighters[0].Character]
	for name, frames := range map[string]canvas.Frames{
		"idle": c.idle, "fidget": c.fidget, "walk": c.walk, "charge": c.charge, "hit": c.hit, "win": c.win,
	} {
		if slices.ContainsFunc(frames, func(s canvas.Sprite) bool { return !seen[s] }) {
			t.Errorf("a frame of %s never showed", name)
		}
	}
}

func TestAResultWaitsUntilItIsSettled(t *testing.T) {
	m := aiming(t, desktop)
	m.state.Phase, m.state.PhaseTicks, m.state.Winner = artillery.Ending, 40, 0
	quads := func(unsettled int) int {
		m.frame.Unsettled = unsettled
		m.draw()
		return len(m.canvas.Quads())
	}
	if sure, unsure := quads(10), quads(40); sure <= unsure {
		t.Errorf("%d quads show a sure result, and %d an unsure one", sure, unsure)
	}
}

func TestPartsKeepClearOfEachOtherAndOfTheCorner(t *testing.T) {
	for w := float32(280); w < 1300; w += 23 {
		for h := float32(280); h < 1000; h += 29 {
			for seats := 2; seats <= sim.MaxSeats; seats++ {
				area := canvas.Rect{X: 5, Y: 9, W: w, H: h}
				l := arrange(area, seats, int(w+h)%2 == 0)
				corner := canvas.Rect{X: area.Right() - cabinet.CornerSize, Y: area.Y}
				corner.W, corner.H = cabinet.CornerSize, cabinet.CornerSize
				gauges := []canvas.Rect{corner, l.chart, l.power, l.dial, l.stamina}
				for _, parts := range [][]canvas.Rect{
					slices.Concat(l.cards[:seats], l.buttons[:], gauges),
					slices.Concat(l.cards[:seats], []canvas.Rect{l.gauge, l.chart}),
					slices.Concat(l.choices[:], []canvas.Rect{corner, l.prompt, l.roster}),
				} {
					for i, part := range parts {
						overlaps := func(other canvas.Rect) bool {
							shared := part.Intersect(other)
							return shared.W*shared.H > 0
						}
						if part.W < 24 || part.Intersect(area) != part || slices.ContainsFunc(parts[:i], overlaps) {
							t.Fatalf("%v, %d seats: part %d is out of place in %v", area, seats, i, parts)
						}
					}
				}
			}
		}
	}
}

func TestEveryEventHasAScoreAndEveryScoreAUse(t *testing.T) {
	m := aiming(t, desktop)
	m.hold(cabinet.Hands{Held: sim.A}, m.state.Rules.Aim.ChargeTicks)
	m.state.Turns++
	for kind := artillery.Browsed; kind <= artillery.Ended; kind++ {
		name := m.soundOf(m.state, sim.Event{Kind: kind})
		if m.heard[name] = true; name == "" {
			t.Errorf("event %d is silent", kind)
		}
	}
	m.heard[m.soundOf(m.state, sim.Event{Kind: artillery.Ended, Value: artillery.NoWinner})] = true
	delete(m.heard, "")
	files, err := fs.Glob(Cabinet(game).Sounds, "*.chip")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(file, ".chip")
		if !m.heard[name] {
			t.Errorf("nothing plays %s", file)
		}
		delete(m.heard, name)
	}
	for name := range m.heard {
		t.Errorf("there is no score named %s", name)
	}
}

// BenchmarkBusiestFrame is six shells bursting, over and over, with the ground painted again under each.
func BenchmarkBusiestFrame(b *testing.B) {
	m := aiming(b, desktop)
	m.touch(m.layout.buttons[artillery.Double], 1)
	m.touch(m.layout.buttons[artillery.Triple], 1)
	m.touch(m.layout.buttons[fireButton], 60)
	var states []sim.State
	var events []sim.Events
	for m.state.Phase == artillery.Flying {
		var happened sim.Events
		if m.state.Step(make([]sim.Input, 2), &happened); len(states) > 0 || len(happened) > 0 {
			states, events = append(states, m.state.Clone()), append(events, happened)
		}
	}
	for i := 0; b.Loop(); i = (i + 1) % len(states) {
		m.state = states[i].(*artillery.State)
		m.Update(m.state, events[i])
		m.draw()
	}
}

// BenchmarkWholeMap paints every tile, which is more than any first frame does.
func BenchmarkWholeMap(b *testing.B) {
	s := newMatch(b, desktop).state
	for b.Loop() {
		new(ground).picture(s)
	}
}
