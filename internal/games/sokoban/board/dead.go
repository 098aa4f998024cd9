package board

// Dead reports an inside square from which a box could reach no goal, even with no other box in its way.
func (b *Board) Dead(s Square) bool {
	b.findDead.Do(b.pullFromGoals)
	return b.Inside(s) && !b.live[s]
}

func (b *Board) pullFromGoals() {
	b.live = make([]bool, b.Size())
	queue := b.Goals()
	for _, s := range queue {
		b.live[s] = true
	}
	for i := 0; i < len(queue); i++ {
		for _, d := range Dirs {
			to := b.Next(queue[i], d)
			if b.Inside(queue[i]) && b.Inside(to) && b.Inside(b.Next(to, d)) && !b.live[to] {
				b.live[to] = true
				queue = append(queue, to)
			}
		}
	}
}

// Stuck appends the boxes that can plainly never reach a goal: those on dead squares, and those off the goals
// that walls and other boxes hold fast. If there are any the position is lost; if not, it still may be.
func (p *Position) Stuck(stuck []Square) []Square {
	b := p.Board
	// Every box is taken for held, and then freed if it could move once the boxes already freed had gone.
	held := make([]bool, b.Size())
	for _, s := range p.boxes {
		held[s] = true
	}
	open := func(s Square) bool { return b.Inside(s) && !held[s] }
	slides := func(s Square, d Dir) bool {
		one, other := b.Next(s, d), b.Next(s, d.Opposite())
		return open(one) && open(other) && (!b.Dead(one) || !b.Dead(other))
	}
	queue := append([]Square(nil), p.boxes...)
	for i := 0; i < len(queue); i++ {
		if s := queue[i]; b.Inside(s) && held[s] && (slides(s, Left) || slides(s, Up)) {
			held[s] = false
			for _, d := range Dirs {
				queue = append(queue, b.Next(s, d))
			}
		}
	}
	for _, s := range p.boxes {
		if !b.Goal(s) && (held[s] || b.Dead(s)) {
			stuck = append(stuck, s)
		}
	}
	return stuck
}
