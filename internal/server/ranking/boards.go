package ranking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/replay"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// PageSize is how many entries a query gets if it does not say.
const PageSize = 50

// BoardKey is a board's name in the database.
func BoardKey(b sim.Board) string {
	return fmt.Sprintf("%s/%s/%s/%d", b.Game, b.Mode, b.Difficulty, b.Stage)
}

// CourseOf is the reverse of BoardKey.
func CourseOf(key string) api.Course {
	var parts [4]string
	copy(parts[:], strings.Split(key, "/"))
	stage, _ := strconv.Atoi(parts[3])
	return api.Course{Game: parts[0], Mode: parts[1], Difficulty: parts[2], Stage: stage}
}

// FindBoard finds the board of a course, or gives a refusal with the reason why there is none.
func FindBoard(games []*sim.Game, course api.Course, refusal *api.Error) (*sim.Game, sim.Board, error) {
	game, err := findGame(games, course.Game, refusal)
	if err != nil {
		return nil, sim.Board{}, err
	}
	difficulty, err := sim.ParseDifficulty(cmp.Or(course.Difficulty, sim.Normal.String()))
	if err != nil {
		return nil, sim.Board{}, refusal.With(err.Error())
	}
	board, err := game.Board(course.Mode, difficulty, course.Stage)
	if err != nil {
		return nil, sim.Board{}, refusal.With(err.Error())
	}
	return game, board, nil
}

// ReplayPath is the address of a replay's file, relative to the server.
func ReplayPath(id string) string {
	return strings.Replace(api.GetReplay.Path, "{id}", id+replay.Extension, 1)
}

func (s *Service) replayFile(ctx context.Context, _ call.Caller, name api.ReplayName) (api.File, error) {
	return s.ReplayFile(ctx, strings.TrimSuffix(name.ID, replay.Extension))
}

// ReplayFile is a stored replay, as anyone may have it.
func (s *Service) ReplayFile(ctx context.Context, id string) ([]byte, error) {
	file, err := s.DB.Replay(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, api.ErrNoSuchReplay
	} else if err != nil {
		return nil, err
	}
	return s.withNames(ctx, id, file)
}

// Unpack reads a ReplayFile.
func (s *Service) Unpack(file []byte) (*replay.Replay, error) {
	s.repacking.Lock()
	defer s.repacking.Unlock()
	return replay.Decode(file)
}

// Address is the server's public one, or else the one at which it was reached.
func (s *Service) Address(reached string) string {
	if s.PublicURL != nil {
		return s.PublicURL.String()
	}
	return reached
}

func (s *Service) leaderboard(ctx context.Context, caller call.Caller, query api.BoardQuery) (api.Board, error) {
	return s.Leaderboard(ctx, query, caller.ID, s.Address(caller.Server))
}

// Leaderboard is part of a board as a player, or a guest, sees it. The addresses of its replays begin with server.
func (s *Service) Leaderboard(
	ctx context.Context, query api.BoardQuery, player store.PlayerID, server string,
) (answer api.Board, err error) {
	_, key, err := s.boardOf(ctx, query.Course, api.ErrNoSuchBoard)
	if err != nil {
		return answer, err
	}
	if query.Offset < 0 || query.Limit < 0 || query.Limit > api.MaxEntries {
		return answer, api.ErrBadRequest.With(fmt.Sprintf("offset is 0 or more, and limit is 1 to %d", api.MaxEntries))
	}
	var part part
	ladder, limit := store.Ladder{Board: key}, cmp.Or(query.Limit, PageSize)
	switch query.Period {
	case api.ThisWeek:
		if query.Day == "" {
			ladder.Week = store.WeekOf(time.Now())
		}
		fallthrough
	case api.AllTime, "":
		part, err = s.ofEveryone(ctx, ladder, player, query.Offset, limit)
	case api.OfFriends:
		part, err = s.ofFriends(ctx, ladder, player, query.Offset, limit)
	default:
		err = api.ErrBadRequest.With("the period is all, week or friends")
	}
	answer = api.Board{Entries: make([]api.Entry, len(part.places)), Total: part.total}
	for i, place := range part.places {
		answer.Entries[i] = EntryOf(place, server)
	}
	if part.own.Rank > 0 {
		answer.Own = new(EntryOf(part.own, server))
	}
	return answer, err
}

type part struct {
	places []store.Place
	total  int
	own    store.Place
}

func (s *Service) ofEveryone(
	ctx context.Context, ladder store.Ladder, player store.PlayerID, offset, limit int,
) (p part, err error) {
	if p.places, p.total, err = s.DB.Places(ctx, ladder, offset, limit); err != nil || player == 0 {
		return p, err
	}
	if p.own, err = s.DB.PlaceOf(ctx, ladder, player); errors.Is(err, store.ErrNotFound) {
		return p, nil
	}
	return p, err
}

func (s *Service) ofFriends(
	ctx context.Context, ladder store.Ladder, player store.PlayerID, offset, limit int,
) (p part, err error) {
	if player == 0 {
		return p, api.ErrSignedOut
	}
	places, err := s.DB.FriendsPlaces(ctx, ladder, player, offset, limit)
	for _, place := range places {
		if p.total = place.Rank; place.Player == player {
			p.own = place
		}
		if place.Rank > offset && place.Rank-offset <= limit {
			p.places = append(p.places, place)
		}
	}
	return p, err
}

// EntryOf is a place as the public sees it.
func EntryOf(place store.Place, server string) api.Entry {
	return api.Entry{
		Rank: place.Rank, Name: place.Name, Avatar: place.Avatar, Score: place.Points, TieBreak: place.TieBreak,
		Time: time.UnixMilli(place.Created).Unix(), Replay: server + ReplayPath(place.Replay), ReplayID: place.Replay,
	}
}
