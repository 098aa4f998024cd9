package room

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const maxDetailRunes = 200

func badSetup(err error) *refusal {
	return &refusal{Reason: protocol.BadSetup, Detail: protocol.Clean(err.Error(), maxDetailRunes)}
}

var errPlaying = errors.New("a match is under way")

func (r *room) obeyHost(message protocol.Message) error {
	r.change()
	switch m := message.(type) {
	case *protocol.Kick:
		return r.kick(m.Member)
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
	game := sim.Find(r.hub.games, s.Game)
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
	if len(levels) > 0 {
		if err := checkStartPlaces(levels, s.Stage, mode); err != nil {
			return err
		}
	}
	if !keepsFile {
		r.useLevels("", nil, 0)
	}
	r.game, r.settings, r.stageChanged, r.seeking = game, s, true, false
	r.useMode(mode)
	return nil
}

func (r *room) useMode(mode sim.Mode) {
	seats := mode.MaxSeats
	if r.levels != nil {
		seats = min(seats, cmp.Or(r.levels[r.settings.Stage-1].Seats, seats))
	}
	if r.settings.Mode = mode.ID; len(r.seats) != seats {
		r.keepHostWithin(seats)
		r.packSeats(seats)
	}
	r.seatMembers()
	r.unready()
}

func (r *room) mode() sim.Mode {
	mode, _ := r.game.Mode(r.settings.Mode) // configure has checked it
	return mode
}
