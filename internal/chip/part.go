package chip

import (
	"fmt"
	"slices"
	"strings"
)

// part is a channel while it is being read.
type part struct {
	name  string
	line  int // the last that added to it
	notes []note
	step  int // the length so far

	// Both carry over from one note to the next.
	voice     *voice
	noteSteps int
}

func (p *parser) extendPart(name string, words []string) error {
	i := slices.IndexFunc(p.parts, func(t *part) bool { return t.name == name })
	if i < 0 {
		if len(p.parts) == maxChannels {
			return fmt.Errorf("a score has at most %d channels", maxChannels)
		}
		if p.loopStep > 0 {
			return fmt.Errorf("channel %q is missing before the loop", name)
		}
		i = len(p.parts)
		p.parts = append(p.parts, &part{name: name, noteSteps: 1})
	}
	p.parts[i].line = p.line
	words, err := p.writeOut(words)
	if err != nil {
		return err
	}
	for _, word := range words {
		if err := p.addWord(p.parts[i], word); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) addWord(t *part, word string) error {
	if word == "|" {
		if over := t.step % stepsPerBar; over != 0 {
			return fmt.Errorf("the bar line falls %d steps into bar %d", over, t.step/stepsPerBar+1)
		}
		return nil
	}
	if name, ok := strings.CutPrefix(word, "@"); ok {
		if t.voice = p.voices[name]; t.voice == nil {
			return fmt.Errorf("unknown voice %q", name)
		}
		return nil
	}
	return p.addNote(t, word)
}

// addNote reads a note, a drum or a rest, with its length if it gives one.
func (p *parser) addNote(t *part, word string) error {
	name, length, timed := strings.Cut(word, ":")
	var err error
	if timed {
		if t.noteSteps, err = parseNumber("a length", length, 1, 256); err != nil {
			return err
		}
	}
	n := note{voice: t.voice, start: p.blockAt(t.step), end: p.blockAt(t.step + t.noteSteps)}
	t.step += t.noteSteps
	if n.end > maxSeconds*BlocksPerSecond {
		return fmt.Errorf("the score is longer than %d seconds", maxSeconds)
	}
	if name == "r" {
		return nil
	}
	if drum := p.voices[name]; drum != nil && drum.drumPitch != 0 {
		n.voice = drum
		n.pitch = drum.drumPitch
	} else if n.pitch, err = parsePitch(name); err != nil {
		return err
	}
	if n.voice == nil {
		return fmt.Errorf("choose a voice with @name before the note %q", name)
	}
	t.notes = append(t.notes, n)
	return nil
}
