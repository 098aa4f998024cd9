package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

const (
	noCell = -1

	swipeReach = 0.36 * cellSide // a drag this long is a swap

	repeatAfterTicks, repeatTicks = 14, 4 // for a direction that is held
)

var ways = [...]struct {
	button sim.Buttons
	dx, dy int
}{{sim.Up, 0, -1}, {sim.Down, 0, 1}, {sim.Left, -1, 0}, {sim.Right, 1, 0}}

// hand is one player's cursor, selection and drag.
type hand struct {
	cursor   int
	glide    point // where the cursor is drawn
	keyed    bool  // keys or a pad moved it last
	pointed  bool  // a mouse or a finger has ever moved it
	hovering bool  // the mouse is on it
	gaze     point // what the characters look at
	onFinish bool  // it is on zen's button

	picked   uint16 // a tile's ID, so that the selection follows it down; 0 for none
	pickedAt int

	held      sim.Buttons
	heldTicks int
	grip      grip
}

// grip is a pointer that went down on a tile and has not yet swapped it.
type grip struct {
	tile       uint16 // 0 for none
	pointer    int
	from, pull point
	before     uint16 // the tile that was picked until then
}

func newHand() hand {
	cell := grid.At(grid.Size/2-1, grid.Size/2-1)
	return hand{cursor: cell, glide: middle(cell), gaze: middle(cell)}
}

// turn is one player's hands in one tick.
type turn struct {
	*view
	*hand
	state   *match3.State
	board   *match3.Board
	spot    *spot
	command sim.Command
}

// Input implements cabinet.View.
func (v *view) Input(state sim.State, seat int, hands cabinet.Hands) sim.Input {
	s := state.(*match3.State)
	t := turn{view: v, hand: &v.tables[seat].hand, state: s, board: &s.Boards[seat], spot: &v.layout.spots[seat]}
	if s.Phase > match3.Playing || t.board.Left {
		t.picked, t.grip = 0, grip{}
		return sim.Input{}
	}
	if cell := find(t.board, t.picked); cell == noCell {
		t.picked = 0
	} else if t.keyed {
		t.cursor = cell
	}
	t.keys(hands)
	if t.spot.zoom > 0 {
		t.pointers(hands)
	}
	if t.glide = t.glide.Toward(middle(t.cursor), 0.5); t.keyed {
		t.gaze = t.glide
	}
	return sim.Input{Command: t.command}
}

// find is the cell of a tile that is still in play.
func find(b *match3.Board, tile uint16) int {
	for cell := 0; cell < grid.Cells && tile != 0; cell++ {
		if t := &b.Tiles[cell]; t.ID == tile && t.Phase != match3.Popping {
			return cell
		}
	}
	return noCell
}

// beside is the cell so many steps from another, if that is on the board.
func beside(cell, dx, dy int) int {
	x, y := grid.XY(cell)
	if x, y = x+dx, y+dy; uint(x) >= grid.Size || uint(y) >= grid.Size {
		return noCell
	}
	return grid.At(x, y)
}

func (t *turn) keys(hands cabinet.Hands) {
	// Keys come in the order of their presses, which a slow frame may hold several of. A pad's show only as a change.
	pressed := hands.Held &^ t.held
	t.held = hands.Held
	t.heldTicks++
	for _, button := range hands.Presses {
		t.push(button)
		pressed &^= button
	}
	t.push(pressed)
	if t.heldTicks >= repeatAfterTicks && t.heldTicks%repeatTicks == 0 && t.picked == 0 {
		t.walk(hands.Held, false)
	}
}

func (t *turn) push(buttons sim.Buttons) {
	if !buttons.Has(sim.Directions | sim.A) {
		return
	}
	t.keyed, t.hovering, t.heldTicks = true, false, 0
	switch {
	case !buttons.Has(sim.A):
	case t.onFinish:
		t.command = sim.Command{Kind: match3.Finish}
	case t.picked != 0:
		t.picked = 0
	default:
		t.pick(t.cursor)
	}
	t.walk(buttons, true)
}

func (t *turn) walk(buttons sim.Buttons, fresh bool) {
	for _, way := range ways {
		if buttons.Has(way.button) {
			t.step(way.dx, way.dy, fresh)
		}
	}
}

// step moves the cursor, and with it the tile that is picked. In zen, a fresh press over the edge reaches the button.
func (t *turn) step(dx, dy int, fresh bool) {
	next := beside(t.cursor, dx, dy)
	switch {
	case t.picked != 0:
		t.swap(t.cursor, next)
		t.heldTicks = -repeatAfterTicks // a swap is often held a little long
		return
	case t.onFinish && fresh && dx+dy < 0:
		t.onFinish = false
	case t.onFinish:
		return
	case next != noCell:
		t.cursor = next
	case t.state.Mode == match3.Zen && fresh && dx+dy > 0:
		t.onFinish = true
	default:
		return
	}
	t.speaker.Play("step")
}

func (t *turn) pick(cell int) {
	if t.picked = t.board.Tiles[cell].ID; t.picked != 0 {
		t.pickedAt = t.now
		t.speaker.Play("pick")
	}
}

func (t *turn) swap(from, to int) {
	if to != noCell && t.board.Open.Has(to) {
		t.command, t.cursor = t.board.Command(match3.Move{From: from, To: to}), to
	}
	t.picked, t.grip = 0, grip{}
}
