package profile

import (
	"cmp"
	"slices"
)

type kind string

const (
	kindText     kind = "text"
	kindNumber   kind = "number"
	kindFurthest kind = "furthest"
	kindBest     kind = "best"
	kindScore    kind = "score"
)

// ranking says which records of one kind and key are worth keeping.
type ranking struct {
	keep    int
	compare func(a, b record) int // negative if a is the better
}

var rankings = map[kind]ranking{
	kindText:     {1, latestFirst},
	kindNumber:   {1, latestFirst},
	kindFurthest: {1, highestFirst},
	kindBest:     {1, lowestFirst},
	kindScore:    {10, highestFirst},
}

func latestFirst(a, b record) int {
	return cmp.Compare(b.Serial, a.Serial)
}

func highestFirst(a, b record) int {
	return cmp.Or(cmp.Compare(b.Value, a.Value), a.When.Compare(b.When))
}

func lowestFirst(a, b record) int {
	return cmp.Compare(a.Value, b.Value)
}

// order leaves no ties. Were two windows to break one differently, each would remove the record the other kept.
func order(a, b record) int {
	return cmp.Or(rankings[a.Kind].compare(a, b), cmp.Compare(a.Serial, b.Serial), cmp.Compare(a.name, b.name))
}

type tableID struct {
	kind kind
	key  string
}

// tables holds the best records of each kind and key, best first. What it ends up holding does not depend on the
// order in which they are added.
type tables map[tableID][]record

func (t tables) first(k kind, key string) (record, bool) {
	if table := t[tableID{k, key}]; len(table) > 0 {
		return table[0], true
	}
	return record{}, false
}

// add returns the record's rank from 1, or 0 if it is not kept, and the name of the record that now has no place,
// if there is one: r itself or the one it pushed out.
func (t tables) add(r record) (rank int, beaten string) {
	table := t[r.table()]
	keep := rankings[r.Kind].keep
	at, present := slices.BinarySearchFunc(table, r, order)
	if present {
		return at + 1, ""
	}
	twin := slices.IndexFunc(table, r.sameRun)
	if at >= keep || twin >= 0 && twin < at {
		return 0, r.name
	}
	if twin >= 0 {
		beaten = table[twin].name
		table = slices.Delete(table, twin, twin+1)
	}
	table = slices.Insert(table, at, r)
	if len(table) > keep {
		beaten = table[keep].name
		table = table[:keep]
	}
	t[r.table()] = table
	return at + 1, beaten
}

func (r record) sameRun(other record) bool {
	return r.Kind == kindScore && r.Text != "" && r.Text == other.Text
}
