package room

import (
	"errors"
	"fmt"
	"slices"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	maxFileNameRunes = 60
	maxDetailRunes   = 200
)

func badSetup(err error) *refusal {
	return &refusal{Reason: protocol.BadSetup, Detail: protocol.Clean(err.Error(), maxDetailRunes)}
}

var errPlaying = errors.New("a match is under way")

func (r *room) obeyHost(message protocol.Message) error {
	r.change()
	switch m := message.(type) {
	case *protocol.Kick:
		r.kick(m.Member)
	case *protocol.Stop:
		if r.playing() {
			r.referee.Stop()
			r.finishMatch()
			r.announce(protocol.Stopped, r.host)
		}
	case *protocol.Configure:
		if err := r.configure(m.Settings); err != nil {
			return badSetup(err)
		}
	case *protocol.SetBot:
		if r.playing() || m.Seat >= len(r.seats) || r.seats[m.Seat].Member != 0 {
			return refuse(protocol.NoSeat)
		}
		r.seats[m.Seat] = protocol.Seat{Bot: m.Bot, Skill: m.Skill}
		r.seatMembers()
		// A host with a seat holds the match back while choosing, so the guests need not agree again.
		if r.host.Ready = false; r.seatCount(r.host) == 0 {
			r.unready()
		}
	case *protocol.Regroup:
		if r.playing() {
			return badSetup(errPlaying)
		}
		if len(r.seats) > 1 {
			r.seats = slices.Concat(r.seats[:1], r.seats[2:], r.seats[1:2])
		}
		r.unready()
	case *protocol.Levels:
		return r.takeLevels(*m)
	}
	return nil
}

// unready makes everyone agree again, since the match is no longer the one that they agreed to.
func (r *room) unready() {
	for _, m := range r.members {
		m.Ready = false
	}
}

func (r *room) configure(s protocol.Settings) error {
	r.settings.Name, r.settings.Public = protocol.Clean(s.Name, protocol.MaxRoomNameRunes), s.Public
	if s.Name = r.settings.Name; s == r.settings {
		return nil
	}
	game := r.hub.game(s.Game)
	switch {
	case r.playing():
		return errPlaying
	case game == nil:
		return errors.New("the server has no such game")
	}
	mode, err := game.Mode(s.Mode)
	if err != nil {
		return err
	}
	if mode.Levels == sim.Made {
		return fmt.Errorf("%s %s cannot be played in a room", game.ID, mode.ID)
	}
	levels := r.levels
	keepsFile := game == r.game && levels != nil && game.ModeFor(levels, mode.ID) == mode.ID
	if !keepsFile {
		levels = game.LevelsOf(mode)
	}
	if last := max(len(levels), 1); s.Stage > last {
		return fmt.Errorf("there is no stage %d: the last is %d", s.Stage, last)
	}
	if !keepsFile {
		r.useLevels("", nil, 0)
	}
	r.game, r.settings, r.stageChanged = game, s, true
	r.useMode(mode)
	return nil
}

func (r *room) useMode(mode sim.Mode) {
	if r.settings.Mode = mode.ID; len(r.seats) != mode.MaxSeats {
		r.keepHostWithin(mode.MaxSeats)
		r.packSeats(mode.MaxSeats)
	}
	r.seatMembers()
	r.unready()
}

// takeLevels reads a host's file on a goroutine of its own, so that no relay waits for it.
func (r *room) takeLevels(file protocol.Levels) error {
	switch {
	case r.playing():
		return badSetup(errPlaying)
	case r.reading:
		return refuse(protocol.SlowDown)
	case file.Text == "":
		r.useLevels("", nil, 0)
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
			} else if game == r.game && !r.useLevels(file.File, levels, len(file.Text)) {
				refused = &refusal{Reason: protocol.ServerFull}
			}
			if refused != nil && host.client != nil {
				host.client.send((*protocol.Refusal)(refused))
			}
		})
	})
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
	r.settings.Stage, r.stageChanged = 1, true
	if mode, err := r.game.Mode(r.game.ModeFor(levels, r.settings.Mode)); err == nil && levels != nil {
		r.useMode(mode)
	}
	r.unready()
	return true
}

func (r *room) preview() *protocol.Preview {
	levels := r.levels
	if levels == nil {
		mode, _ := r.game.Mode(r.settings.Mode) // configure has checked it
		levels = r.game.LevelsOf(mode)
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
