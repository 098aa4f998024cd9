package ranking

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/replay"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

// The budget of one run.
const (
	maxRunHours      = 3
	maxRunTicks      = maxRunHours * 60 * 60 * sim.TicksPerSecond
	maxUnpackedBytes = 4 << 20

	// Between slices, a match that wants the processor gets it.
	sliceTicks = 32

	// A player's clock may run this much faster than the server's.
	clockSlackPercent = 1
)

var errLongRun = api.ErrLongRun.With(fmt.Sprintf("the limit is %d hours", maxRunHours))

func checkUnaided(match *replay.Replay) *api.Error {
	if slices.ContainsFunc(match.Handovers, func(h replay.Handover) bool { return h.Controller == replay.Bot }) {
		return api.ErrBotRun
	}
	if match.Assisted {
		return api.ErrAssistedRun
	}
	return nil
}

// boardFor finds the board of a match that people played unaided, on the standard rules and the built-in levels.
func boardFor(game *sim.Game, match *replay.Replay) (sim.Board, *api.Error) {
	setup := &match.Setup
	if refusal := checkUnaided(match); refusal != nil {
		return sim.Board{}, refusal
	}
	board, err := game.Board(setup.Mode, setup.Difficulty, setup.FirstStage)
	if err != nil {
		return board, api.ErrNotRanked.With(err.Error())
	}
	standard, err := game.Setup(sim.Options{
		Mode: setup.Mode, Difficulty: setup.Difficulty, Seats: setup.Seats, Stage: setup.FirstStage,
	})
	switch {
	case err != nil:
		return board, api.ErrNotRanked.With(err.Error())
	case !maps.Equal(setup.Rules, standard.Rules):
		return board, api.ErrCustomRules
	case !slices.Equal(setup.Levels, standard.Levels):
		return board, api.ErrCustomLevels
	}
	return board, nil
}

// checkSolo refuses a run unless one person had its one seat throughout. A daily challenge may have empty ones.
func checkSolo(run *replay.Replay, t ticket) *api.Error {
	unmanned := func(h replay.Handover) bool { return h.Controller != replay.Human }
	switch {
	case run.Setup.Seats > 1 && t.Day == 0:
		return api.ErrNotRanked.With("several players rank only in an online match")
	case unmanned(run.ControllerAt(0, 0)) || slices.ContainsFunc(run.Handovers, unmanned):
		return api.ErrBotRun.With("the replay does not say that a person held the seat")
	case run.Log.Ticks > maxRunTicks:
		return errLongRun
	}
	return nil
}

func (t ticket) check(player store.PlayerID, run *replay.Replay, now time.Time) *api.Error {
	elapsed := now.Sub(time.UnixMilli(t.Issued))
	played := time.Duration(run.Log.Ticks) * time.Second / sim.TicksPerSecond
	switch {
	case t.Player != player:
		return api.ErrOthersTicket
	case !t.covers(&run.Setup):
		return api.ErrWrongTicket
	case now.After(t.expires()):
		return api.ErrExpiredTicket
	case played > elapsed+elapsed*clockSlackPercent/100:
		return api.ErrHastyRun.With(fmt.Sprintf("%.1f s of play in %.1f s", played.Seconds(), elapsed.Seconds()))
	}
	return nil
}

// playOut re-simulates a run, in slices. Its events go to told, which may be nil.
func playOut(ctx context.Context, game *sim.Game, run *replay.Replay, told *story) (*replay.Player, error) {
	player, err := replay.Play(game, run)
	if err != nil {
		return nil, api.ErrAlteredRun.With(err.Error())
	}
	var events sim.Events
	for !player.Done() {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		events = events[:0]
		if player.Advance(sliceTicks, &events); told != nil {
			told.add(events)
		}
		runtime.Gosched()
	}
	return player, nil
}

// playToResult re-simulates a replay within the budget of a run, and refuses it unless it ends as it claims to.
func playToResult(ctx context.Context, game *sim.Game, run *replay.Replay) error {
	if run.Log.Ticks > maxRunTicks {
		return errLongRun
	}
	ctx, cancel := context.WithTimeoutCause(ctx, maxPlayTime, api.ErrTooFast)
	defer cancel()
	player, err := playOut(ctx, game, run, nil)
	if err != nil {
		return err
	}
	if err := player.Check(); err != nil {
		return api.ErrAlteredRun.With(err.Error())
	}
	return nil
}

// playThrough re-simulates a run, and refuses it unless it ends, unaided, as it claims to.
func playThrough(ctx context.Context, game *sim.Game, run *replay.Replay, told *story) error {
	player, err := playOut(ctx, game, run, told)
	if err != nil {
		return err
	}
	// The header's mark is only the client's word.
	if state, knows := player.State.(sim.Assisted); knows && state.Assisted() {
		return api.ErrAssistedRun
	}
	if !player.State.Over() && run.Result.Outcome(0) == sim.Unfinished {
		return api.ErrUnfinishedRun
	}
	if err := player.Check(); err != nil {
		return api.ErrAlteredRun.With(err.Error())
	}
	return nil
}

// inputsDigest is the same for runs of a game with the same inputs, whatever their seeds and however long they then
// last. It is empty where a likeness shows nothing: with no chance in the game, or no input in the run.
func inputsDigest(game *sim.Game, run *replay.Replay) string {
	if game.NoChance || len(run.Log.Changes) == 0 {
		return ""
	}
	c := wire.Writer([]byte(game.ID))
	for _, change := range run.Log.Changes {
		wire.Int(&c, &change.Tick, 0, sim.MaxTicks)
		c.Input(&change.Input)
	}
	return digest(c.Bytes())
}

// runDigest tells a run from any other, however its file was packed.
func runDigest(run *replay.Replay) string {
	c := wire.Writer(nil)
	run.Code(&c)
	return digest(c.Bytes())
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}
