package bot

import (
	"slices"
	"testing"

	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

const plain = `
	scale: 4
	.....A.............B....
	########################
	########################
	########################
	########################`

// drill is a match in which only the first seat plays. The other's turns are over at once.
type drill struct {
	*artillery.State
	bot    sim.Bot
	lag    []sim.Input // inputs on their way
	events sim.Events
}

func newDrill(t *testing.T, level sim.Difficulty, seed uint64, text string, rules ...sim.RuleLine) *drill {
	t.Helper()
	levels, err := game.ReadLevels(text)
	if err != nil {
		t.Fatal(err)
	}
	rules = append(rules, sim.RuleLine{Key: "turn.pick_ticks"})
	return &drill{State: start(t, sim.Options{Seed: seed, Levels: levels, Overrides: rules}), bot: New(level, 0, seed)}
}

func (d *drill) tick() {
	if d.Turn == 1 && d.Phase == artillery.Aiming {
		d.PhaseTicks = int32(d.Rules.Turn.Ticks)
	}
	d.lag = append(d.lag, d.bot.Input(d.State))
	d.Step([]sim.Input{d.lag[0], {}}, &d.events)
	d.lag = d.lag[1:]
}

// turns plays some of the bot's turns, and returns the damage that they dealt.
func (d *drill) turns(count int) int {
	before := d.Fighters[0].Damage
	for until := (d.Turns/2 + int32(count)) * 2; d.Turns < until && !d.Over(); {
		d.tick()
	}
	return int(d.Fighters[0].Damage - before)
}

func (d *drill) used(item artillery.Item) bool {
	return slices.ContainsFunc(d.events, func(e sim.Event) bool {
		return e.Kind == artillery.ItemUsed && e.Value == int(item)
	})
}

func TestAHardBotAllowsForTheWind(t *testing.T) {
	for seed := range uint64(20) {
		d := newDrill(t, sim.Hard, seed, plain, sim.RuleLine{Key: "wind.push", Value: 30})
		if d.turns(2) == 0 {
			t.Errorf("seed %d: it missed twice", seed)
		}
	}
}

func TestEasyAndNormalBotsMissAndThenCorrect(t *testing.T) {
	for _, level := range []sim.Difficulty{sim.Easy, sim.Normal} {
		early, late := 0, 0
		for seed := range uint64(25) {
			d := newDrill(t, level, seed, plain, sim.RuleLine{Key: "bear.health", Value: 999})
			early += d.turns(2)
			d.turns(3)
			late += d.turns(2)
		}
		if 3*early > 2*late {
			t.Errorf("%v dealt %d in its first two turns, and %d in two later ones", level, early, late)
		}
	}
}

func TestABotWalksOutFromUnderARoof(t *testing.T) {
	d := newDrill(t, sim.Hard, 1, `
		scale: 3
		.....@@@@.....................
		........@.....................
		......A.@..............B......
		@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@
		@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@`)
	if damage := d.turns(2); damage == 0 || d.Fighters[0].Stride < 30 {
		t.Errorf("it walked %d pixels and dealt %d", d.Fighters[0].Stride, damage)
	}
}

func TestABotDigsThroughCover(t *testing.T) {
	d := newDrill(t, sim.Hard, 1, `
		scale: 4
		.............#########..
		.............#########..
		.............#########..
		.............#########..
		....A........####B####..
		@@@@@@@@@@@@@@@@@@@@@@@@`)
	if first, rest := d.turns(1), d.turns(5); first > 0 || rest == 0 {
		t.Errorf("it dealt %d at once, and then %d", first, rest)
	}
}

func TestABotArmsItsShotAndHealsOnlyWhenLow(t *testing.T) {
	d := newDrill(t, sim.Hard, 1, plain)
	d.Fighters[0].Health -= 40
	if d.turns(1); d.Fighters[0].Last.Items == 0 || d.used(artillery.Heal) {
		t.Errorf("in good health it used items %b", d.Fighters[0].Last.Items)
	}
	d.Fighters[0].Health = 20
	if d.turns(1); !d.used(artillery.Heal) {
		t.Error("it did not heal")
	}
}

func TestABotIsCarriedAwayFromTheFlood(t *testing.T) {
	d := newDrill(t, sim.Hard, 1, `
		scale: 4
		....................B...
		..........@@@@@@@@@@@@@@
		..........@@@@@@@@@@@@@@
		..........@@@@@@@@@@@@@@
		...A......@@@@@@@@@@@@@@
		@@@@@@@@@@@@@@@@@@@@@@@@`, sim.RuleLine{Key: "water.calm_rounds"})
	if d.turns(2); !d.used(artillery.Carry) || d.Fighters[0].Fate != artillery.Alive {
		t.Errorf("its fate is %d", d.Fighters[0].Fate)
	}
}

func TestABotActsAtAWatchablePace(t *testing.T) {
	d := newDrill(t, sim.Hard, 1, plain)
	for d.Phase != artillery.Flying {
		angle := d.Fighters[0].Angle
		if d.tick(); sim.Abs(d.Fighters[0].Angle-angle) > sweepMost {
			t.Fatalf("its aim jumped from %d to %d", angle, d.Fighters[0].Angle)
		}
	}
	if seconds := d.Tick() / sim.TicksPerSecond; seconds < 2 || seconds > 10 {
		t.Errorf("it fired after %d seconds", seconds)
	}
}

func TestABotPlaysWhenItsInputsLandLate(t *testing.T) {
	d := newDrill(t, sim.Hard, 1, plain)
	d.lag = make([]sim.Input, 6)
	if d.turns(3); d.Fighters[0].Hits < 2 {
		t.Errorf("it hit %d times in 3 turns", d.Fighters[0].Hits)
	}
}

func TestAFreshBotTakesOverAtAnyTick(t *testing.T) {
	for at := 40; at < 260; at += 11 {
		d := newDrill(t, sim.Hard, 1, plain)
		for d.Tick() < at {
			d.tick()
		}
		d.bot = New(sim.Hard, 0, 2)
		if d.turns(1); d.Fighters[0].Shots != 1 {
			t.Errorf("taking over at tick %d, it did not fire", at)
		}
	}
}

func TestABotFiresOnAShortClock(t *testing.T) {
	d := newDrill(t, sim.Hard, 1, plain, sim.RuleLine{Key: "turn.ticks", Value: 5 * sim.TicksPerSecond})
	if d.turns(3); d.Fighters[0].Hits < 2 {
		t.Errorf("it hit %d times in 3 turns", d.Fighters[0].Hits)
	}
}
