package cli

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/games"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

// What --bots can name besides a skill.
const (
	idleSeat  = "idle"
	humanSeat = "human"
)

type gameArgument struct {
	Game string `arg:"" help:"The game: ${games}."`
}

func (a gameArgument) find() (*sim.Game, error) {
	game, err := games.Find(strings.ToLower(a.Game))
	if err != nil {
		return nil, usageError{err}
	}
	return game, nil
}

func gameIDs() string {
	var ids []string
	for _, game := range games.All {
		ids = append(ids, game.ID)
	}
	return strings.Join(ids, ", ")
}

// setupFlags choose a match. A pointer is nil where its flag was not given.
type setupFlags struct {
	gameArgument
	Mode       string    `placeholder:"M" help:"The mode (default: the game's main one)."`
	Variant    string    `placeholder:"V" help:"The mode's variant, where it has any (default: its main one)."`
	Stage      *int      `placeholder:"N" help:"The stage, from 1."`
	Level      *filePath `placeholder:"FILE" help:"A level file, code or link to play instead of the built-in stages."`
	Rules      *filePath `placeholder:"FILE" help:"A TOML file whose keys override the game's rules."`
	Seed       *uint64   `placeholder:"N" help:"The seed of the match's random numbers."`
	Players    *int      `placeholder:"N" help:"How many seats (default: as --bots names, or the mode's fewest)."`
	Difficulty string    `placeholder:"D" default:"normal" help:"easy, normal or hard (default: normal)."`
	encodingFlag
}

// match is what the setup flags come to.
type match struct {
	game    *sim.Game
	options sim.Options
	setup   sim.Setup
}

// resolve checks the flags, reads their files, and completes the options that the command began.
func (f *setupFlags) resolve(env *Env, options sim.Options, bots []string) (match, error) {
	game, err := f.find()
	if err != nil {
		return match{}, err
	}
	m := match{game: game, options: options}
	if err := f.choose(&m, len(bots)); err != nil {
		return match{}, usageError{err}
	}
	if f.Rules != nil {
		if m.options.Overrides, err = readRules(game, *f.Rules); err != nil {
			return match{}, err
		}
	}
	if f.Level != nil {
		if m.options.Levels, err = f.readLevels(game, *f.Level); err != nil {
			return match{}, err
		}
		if f.Mode == "" {
			mode, _ := game.Mode(game.ModeFor(m.options.Levels, m.options.Mode))
			m.options.Mode, m.options.Seats = mode.ID, f.seats(mode, len(bots))
		}
	}
	m.setup, err = game.Setup(m.options)
	switch {
	case err != nil && f.Level != nil:
		return match{}, f.Level.fault(err)
	case err != nil:
		return match{}, usageError{err}
	case f.Level != nil:
		f.warnOfTitles(env, *f.Level, m.options.Levels)
	}
	if f.Rules != nil && len(m.options.Overrides) == 0 {
		env.warn("warning: %s: the file sets no rule", *f.Rules)
	}
	return m, nil
}

// choose applies the flags that name no file.
func (f *setupFlags) choose(m *match, bots int) error {
	mode, err := findMode(m.game, f.Mode, f.Variant)
	if err != nil {
		return err
	}
	o := &m.options
	o.Mode, o.Stage, o.Seed = mode.ID, or(f.Stage, 1), or(f.Seed, o.Seed)
	o.Seats = f.seats(mode, bots)
	o.Difficulty, err = sim.ParseDifficulty(f.Difficulty)
	switch {
	case err != nil:
		return usagef("--difficulty: %w", err)
	case o.Stage < 1:
		return usagef("--stage is %d, but stages count from 1", o.Stage)
	case bots > 0 && bots != o.Seats:
		return usagef("--players is %d, but --bots names %d: name one for each seat", o.Seats, bots)
	case o.Seats < mode.MinSeats || o.Seats > mode.MaxSeats:
		return m.game.SeatsError(mode, o.Seats)
	}
	return nil
}

func (f *setupFlags) seats(mode sim.Mode, bots int) int {
	return or(f.Players, cmp.Or(bots, mode.MinSeats))
}

// findMode resolves --mode and --variant. A variant alone means the first mode that has any.
func findMode(game *sim.Game, id, variant string) (sim.Mode, error) {
	if id == "" && variant != "" && game.Variants != nil {
		id = game.Variants[0].Mode
	}
	mode, err := game.Mode(strings.ToLower(id))
	if err != nil || variant == "" {
		return mode, err
	}
	return game.WithVariant(mode, strings.ToLower(variant))
}

func or[T any](flag *T, otherwise T) T {
	if flag == nil {
		return otherwise
	}
	return *flag
}

// seatNames splits the value of --bots. Each name is a skill, or one of others.
func seatNames(flag *string, others ...string) ([]string, error) {
	if flag == nil {
		return nil, nil
	}
	names := strings.Split(strings.ToLower(*flag), ",")
	for seat := range names {
		name := strings.TrimSpace(names[seat])
		if _, err := sim.ParseDifficulty(name); err != nil && !slices.Contains(others, name) {
			return nil, usagef("--bots: %q is not one of easy, normal, hard, %s", name, strings.Join(others, ", "))
		}
		names[seat] = name
	}
	return names, nil
}

func readRules(game *sim.Game, path filePath) ([]sim.RuleLine, error) {
	data, err := path.read()
	if err != nil {
		return nil, err
	}
	text, err := userfile.Text(data, unicode.UTF8)
	if err != nil {
		return nil, path.fault(err)
	}
	lines, err := game.ReadRules(text)
	if err != nil {
		return nil, path.fault(err)
	}
	return lines, nil
}
