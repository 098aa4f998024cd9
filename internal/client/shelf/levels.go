package shelf

import (
	"fmt"

	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

// Levels reads an item of a game, and fails unless a level of it can be played. Asking again costs little.
// Callers must not change the levels.
func (s *Shelf) Levels(game *sim.Game, item Item) ([]sim.Level, error) {
	known := s.read[item.ID]
	if known == nil {
		return s.parse(game, item)
	}
	if known.parsed != item.Text || item.Text == "" {
		known.parsed = item.Text
		known.levels, known.err = s.parse(game, item)
	}
	return known.levels, known.err
}

func (s *Shelf) parse(game *sim.Game, item Item) ([]sim.Level, error) {
	if item.Kind != Pack {
		return userfile.Levels(game, []byte(item.Text), unicode.UTF8)
	}
	if len(item.Parts) == 0 {
		return nil, locale.Errorf("the pack is empty", "关卡包是空的")
	}
	var all []sim.Level
	for _, id := range item.Parts {
		part, _ := s.stored(id)
		levels, err := s.Levels(game, part)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", part.Name, err)
		}
		if len(all) > 0 && levels[0].Mode != all[0].Mode {
			return nil, locale.Errorf("%s is for another mode than the levels before it",
				"%s 的模式与前面的关卡不同", part.Name)
		}
		all = append(all, levels...)
	}
	return all, nil
}

// KeepWin keeps a run that beats an item's level, in place of the last.
func (s *Shelf) KeepWin(id string, run *replay.Replay) error {
	return s.write(winPrefix+id, run.Encode())
}

// Win returns the last run that beat an item's level, or nil if there is none or the level has changed since.
// It decodes the run, so it is not for every frame.
func (s *Shelf) Win(game *sim.Game, item Item) *replay.Replay {
	if s.profile.Text(winPrefix+item.ID, "") == "" {
		return nil
	}
	levels, err := s.Levels(game, item)
	if err != nil || len(levels) != 1 {
		return nil
	}
	run, err := replay.Decode(s.profile.Data(winPrefix + item.ID))
	if err != nil || len(run.Setup.Levels) != 1 || run.Setup.Levels[0] != levels[0].Text {
		return nil
	}
	return run
}
