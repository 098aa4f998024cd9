package chip

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	defaultTempo = 120
	stepsPerBeat = 4
	stepsPerBar  = 16

	maxChannels = 8
	maxWords    = 50000 // after repeats and phrases are written out
	maxSeconds  = 300
)

// parser holds what the lines so far have said.
type parser struct {
	tempo     int // beats a minute
	echoSteps int
	loopStep  int

	voices  map[string]*voice
	phrases map[string][]string
	parts   []*part

	line  int
	words int // written out so far
}

// Parse reads a score. Its error is one line that names the line of text at fault.
func Parse(text string) (*Score, error) {
	p := parser{tempo: defaultTempo, voices: map[string]*voice{}, phrases: map[string][]string{}}
	for line := range strings.Lines(text) {
		p.line++
		words := strings.Fields(line)
		if i := slices.IndexFunc(words, startsComment); i >= 0 {
			words = words[:i]
		}
		if len(words) == 0 {
			continue
		}
		if err := p.statement(words[0], words[1:]); err != nil {
			return nil, fmt.Errorf("line %d: %w", p.line, err)
		}
	}
	if len(p.parts) == 0 || p.parts[0].step == p.loopStep {
		return nil, fmt.Errorf("line %d: the score ends with nothing to play", max(p.line, 1))
	}
	if uneven, err := p.checkLengths(); err != nil {
		return nil, fmt.Errorf("line %d: %w", uneven.line, err)
	}
	return p.score(), nil
}

// startsComment looks at the first letter only, since a sharp is also written #.
func startsComment(word string) bool {
	return word[0] == '#'
}

func (p *parser) statement(head string, rest []string) error {
	if name, ok := strings.CutSuffix(head, ":"); ok {
		return p.extendPart(name, rest)
	}
	var err error
	switch head {
	case "tempo":
		if len(p.parts) > 0 {
			return errors.New("the tempo must come before the channels")
		}
		p.tempo, err = parseNumber(head, strings.Join(rest, " "), 30, 1500)
	case "echo":
		p.echoSteps, err = parseNumber(head, strings.Join(rest, " "), 1, stepsPerBar)
	case "voice":
		err = define(p.voices, head, rest, parseVoice)
	case "phrase":
		err = define(p.phrases, head, rest, p.writeOut)
	case "loop":
		err = p.markLoop(rest)
	default:
		err = fmt.Errorf("%q is not tempo, echo, voice, phrase, loop or a channel's name with a colon", head)
	}
	return err
}

// define adds a voice or a phrase, named by the first word, to its table.
func define[T *voice | []string](
	table map[string]T, kind string, words []string, parse func([]string) (T, error),
) error {
	if len(words) == 0 {
		return fmt.Errorf("a %s needs a name", kind)
	}
	if _, taken := table[words[0]]; taken {
		return fmt.Errorf("%s %q is already defined", kind, words[0])
	}
	value, err := parse(words[1:])
	table[words[0]] = value
	return err
}

// writeOut replaces each $phrase and each word*count by the words it stands for.
func (p *parser) writeOut(words []string) ([]string, error) {
	var out []string
	for _, word := range words {
		word, times, repeated := strings.Cut(word, "*")
		count := 1
		if repeated {
			var err error
			if count, err = parseNumber("a repeat", times, 1, 64); err != nil {
				return nil, err
			}
		}
		body := []string{word}
		if name, ok := strings.CutPrefix(word, "$"); ok {
			if body, ok = p.phrases[name]; !ok {
				return nil, fmt.Errorf("unknown phrase %q", name)
			}
		}
		if p.words += count * len(body); p.words > maxWords {
			return nil, fmt.Errorf("the score has more than %d words when written out", maxWords)
		}
		out = append(out, slices.Repeat(body, count)...)
	}
	return out, nil
}

func (p *parser) markLoop(rest []string) error {
	if len(rest) > 0 || p.loopStep > 0 || len(p.parts) == 0 {
		return errors.New("loop stands alone on its line, once, after an introduction")
	}
	p.loopStep = p.parts[0].step
	_, err := p.checkLengths()
	return err
}

// checkLengths finds a channel that is not as long as the first.
func (p *parser) checkLengths() (*part, error) {
	first := p.parts[0]
	for _, other := range p.parts {
		if other.step != first.step {
			return other, fmt.Errorf("channel %q is %d steps long but %q is %d",
				other.name, other.step, first.name, first.step)
		}
	}
	return nil, nil
}

// blockAt rounds a position rather than each length, so that channels never drift apart.
func (p *parser) blockAt(step int) int {
	stepsPerMinute := p.tempo * stepsPerBeat
	return (step*60*BlocksPerSecond + stepsPerMinute/2) / stepsPerMinute
}

func (p *parser) score() *Score {
	s := &Score{
		blocks:     p.blockAt(p.parts[0].step),
		loopBlock:  p.blockAt(p.loopStep),
		echoBlocks: p.blockAt(p.echoSteps),
	}
	releaseMillis := 0
	for _, v := range p.voices {
		releaseMillis = max(releaseMillis, v.releaseMillis)
	}
	s.tailBlocks = releaseMillis/blockMillis + audibleEchoes*s.echoBlocks + endFadeBlocks
	for _, part := range p.parts {
		s.channels = append(s.channels, part.notes)
	}
	return s
}
