package gallery

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/levelcode"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/server/call"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

// entrant is a level on its way to the gallery.
type entrant struct {
	store.Level
	fingerprint string
	proof       []byte
}

func (s *Service) publish(ctx context.Context, c call.Caller, p api.Publication) (api.Level, error) {
	if c.Muted {
		return api.Level{}, api.ErrMuted // a title is speech
	}
	if !s.publishing.Allow(c.ID) {
		return api.Level{}, api.ErrPublishingFast
	}
	e := &entrant{Level: store.Level{Player: c.ID, Author: c.Name, Avatar: c.Avatar}}
	err := s.scores.InTurn(ctx, c, func() error { return s.check(ctx, e, p) })
	if err == nil {
		err = s.DB.Write(ctx, func(tx store.Tx) error { return e.enter(ctx, tx) })
	}
	if err != nil {
		s.publishing.Refund(c.ID) // tries count against the rate of uploads instead
	}
	return Public(e.Level), err
}

// check fills in an entrant. The cheap checks come first.
func (s *Service) check(ctx context.Context, e *entrant, p api.Publication) error {
	game, level, mode, err := s.read(p.Code)
	if err != nil {
		return api.ErrBadLevel.With(err.Error())
	}
	standard, err := game.Alone(level, mode)
	if err == nil {
		_, err = game.Start(standard)
	}
	if err == nil {
		e.Code, err = levelcode.Encode(levelcode.Of(game.ID, standard.Mode, "", level))
	}
	e.Game, e.Mode, e.fingerprint = game.ID, standard.Mode, fingerprint(game, level)
	title := cmp.Or(p.Title, level.Title[locale.English], level.Title[locale.Chinese])
	e.Title = protocol.Clean(title, api.MaxTitleRunes)
	switch {
	case err != nil:
		return api.ErrBadLevel.With(err.Error())
	case len(e.Code) > api.MaxLevelLetters:
		return api.ErrTooLarge.With(fmt.Sprintf("a level's code may have %d letters", api.MaxLevelLetters))
	case len(p.Replay) > api.MaxProofBytes:
		return api.ErrTooLarge.With(fmt.Sprintf("the replay may have %d KiB", api.MaxProofBytes>>10))
	case e.Title == "":
		return api.ErrNoTitle
	case s.builtIn()[e.fingerprint]:
		return api.ErrKnownLevel
	}
	if err := e.checkRoom(ctx, s.DB.Queries); err != nil || standard.Seats > 1 {
		return err
	}
	if len(p.Replay) == 0 {
		return api.ErrUnbeaten.With("no replay came with it")
	}
	e.Replay = store.NewReplayID()
	e.proof, err = ranking.Prove(ctx, game, &standard, p.Replay)
	return err
}

func (s *Service) read(code string) (game *sim.Game, level sim.Level, mode string, err error) {
	pack, err := levelcode.Decode(code)
	if err != nil {
		return nil, level, "", err
	}
	if game = sim.Find(s.Games, pack.Game); game == nil {
		return nil, level, "", fmt.Errorf("this server has no game %q", pack.Game)
	}
	var levels []sim.Level
	if len(pack.Text) <= api.MaxLevelBytes {
		if levels, err = userfile.Unpack(game, pack); err != nil {
			return nil, level, "", err
		}
	}
	switch {
	case len(levels) > 1:
		return nil, level, "", fmt.Errorf("the code holds %d levels, and the gallery takes one at a time", len(levels))
	case len(levels) == 0 || len(levels[0].Text) > api.MaxLevelBytes:
		return nil, level, "", fmt.Errorf("it is over the limit of %d KiB", api.MaxLevelBytes>>10)
	}
	return game, levels[0], pack.Mode, nil
}

func (e *entrant) checkRoom(ctx context.Context, q store.Queries) error {
	if known, err := q.HasLevel(ctx, e.fingerprint); err != nil {
		return err
	} else if known {
		return api.ErrKnownLevel
	}
	if barred, err := q.IsBarred(ctx, e.fingerprint); err != nil {
		return err
	} else if barred {
		return api.ErrBarredLevel
	}
	count, err := q.CountLevels(ctx, e.Player)
	if count >= api.MaxLevelsEach {
		return api.ErrLevelQuota.With(fmt.Sprint(api.MaxLevelsEach))
	}
	return err
}

func (e *entrant) enter(ctx context.Context, tx store.Tx) (err error) {
	// Another upload may have got here first.
	if err := e.checkRoom(ctx, tx.Queries); err != nil {
		return err
	}
	e.Created = time.Now().UnixMilli()
	if e.ID, err = tx.AddLevel(ctx, e.Level, Fold(e.Title), e.fingerprint); err != nil || e.Replay == "" {
		return err
	}
	return tx.AddReplay(ctx, e.Replay, e.proof, e.Player)
}

// fingerprint is the same for levels that differ only in their titles.
func fingerprint(game *sim.Game, level sim.Level) string {
	hash := sha256.New()
	hash.Write([]byte(game.ID + "\n"))
	for line := range strings.Lines(cmp.Or(level.Key, level.Text)) {
		if !strings.HasPrefix(line, "title:") && !strings.HasPrefix(line, "title-zh:") {
			hash.Write([]byte(strings.TrimRight(line, "\n") + "\n"))
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

func builtInFingerprints(games []*sim.Game) map[string]bool {
	known := map[string]bool{}
	for _, game := range games {
		for _, mode := range game.EveryMode() {
			for _, level := range game.LevelsOf(mode) {
				known[fingerprint(game, level)] = true
			}
		}
	}
	return known
}
