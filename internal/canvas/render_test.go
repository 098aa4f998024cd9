package canvas

import "testing"

func TestBlendingInLanesIsPlainArithmetic(t *testing.T) {
	for n := range uint32(200_000) {
		ink, tint, under := n*0x9e3779b1, n*0x85ebca6b, n*0xc2b2ae35
		want, alpha := opaque, tint>>24
		for shift := 0; shift < 24; shift += 8 {
			tinted := (ink >> shift & 0xff) * (tint >> shift & 0xff) / 0xff
			want |= (tinted*alpha + (under>>shift&0xff)*(0xff-alpha)) / 0xff << shift
		}
		if got := blend(coat(ink, tint), under, uint64(0xff-alpha)); got != want {
			t.Fatalf("%08x tinted %08x over %08x is %08x, want %08x", ink, tint, under, got, want)
		}
	}
}
