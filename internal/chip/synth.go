package chip

const (
	echoFeedback  = 0.4
	audibleEchoes = 3
	endFadeBlocks = 10
)

// Synth plays one score. It is not safe for concurrent use.
type Synth struct {
	score    *Score
	loops    bool
	block    int // the position in the score
	channels [maxChannels]channel

	echoes []Block // a ring, as long as the delay
	echoAt int
}

// Once returns a Synth that plays the score through and is silent after Blocks blocks.
func (s *Score) Once() *Synth {
	return &Synth{score: s, echoes: make([]Block, s.echoBlocks)}
}

// Loop returns a Synth that plays the score for ever. Each repeat starts at its loop line, or else at the top.
func (s *Score) Loop() *Synth {
	synth := s.Once()
	synth.loops = true
	return synth
}

// Render writes the next block. It allocates nothing.
func (s *Synth) Render(out *Block) {
	*out = Block{}
	if s.block >= s.score.Blocks() {
		return
	}
	following := s.block + 1
	repeats := s.loops && following == s.score.blocks
	if repeats {
		following = s.score.loopBlock
	}
	var send [BlockFrames]float32
	for i, notes := range s.score.channels {
		c := &s.channels[i]
		if startsAt(notes, c.next, s.block) {
			c.strike(notes[c.next])
			c.next++
		}
		for repeats && c.next > 0 && notes[c.next-1].start >= following {
			c.next--
		}
		if c.voice != nil {
			c.render(out, &send, startsAt(notes, c.next, following))
		}
	}
	s.addEcho(out, &send)
	if remaining := s.score.Blocks() - s.block; remaining <= endFadeBlocks {
		fadeOut(out, remaining)
	}
	s.block = following
}

func startsAt(notes []note, i, block int) bool {
	return i < len(notes) && notes[i].start == block
}

// addEcho bounces the sent sound from left to right and back.
func (s *Synth) addEcho(out *Block, send *[BlockFrames]float32) {
	if len(s.echoes) == 0 {
		return
	}
	// Keeps a dying echo out of the subnormal numbers, which are slow.
	const floor = 1e-20
	delayed := &s.echoes[s.echoAt]
	for i := range out {
		left, right := delayed[i].Left, delayed[i].Right
		out[i].Left += left
		out[i].Right += right
		delayed[i] = Frame{send[i] + right*echoFeedback + floor, left * echoFeedback}
	}
	s.echoAt = (s.echoAt + 1) % len(s.echoes)
}

func fadeOut(out *Block, remainingBlocks int) {
	for i := range out {
		gain := float32(remainingBlocks*BlockFrames-i-1) / (endFadeBlocks * BlockFrames)
		out[i].Left *= gain
		out[i].Right *= gain
	}
}
