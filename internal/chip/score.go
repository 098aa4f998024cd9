// Package chip is a small synthesizer that plays scores kept as text, in the format of docs/sound.md.
// It turns a score into samples and must not know about devices, games or the clock.
package chip

const (
	// SampleRate is the number of frames in a second.
	SampleRate = 48000
	// BlockFrames is the number of frames in a Block. Notes start and envelopes turn only between blocks.
	BlockFrames = 96
	// BlocksPerSecond makes a block 2 ms long.
	BlocksPerSecond = SampleRate / BlockFrames

	blockMillis = 1000 / BlocksPerSecond
)

// Frame is one stereo sample. Full scale is -1 to 1; a loud score may go past it.
type Frame struct {
	Left, Right float32
}

// Block is the unit in which sound is rendered.
type Block [BlockFrames]Frame

// Score is a parsed tune or effect. It never changes, so any number of Synths may share it.
type Score struct {
	channels [][]note // each in order of time

	blocks     int // up to the end of the last note or rest
	loopBlock  int // where a repeat starts
	echoBlocks int // the echo's delay, or 0 for none
	tailBlocks int // how long releases and echoes ring after the end
}

// note is a sounding note. A rest is the gap between two of them.
type note struct {
	voice *voice
	pitch int // semitones, with middle C at 60

	start, end int // in blocks from the top of the score
}

// Blocks is the length of the score when played once, with the time it takes to die away.
func (s *Score) Blocks() int {
	return s.blocks + s.tailBlocks
}
