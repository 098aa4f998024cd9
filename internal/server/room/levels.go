package room

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const maxFileNameRunes = 60

// takeLevels reads a host's file on a goroutine of its own, so that no relay waits for it.
func (r *room) takeLevels(file protocol.Levels) error {
	switch {
	case r.playing():
		return badSetup(errPlaying)
	case r.reading:
		return refuse(protocol.SlowDown)
	case file.Text == "":
		r.useLevels("", nil, 0)
		r.useMode(r.mode())
		return nil
	}
	r.reading = true
	game, host := r.game, r.host
	r.hub.workers.Go(func() {
		levels, err := readLevels(game, file.Text)
		r.do(func() {
			r.reading = false
			r.change()
			var refused *refusal
			if err != nil {
				refused = badSetup(err)
			} else if game == r.game {
				refused = r.offerLevels(file, levels)
			}
			if refused != nil && host.client != nil {
				host.client.send((*protocol.Refusal)(refused))
			}
		})
	})
	return nil
}

// offerLevels takes a file that has been read, unless the room could not start its first level.
func (r *room) offerLevels(file protocol.Levels, levels []sim.Level) *refusal {
	mode, err := r.game.Mode(r.game.ModeFor(levels, r.settings.Mode))
	if err = cmp.Or(err, checkStartPlaces(levels, 1, mode)); err != nil {
		return badSetup(err)
	}
	if !r.useLevels(file.File, levels, len(file.Text)) {
		return &refusal{Reason: protocol.ServerFull}
	}
	r.seeking = false
	return nil
}

func checkStartPlaces(levels []sim.Level, stage int, mode sim.Mode) error {
	if places := levels[stage-1].Seats; places != 0 && places < mode.MinSeats {
		return fmt.Errorf("stage %d has too few start places: it has %d, and mode %s needs %d",
			stage, places, mode.ID, mode.MinSeats)
	}
	return nil
}

// readLevels fails unless every level can be played, since a match runs on from one to the next.
func readLevels(game *sim.Game, text string) (levels []sim.Level, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("reading it failed: %v", fault)
		}
	}()
	if game.ReadLevels == nil {
		return nil, fmt.Errorf("%s has no levels", game.ID)
	}
	if levels, err = game.ReadLevels(text); err != nil {
		return nil, err
	}
	if len(levels) == 0 {
		return nil, errors.New("the file holds no level")
	}
	if len(levels) > sim.MaxLevels {
		return nil, fmt.Errorf("it has %d levels, over the limit of %d", len(levels), sim.MaxLevels)
	}
	if bad := slices.IndexFunc(levels, func(l sim.Level) bool { return l.Err != nil }); bad >= 0 {
		return nil, levels[bad].Err
	}
	size := 0
	for _, level := range levels {
		size += len(level.Text)
	}
	if size > protocol.MaxLevelBytes {
		return nil, fmt.Errorf("its levels come to more than the limit of %d MiB", protocol.MaxLevelBytes>>20)
	}
	return levels, nil
}

func (r *room) useLevels(file string, levels []sim.Level, bytes int) bool {
	if !r.hub.holdLevels(bytes - r.levelBytes) {
		return false
	}
	r.file, r.levels, r.levelBytes = protocol.Clean(file, maxFileNameRunes), levels, bytes
	r.settings.Stage, r.stageChanged, r.keeping.reshaped = 1, true, true
	if mode, err := r.game.Mode(r.game.ModeFor(levels, r.settings.Mode)); err == nil && levels != nil {
		r.useMode(mode)
	}
	r.unready()
	return true
}

func (r *room) preview() *protocol.Preview {
	levels := r.levels
	if levels == nil {
		levels = r.game.LevelsOf(r.mode())
	}
	if len(levels) == 0 {
		return &protocol.Preview{}
	}
	preview := &protocol.Preview{File: r.file, Stages: len(levels), Level: levels[r.settings.Stage-1]}
	for i, title := range preview.Level.Title {
		preview.Level.Title[i] = protocol.Clean(title, maxFileNameRunes)
	}
	if len(preview.Level.Text) > protocol.MaxPreviewBytes {
		preview.Level.Text = ""
	}
	return preview
}
