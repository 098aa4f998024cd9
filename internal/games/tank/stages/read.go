package stages

import (
	"fmt"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var errNoStage = locale.Errorf("line 1: no stage here: expected 26 rows of 26 tiles, or a stage in JSON",
	"第 1 行：没有关卡，应为 26 行、每行 26 格，或 JSON 格式的关卡")

// Parse reads one stage in our format. The rules can play any stage that it returns.
func Parse(text string) (Stage, error) {
	sections, err := splitStages(text)
	if err != nil {
		return Stage{}, err
	}
	if len(sections) > 1 {
		return Stage{}, sections[1].first().errorf("a second stage begins where only one is expected",
			"这里只能有一关")
	}
	stage, err := sections[0].parse()
	if err != nil {
		return Stage{}, err
	}
	return stage, nil
}

// Read reads a file in any known format, told by its content. A stage that cannot be
// played comes back with its Err; the error is for a file in which no stage can be made out.
func Read(text string) ([]sim.Level, error) {
	if title, source, ok := findJSON(text); ok {
		doc, err := decodeJSON(source)
		if err != nil {
			return nil, err
		}
		return []sim.Level{newLevel(doc.stage(title))}, nil
	}
	sections, err := splitStages(text)
	if err != nil {
		return nil, err
	}
	levels := make([]sim.Level, len(sections))
	for i, section := range sections {
		levels[i] = newLevel(section.parse())
	}
	return levels, nil
}

func newLevel(s Stage, err error) sim.Level {
	if err != nil {
		return sim.Level{Title: s.Title, Err: err}
	}
	level := sim.Level{Title: s.Title, Text: s.Text(), Rows: s.Terrain.rows(playedLetters)}
	if s.Versus {
		level.Mode = VersusMode
	}
	return level
}

func checkSize(text string) error {
	if len(text) > sim.MaxFileBytes {
		return locale.Errorf("the file is over the limit of %d MiB", "文件超过 %d MiB 的上限", sim.MaxFileBytes>>20)
	}
	return nil
}

// quote shows a piece of the input in an error, which must stay one short line.
func quote(text string) string {
	const longest = 24
	count := 0
	for i := range text {
		if count++; count > longest {
			return fmt.Sprintf("%q...", text[:i])
		}
	}
	return fmt.Sprintf("%q", text)
}
