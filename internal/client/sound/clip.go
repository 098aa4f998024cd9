package sound

import "gamebox/internal/chip"

// restartBlocks is how long an effect plays before it can start over: two within 30 ms are heard as one.
const restartBlocks = chip.BlocksPerSecond * 30 / 1000

// clip is a loaded sound. Played as an effect, it is rendered block by block as it is first heard, and kept.
type clip struct {
	score  *chip.Score
	synth  *chip.Synth
	blocks []chip.Block // rendered so far

	playing bool
	hushed  bool    // it fades out in the next block
	at      int     // the next block
	gain    float32 // at the end of the last block

	// The play that a restart cut short, while it fades.
	cutAt, cutBlocks int
}

func (c *clip) start() {
	if c.synth == nil {
		c.synth = c.score.Once()
		c.blocks = make([]chip.Block, 0, c.score.Blocks())
	}
	if c.hushed = false; c.playing {
		if c.at < restartBlocks {
			return
		}
		c.cutAt = c.at
		c.cutBlocks = min(quickFadeBlocks, c.score.Blocks()-c.at)
	}
	c.playing = true
	c.at = 0
}

func (c *clip) addTo(mix *chip.Block, gain float32) {
	if c.hushed {
		gain, c.cutBlocks = 0, 0
	}
	if c.at == 0 {
		c.gain = gain
	}
	if c.cutBlocks > 0 {
		step := gain / quickFadeBlocks
		addFading(mix, c.block(c.cutAt), step*float32(c.cutBlocks), step*float32(c.cutBlocks-1))
		c.cutAt++
		c.cutBlocks--
	}
	addFading(mix, c.block(c.at), c.gain, gain)
	c.gain = gain
	c.at++
	c.playing = c.at < c.score.Blocks() && !c.hushed
}

func (c *clip) block(i int) *chip.Block {
	if i == len(c.blocks) {
		c.blocks = c.blocks[:i+1]
		c.synth.Render(&c.blocks[i])
	}
	return &c.blocks[i]
}
