package solver

import (
	"slices"
	"unsafe"
)

const (
	pageBits = 7
	pageSize = 1 << pageBits
)

// paged is a list that grows without ever copying, which would hold up a frame and double the memory.
type paged[T any] struct {
	pages []*[pageSize]T
	size  int32
}

func (p *paged[T]) at(i int32) *T { return &p.pages[i>>pageBits][i&(pageSize-1)] }

func (p *paged[T]) add(item T) int32 {
	if int(p.size>>pageBits) == len(p.pages) {
		p.pages = append(p.pages, new([pageSize]T))
	}
	*p.at(p.size) = item
	p.size++
	return p.size - 1
}

func (p *paged[T]) bytes() int { return len(p.pages) * int(unsafe.Sizeof([pageSize]T{})) }

// none is the index of no entry.
const none = -1

// table numbers positions as they are added. It compares whole positions, so a hash collision loses none.
// It grows by linear hashing: a bucket at a time.
type table struct {
	words   int
	keys    []set // a page of positions each
	entries paged[entry]
	buckets paged[int32]
	mask    uint32 // covers the buckets as they will be when this round of splitting ends
}

type entry struct {
	hash   uint32
	next   int32
	player spot
}

func newTable(words int) *table {
	t := &table{words: words}
	t.clear()
	return t
}

func (t *table) clear() {
	t.entries.size, t.buckets.size, t.mask = 0, 0, pageSize-1
	for range pageSize {
		t.buckets.add(none)
	}
}

func (t *table) size() int32 { return t.entries.size }

func (t *table) bytes() int {
	return len(t.keys)*pageSize*t.words*8 + t.entries.bytes() + t.buckets.bytes()
}

func (t *table) boxes(i int32) set {
	return t.keys[i>>pageBits][int(i&(pageSize-1))*t.words:][:t.words]
}

func (t *table) player(i int32) spot { return t.entries.at(i).player }

func (t *table) bucket(hash uint32) *int32 {
	i := int32(hash & t.mask)
	if i >= t.buckets.size {
		i = int32(hash & (t.mask >> 1))
	}
	return t.buckets.at(i)
}

func (t *table) find(boxes set, player spot) int32 {
	return t.findHashed(boxes, player, uint32(boxes.hash(uint64(player))))
}

func (t *table) findHashed(boxes set, player spot, hash uint32) int32 {
	i := *t.bucket(hash)
	for i != none {
		e := t.entries.at(i)
		if e.hash == hash && e.player == player && slices.Equal(t.boxes(i), boxes) {
			break
		}
		i = e.next
	}
	return i
}

// add gives a position's number, and whether it is new.
func (t *table) add(boxes set, player spot) (i int32, fresh bool) {
	hash := uint32(boxes.hash(uint64(player)))
	if i = t.findHashed(boxes, player, hash); i != none {
		return i, false
	}
	bucket := t.bucket(hash)
	i = t.entries.add(entry{hash, *bucket, player})
	*bucket = i
	if int(i>>pageBits) == len(t.keys) {
		t.keys = append(t.keys, make(set, pageSize*t.words))
	}
	copy(t.boxes(i), boxes)
	if t.entries.size > t.buckets.size {
		t.split()
	}
	return i, true
}

func (t *table) split() {
	if uint32(t.buckets.size) > t.mask {
		t.mask = t.mask<<1 | 1
	}
	old := t.buckets.at(t.buckets.add(none) & int32(t.mask>>1))
	i := *old
	for *old = none; i != none; {
		e := t.entries.at(i)
		bucket := t.bucket(e.hash)
		i, e.next, *bucket = e.next, *bucket, i
	}
}
