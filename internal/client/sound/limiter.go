package sound

import (
	"math"

	"gamebox/internal/chip"
)

const (
	ceiling          = 0.9 // leaves room for a device that resamples
	recoveryPerBlock = 0.015
)

// limiter turns the mix down just before it would clip, and slowly back up. To see a peak coming it runs one
// block behind.
type limiter struct {
	held     chip.Block
	heldGain float32 // the most that the held block can bear
	gain     float32 // at the end of the last block
}

// limit swaps a block for the one before it, at a safe level.
func (l *limiter) limit(block *chip.Block) {
	next := *block
	nextGain := ceiling / max(peak(&next), ceiling)
	gain := min(l.gain+(1-l.gain)*recoveryPerBlock, l.heldGain, nextGain)
	*block = chip.Block{}
	addFading(block, &l.held, l.gain, gain)
	*l = limiter{held: next, heldGain: nextGain, gain: gain}
}

func peak(block *chip.Block) float32 {
	var highest float64
	for i := range block {
		highest = max(highest, math.Abs(float64(block[i].Left)), math.Abs(float64(block[i].Right)))
	}
	return float32(highest)
}
