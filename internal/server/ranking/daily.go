package ranking

import (
	"context"
	"crypto/sha256"
	"hash"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

func (s *Service) today(context.Context, call.Caller, api.None) (api.Daily, error) {
	now := s.Now()
	day := daily.Of(now)
	answer := api.Daily{Day: day.String(), Now: now.Unix(), Next: day.End().Unix(), Games: []api.DailyGame{}}
	for _, game := range s.Games {
		if o, err := day.Options(game); err == nil {
			answer.Games = append(answer.Games, api.DailyGame{
				Game: game.ID, Mode: o.Mode, Stage: o.Stage, Seed: o.Seed, Goal: game.Daily.Goal.In(locale.English),
			})
		}
	}
	return answer, nil
}

// FindDaily finds the game and the day of a daily challenge, or gives a refusal with the reason why there is none.
func FindDaily(games []*sim.Game, course api.Course, now time.Time, refusal *api.Error) (*sim.Game, daily.Day, error) {
	game, err := findGame(games, course.Game, refusal)
	switch {
	case err != nil:
		return nil, 0, err
	case game.Daily == nil:
		return nil, 0, refusal.With(game.ID + " has no daily challenge")
	case course.Day == api.Today:
		return game, daily.Of(now), nil
	}
	day, err := daily.Parse(course.Day)
	if err != nil {
		return nil, 0, refusal.With(err.Error())
	}
	return game, day, nil
}

// dailyBoard is the name in the database of a board that can be read now.
func (s *Service) dailyBoard(course api.Course, refusal *api.Error) (string, error) {
	now := s.Now()
	game, day, err := FindDaily(s.Games, course, now, refusal)
	if err != nil {
		return "", err
	}
	if today := daily.Of(now); day > today || day <= today-daily.Kept {
		return "", refusal.With("today is " + today.String() + ", and boards are kept for " +
			strconv.Itoa(daily.Kept) + " days")
	}
	return store.DailyBoard(day.String(), game.ID), nil
}

func (s *Service) dailyTicket(player store.PlayerID, course api.Course, start time.Time) (api.Ticket, error) {
	game, day, err := FindDaily(s.Games, course, start, api.ErrNotRanked)
	if err != nil {
		return api.Ticket{}, err
	}
	if today := daily.Of(start); day != today {
		return api.Ticket{}, api.ErrWrongDay.With("today is " + today.String())
	}
	o, err := day.Options(game)
	t := ticket{
		Player: player, Game: game.ID, Mode: o.Mode, Difficulty: o.Difficulty, Stage: o.Stage, Day: day,
		Seed: o.Seed, Issued: start.UnixMilli(), Nonce: store.NewReplayID(),
	}
	return t.issue(s.key), err
}

// dailySetups spares each upload the making of a level.
type dailySetups struct {
	mu   sync.Mutex
	made map[dailyMatch]sim.Setup
}

type dailyMatch struct {
	game *sim.Game
	day  daily.Day
}

func (d *dailySetups) get(game *sim.Game, day daily.Day) (sim.Setup, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if setup, made := d.made[dailyMatch{game, day}]; made {
		return setup, nil
	}
	setup, err := day.Setup(game)
	if err == nil {
		maps.DeleteFunc(d.made, func(m dailyMatch, _ sim.Setup) bool { return m.day < day-1 })
		d.made[dailyMatch{game, day}] = setup
	}
	return setup, err
}

// checkDaily refuses a run unless it is of a day that is open, on that day's setup, with only its first seat played.
func (s *Service) checkDaily(game *sim.Game, run *replay.Replay, day daily.Day) error {
	if refusal := checkUnaided(run); refusal != nil {
		return refusal
	}
	if s.Now().After(day.Closes()) {
		return api.ErrDayClosed
	}
	standard, err := s.dailies.get(game, day)
	switch setup := &run.Setup; {
	case err != nil:
		return api.ErrWrongTicket.With(err.Error())
	case setup.Mode != standard.Mode || setup.Seats != standard.Seats:
		return api.ErrWrongTicket
	case !maps.Equal(setup.Rules, standard.Rules):
		return api.ErrCustomRules
	case !slices.Equal(setup.Levels, standard.Levels):
		return api.ErrCustomLevels
	case slices.ContainsFunc(run.Log.Changes, func(c replay.Change) bool { return c.Seat > 0 }):
		return api.ErrNotRanked.With("only the first seat plays a daily challenge")
	}
	return nil
}

// story digests what happens in a run. Everyone has a day's seed, so a copy would play as well as its original,
// even with presses added that do nothing, or with a wait before a game that has no clock.
type story struct {
	hash.Hash
	begun bool
	from  int // the tick of the first event
}

func newStory() *story { return &story{Hash: sha256.New()} }

func (s *story) add(events sim.Events) {
	for _, e := range events {
		if e.Kind < sim.FirstGameEvent {
			continue
		}
		if !s.begun {
			s.begun, s.from = true, e.Tick
		}
		var line [8 * 6]byte
		text := line[:0]
		for _, n := range [...]int{e.Tick - s.from, int(e.Kind), e.Source, e.X, e.Y, e.Value} {
			text = append(strconv.AppendInt(text, int64(n), 36), ' ')
		}
		_, _ = s.Write(text) // a hash takes anything
	}
}

// digest is empty for a run with no input, which anyone may fairly make.
func (s *story) digest(run *replay.Replay, board string) string {
	if len(run.Log.Changes) == 0 {
		return ""
	}
	return digest(s.Sum([]byte(board)))
}
