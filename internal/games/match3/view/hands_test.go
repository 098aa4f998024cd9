package view

import (
	"slices"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

// keys are up, down, left, right and pick.
type keys [5]controls.Key

var (
	arrowKeys  = keys{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Z"}
	firstKeys  = keys{"W", "S", "A", "D", "F"}
	secondKeys = keys{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Comma"}
)

// steer makes a move with a seat's cursor, by pressing each of the ways, or after them the button that picks.
func (m *match) steer(seat int, move match3.Move, press func(button int)) {
	toward := func(from, to int) int {
		x, y := grid.XY(from)
		toX, toY := grid.XY(to)
		return slices.Index([]bool{toY < y, toY > y, toX < x, toX > x}, true)
	}
	for range 2 * grid.Size {
		if cursor := m.view.tables[seat].cursor; cursor != move.From {
			press(toward(cursor, move.From))
		}
	}
	press(len(ways))
	press(toward(move.From, move.To))
}

func (m *match) typing(k keys) func(int) { return func(button int) { m.Press(k[button]) } }

func (m *match) click(cell int) {
	x, y := m.pixel(cell)
	m.Devices.MouseX, m.Devices.MouseY = x, y
	m.Devices.Pointers = []controls.Pointer{{X: x, Y: y, Began: true}}
	m.Wait(3)
	m.Devices.Pointers[0].Ended = true
	m.Wait(1)
}

// swipe leaves the pointer down.
func (m *match) swipe(move match3.Move, touch bool) {
	x, y := m.pixel(move.From)
	toX, toY := m.pixel(move.To)
	m.Devices.Pointers = []controls.Pointer{{ID: 1, Touch: touch, X: x, Y: y, Began: true}}
	for range 4 {
		m.Wait(1)
		m.Devices.Pointers[0].X += (toX - x) / 4
		m.Devices.Pointers[0].Y += (toY - y) / 4
	}
}

func TestKeysSwap(t *testing.T) {
	m := start(t, desktop, sim.Options{}, person)
	m.steer(0, m.hint(0), m.typing(arrowKeys))
	m.expectSwaps(1)
	m.expectSound("pop-1")
}

func TestAPadSwaps(t *testing.T) {
	m := start(t, desktop, sim.Options{}, person)
	m.steer(0, m.hint(0), func(button int) {
		for _, held := range []sim.Buttons{sim.Up << button, 0} {
			m.Devices.Pads = []controls.Pad{{ID: 1, Buttons: held}}
			m.Wait(1)
		}
	})
	m.expectSwaps(1)
}

func TestAHeldKeyRepeatsAndStopsAtTheEdge(t *testing.T) {
	m := start(t, desktop, sim.Options{Mode: match3.Zen}, person)
	m.Hold("ArrowRight", "ArrowUp")
	m.Wait(60)
	if hand := &m.view.tables[0].hand; hand.cursor != grid.At(grid.Size-1, 0) || hand.onFinish {
		t.Errorf("the hand is %+v", hand)
	}
}

func TestTwoPlayersShareAKeyboard(t *testing.T) {
	m := start(t, desktop, sim.Options{Mode: match3.Versus}, person, person)
	m.steer(1, m.hint(1), m.typing(secondKeys))
	m.expectSwaps(0, 1)
	m.steer(0, m.hint(0), m.typing(firstKeys))
	m.expectSwaps(1, 1)
}

func TestTwoClicksSwap(t *testing.T) {
	m := start(t, desktop, sim.Options{}, person)
	move := m.hint(0)
	m.click((move.From + grid.Cells/2) % grid.Cells) // a far tile only moves the selection
	m.click(move.From)
	m.expectSwaps(0)
	m.click(move.To)
	m.expectSwaps(1)
}

func TestASecondClickPutsATileDown(t *testing.T) {
	m := start(t, desktop, sim.Options{}, person)
	move := m.hint(0)
	m.click(move.From)
	m.click(move.From)
	m.click(move.To)
	m.expectSwaps(0)
}

func TestTapsShorterThanATickSwap(t *testing.T) {
	m := start(t, phone, sim.Options{}, person)
	move := m.hint(0)
	m.TapAt(m.pixel(move.From))
	m.TapAt(m.pixel(move.To))
	m.expectSwaps(1)
}

func TestADragOrASwipeSwapsOnceBeforeItEnds(t *testing.T) {
	for _, touch := range []bool{false, true} {
		m := start(t, phone, sim.Options{Mode: match3.Versus}, person, idle)
		m.swipe(m.hint(0), touch)
		m.expectSwaps(1, 0)
		m.Wait(60)
		if first := slices.Index(m.played, "swap"); slices.Contains(m.played[first+1:], "swap") {
			t.Errorf("the pointer swapped again: %v", m.played)
		}
	}
}

func TestASwipeWithinOneTickSwaps(t *testing.T) {
	m := start(t, phone, sim.Options{}, person)
	fromX, fromY := m.pixel(m.hint(0).From)
	x, y := m.pixel(m.hint(0).To)
	m.Devices.Pointers = []controls.Pointer{
		{Touch: true, X: x, Y: y, DX: x - fromX, DY: y - fromY, Began: true, Ended: true},
	}
	m.expectSwaps(1)
}

func TestASwapThatMatchesNothingShakesItsHead(t *testing.T) {
	m := start(t, phone, sim.Options{}, person)
	move := match3.Move{From: 0, To: 1}
	for m.state.Boards[0].WouldMatch(move) {
		move.From, move.To = move.From+grid.Size, move.To+grid.Size
	}
	m.swipe(move, true)
	m.expectSwaps(0)
	m.expectSound("nope")
	p := m.view.painter(m.Canvas, m.state, nil)
	if stage := p.stage(0); p.pose(&stage, move.From).mood != cross {
		t.Error("the tile does not mind")
	}
}

func TestTheSelectionFollowsATileAsItFalls(t *testing.T) {
	m := start(t, desktop, sim.Options{}, person)
	b := &m.state.Boards[0]
	tile := b.Tiles[0].ID
	m.click(0)
	b.Tiles[grid.Size] = match3.Tile{}
	m.Wait(2)
	if p := m.view.painter(m.Canvas, m.state, nil); b.Tiles[grid.Size].ID != tile || p.stage(0).picked != grid.Size {
		t.Errorf("cell %d is picked", p.stage(0).picked)
	}
}

func TestZenFinishesByKeysAndByTouch(t *testing.T) {
	m := start(t, desktop, sim.Options{Mode: match3.Zen}, person)
	m.Press(slices.Repeat([]controls.Key{"ArrowRight"}, grid.Size)...)
	m.Press("Z")
	if m.state.Reason != match3.Retired {
		t.Error("keys did not finish the game")
	}
	m = start(t, phone, sim.Options{Mode: match3.Zen}, person)
	button := m.view.layout.finishButton()
	if m.TapAt(button.MidX()*m.UI.Scale, button.MidY()*m.UI.Scale); m.state.Reason != match3.Retired {
		t.Error("a tap did not finish the game")
	}
}
