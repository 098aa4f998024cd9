package chip

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// voice is an instrument: a wave and the way it moves during a note.
type voice struct {
	wave *wave

	// Tone.
	dutyPercent  int
	sweepPercent int // how far the duty drifts each way
	cutoffHz     int

	// Loudness.
	volumePercent  int
	attackMillis   int
	decayMillis    int
	sustainPercent int
	releaseMillis  int
	gatePercent    int // the share of a note that is held before its release

	// Pitch.
	drumPitch      int // what the voice plays when a channel names it, or 0
	slidePerSecond int // semitones
	dropSemitones  int
	vibratoCents   int
	arpeggio       []int // semitones above the note
	arpeggioMillis int

	// Place.
	panPercent  int
	echoPercent int
}

// setting is one number that a voice line may give.
type setting struct {
	field           *int
	low, high, init int
}

func (v *voice) settings() map[string]setting {
	return map[string]setting{
		"duty":    {&v.dutyPercent, 5, 50, 50},
		"sweep":   {&v.sweepPercent, 0, 25, 0},
		"cutoff":  {&v.cutoffHz, 50, 20000, 9000},
		"volume":  {&v.volumePercent, 0, 100, 20},
		"attack":  {&v.attackMillis, 0, 5000, 0},
		"decay":   {&v.decayMillis, 1, 10000, 300},
		"sustain": {&v.sustainPercent, 0, 100, 0},
		"release": {&v.releaseMillis, 1, 5000, 30},
		"gate":    {&v.gatePercent, 1, 100, 100},
		"slide":   {&v.slidePerSecond, -1000, 1000, 0},
		"drop":    {&v.dropSemitones, -48, 48, 0},
		"vibrato": {&v.vibratoCents, 0, 1200, 0},
		"arptime": {&v.arpeggioMillis, 10, 1000, 40},
		"pan":     {&v.panPercent, -100, 100, 0},
		"echo":    {&v.echoPercent, 0, 100, 0},
	}
}

// parseVoice reads a wave's name followed by settings.
func parseVoice(words []string) (*voice, error) {
	if len(words) == 0 || waves[words[0]] == nil {
		return nil, errors.New("a voice needs a wave: pulse, triangle, noise or hiss")
	}
	v := &voice{wave: waves[words[0]]}
	settings := v.settings()
	for _, s := range settings {
		*s.field = s.init
	}
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		var err error
		switch s, known := settings[name]; {
		case known:
			*s.field, err = parseNumber(name, value, s.low, s.high)
		case name == "note":
			v.drumPitch, err = parsePitch(value)
		case name == "arp":
			v.arpeggio, err = parseArpeggio(value)
		default:
			err = fmt.Errorf("unknown setting %q", name)
		}
		if err != nil {
			return nil, err
		}
	}
	return v, nil
}

func parseArpeggio(list string) ([]int, error) {
	var offsets []int
	for word := range strings.SplitSeq(list, ",") {
		offset, err := parseNumber("arp", word, -36, 36)
		if err != nil {
			return nil, err
		}
		offsets = append(offsets, offset)
	}
	return offsets, nil
}

var semitonesAboveC = map[string]int{
	"c": 0, "c#": 1, "db": 1, "d": 2, "d#": 3, "eb": 3, "e": 4, "f": 5, "f#": 6,
	"gb": 6, "g": 7, "g#": 8, "ab": 8, "a": 9, "a#": 10, "bb": 10, "b": 11,
}

func parsePitch(word string) (int, error) {
	if last := len(word) - 1; last > 0 && word[last] >= '0' && word[last] <= '8' {
		if semitones, ok := semitonesAboveC[word[:last]]; ok {
			return 12*int(word[last]-'0'+1) + semitones, nil
		}
	}
	return 0, fmt.Errorf("%q is not a note such as c4, f#5 or bb2", word)
}

func parseNumber(what, word string, low, high int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %q", what, low, high, word)
	}
	return n, nil
}
