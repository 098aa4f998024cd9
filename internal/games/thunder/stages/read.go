package stages

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gamebox/internal/bulletml"
	"gamebox/internal/sim"
)

// How a row says that it fires nothing.
const noPattern = "-"

// Read reads a player's file: stage tables, or one BulletML pattern. Each stage's text
// comes back with the built-in patterns that it names, so that it needs nothing else.
func Read(text string) ([]sim.Level, error) {
	if isXML(text) {
		level := patternLevel(bulletml.Text(text))
		_, level.Err = ParsePattern(level.Text)
		return []sim.Level{level}, nil
	}
	drafts := split(text, sim.MaxLevels)
	if len(drafts) > sim.MaxLevels {
		return nil, fmt.Errorf("the file has more than %d stages", sim.MaxLevels)
	}
	if !drafts[0].begun {
		return nil, errors.New("the file holds no stage and no pattern")
	}
	levels, bytes, enemies := make([]sim.Level, len(drafts)), 0, 0
	for i, d := range drafts {
		for _, row := range d.rows {
			if enemies += row.enemies(); enemies > MaxEntries {
				return nil, atLine(row.line, ErrTooManyEnemies)
			}
		}
		levels[i] = d.level()
		if bytes += len(levels[i].Text); bytes > sim.MaxFileBytes {
			return nil, atLine(d.first, fmt.Errorf("with the patterns that they name, the stages are over %d MiB",
				sim.MaxFileBytes>>20))
		}
	}
	return levels, nil
}

// ErrTooManyEnemies refuses stages past MaxEntries.
var ErrTooManyEnemies = fmt.Errorf("the stages have more than %d enemies in all", MaxEntries)

func (r *Row) enemies() int {
	if r.Mirror {
		return 2 * int(r.Count)
	}
	return int(r.Count)
}

// level checks a draft, and adds the patterns that it lacks to its text.
func (d *draft) level() sim.Level {
	level := sim.Level{Title: d.title, Err: d.err}
	if level.Err != nil {
		return level
	}
	var text strings.Builder
	text.WriteString(strings.Trim(strings.Join(d.lines, "\n"), "\n") + "\n")
	var added []string
	for _, row := range d.rows {
		level.Rows = append(level.Rows, strings.TrimSpace(d.lines[row.line-d.first]))
		if d.block(row.pattern) != nil || slices.Contains(added, row.pattern) {
			continue
		}
		if xml, ok := builtInPattern(row.pattern); ok {
			if added = append(added, row.pattern); len(added)+len(d.blocks) > maxPatterns {
				return sim.Level{Title: d.title, Err: atLine(row.line, errTooManyPatterns)}
			}
			text.WriteString("\npattern " + row.pattern + "\n" + xml)
		}
	}
	level.Text = text.String()
	_, level.Err = d.stage(added)
	return level
}

// Parse reads one stage as a setup holds it, with every pattern in its text.
func Parse(text string) (*Stage, error) {
	if isXML(text) {
		return nil, errors.New("this is a BulletML pattern, which only the pattern mode plays")
	}
	drafts := split(text, 1)
	if len(drafts) > 1 {
		return nil, atLine(drafts[1].first, errors.New("a second stage begins"))
	}
	return drafts[0].stage(nil)
}

// stage compiles a draft. Rows that name a promised pattern are let through, with none.
func (d *draft) stage(promised []string) (*Stage, error) {
	if d.err != nil {
		return nil, d.err
	}
	stage := &Stage{Title: d.title, Scenery: d.scenery, From: d.from}
	for _, b := range d.blocks {
		pattern, err := compile(strings.Join(b.lines, "\n"), b.line)
		if err != nil {
			return nil, err
		}
		stage.Patterns = append(stage.Patterns, pattern)
	}
	rows := slices.Clone(d.rows)
	slices.SortStableFunc(rows, func(a, b draftRow) int { return cmp.Compare(a.Time, b.Time) })
	for _, row := range rows {
		row.Pattern = slices.IndexFunc(d.blocks, func(b block) bool { return b.name == row.pattern })
		if row.Pattern == NoPattern && row.pattern != noPattern && !slices.Contains(promised, row.pattern) {
			return nil, atLine(row.line, fmt.Errorf(
				"there is no pattern %.40q in this stage, nor a built-in one; write - for none", row.pattern))
		}
		if row.Time >= d.from {
			stage.add(row.Row)
		}
	}
	if len(stage.Entries) == 0 {
		return nil, atLine(d.first, errors.New("the stage has no row of enemies to play"))
	}
	slices.SortStableFunc(stage.Entries, func(a, b Entry) int { return cmp.Compare(a.Time, b.Time) })
	return stage, nil
}

// add appends a row, and an entry for each of its enemies.
func (s *Stage) add(row Row) {
	index := len(s.Rows)
	if s.Rows = append(s.Rows, row); row.Kind.IsBoss() && index > 0 && s.Attacks(index-1) > 1 {
		return
	}
	for i := range row.Count {
		entry := Entry{Time: row.Time + i*row.Gap, Row: int32(index), X: row.X + i*row.StepX}
		if row.Mirror {
			twin := entry
			twin.Twin = true
			s.Entries = append(s.Entries, twin)
		}
		if i == row.Count-1 {
			entry.Drop = row.Drop
		}
		s.Entries = append(s.Entries, entry)
	}
}
