package bulletml

import "fmt"

func (c *compiler) here() int32 { return int32(len(c.code)) }

func (c *compiler) emit(e *element, in instruction) {
	if in.line = int32(e.line); len(c.code) == MaxCommands {
		c.failf(e, "there are more than %d commands", MaxCommands)
	}
	c.code = append(c.code, in)
}

func (c *compiler) writeRoutine(e *element) {
	r := c.routines[e]
	r.start, r.params = c.here(), c.params[e]
	if e.name == "action" {
		c.write(e, r.params)
	} else {
		c.writeBullet(e, r)
	}
	c.emit(e, instruction{op: opReturn})
	r.end = c.here()
}

// writeBullet puts a bullet's actions before its references, as libbulletml runs them.
func (c *compiler) writeBullet(e *element, r *routine) {
	for _, name := range []string{"action", "actionRef"} {
		for _, child := range e.children {
			if child.name != name {
				continue
			}
			if c.here() != r.start {
				c.emit(child, instruction{op: opPause})
			}
			c.write(child, r.params)
		}
	}
}

// write compiles a command, given how many words of the frame are in use.
func (c *compiler) write(e *element, used int) {
	plain := func(op opcode, child *element) {
		if child != nil {
			c.emit(e, instruction{op: op, word: uint16(used), amount: c.quantity(child)})
		}
	}
	plain(opTerm, e.child("term"))
	switch e.name {
	case "action":
		if len(e.children) == 0 {
			c.emit(e, instruction{op: opPass})
		}
		for _, child := range e.children {
			c.write(child, used)
		}
	case "repeat":
		plain(opRepeat, e.child("times"))
		body := c.here()
		for _, child := range e.children {
			c.write(child, used+1)
		}
		if c.here() == body {
			c.failf(e, "<repeat> has no action")
		}
		c.emit(e, instruction{op: opLoop, word: uint16(used), next: body})
	case "actionRef":
		c.emit(e, instruction{op: opCall, word: uint16(used), routine: c.routine(c.target(e)), args: c.args(e)})
	case "fire":
		c.emit(e, instruction{op: opFire, fire: c.fire(e)})
	case "fireRef":
		c.emit(e, instruction{op: opFire, fire: c.fire(c.target(e)), args: c.args(e)})
	case "wait":
		plain(opWait, e)
	case "vanish":
		c.emit(e, instruction{op: opVanish})
	case "changeDirection":
		plain(opTurn, e.child("direction"))
	case "changeSpeed":
		plain(opPace, e.child("speed"))
	case "accel":
		x, y := e.child("horizontal"), e.child("vertical")
		if c.horizontal {
			x, y = y, x
		}
		plain(opDriftX, x)
		plain(opDriftY, y)
	}
}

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
		if in.op == opRepeat {
			r.words = max(r.words, int(in.word)+1)
		} else if in.op == opCall {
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
