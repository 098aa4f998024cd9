package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gamebox/internal/locale"
)

// Limits on a setup, and on the files that one is made from.
const (
	MaxLevels    = 999
	MaxFileBytes = 8 << 20
)

// Difficulty is how hard a game is, or how well a bot plays.
type Difficulty uint8

// The difficulties. The zero value is Normal.
const (
	Normal Difficulty = iota
	Easy
	Hard
)

// Difficulties lists them in rising order.
var Difficulties = [...]Difficulty{Easy, Normal, Hard}

// DifficultyLabels are what players call them.
var DifficultyLabels = [...]locale.Text{
	Easy:   locale.T("Easy", "简单"),
	Normal: locale.T("Normal", "普通"),
	Hard:   locale.T("Hard", "困难"),
}

var difficultyNames = []string{"normal", "easy", "hard"}

func (d Difficulty) String() string {
	if d > Hard {
		return strconv.Itoa(int(d))
	}
	return difficultyNames[d]
}

// ParseDifficulty is the reverse of String.
func ParseDifficulty(name string) (Difficulty, error) {
	i := slices.Index(difficultyNames, strings.ToLower(name))
	if i < 0 {
		return 0, fmt.Errorf("%q is not easy, normal or hard", name)
	}
	return Difficulty(i), nil
}

// Setup is everything that a match needs besides its inputs. It refers to no file and no default.
type Setup struct {
	Game, Mode string
	Difficulty Difficulty // a label: its effect is already in Rules
	Seed       uint64
	Seats      int
	Rules      Rules

	Levels     []string // played in order, in the game's own format
	FirstStage int      // the number shown for Levels[0], from 1
}

// Options are a player's choices. Zero values take the game's defaults.
type Options struct {
	Mode       string
	Difficulty Difficulty
	Seed       uint64
	Seats      int

	Levels   []Level // instead of the built-in ones
	Stage    int     // the level to start at, from 1
	OneStage bool    // play only that level

	Overrides []RuleLine
}

// Setup resolves a player's choices.
func (g *Game) Setup(o Options) (Setup, error) {
	mode, err := g.Mode(o.Mode)
	if err != nil {
		return Setup{}, err
	}
	setup := Setup{
		Game: g.ID, Mode: mode.ID, Difficulty: o.Difficulty, Seed: o.Seed,
		Seats: cmp.Or(o.Seats, mode.MinSeats), FirstStage: cmp.Or(o.Stage, 1),
	}
	if setup.Rules, err = g.resolveRules(mode.ID, o.Difficulty, o.Overrides); err != nil {
		return Setup{}, err
	}
	if mode.Levels == NoLevels {
		if o.Levels != nil || setup.FirstStage != 1 {
			return Setup{}, fmt.Errorf("%s %s has no stages", g.ID, mode.ID)
		}
		if err = g.check(setup); err == nil && g.Composed() {
			setup.Levels, err = g.Compose(setup)
		}
		return setup, err
	}
	if mode.Levels == Made {
		if len(o.Levels) == 0 {
			o.Levels = []Level{finish(g.MakeLevel(mode.ID, setup.FirstStage, o.Difficulty, o.Seed))}
		}
		setup.Levels = []string{o.Levels[0].Text}
		return setup, cmp.Or(o.Levels[0].Err, g.check(setup))
	}
	levels := o.Levels
	if levels == nil {
		levels = g.BuiltIn(mode.ID)
	}
	if setup.FirstStage < 1 || setup.FirstStage > len(levels) {
		return Setup{}, fmt.Errorf("there is no stage %d: the last is %d", setup.FirstStage, len(levels))
	}
	levels = levels[setup.FirstStage-1:]
	if o.OneStage || mode.Levels != Campaign {
		levels = levels[:1]
	}
	for _, level := range levels {
		if level.Err != nil {
			return Setup{}, level.Err
		}
		setup.Levels = append(setup.Levels, level.Text)
	}
	return setup, g.check(setup)
}

// SeatsError says that a mode does not take some number of players.
func (g *Game) SeatsError(mode Mode, seats int) error {
	takes := fmt.Sprintf("%d to %d players", mode.MinSeats, mode.MaxSeats)
	if mode.MaxSeats == 1 {
		takes = "1 player"
	} else if mode.MinSeats == mode.MaxSeats {
		takes = fmt.Sprintf("%d players", mode.MaxSeats)
	}
	return fmt.Errorf("%s %s takes %s, not %d", g.ID, mode.ID, takes, seats)
}

func finish(maker LevelMaker) Level {
	for {
		if level, made := maker.Advance(1 << 20); made {
			return level
		}
	}
}

func (g *Game) check(setup Setup) error {
	mode, err := g.Mode(setup.Mode)
	if err != nil {
		return err
	}
	size, fewest, most := 0, 1, 1
	switch mode.Levels {
	case Campaign:
		most = MaxLevels
	case NoLevels:
		if fewest, most = 0, 0; g.Composed() {
			most = MaxLevels
		}
	}
	for _, level := range setup.Levels {
		size += len(level)
	}
	switch {
	case setup.Game != g.ID || setup.Mode != mode.ID:
		return fmt.Errorf("the setup is for game %q, mode %q", setup.Game, setup.Mode)
	case setup.Seats < mode.MinSeats || setup.Seats > mode.MaxSeats:
		return g.SeatsError(mode, setup.Seats)
	case setup.Difficulty > Hard:
		return fmt.Errorf("there is no difficulty %d", setup.Difficulty)
	case len(setup.Levels) < fewest || len(setup.Levels) > most:
		return fmt.Errorf("a match takes %d to %d levels, not %d", fewest, most, len(setup.Levels))
	case size > MaxFileBytes:
		return fmt.Errorf("the levels are over the limit of %d MiB", MaxFileBytes>>20)
	case setup.FirstStage < 1 || setup.FirstStage > MaxFileBytes:
		return fmt.Errorf("there is no stage %d", setup.FirstStage)
	}
	return g.checkRules(setup.Rules)
}
