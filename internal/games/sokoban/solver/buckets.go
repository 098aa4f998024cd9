package solver

// mostRanks bounds the queue's memory. No search that ranks so high could finish.
const mostRanks = 1 << 18

// buckets is a queue by rank, lowest first, and within a rank newest first.
type buckets struct {
	heads  []int32 // by rank: 1 more than an item's index
	lowest int
	items  paged[waiting]
	vacant int32
}

type waiting struct{ node, made, next int32 }

func (b *buckets) bytes() int { return 4*cap(b.heads) + b.items.bytes() }

func (b *buckets) push(rank int, item waiting) {
	rank = min(rank, mostRanks)
	if rank >= len(b.heads) {
		b.heads = append(b.heads, make([]int32, rank+1-len(b.heads))...)
	}
	item.next, b.lowest = b.heads[rank], min(b.lowest, rank)
	if b.vacant == 0 {
		b.heads[rank] = b.items.add(item) + 1
		return
	}
	slot := b.items.at(b.vacant - 1)
	b.heads[rank], b.vacant, *slot = b.vacant, slot.next, item
}

func (b *buckets) pop() (_ waiting, ok bool) {
	for ; b.lowest < len(b.heads); b.lowest++ {
		if head := b.heads[b.lowest]; head != 0 {
			slot := b.items.at(head - 1)
			b.heads[b.lowest], slot.next, b.vacant = slot.next, b.vacant, head
			return *slot, true
		}
	}
	return waiting{}, false
}
