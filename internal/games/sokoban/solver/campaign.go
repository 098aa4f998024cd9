package solver

// campaign is one try at a level by a hunt: a rehearsal from the other end, a plan, and the hunt itself.
type campaign struct {
	puzzle *puzzle
	judge  *judge
	style  style
	limit  int64 // ticks for the rehearsal

	rehearsal *hunt
	planner   *planner
	hunt      *hunt
}

func newCampaign(p *puzzle, pull bool, s style, rehearsalTicks int64) *campaign {
	c := &campaign{puzzle: p, judge: p.judges[count(pull)], style: s, limit: rehearsalTicks}
	if rehearsalTicks == 0 {
		c.planner = newPlanner(c.judge.way, nil, false)
		return c
	}
	other := p.judges[count(!pull)]
	rs := s
	rs.loops, rs.novelty, rs.order = 0 == 1, 0, 0
	c.rehearsal = newHunt(p, other, &rehearsal{way: other.way, back: c.judge.way, style: s}, rs)
	return c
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

func (c *campaign) step() outcome {
	switch {
	case c.hunt != nil:
		return c.hunt.step()
	case c.planner == nil:
		before := c.judge.ticks
		result := c.rehearsal.step()
		if c.limit -= c.judge.ticks - before; result != going || c.limit < 0 {
			c.planner = newPlanner(c.judge.way, c.rehearsal, c.style.layered)
		}
	case !c.planner.step():
		c.hunt = newHunt(c.puzzle, c.judge, c.planner.plan(c.style), c.style)
		c.rehearsal, c.planner = nil, nil
	}
	return going
}

func (c *campaign) positions() *tree {
	if c.hunt == nil {
		return nil
	}
	return c.hunt.tree
}
