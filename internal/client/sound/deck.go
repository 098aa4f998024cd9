package sound

import (
	"slices"

	"gamebox/internal/chip"
)

// deck streams one looping sound, and fades out those it played before.
type deck struct {
	fadeBlocks int
	current    *clip // nil for silence
	tracks     []track
}

type track struct {
	synth *chip.Synth
	gain  float32 // at the end of the last block
	fall  float32 // the gain lost in a block once the track is replaced; until then 0
}

func (t track) silent() bool {
	return t.gain == 0
}

func (t track) finished() bool {
	return t.fall > 0 && t.silent()
}

func (d *deck) change(next *clip) {
	if next == d.current {
		return
	}
	d.current = next
	d.tracks = slices.DeleteFunc(d.tracks, track.silent)
	for i := range d.tracks {
		t := &d.tracks[i]
		t.fall = max(t.fall, t.gain/float32(d.fadeBlocks))
	}
	if next != nil {
		d.tracks = append(d.tracks, track{synth: next.score.Loop()})
	}
}

// addTo plays a block of each track. A track that is paused or turned right down waits, and costs nothing.
func (d *deck) addTo(mix *chip.Block, gain float32, paused bool) {
	const quickStep = 1.0 / quickFadeBlocks
	if paused {
		gain = 0
	}
	for i := range d.tracks {
		t := &d.tracks[i]
		target := gain
		if t.fall > 0 {
			target = min(gain, max(t.gain-t.fall, 0))
		}
		target = min(max(target, t.gain-quickStep), t.gain+quickStep)
		if t.silent() && target == 0 {
			continue
		}
		var block chip.Block
		t.synth.Render(&block)
		addFading(mix, &block, t.gain, target)
		t.gain = target
	}
	d.tracks = slices.DeleteFunc(d.tracks, track.finished)
}
