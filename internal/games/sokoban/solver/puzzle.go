package solver

import "gamebox/internal/games/sokoban/board"

const forward, backward = 0, 1

// puzzle is what all the searches of one position share.
type puzzle struct {
	*floor
	boxes, goals set
	player       spot // the first of the player's zone
	packed       bool // every box begins on a goal, so the end may be a position already seen

	spare  *layout
	trip   *trip
	judges [2]*judge
	trees  [2][]*tree // of the searches under way, for those from the other end to meet
	effort Effort
}

// newPuzzle is not ok if a box or a goal that is walled off spoils the level, or if there is no box to push.
func newPuzzle(start *board.Position) (_ *puzzle, ok bool) {
	b := start.Board
	f := newFloor(b)
	p := &puzzle{floor: f, boxes: f.newSet(), goals: f.newSet(), spare: newLayout(f), trip: newTrip(f)}
	ok = true
	for s := range board.Square(b.Size()) {
		box, goal := start.BoxAt(s) >= 0, b.Goal(s)
		if !b.Inside(s) {
			ok = ok && box == goal
			continue
		}
		if box {
			p.boxes.add(f.spotOf[s])
		}
		if goal {
			p.goals.add(f.spotOf[s])
		}
	}
	p.spare.load(p.boxes)
	p.player, p.packed = p.spare.walk(f.spotOf[start.Player]), start.Astray() == 0
	return p, ok && p.boxes.count() > 0
}

// prepare does a little of the work that a direction needs first. It returns false when there is none left.
func (p *puzzle) prepare(direction, budget int) bool {
	if p.judges[direction] != nil {
		return p.judges[direction].measure()
	}
	var w *way
	if direction == forward {
		w = newWay(p.spare, p.trip, false, p.boxes, p.goals)
		w.players = []spot{p.player}
	} else {
		w = newWay(p.spare, p.trip, true, p.goals, p.boxes)
		w.players = p.endings()
	}
	p.judges[direction] = newJudge(w, budget)
	return true
}

// endings gives the first spot of each zone in which the player might finish.
func (p *puzzle) endings() (players []spot) {
	l := p.spare
	l.load(p.goals)
	for at := range spot(p.spots) {
		if l.free(at) {
			l.walk(at)
			break
		}
	}
	for zone := range l.markCorrals() {
		players = append(players, l.spotsOf(uint16(playerZone + zone))[0])
	}
	return players
}
