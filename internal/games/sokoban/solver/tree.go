package solver

import "slices"

// outcome is how a search stands after a step.
type outcome uint8

const (
	going     outcome = iota
	arrived           // the tree's route is set
	exhausted         // every position that could lead to a solution has been tried
)

// tree is the positions that one search has reached, and how.
type tree struct {
	*judge
	puzzle *puzzle
	lay    *layout
	fencer *fencer
	table  *table
	links  paged[link]
	route  []leg
}

type link struct {
	parent int32
	by     shift
}

// leg is a part of a solution: a box pushed some way, leaving the player in the same zone as a spot.
type leg struct{ from, to, player spot }

func newTree(p *puzzle, j *judge, words int) *tree {
	return &tree{judge: j, puzzle: p, lay: newLayout(j.floor), fencer: newFencer(j.way), table: newTable(words)}
}

func (t *tree) bytes() int { return t.table.bytes() + t.links.bytes() }

// add gives a position's number, and whether it is new.
func (t *tree) add(key set, player spot, from link) (i int32, fresh bool) {
	t.spend(12 + t.words + int(min(t.table.size()>>12, 25))) // a large table misses the cache
	if i, fresh = t.table.add(key, player); fresh {
		t.links.add(from)
	}
	return i, fresh
}

// arrives reports that the layout, reached by a link, is the end or is known to a search from the other end.
func (t *tree) arrives(player spot, from link) bool {
	boxes := t.lay.boxes
	if boxes.within(t.targets) && (!t.pull || player == t.puzzle.player) {
		t.route = t.legs(from)
		return true
	}
	for _, other := range t.puzzle.trees[count(!t.pull)] {
		t.spend(6 + int(min(other.table.size()>>12, 25)))
		if i := other.table.find(boxes, player); i != none {
			first, second := t.legs(from), other.legs(*other.links.at(i))
			if t.pull {
				first, second = second, first
			}
			t.route = append(first, second...)
			return true
		}
	}
	return false
}

// legs is the path between a root and the end of a link, as pushes in the order of play.
func (t *tree) legs(last link) (legs []leg) {
	for l := last; l.parent != none; l = *t.links.at(l.parent) {
		if t.pull {
			legs = append(legs, leg{l.by.to(), l.by.from(), t.table.player(l.parent)})
		} else {
			legs = append(legs, leg{l.by.from(), l.by.to(), t.next[l.by.to()][l.by.side()]})
		}
	}
	if !t.pull {
		slices.Reverse(legs)
	}
	return legs
}
