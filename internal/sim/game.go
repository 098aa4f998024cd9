// Package sim is the contract between the box and its games: a match is its
// Setup plus one Input a seat a tick, and the rules are a pure function of those.
//
// Rules use integers only, and no map iteration, goroutine, clock or global.
// This package knows no game, no screen and no network.
package sim

import (
	"fmt"
	"slices"
	"strings"

	"gamebox/internal/locale"
)

const (
	// TicksPerSecond is how often Step runs in real time.
	TicksPerSecond = 60

	// MaxSeats is the most seats that any game has.
	MaxSeats = 4

	// MaxTicks is the longest match: 12 hours.
	MaxTicks = 12 * 60 * 60 * TicksPerSecond
)

// Game describes one game to the rest of the box.
type Game struct {
	ID string

	// Version changes whenever the same setup and inputs could give another hash. Online, both ends must agree on it.
	Version int

	Modes    []Mode    // the first is the main one
	Variants []Variant // of those that have any

	// RulesFile is the default tuning, as TOML, and Rules declares its keys.
	RulesFile string
	Rules     []RuleSpec

	// BuiltIn returns a mode's own levels, in order. Callers must not change them.
	// It is called only where they are Listed, and it and ReadLevels may be nil if none are.
	BuiltIn func(mode string) []Level

	// ReadLevels reads a file in any format that the game knows. A level that cannot be
	// played comes back with its Err; the error is for a file that holds no level at all.
	ReadLevels func(text string) ([]Level, error)

	// MakeLevel begins the making of a level, for a mode whose levels are Made. The same arguments make the same level.
	MakeLevel func(mode string, stage int, difficulty Difficulty, seed uint64) LevelMaker

	// Round, which may be nil, is the game's part in a party cup.
	Round *Round

	// Daily, which may be nil, is the game's daily challenge.
	Daily *Daily

	// Compose makes this a game of other games. It returns their setups, which stand in its own as Levels.
	Compose func(Setup) ([]string, error)

	// NoChance says that the seed changes nothing in a ranked mode, so two players may fairly make the same inputs.
	NoChance bool

	// ReadScore, which may be nil, words a score that is not plain points.
	ReadScore func(score, tieBreak int) locale.Text

	// WarmUp, which may be nil, does a small part of what would make the first match slow to start.
	WarmUp func() (done bool)

	// New begins a match. Call Start instead, which checks the setup first.
	New func(Setup) (State, error)

	// NewBot returns a bot for one seat. It can take the seat at any tick.
	NewBot func(skill Difficulty, seat int, seed uint64) Bot
}

// Mode is one way to play a game.
type Mode struct {
	ID                 string
	MinSeats, MaxSeats int
	Levels             LevelUse
	Ranking            Ranking
	Teams              bool // the first half of the seats, red, play the second half, blue
}

// Rivals reports whether the seats play against each other. A mode that one can play alone is played together.
func (m Mode) Rivals() bool { return m.MinSeats > 1 }

// Rates reports whether a match of two in a mode can be rated.
func (g *Game) Rates(mode Mode) bool { return mode.MinSeats == 2 && !g.Composed() }

// LevelUse is how a mode uses levels.
type LevelUse uint8

// The uses.
const (
	Campaign  LevelUse = iota // a match plays on from one to the next; reaching one opens it on the menu
	AnyOne                    // a match plays one, and all are open
	OpenedOne                 // a match plays one; the first is open, and LevelOpened events open the rest
	NoLevels                  // a setup has none
	Made                      // a match plays one, which is made for it; rooms do not offer such a mode
)

// Listed reports whether there is a list of levels to choose from.
func (u LevelUse) Listed() bool { return u < NoLevels }

// LevelMaker is long work, which its caller slices.
type LevelMaker interface {
	// Advance works on, in units of about a microsecond natively, and returns the level once it is made.
	Advance(work int) (level Level, made bool)
}

// Level is one level of a file or a campaign.
type Level struct {
	Title locale.Text
	Text  string   // in the game's own format; several, joined by a blank line, make a file
	Rows  []string // the board as played
	Key   string   // tells the board from others, whatever its title and notes; if empty, Text does
	Err   error    // why it cannot be played
	Mode  string   // the mode that it is for, if a file's level is not for the first mode with levels
	Seats int      // the most players that it has start places for, or 0 if it takes any number

	// Verbatim says that Text keeps the file's notes word for word, and is good to write even with an Err.
	Verbatim bool
}

// State is a match at one tick. After warming up, Step, CopyFrom and Hash allocate nothing.
type State interface {
	// Step plays one tick, with an input for each seat. Any input is safe.
	// What happened is added to events, which may be nil. Once Over, Step does nothing.
	Step(inputs []Input, events *Events)

	// Tick counts the steps played.
	Tick() int
	Over() bool
	Result() Result

	// Clone returns an independent copy. CopyFrom overwrites one with another state of the same match.
	Clone() State
	CopyFrom(State)

	// Hash covers everything that Step can change, and is the same on every processor.
	Hash() uint64
}

// Assisted is a State that knows whether its players have had help, such as a hint. Such a match sets no high score.
type Assisted interface{ Assisted() bool }

// Adjustable is a State whose player can change some rules in play. They carry over when its file is reloaded.
type Adjustable interface{ Adjustments() []RuleLine }

// Bot plays a seat. It never changes the state, and its work is bounded by count, not
// by time, so the same states give the same inputs.
type Bot interface {
	Input(State) Input
}

// Find returns the game with an id, or nil.
func Find(games []*Game, id string) *Game {
	if i := slices.IndexFunc(games, func(g *Game) bool { return g.ID == id }); i >= 0 {
		return games[i]
	}
	return nil
}

// Mode finds a mode, or a variant of one, by its id. The empty id is the main mode.
func (g *Game) Mode(id string) (Mode, error) {
	var ids []string
	for _, mode := range g.Modes {
		if id == mode.ID || id == "" {
			return mode, nil
		}
		if name, found := strings.CutPrefix(id, mode.ID+variantMark); found {
			return g.WithVariant(mode, name)
		}
		ids = append(ids, mode.ID)
	}
	return Mode{}, fmt.Errorf("%s has no mode %q; it has %s", g.ID, id, strings.Join(ids, ", "))
}

// ModeForTwo is the first mode that two can play, or failing that the main one.
func (g *Game) ModeForTwo() (mode Mode, found bool) {
	i := slices.IndexFunc(g.Modes, func(mode Mode) bool { return mode.MinSeats <= 2 && mode.MaxSeats >= 2 })
	return g.Modes[max(i, 0)], i >= 0
}

// ModeForMatch is the mode of a quick match or a challenge: one for two rivals, or failing that ModeForTwo.
func (g *Game) ModeForMatch() (mode Mode, found bool) {
	if i := slices.IndexFunc(g.Modes, func(mode Mode) bool { return mode.MinSeats == 2 }); i >= 0 {
		return g.Modes[i], true
	}
	return g.ModeForTwo()
}

// LevelsOf returns a mode's own levels, if it has any.
func (g *Game) LevelsOf(mode Mode) []Level {
	if !mode.Levels.Listed() {
		return nil
	}
	return g.BuiltIn(mode.ID)
}

// ModeFor is the mode to play a file's levels in: the one that they name, or else
// the preferred one if its own levels name none either, or else the first such.
func (g *Game) ModeFor(levels []Level, preferred string) string {
	if len(levels) > 0 && levels[0].Mode != "" {
		return levels[0].Mode
	}
	first := preferred
	for _, mode := range slices.Backward(g.Modes) {
		if own := g.LevelsOf(mode); len(own) > 0 && own[0].Mode == "" {
			if first = mode.ID; first == PlainMode(preferred) {
				return preferred
			}
		}
	}
	return first
}

// Start checks a setup, wherever it came from, and begins its match.
func (g *Game) Start(setup Setup) (State, error) {
	if err := g.check(setup); err != nil {
		return nil, err
	}
	return g.New(setup)
}
