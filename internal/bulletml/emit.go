package bulletml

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
	switch e.name {
	case "action":
		if len(e.children) == 0 {
			c.emit(e, instruction{op: opPass})
		}
		for _, child := range e.children {
			c.write(child, used)
		}
	case "repeat":
		c.emit(e, instruction{op: opRepeat, word: uint16(used), count: c.count(e.child("times"))})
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
		c.emit(e, instruction{op: opWait, count: c.count(e)})
	case "vanish":
		c.emit(e, instruction{op: opVanish})
	case "changeDirection":
		c.emit(e, instruction{op: opTurn, count: c.count(e.child("term")), amount: c.quantity(e.child("direction"))})
	case "changeSpeed":
		c.emit(e, instruction{op: opPace, count: c.count(e.child("term")), amount: c.quantity(e.child("speed"))})
	case "accel":
		x, y := e.child("horizontal"), e.child("vertical")
		if c.horizontal {
			x, y = y, x
		}
		term := c.count(e.child("term"))
		c.emit(e, instruction{op: opAccel, count: term, amount: c.quantity(x), down: c.quantity(y)})
	}
}
