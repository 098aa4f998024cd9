package view

import (
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// picture is what a frame draws on a screen.
func (m *match) picture(s screen) []canvas.Quad {
	m.draw(s)
	return slices.Clone(m.canvas.Quads())
}

func TestOrdinaryMovementIsDrawnWithNoLag(t *testing.T) {
	for difficulty := range sim.Hard + 1 {
		m := newMatch(t, sim.Options{Seats: 2, Stage: 10, Difficulty: difficulty}, cabinet.Silence{})
		for range 4000 {
			m.step()
			for slot := range m.state.Tanks {
				if m.view.tankAt(m.state, slot) != pointAt(m.state.Tanks[slot].Centre()) {
					t.Fatalf("%v, tick %d: tank %d lags", difficulty, m.state.Tick(), slot)
				}
			}
		}
	}
}

func TestOnlyAShortJumpInOneLifeIsEased(t *testing.T) {
	for _, c := range []struct {
		pixels int16
		before tank.Life
		eased  bool
	}{{3, tank.Alive, true}, {20, tank.Alive, true}, {40, tank.Alive, false}, {8, tank.Spawning, false}} {
		m := newMatch(t, sim.Options{}, cabinet.Silence{})
		m.play(200)
		player := &m.state.Tanks[0]
		player.Life = c.before
		m.view.Update(m.state, nil)
		last := pointAt(player.Centre())
		player.X, player.Life = player.X+c.pixels, tank.Alive
		goal := pointAt(player.Centre())
		for frame := 1; frame <= glideTicks; frame++ {
			m.view.Update(m.state, nil)
			at, gliding := m.view.tankAt(m.state, 0), c.eased && frame < glideTicks
			if gliding && (at.X <= last.X || at.X >= goal.X) || !gliding && at != goal {
				t.Fatalf("%+v, frame %d: drawn at %v, between %v and %v", c, frame, at, last, goal)
			}
			last = at
		}
	}
}

func TestAResultWaitsUntilItIsSettled(t *testing.T) {
	m := newMatch(t, sim.Options{}, cabinet.Silence{})
	m.play(200)
	m.state.PhaseTicks = 40
	for phase, waits := range map[tank.Phase]bool{
		tank.Curtain: false, tank.Losing: true, tank.Tally: true, tank.Victory: true,
	} {
		m.state.Phase, m.frame.Unsettled = phase, 0
		offline := m.picture(screens[0])
		for _, m.frame.Unsettled = range []int{39, 40} {
			if hidden := len(m.picture(screens[0])) < len(offline); hidden != (waits && m.frame.Unsettled == 40) {
				t.Errorf("phase %d, %d ticks unsettled: hidden is %v", phase, m.frame.Unsettled, hidden)
			}
		}
	}
}

func TestTheThemePlaysOnUntilALossIsSure(t *testing.T) {
	var heard ear
	m := newMatch(t, sim.Options{}, &heard)
	m.play(200)
	heard.played, m.state.Phase = nil, tank.Losing
	for m.state.PhaseTicks = range 15 {
		if m.view.Update(m.state, nil); heard.music != "theme" || len(heard.played) != 0 {
			t.Fatalf("a loss that may be taken back sounds like %+v", heard)
		}
	}
	m.view.Update(m.state, []sim.Event{{Kind: tank.PhaseBegan, Source: int(tank.Losing)}})
	m.view.Update(m.state, nil)
	if heard.music != "" || !slices.Equal(heard.played, []string{"loss"}) {
		t.Errorf("a sure loss sounds like %+v", heard)
	}
}

func TestLateEventsRepeatNoSound(t *testing.T) {
	m := newMatch(t, sim.Options{}, cabinet.Silence{})
	m.play(200)
	var heard ear
	joined := newView(m.canvas, &heard)
	m.state.Phase, m.state.PhaseTicks = tank.Curtain, 3
	joined.Update(m.state, nil)
	joined.Update(m.state, []sim.Event{{Kind: tank.PhaseBegan, Source: int(tank.Curtain)}})
	joined.Update(m.state, []sim.Event{{Kind: sim.StageBegan}})
	if !slices.Equal(heard.played, []string{"start"}) {
		t.Errorf("joining at a later curtain plays %q", heard.played)
	}
}
