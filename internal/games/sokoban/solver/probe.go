package solver

const (
	probeTicks  = 6_000  // for one search
	shrinkTicks = 60_000 // for making a deadlock as small as it can be
	passedSlots = 1 << 15
)

// prober searches a corral with only its own boxes on the board. Taking boxes away can only help,
// so if those few cannot all be saved, the position is lost.
type prober struct {
	*judge
	lay    *layout
	seen   *table
	stack  []int32
	passed []uint32 // hashes of corrals not proved lost; a collision costs only a missed proof

	area, group set
	members     []spot
}

func newProber(j *judge) *prober {
	return &prober{
		judge: j, lay: newLayout(j.floor), seen: newTable(j.words), passed: make([]uint32, passedSlots),
		area: j.newSet(), group: j.newSet(),
	}
}

// trapped tries each corral that touches a box, and then all that adjoin them together.
func (p *prober) trapped(l *layout, beside, player spot) bool {
	var tried uint64
	for _, neighbour := range &p.ring[beside] {
		if zone := l.zone[neighbour]; zone > playerZone && tried>>(zone&63)&1 == 0 {
			tried |= 1 << (zone & 63)
			p.fence(l, zone)
			if p.probe(l, player) {
				return true
			}
		}
	}
	return p.spread(l, beside) && p.probe(l, player)
}

// fence takes for the area one corral, its boxes, and the boxes that touch those.
func (p *prober) fence(l *layout, zone uint16) {
	clear(p.area)
	p.members = append(p.members[:0], l.spotsOf(zone)...)
	for _, at := range p.members {
		p.area.add(at)
	}
	start := 0
	for range 2 {
		edge := p.members[start:]
		start = len(p.members)
		for _, at := range edge {
			for _, neighbour := range &p.next[at] {
				if l.zone[neighbour] == solid && !p.isWall(neighbour) && !p.area.has(neighbour) {
					p.area.add(neighbour)
					p.members = append(p.members, neighbour)
				}
			}
		}
	}
	p.spend(2 * len(p.members))
}

// spread takes for the area all that adjoins a box outside the player's zone. It reports a corral among that.
func (p *prober) spread(l *layout, from spot) (hasCorral bool) {
	clear(p.area)
	p.area.add(from)
	p.members = append(p.members[:0], from)
	for i := 0; i < len(p.members); i++ {
		for _, neighbour := range &p.next[p.members[i]] {
			if l.zone[neighbour] != playerZone && !p.isWall(neighbour) && !p.area.has(neighbour) {
				p.area.add(neighbour)
				p.members = append(p.members, neighbour)
				hasCorral = hasCorral || l.free(neighbour)
			}
		}
	}
	p.spend(2 * len(p.members))
	return hasCorral
}

// probe searches the area's boxes, and learns from them if they are lost.
func (p *prober) probe(l *layout, player spot) bool {
	for i := range p.group {
		p.group[i] = p.area[i] & l.boxes[i]
	}
	hash := p.group.hash(p.area.hash(0))
	slot := &p.passed[hash%passedSlots]
	if *slot == uint32(hash>>32) {
		return false
	}
	if !p.lost(p.group, player) {
		*slot = uint32(hash >> 32)
		return false
	}
	if p.patterns.bytes > p.budget/2 {
		return true
	}
	end := p.ticks + shrinkTicks
	for _, at := range p.group.list(p.members[:0]) {
		if p.group.remove(at); p.ticks > end || !p.lost(p.group, player) {
			p.group.add(at)
		}
	}
	p.lay.load(p.group)
	p.lay.walk(player)
	p.patterns.learn(p.lay)
	return true
}

// lost reports that no pushes bring the boxes to goals, clear them from the area or open every corral.
func (p *prober) lost(boxes set, player spot) bool {
	l := p.lay
	l.load(boxes)
	p.seen.clear()
	p.stack = p.stack[:0]
	p.spend(pageSize / 4)
	end := p.ticks + probeTicks
	if p.escapes(player, end) {
		return false
	}
	for len(p.stack) > 0 {
		i := p.stack[len(p.stack)-1]
		p.stack = p.stack[:len(p.stack)-1]
		l.load(p.seen.boxes(i))
		l.walk(p.seen.player(i))
		var room [32]shift
		for _, push := range p.pushes(l, l.boxes, p.open.allowed, room[:0]) {
			l.load(p.seen.boxes(i))
			l.move(push.from(), push.to())
			player := p.next[push.to()][push.side()]
			if !p.refuses(l, push.to(), player) && p.escapes(player, end) {
				return false
			}
		}
	}
	return true
}

// escapes clears away every box that can leave the area, and queues what remains unless that is plainly safe.
// Running out of time counts as safe.
func (p *prober) escapes(player spot, end int64) bool {
	l := p.lay
	first := l.walk(player)
	for cleared := true; cleared; {
		cleared = false
		for at := range l.boxes.all() {
			if p.ticks > end || l.ends[0]+l.boxes.count() == p.spots {
				return true
			}
			if p.leaves(at) {
				l.flip(at)
				first, cleared = min(first, l.widen(at)), true
			}
		}
	}
	if l.boxes.within(p.targets) {
		return true
	}
	if i, fresh := p.seen.add(l.boxes, first); fresh {
		p.stack = append(p.stack, i)
	}
	p.spend(10)
	return false
}

// leaves reports that a box can be pushed out of the area without plainly losing.
func (p *prober) leaves(at spot) bool {
	var room [4]shift
	for _, push := range p.pushesOf(p.lay, at, p.open.allowed, room[:0]) {
		if to := push.to(); !p.area.has(to) {
			p.lay.toggle(at, to)
			refused := p.refuses(p.lay, to, at)
			if p.lay.toggle(at, to); !refused {
				return true
			}
		}
	}
	return false
}
