package ranking

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/replay"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

// seedBits fit in the float that JavaScript and jq read a number into.
const seedBits = 53

func (s *Service) startRun(ctx context.Context, caller call.Caller, course api.Course) (api.Ticket, error) {
	if !s.tickets.Allow(caller.ID) {
		return api.Ticket{}, api.ErrTooFast
	}
	return s.Ticket(ctx, caller.ID, course, s.Now())
}

// Ticket allows a player one run, which starts no earlier than a time.
func (s *Service) Ticket(
	ctx context.Context, player store.PlayerID, course api.Course, start time.Time,
) (api.Ticket, error) {
	if course.Day != "" {
		return s.dailyTicket(player, course, start)
	}
	board, _, err := s.boardOf(ctx, course, api.ErrNotRanked)
	if err != nil {
		return api.Ticket{}, err
	}
	game, err := findGame(s.Games, board.Game, api.ErrNotRanked)
	if err != nil {
		return api.Ticket{}, err
	}
	if mode, _ := game.Mode(board.Mode); mode.MinSeats > 1 {
		return api.Ticket{}, api.ErrNotRanked.With(game.ID + " " + mode.ID + " ranks only in online matches")
	}
	var random [8]byte
	_, _ = rand.Read(random[:]) // it never fails
	t := ticket{
		Player: player, Game: game.ID, Mode: board.Mode, Difficulty: board.Difficulty, Stage: max(course.Stage, 1),
		Seed: binary.BigEndian.Uint64(random[:]) >> (64 - seedBits), Issued: start.UnixMilli(),
	}
	if t.Level = course.Level; t.Level != 0 {
		t.Stage = board.Stage
	}
	return t.issue(s.key), nil
}

// upload is a run on its way to a board.
type upload struct {
	score    store.Score
	ticketID string
	level    int64  // of the gallery, or 0
	day      string // of a daily challenge, or empty
	inputs   string
	file     []byte
	run      store.Run
	repeated bool // run is the first answer to it
}

func (s *Service) takeRun(ctx context.Context, caller call.Caller, file api.File) (api.Ranked, error) {
	u := &upload{score: store.Score{Player: caller.ID, Replay: store.NewReplayID(), Solo: true}}
	err := s.InTurn(ctx, caller, func() error { return s.verify(ctx, u, file) })
	if err == nil && !u.repeated {
		err = s.DB.Write(ctx, func(tx store.Tx) error { return u.enter(ctx, tx) })
	}
	return api.Ranked{
		Score: u.run.Points, Rank: u.run.Rank, WeekRank: u.run.WeekRank, Best: u.run.Best, Day: u.day,
	}, err
}

// verify fills in an upload from its file. The cheap checks come first.
func (s *Service) verify(ctx context.Context, u *upload, file []byte) error {
	run, err := replay.DecodeWithin(file, maxUnpackedBytes)
	if err != nil {
		return api.ErrDamagedRun.With(err.Error())
	}
	game, err := findGame(s.Games, run.Setup.Game, api.ErrNotRanked)
	if err != nil {
		return err
	}
	t, id, genuine := openTicket(run.Ticket, s.key)
	board, key, err := s.boardOfRun(ctx, game, run, t)
	if err != nil {
		return err
	}
	if refusal := checkSolo(run, t); refusal != nil {
		return refusal
	}
	if !genuine {
		return api.ErrNoTicket
	}
	if refusal := t.check(u.score.Player, run, s.Now()); refusal != nil {
		return refusal
	}
	// A name in the header is the client's word too, and would be shown to whoever watches.
	run.Handovers = []replay.Handover{{Controller: replay.Human}}
	u.ticketID, u.level, u.inputs = id, t.Level, inputsDigest(game, run)
	if t.Day != 0 {
		u.day = t.Day.String()
	}
	u.run = store.Run{Digest: runDigest(run), Points: run.Result[0].Score, Expires: t.expires().UnixMilli()}
	if err := u.checkNew(ctx, s.DB.Queries); err != nil || u.repeated {
		return err
	}
	// A run within the budget of ticks meets this limit only on a busy server, so it is worth sending again.
	ctx, cancel := context.WithTimeoutCause(ctx, maxPlayTime, api.ErrTooFast)
	defer cancel()
	var told *story
	if t.Day != 0 {
		told = newStory()
	}
	if err := playThrough(ctx, game, run, told); err != nil {
		return err
	}
	if told != nil {
		u.inputs = told.digest(run, key)
	}
	if !board.Counts(run.Result, 0) {
		return api.ErrNoScore
	}
	u.score.Board, u.score.Points, u.score.TieBreak = key, u.run.Points, run.Result[0].TieBreak
	u.file = run.Encode()
	return nil
}

// checkNew refuses a spent ticket and copied inputs, and finds the first answer to a run that is sent again.
func (u *upload) checkNew(ctx context.Context, q store.Queries) error {
	switch first, err := q.Run(ctx, u.ticketID); {
	case err == nil && first.Digest == u.run.Digest:
		u.run, u.repeated = first, true
		return nil
	case err == nil:
		return api.ErrSpentTicket
	case !errors.Is(err, store.ErrNotFound):
		return err
	}
	copied, err := q.InputsOfOthers(ctx, u.inputs, u.score.Player)
	if copied {
		return api.ErrCopiedRun
	}
	return err
}

func (u *upload) enter(ctx context.Context, tx store.Tx) error {
	// Another upload may have got here first.
	if err := u.checkNew(ctx, tx.Queries); err != nil || u.repeated {
		return err
	}
	if u.level != 0 {
		if _, err := tx.Level(ctx, u.level, 0); errors.Is(err, store.ErrNotFound) {
			return api.ErrNoSuchLevel // removed since the call began, so nothing would ever clear its board
		}
	}
	player := u.score.Player
	u.score.Created = time.Now().UnixMilli()
	entered, err := tx.AddScore(ctx, u.score, u.inputs)
	if err == nil && entered {
		err = tx.AddReplay(ctx, u.score.Replay, u.file, player)
	}
	if err != nil {
		return err
	}
	best, err := tx.PlaceOf(ctx, store.Ladder{Board: u.score.Board}, player)
	if errors.Is(err, store.ErrNotFound) {
		return api.ErrSignedOut // banned or deleted since the call began
	}
	week, weekErr := tx.PlaceOf(ctx, u.score.Week(), player)
	u.run.Rank, u.run.WeekRank, u.run.Best = best.Rank, week.Rank, best.Replay == u.score.Replay
	return errors.Join(err, weekErr, tx.AddRun(ctx, u.ticketID, player, u.run))
}
