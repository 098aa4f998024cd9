package match3

import "gamebox/internal/games/match3/grid"

// maxCascade is where the count of a cascade's depth stops.
const maxCascade = 99

func deeper(depth uint8) uint8 { return min(depth+1, maxCascade) }

// clearMatches pops every match whose tiles have all landed. One that a falling
// tile is about to join waits for it, so that five never pop as three.
func (p *play) clearMatches() {
	p.stirred = false
	v := p.survey()
	var ready, landed grid.Set
	keep := v.falling
	for group := range v.groups {
		if group&v.falling != 0 {
			keep |= group
		} else {
			ready |= group
		}
	}
	for cell := range (p.Open &^ keep).Each() {
		switch t := &p.Tiles[cell]; {
		case ready.Has(cell):
			if t.Phase == Landed && t.Age == 0 {
				landed |= grid.Only(cell)
			}
			t.enter(Popping) // all at once, so that a special among them does not score the others again
		case t.Cascade != 0 && t.Resting():
			t.Cascade = 0 // it has landed with no match
		}
	}
	for group := range v.groups {
		if group&ready != 0 {
			p.clearGroup(group, v.specials, landed)
		}
	}
}

// groups yields each match: lines of one kind that touch.
func (v *survey) groups(yield func(grid.Set) bool) {
	for _, kind := range v.kinds[:grid.Kinds] {
		for lines := kind.Lines(); lines != 0; {
			group := lines.Group(lines.First())
			if lines &^= group; !yield(group) {
				return
			}
		}
	}
}

// clearGroup pops a match. A special that it earns takes the place of a plain tile, if possible the one that moved.
func (p *play) clearGroup(group, taken, landed grid.Set) {
	depth, kind := 1, p.Tiles[group.First()].Kind
	for cell := range group.Each() {
		depth = max(depth, int(p.Tiles[cell].Cascade))
	}
	special := earned(group)
	heart := heartOf(group, group&^taken, p.swapped, group.Across()&group.Upright(), landed)
	if taken.Has(heart) {
		special = grid.Plain
	}
	points := group.Count() * p.rules.Points.Tile
	if special != grid.Plain {
		points += p.achieve(specials[special].feat, heart)
	}
	if depth >= featCascade {
		points += p.achieve(cascaded, heart)
	}
	points = p.award(points, depth)
	p.emit(Matched, Happening{Cell: heart, Kind: kind, Special: special, Cascade: depth, Amount: points})
	for cell := range group.Each() {
		if special == grid.Plain {
			p.pop(cell, depth)
		} else if cell != heart {
			p.pop(cell, depth)
			p.Tiles[cell].From = uint8(heart)
		}
	}
	if special != grid.Plain {
		p.form(heart, special, depth)
	}
}

// earned is the special that a match of this shape makes.
func earned(group grid.Set) grid.Special {
	switch across, upright := group.Longest(); {
	case max(across, upright) >= 5:
		return grid.Rainbow
	case min(across, upright) >= 3:
		return grid.Bomb
	case across == 4:
		return grid.RowClearer
	case upright == 4:
		return grid.ColumnClearer
	}
	return grid.Plain
}

// heartOf picks a cell of a match, narrowing the choice by each preference that leaves any.
func heartOf(cells grid.Set, preferences ...grid.Set) int {
	for _, preferred := range preferences {
		if cells&preferred != 0 {
			cells &= preferred
		}
	}
	return cells.Nth(cells.Count() / 2)
}

// form turns a matched tile into a special. It counts as cleared, but stays.
func (p *play) form(cell int, special grid.Special, depth int) {
	p.count(cell)
	t := &p.Tiles[cell]
	t.enter(Forming)
	t.become(special)
	t.Cascade = deeper(uint8(depth))
	p.Made++
}

func (t *Tile) become(special grid.Special) {
	if t.Special = special; special == grid.Rainbow {
		t.Kind = grid.NoKind
	}
}

// pop clears a tile, and sets off its special.
func (p *play) pop(cell, depth int) {
	p.count(cell)
	t := &p.Tiles[cell]
	t.enter(Popping)
	t.From, t.Fuse, t.Cascade = uint8(cell), 0, uint8(depth)
	p.Cascade = max(p.Cascade, t.Cascade)
	p.BestCascade = max(p.BestCascade, t.Cascade)
	p.emit(Popped, Happening{Cell: cell, Kind: t.Kind, Special: t.Special, Cascade: depth})
	if t.Special != grid.Plain && !t.spent {
		p.setOff(cell)
	}
}

// count credits a cleared tile to the goals.
func (p *play) count(cell int) {
	t := &p.Tiles[cell]
	t.Curse, t.CurseTicks = NoCurse, 0
	if t.Kind != grid.NoKind {
		p.Collected[t.Kind]++
	}
	if p.Ice[cell] > 0 {
		p.Ice[cell]--
		p.emit(IceBroke, Happening{Cell: cell, Amount: int(p.Ice[cell])})
	}
}

// maxScore keeps half a day of zen within an int32.
const maxScore = 999_999_999

// award multiplies points by a cascade's depth, and returns what was scored.
func (p *play) award(points, depth int) int {
	if p.Left || p.state.Racing() && p.state.Phase != Playing {
		return 0
	}
	points *= min(depth, p.rules.Points.TopCascade)
	p.Score = int32(min(int(p.Score)+points, maxScore))
	return points
}

// achieve gives a big match the reward of its mode, and returns its points.
func (p *play) achieve(f feat, cell int) int {
	reward := &p.rules.Feats[f]
	switch {
	case !p.live():
	case p.state.Mode == Timed:
		p.state.winTime(reward.Ticks, cell)
	case p.state.Racing():
		p.state.attack(p.seat, cell, Locked, reward.Locks)
		p.state.attack(p.seat, cell, Hidden, reward.Hides)
	}
	return reward.Points
}
