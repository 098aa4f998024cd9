package collection

import (
	"errors"
	"fmt"
	"slices"
)

// Differs names the first thing that another collection does not have the same, or is nil.
func (c *Collection) Differs(other *Collection) error {
	if !c.equal(other.About) {
		return errors.New("the collection's title, author or notes differ")
	}
	if len(c.Levels) != len(other.Levels) {
		return fmt.Errorf("there are %d levels, not %d", len(other.Levels), len(c.Levels))
	}
	for i, level := range c.Levels {
		switch theirs := other.Levels[i]; {
		case !slices.Equal(level.Rows, theirs.Rows):
			return fmt.Errorf("level %d: the board differs", i+1)
		case !level.equal(theirs.About):
			return fmt.Errorf("level %d: the title, author or notes differ", i+1)
		case !slices.EqualFunc(level.Records, theirs.Records, Record.equal):
			return fmt.Errorf("level %d: the stored moves differ", i+1)
		}
	}
	return nil
}

func (a *About) equal(other About) bool {
	return a.Title == other.Title && a.Author == other.Author && slices.Equal(a.Notes, other.Notes)
}

func (r Record) equal(other Record) bool {
	return r.Title == other.Title && r.Moves == other.Moves && slices.Equal(r.Notes, other.Notes)
}
