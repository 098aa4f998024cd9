package solver

// campaign is one try at a level by a hunt: a rehearsal from the other end, a plan, and the hunt itself.
type campaign struct {
	puzzle *puzzle
	judge  *judge
	style  style

	rehearsal *hunt
	stalled   int64 // ticks
	planner   *planner
	hunt      *hunt
}

func newCampaign(p *puzzle, s style) *campaign {
	c := &campaign{puzzle: p, judge: p.judges[count(s.pull)], style: s}
	if other := p.judges[count(!s.pull)]; s.planned {
		s.loops = false
		c.rehearsal = newHunt(p, other, &rehearsal{way: other.way, back: c.judge.way, style: s}, s)
	} else {
		c.planner = newPlanner(c.judge.way, nil, false)
	}
	return c
}

func (c *campaign) step() outcome {
	switch {
	case c.hunt != nil:
		return c.hunt.step()
	case c.planner == nil:
		c.rehearse()
	case !c.planner.step():
		c.hunt = newHunt(c.puzzle, c.judge, c.planner.plan(c.style), c.style)
		c.rehearsal, c.planner = nil, nil
	}
	return going
}

// rehearse proves nothing, however it ends: it plays by other rules.
func (c *campaign) rehearse() {
	ticks, best := c.judge.ticks, c.rehearsal.best
	result := c.rehearsal.step()
	if c.stalled += c.judge.ticks - ticks; c.rehearsal.best != best {
		c.stalled = 0
	}
	if result != going || c.stalled > c.style.patience {
		c.planner = newPlanner(c.judge.way, c.rehearsal, c.style.layered)
	}
}

func (c *campaign) bytes() int {
	switch {
	case c.hunt != nil:
		return c.hunt.bytes()
	case c.rehearsal != nil:
		return c.rehearsal.bytes()
	}
	return 0
}

func (c *campaign) progress() int {
	switch {
	case c.hunt != nil:
		return int(c.hunt.best)
	case c.planner != nil:
		return -1 - len(c.planner.path)
	}
	return int(c.rehearsal.best)
}

func (c *campaign) positions() *tree {
	if c.hunt == nil {
		return nil
	}
	return c.hunt.tree
}
