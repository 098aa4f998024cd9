package replay

import (
	"reflect"
	"slices"

	"gamebox/internal/sim"
)

const (
	// SavedBudget is the most memory that a timeline's saved states take, in bytes.
	SavedBudget = 32 << 20

	// States are this far apart until the budget is spent. Rewinding plays up to that many ticks in each frame.
	firstSpacingTicks = 2 * sim.TicksPerSecond
)

type checkpoint struct {
	state  sim.State
	cursor Cursor
	bytes  int
}

// checkpoints are states at even intervals, from the first tick. Over the budget, every other one goes.
type checkpoints struct {
	list    []checkpoint
	spacing int
	bytes   int
}

func newCheckpoints(first sim.State) checkpoints {
	c := checkpoints{spacing: firstSpacingTicks}
	c.offer(first, Cursor{})
	return c
}

// offer saves a state if it is the next that is due.
func (c *checkpoints) offer(state sim.State, cursor Cursor) {
	if cursor.Tick != len(c.list)*c.spacing {
		return
	}
	saved := checkpoint{state: state.Clone(), cursor: cursor}
	saved.bytes = weigh(reflect.ValueOf(saved.state), reflect.ValueOf(state))
	c.list, c.bytes = append(c.list, saved), c.bytes+saved.bytes
	for c.bytes > SavedBudget && len(c.list) > 1 {
		c.spacing *= 2
		c.drop(func(tick int) bool { return tick%c.spacing != 0 })
	}
}

// before is the last that is no later than a tick.
func (c *checkpoints) before(tick int) *checkpoint {
	return &c.list[min(tick/c.spacing, len(c.list)-1)]
}

func (c *checkpoints) cut(last int) { c.drop(func(tick int) bool { return tick > last }) }

func (c *checkpoints) drop(goes func(tick int) bool) {
	c.list = slices.DeleteFunc(c.list, func(saved checkpoint) bool { return goes(saved.cursor.Tick) })
	c.bytes = 0
	for _, saved := range c.list {
		c.bytes += saved.bytes
	}
}

// weigh is the memory that a clone points to and does not share with its original, so that no game need count its own.
func weigh(clone, original reflect.Value) (bytes int) {
	switch clone.Kind() {
	case reflect.Pointer:
		if clone.IsNil() || clone.Pointer() == original.Pointer() {
			return 0
		}
		if bytes = int(clone.Type().Elem().Size()); !original.IsNil() {
			bytes += weigh(clone.Elem(), original.Elem())
		}
	case reflect.Interface:
		if !clone.IsNil() && !original.IsNil() && clone.Elem().Type() == original.Elem().Type() {
			bytes = weigh(clone.Elem(), original.Elem())
		}
	case reflect.Struct:
		for i := range clone.NumField() {
			bytes += weigh(clone.Field(i), original.Field(i))
		}
	case reflect.Slice:
		if clone.Pointer() == original.Pointer() {
			return 0
		}
		bytes = clone.Cap() * int(clone.Type().Elem().Size())
		fallthrough
	case reflect.Array:
		// Elements are alike: if one owns nothing, the rest need no look.
		for i, owned := 0, 1; i < min(clone.Len(), original.Len()) && owned > 0; i++ {
			owned = weigh(clone.Index(i), original.Index(i))
			bytes += owned
		}
	}
	return bytes
}
