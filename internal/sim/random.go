package sim

// Random is a SplitMix64 generator. It is one word, so it lives in the state and is copied with it.
// Any value is a good seed.
type Random uint64

// Next returns 64 random bits.
func (r *Random) Next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 up to but not including n, which is at most 2^32.
func (r *Random) Below(n int) int { return int((r.Next() >> 32) * uint64(n) >> 32) }

// OneIn is true once in n calls, on average. It is never true for 0.
func (r *Random) OneIn(n int) bool { return n > 0 && r.Below(n) == 0 }

// Abs is the size of a number without its sign.
func Abs[T ~int | ~int16 | ~int32](v T) T { return max(v, -v) }
