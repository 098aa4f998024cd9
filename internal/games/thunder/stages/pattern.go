package stages

import (
	"errors"
	"strings"

	"gamebox/internal/bulletml"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// PatternMode is the mode whose levels are lone BulletML files.
const PatternMode = "pattern"

// Where a lone pattern is fired from: the middle, and a quarter of the way down, as most are written for.
const beaconX, beaconY = FieldWidth / 2, FieldHeight / 4

func isXML(text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text, "\ufeff \t\r\n"), "<")
}

func patternLevel(xml string) sim.Level {
	return sim.Level{Title: patternTitle(xml), Text: xml, Mode: PatternMode}
}

// patternTitle is given by a first line such as <!-- Flak | 高射炮 -->.
func patternTitle(xml string) locale.Text {
	line, _, _ := strings.Cut(xml, "\n")
	if comment, ok := strings.CutPrefix(line, "<!--"); ok && strings.Contains(comment, "|") {
		comment, _, _ = strings.Cut(comment, "-->")
		if title, err := readTitle(comment); err == nil {
			return title
		}
	}
	return locale.Text{}
}

// ParsePattern makes a stage of a BulletML file, in which a Beacon fires it.
func ParsePattern(xml string) (*Stage, error) {
	if !isXML(xml) {
		return nil, errors.New("the pattern mode plays a BulletML file, and this is not one")
	}
	pattern, err := compile(xml, 0)
	if err != nil {
		return nil, err
	}
	stage := &Stage{Title: patternTitle(xml), Scenery: Sky, Patterns: []*bulletml.Pattern{pattern}}
	stage.add(Row{X: beaconX, Y: beaconY, Kind: Beacon, Path: Hover, Count: 1})
	return stage, nil
}

// compile compiles a pattern that follows some lines of its file.
func compile(xml string, linesBefore int) (*bulletml.Pattern, error) {
	pattern, err := compiled.get(xml)
	if fault, ok := errors.AsType[*bulletml.Error](err); ok {
		return nil, &bulletml.Error{Line: linesBefore + fault.Line, Cause: fault.Cause}
	}
	if err == nil && pattern.Tops() == 0 {
		err = errors.New(`the pattern has no action whose label starts with "top", so it would fire nothing`)
	}
	return pattern, atLine(max(linesBefore, 1), err)
}
