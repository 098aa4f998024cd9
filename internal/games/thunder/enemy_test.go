package thunder

import (
	"fmt"
	"testing"

	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

var harmless = sim.RuleLine{Key: "ship.damage"}

func TestEachPathHasItsShapeAndLeaves(t *testing.T) {
	// The way that it moves, each time that changes.
	for path, shape := range map[string]string{
		"straight": "[S]", "ground": "[S]", "diagonal": "[SE]", "swoop": "[S SE E NE]", "hover": "[S N]",
		"circle": "[S SE E NE N NW W SW S]", "dive": "[S SE]", "weave": "[SE S SW S SE S SW]",
	} {
		b := battle(t, 1, "0 100 40 gunship "+path+" - speed=150\n"+quiet, harmless)
		b.hold(0, 1)
		var ways []string
		b.until(0, func() bool {
			for _, e := range b.Enemies() {
				way := compass(e.VY, "N", "S") + compass(e.VX, "W", "E")
				if way != "" && e.Age > 1 && (ways == nil || ways[len(ways)-1] != way) {
					ways = append(ways, way)
				}
			}
			return len(b.Enemies()) == 0
		})
		want(t, path, fmt.Sprint(ways), shape)
		want(t, path+" left promptly", b.Clock < 600, true)
	}
}

func compass(speed int32, less, more string) string {
	switch {
	case speed < -pixel/4:
		return less
	case speed > pixel/4:
		return more
	}
	return ""
}

func TestATwinMirrorsItsRow(t *testing.T) {
	b := battle(t, 1, "0 -20 90 dart circle - angle=100 mirror\n"+quiet)
	b.hold(0, 120)
	left, right := b.Enemies()[1], b.Enemies()[0]
	want(t, "x", shooter.Pixels(left.X+right.X), FieldWidth)
	want(t, "y", shooter.Pixels(left.Y-right.Y), 0)
}

func TestWavesNeverFirePointBlankOrFromBehind(t *testing.T) {
	for place, fires := range map[string]bool{"225 100": true, "225 350": false, "40 470": false} {
		b := battle(t, 1, quiet+"0 "+place+" turret straight aimed speed=20 angle=90\n")
		b.hold(0, 100)
		want(t, place, len(b.values(EnemyFired)) > 0, fires)
	}
}

func TestRingsOfTwentyFourAlternateByHalfAStep(t *testing.T) {
	b := battle(t, 1, "0 225 200 turret ground rings\n"+quiet)
	b.until(0, func() bool { return b.Bullets.Fired() >= 48 })
	want(t, "bullets", len(b.Bullets.Bullets()), 48)
	for i, bullet := range b.Bullets.Bullets() {
		want(t, "half degrees", (2 * bullet.Vel.Heading()).Degrees(), (i%24*30+i/24*15)%360)
	}
}

func TestACrowdPastTheLimitStaysAwayButABossGetsIn(t *testing.T) {
	b := battle(t, 1, "0 30 50 dart hover - count=100 gap=0\n0 225 100 scorpion hover -\n")
	b.hold(0, 1)
	want(t, "enemies", len(b.Enemies()), MaxEnemies)
	want(t, "boss", b.Boss() != nil, true)
}

func TestAPartnerToughensLargeEnemiesAndGetsAnItemToo(t *testing.T) {
	b := battle(t, 2, "0 150 100 gunship hover - drop=power\n0 400 100 wasp hover -\n"+quiet)
	b.hold(0, 1)
	want(t, "gunship", b.Enemies()[0].Health, 480*160/100)
	want(t, "wasp", b.Enemies()[1].Health, 40)
	b.until(BeamButton, func() bool { return b.Ships[0].Kills == 1 })
	want(t, "pickups", len(b.Pickups()), 2)
}
