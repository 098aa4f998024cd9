package thunder

import (
	"strings"
	"testing"

	"gamebox/internal/bulletml"
	"gamebox/internal/sim"
)

const sniper = `<bulletml><action label="top"><fire><speed>4+4*$rank</speed><bullet/></fire></action></bulletml>`

func TestAPatternRestartsAndItsHitsAreOnlyCounted(t *testing.T) {
	b := start(t, sim.Options{}, sniper)
	b.hold(0, 1000)
	want(t, "mode", b.Mode, Pattern)
	want(t, "hit often, and whole", b.Ships[0].Hits > 10 && b.Ships[0].Health == 200, true)
	b.command(Restart, 0)
	want(t, "hits", b.Ships[0].Hits, 0)
	want(t, "bullets", len(b.Bullets.Bullets()), 1)
	b.command(Finish, 0)
	want(t, "outcome", b.Result().Outcome(0), sim.Won)
}

func TestAPatternPausesStepsAndChangesRank(t *testing.T) {
	b := start(t, sim.Options{}, sniper)
	b.command(TogglePause, 0)
	b.command(SetRank, 5000)
	b.hold(0, 20)
	want(t, "ticks played", b.Bullets.Tick(), 0)
	b.command(StepOnce, 0)
	b.hold(0, 20)
	want(t, "ticks played", b.Bullets.Tick(), 1)
	want(t, "speed", b.Bullets.Bullets()[0].Vel.Y, bulletml.Int(8))
	b.command(TogglePause, 0)
	want(t, "ticks played", b.Bullets.Tick(), 2)
}

func TestAPatternLeftAloneEnds(t *testing.T) {
	b := start(t, sim.Options{}, sniper)
	b.until(0, b.Over)
	want(t, "ticks", b.Tick(), b.Rules.Flow.PatternTicks)
}

func TestAHorizontalPatternFiresDownTheField(t *testing.T) {
	text := strings.NewReplacer("<bulletml>", `<bulletml type="horizontal">`,
		"<speed>", `<direction type="absolute">270</direction><speed>`).Replace(sniper)
	b := start(t, sim.Options{}, text)
	b.hold(0, 1)
	want(t, "heading", b.Bullets.Bullets()[0].Vel.Heading().Degrees(), 180)
}

func TestEveryPatternGrowsWithRank(t *testing.T) {
	levels := game.BuiltIn(Pattern)
	want(t, "at least 25", len(levels) >= 25, true)
	for i, level := range levels {
		last := 0
		for _, difficulty := range sim.Difficulties {
			b := start(t, sim.Options{Mode: Pattern, Stage: i + 1, Difficulty: difficulty}, "")
			b.hold(0, 900)
			if b.Bullets.Fired() <= last || level.Title[1] == "" {
				t.Errorf("%v fires %d on %v, after %d", level.Title, b.Bullets.Fired(), difficulty, last)
			}
			last = b.Bullets.Fired()
		}
	}
}

func TestAnEndlessPatternInAStageMeetsItsBudget(t *testing.T) {
	b := battle(t, 1, `0 225 100 gunship hover flood
pattern flood
<bulletml><action label="top"><fire><bullet/></fire><actionRef label="again"/></action>
<action label="again">
<repeat><times>999999</times><action><fire><bullet/></fire></action></repeat></action></bulletml>`)
	b.hold(0, 60)
	want(t, "bullets", len(b.Bullets.Bullets()), stageBullets)
}
