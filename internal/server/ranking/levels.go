package ranking

import (
	"context"
	"errors"
	"fmt"

	"gamebox/internal/api"
	"gamebox/internal/levelcode"
	"gamebox/internal/replay"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

// InTurn does the heavy work of an upload, within the rates and the turns that all uploads share.
func (s *Service) InTurn(ctx context.Context, caller call.Caller, work func() error) error {
	if !s.uploads.Allow(caller.ID) || !s.addressUploads.Allow(caller.Address) {
		return api.ErrTooFast
	}
	return s.verifiers.take(ctx, caller.ID, work)
}

// Prove plays a replay again, and returns its file as it is to be stored if it wins a standard setup of one level.
// A bot or a hint may have helped, since the run only shows that the level can be beaten. Call it InTurn.
func Prove(ctx context.Context, game *sim.Game, standard *sim.Setup, file []byte) ([]byte, error) {
	run, err := replay.DecodeWithin(file, maxUnpackedBytes)
	if err != nil {
		return nil, api.ErrDamagedRun.With(err.Error())
	}
	if err := run.Setup.Departs(standard); err != nil {
		return nil, api.ErrUnbeaten.With(err.Error())
	}
	if err := playToResult(ctx, game, run); err != nil {
		return nil, err
	}
	if run.Result.Outcome(0) != sim.Won {
		return nil, api.ErrUnbeaten.With("the run does not win")
	}
	// Whoever watches would be shown the names, which nobody has checked.
	for i := range run.Handovers {
		run.Handovers[i].Name = ""
	}
	run.Ticket = ""
	return run.Encode(), nil
}

// ReadLevel unpacks a level of the gallery.
func ReadLevel(games []*sim.Game, published store.Level) (*sim.Game, sim.Level, error) {
	game := sim.Find(games, published.Game)
	pack, err := levelcode.Decode(published.Code)
	if err != nil || game == nil {
		return nil, sim.Level{}, api.ErrNoSuchLevel
	}
	levels, err := userfile.Unpack(game, pack)
	if err != nil {
		return nil, sim.Level{}, fmt.Errorf("reading level %d of the gallery: %w", published.ID, err)
	}
	return game, levels[0], nil
}

// rankedLevel finds a level of a game that has a leaderboard.
func rankedLevel(ctx context.Context, q store.Queries, game string, id int64) (store.Level, error) {
	level, err := q.Level(ctx, id, 0)
	if errors.Is(err, store.ErrNotFound) || err == nil && level.Game != game {
		return level, api.ErrNoSuchLevel
	} else if err == nil && level.Replay == "" {
		return level, api.ErrNotRanked.With("this level is played only against rivals")
	}
	return level, err
}

// levelBoard is the one board of a level of the gallery, on which only a win counts.
func levelBoard(level store.Level) sim.Board {
	return sim.Board{Game: level.Game, Mode: level.Mode, Stage: 1}
}

// boardOf finds the board of a course, and its name in the database.
func (s *Service) boardOf(ctx context.Context, course api.Course, refusal *api.Error) (sim.Board, string, error) {
	if course.Day != "" {
		key, err := s.dailyBoard(course, refusal)
		return sim.Board{}, key, err
	}
	if course.Level != 0 {
		level, err := rankedLevel(ctx, s.DB.Queries, course.Game, course.Level)
		return levelBoard(level), store.LevelBoard(level.ID), err
	}
	_, board, err := FindBoard(s.Games, course, refusal)
	return board, BoardKey(board), err
}

// boardOfRun is boardOf for a run that people played unaided, on its ticket's day or level, or the built-in ones.
func (s *Service) boardOfRun(
	ctx context.Context, game *sim.Game, run *replay.Replay, t ticket,
) (board sim.Board, key string, err error) {
	if t.Day != 0 {
		return board, store.DailyBoard(t.Day.String(), game.ID), s.checkDaily(game, run, t.Day)
	}
	id := t.Level
	if id == 0 {
		board, refusal := boardFor(game, run)
		if refusal != nil {
			return board, "", refusal
		}
		return board, BoardKey(board), nil
	}
	if refusal := checkUnaided(run); refusal != nil {
		return board, "", refusal
	}
	published, err := rankedLevel(ctx, s.DB.Queries, game.ID, id)
	if err != nil {
		return board, "", err
	}
	_, level, err := ReadLevel(s.Games, published)
	if err != nil {
		return board, "", err
	}
	standard, err := game.Alone(level, published.Mode)
	if err != nil {
		return board, "", err
	}
	if err := run.Setup.Departs(&standard); err != nil {
		return board, "", api.ErrWrongTicket.With(err.Error())
	}
	return levelBoard(published), store.LevelBoard(id), nil
}
