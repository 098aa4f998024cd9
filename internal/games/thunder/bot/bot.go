// Package bot plays Thunder through ordinary inputs. It sees only what a player sees: it reads no stage's
// table and runs no pattern.
package bot

import (
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder"
	"gamebox/internal/sim"
)

// nerve is how a level of bot uses its bombs.
type nerve struct {
	rescuePercent int  // of hits that it answers with a bomb in time
	panics        bool // it bombs when it sees no way out, rather than wait for the hit
}

var nerves = [...]nerve{
	sim.Easy:   {rescuePercent: 35, panics: true},
	sim.Normal: {rescuePercent: 60, panics: true},
	sim.Hard:   {rescuePercent: 100},
}

type bot struct {
	nerve
	seat    int
	seed    uint64
	planner *shooter.Planner

	targetID int32 // the enemy that it is after
	bombing  bool  // it held the button in the last tick
}

// New returns a bot for one seat.
func New(skill sim.Difficulty, seat int, seed uint64) sim.Bot {
	return &bot{nerve: nerves[skill], seat: seat, seed: seed, planner: shooter.NewPlanner(skill, seat, seed)}
}

// Input implements sim.Bot.
func (b *bot) Input(state sim.State) sim.Input {
	s := state.(*thunder.State)
	ship := &s.Ships[b.seat]
	if s.Phase > thunder.Cleared || ship.Life != thunder.Flying && ship.Life != thunder.Struck {
		return sim.Input{}
	}
	if b.planner.Due(s.Tick()) {
		b.look(s, ship)
	}
	buttons := b.planner.Buttons(s.Tick())
	// The spread stays down under the beam, so that no late input is the fresh press that accepts a continue.
	if s.Mode != thunder.Pattern {
		buttons |= thunder.SpreadButton
	}
	if b.bombing = !b.bombing && s.CanBomb(b.seat) && b.needsBomb(s, ship); b.bombing {
		buttons |= thunder.BombButton
	}
	return sim.Input{Held: sim.Held{Buttons: buttons}}
}

func (b *bot) needsBomb(s *thunder.State, ship *thunder.Ship) bool {
	if ship.Life == thunder.Struck {
		// One draw for each hit, however many ticks it is asked in.
		luck := sim.Random(b.seed ^ uint64(s.Tick()-int(ship.LifeTicks))<<8 ^ uint64(b.seat))
		return luck.Below(100) < b.rescuePercent
	}
	return ship.SafeTicks == 0 && b.planner.Cornered(s.Tick()) && (b.panics || s.Rules.Ship.RescueTicks < 2)
}
