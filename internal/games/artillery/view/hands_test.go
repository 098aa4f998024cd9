package view

import (
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

func TestPlayersAtOneScreenPickOneAfterAnother(t *testing.T) {
	m := newMatch(t, phone)
	first, second := &m.state.Fighters[0], &m.state.Fighters[1]
	was := second.Character
	m.press(sim.Left)
	m.hold(cabinet.Hands{Held: sim.A}, 10)
	if first.Character != artillery.Frog || !first.Ready || second.Character != was || second.Ready {
		t.Fatalf("one press leaves %+v and %+v", first, second)
	}
	if m.touch(m.layout.choices[artillery.Penguin], 1); second.Character != artillery.Penguin || !second.Ready {
		t.Errorf("a tap leaves %+v", second)
	}
}

func TestTheMouseAimsTurnsAndCharges(t *testing.T) {
	m := aiming(t, desktop)
	f := m.state.Active()
	for _, want := range []artillery.Shot{{Angle: 20, Facing: 1}, {Angle: 60, Facing: -1}, {Angle: 90, Facing: -1}} {
		at := m.toward(want.Angle, want.Facing)
		m.hold(cabinet.Hands{MouseMoved: true, MouseX: at.X, MouseY: at.Y}, 1)
		if f.Angle != want.Angle || f.Facing != want.Facing || m.state.Charging() {
			t.Fatalf("pointing at %d on side %d aims at %d on side %d", want.Angle, want.Facing, f.Angle, f.Facing)
		}
	}
	if m.press(sim.Down); f.Angle != 89 {
		t.Errorf("a key after the mouse aims at %d", f.Angle)
	}
	m.point(m.toward(33, 1), false, 50)
	if f.Last.Angle != 33 || f.Last.Facing != 1 || int(f.Last.Power) != m.state.Rules.PowerAfter(50) {
		t.Errorf("it fired at %d on side %d with power %d", f.Last.Angle, f.Last.Facing, f.Last.Power)
	}
}

func TestFingersPlayAWholeTurn(t *testing.T) {
	for _, area := range []canvas.Rect{phone, {W: 633, H: 292}} {
		m := aiming(t, area)
		f, buttons := m.state.Active(), m.layout.buttons
		x := f.X
		if m.touch(buttons[rightButton], 20); f.X <= x {
			t.Errorf("%v: it did not walk", area)
		}
		m.point(m.toward(30, 1), true, 5)
		m.touch(buttons[raiseButton], 1)
		m.touch(buttons[artillery.Boost], 3)
		if f.Angle != 31 || f.Shots != 0 || !m.state.Items.Has(artillery.Boost) {
			t.Errorf("%v: the angle is %d, after %d shots, with items %b", area, f.Angle, f.Shots, m.state.Items)
		}
		if m.touch(buttons[fireButton], 40); int(f.Last.Power) != m.state.Rules.PowerAfter(40) {
			t.Errorf("%v: it fired with power %d", area, f.Last.Power)
		}
	}
}

func TestKeysAndPadsTakeEveryItem(t *testing.T) {
	for item := range artillery.ItemKinds {
		for name, take := range map[string]func(*match){
			"digit":  func(m *match) { m.hold(cabinet.Hands{Keys: []string{"Digit" + itemKeys[item:item+1]}}, 1) },
			"numpad": func(m *match) { m.hold(cabinet.Hands{Keys: []string{"Numpad" + itemKeys[item:item+1]}}, 1) },
			"pad": func(m *match) {
				for range item + 1 {
					m.press(sim.B)
				}
				m.press(sim.C)
			},
		} {
			m := aiming(t, desktop)
			m.state.Active().Health--
			if take(m); m.state.Items != artillery.Items(0).With(item) {
				t.Errorf("item %d by %s gives %b", item, name, m.state.Items)
			}
		}
	}
}

func TestAStickThatLeansBothWaysOnlyAims(t *testing.T) {
	m := aiming(t, desktop)
	was := *m.state.Active()
	m.hold(cabinet.Hands{Held: sim.Up | sim.Right, StickX: 0.5, StickY: -0.8}, 30)
	if f := m.state.Active(); f.X != was.X || f.Angle <= was.Angle {
		t.Errorf("it went from %d to %d, and its aim from %d to %d", was.X, f.X, was.Angle, f.Angle)
	}
}

func TestADragThatOutlastsATurnNeverFires(t *testing.T) {
	m := aiming(t, desktop)
	m.press(sim.A)
	m.point(effects.Pt(300, 150), false, 600)
	if m.state.Turn != 1 || m.state.Phase != artillery.Aiming || m.state.Active().Shots != 0 {
		t.Errorf("seat %d is in phase %d after %d shots", m.state.Turn, m.state.Phase, m.state.Active().Shots)
	}
}

func TestThePlayerCanLookAround(t *testing.T) {
	m := aiming(t, phone)
	own, edge := middleOf(m.state.Active()), pointAt(m.state.Map.Width(), m.state.Map.Height()/2)
	if m.inSight(edge) {
		t.Fatal("the far edge is already in sight")
	}
	if m.point(chartLens(m.state.Map, m.layout.chart).toScreen(edge), true, 60); !m.inSight(edge) || m.inSight(own) {
		t.Error("the minimap did not move the camera")
	}
	m.press(sim.Up)
	if m.hold(cabinet.Hands{}, 60); !m.inSight(own) {
		t.Error("aiming did not bring it back")
	}
	m.hold(cabinet.Hands{Keys: []string{lookKey}}, 1)
	if m.hold(cabinet.Hands{}, 60); !m.inSight(edge) || !m.inSight(point{}) {
		t.Error("the whole map is not in sight")
	}
}
