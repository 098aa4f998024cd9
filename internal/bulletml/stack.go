package bulletml

import "fmt"

// measureStacks finds how much stack the scripts need.
//
// BulletML has no branches, and a repeat runs at least once. So a call that leads to recursion never returns, and can
// drop the whole stack. That makes every script's need known here, however long it recurses.
func (c *compiler) measureStacks() {
	for _, e := range c.queue {
		c.measure(c.routines[e])
	}
	for _, e := range c.queue {
		r := c.routines[e]
		if e.name == "bullet" {
			c.bulletWords = max(c.bulletWords, r.words)
		}
		// Any script might be the one to jump here.
		if r.endless {
			c.bulletWords, c.topWords = max(c.bulletWords, r.words), max(c.topWords, r.words)
		}
	}
	for _, top := range c.tops {
		c.topWords = max(c.topWords, top.words)
	}
}

func (c *compiler) measure(r *routine) {
	if r.measured || r.visiting {
		return
	}
	r.visiting, r.words = true, r.params
	for i := r.start; i < r.end; i++ {
		in := &c.code[i]
		switch in.op {
		case opRepeat:
			r.words = max(r.words, int(in.word)+1)
		case opCall:
			if c.measure(in.routine); in.routine.visiting || in.routine.endless {
				in.op, r.endless = opJump, true
			} else {
				r.words = max(r.words, int(in.word)+1+in.routine.words)
			}
		}
		if r.words > MaxStackWords && c.err == nil {
			c.err = &Error{int(in.line), fmt.Sprintf(
				"references, their params and repeats are nested past the limit of %d", MaxStackWords)}
		}
	}
	r.visiting, r.measured = false, true
}
