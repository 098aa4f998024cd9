package chip

import "math"

const (
	silentLevel = 1e-4
	fallPerTime = 4 // a decay or release falls to 1/e⁴, about 2%, in its stated time

	dropSeconds        = 0.02
	vibratoHz          = 5.5
	vibratoRiseSeconds = 0.35 // so that short notes stay straight
	sweepHz            = 0.9

	lowestHz, topHz = 8, 12000 // where a slide stops
	fullTurn        = 1 << 32  // of a phase
)

// channel plays one note at a time.
type channel struct {
	next int // the index of the note to come

	// The note that is sounding, if voice is not nil.
	note
	age, heldBlocks int
	decay, release  float64 // what a block leaves of the way to go
	smoothing       float32 // of the low-pass filter

	level    float64 // the envelope, from 0 to 1
	gain     float32 // at the end of the last block
	phase    uint32
	filtered float32
}

func (c *channel) strike(n note) {
	v := n.voice
	c.note = n
	c.age = 0
	c.heldBlocks = max(1, (n.end-n.start)*v.gatePercent/100)
	c.decay = math.Exp(-fallPerTime * blockMillis / float64(v.decayMillis))
	c.release = math.Exp(-fallPerTime * blockMillis / float64(v.releaseMillis))
	c.smoothing = float32(1 - math.Exp(-2*math.Pi*float64(v.cutoffHz)/SampleRate))
	c.level = 0
}

func (c *channel) advanceEnvelope() {
	attackBlocks := max(1, c.voice.attackMillis/blockMillis)
	switch {
	case c.age >= c.heldBlocks:
		c.level *= c.release
	case c.age < attackBlocks:
		c.level = float64(c.age+1) / float64(attackBlocks)
	default:
		sustain := percent(c.voice.sustainPercent)
		c.level = sustain + (c.level-sustain)*c.decay
	}
}

// hertz is the pitch of the moment, without vibrato.
func (c *channel) hertz(seconds float64) float64 {
	v := c.voice
	pitch := float64(c.pitch) + float64(v.slidePerSecond)*seconds
	if v.dropSemitones != 0 {
		pitch += float64(v.dropSemitones) * math.Exp(-seconds/dropSeconds)
	}
	if len(v.arpeggio) > 0 {
		pitch += float64(v.arpeggio[c.age*blockMillis/v.arpeggioMillis%len(v.arpeggio)])
	}
	const pitchOfA4, hzOfA4 = 69, 440
	return min(max(hzOfA4*math.Exp2((pitch-pitchOfA4)/12), lowestHz), topHz)
}

// vibrato is the factor on the pitch.
func (c *channel) vibrato(seconds float64) float64 {
	if c.voice.vibratoCents == 0 {
		return 1
	}
	cents := float64(c.voice.vibratoCents) * min(seconds/vibratoRiseSeconds, 1)
	return math.Exp2(cents / 1200 * math.Sin(2*math.Pi*vibratoHz*seconds))
}

// gap is how far apart the wave's two readings are, as a phase.
func (c *channel) gap(seconds float64) uint32 {
	v := c.voice
	turns := v.wave.gap
	if turns == 0 {
		turns = percent(v.dutyPercent)
		if v.sweepPercent != 0 {
			turns += percent(v.sweepPercent) * math.Sin(2*math.Pi*sweepHz*seconds)
		}
	}
	return uint32(int64(turns * fullTurn))
}

// render adds the next block of the note to out, and its share of it to echo. When another note is about to cut
// this one off, the block ends in silence, so that the change does not click.
func (c *channel) render(out *Block, echo *[BlockFrames]float32, cut bool) {
	v := c.voice
	c.advanceEnvelope()
	ends := cut || c.level < silentLevel
	target := float32(c.level * percent(v.volumePercent))
	if ends {
		target = 0
	}
	seconds := float64(c.age) / BlocksPerSecond
	hz := c.hertz(seconds)

	// The loop below is nearly all the cost of sound. It has no branch, which Go's wasm makes dear.
	var (
		table    = v.wave.table(hz)
		bits     = v.wave.bits & 31
		shift    = (32 - bits) & 31
		stride   = uint32(int64(hz * c.vibrato(seconds) * v.wave.speed / SampleRate * fullTurn))
		gap      = c.gap(seconds)
		left     = float32(min(1, 1-percent(v.panPercent)))
		right    = float32(min(1, 1+percent(v.panPercent)))
		send     = float32(percent(v.echoPercent))
		gain     = c.gain
		ramp     = (target - gain) / BlockFrames
		phase    = c.phase
		filtered = c.filtered
	)
	for i := range out {
		sample := reading(table, phase, bits, shift) - reading(table, phase+gap, bits, shift)
		phase += stride
		filtered += (sample - filtered) * c.smoothing
		gain += ramp
		sample = filtered * gain
		out[i].Left += sample * left
		out[i].Right += sample * right
		echo[i] += sample * send
	}
	c.phase = phase
	c.filtered = filtered
	c.gain = target
	c.age++
	if ends {
		c.voice = nil
	}
}

// reading interpolates a table: the phase's top bits are the index, and the rest the way to the next value.
func reading(table []float32, phase, bits, shift uint32) float32 {
	i := int(phase >> shift)
	next := table[i+1]
	return table[i] + (next-table[i])*float32(int64(phase<<bits))*(1.0/fullTurn)
}

func percent(n int) float64 {
	return float64(n) / 100
}
