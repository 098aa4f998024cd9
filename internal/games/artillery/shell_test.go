package artillery

import (
	"testing"

	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

func TestWindPushesTheShell(t *testing.T) {
	landing := func(wind int8) int {
		b := duel(t, plain, "wind.push = 9")
		b.Wind = wind
		b.shoot(70, 45)
		return b.seen(Exploded)[0].X
	}
	left, calm, right := landing(-5), landing(0), landing(5)
	if left > calm-40 || right < calm+40 {
		t.Errorf("it landed at %d, %d and %d", left, calm, right)
	}
}

func TestAShellNeverTunnels(t *testing.T) {
	const last = 59
	walls := map[string]func(i int) (column, row int){
		"upright": func(i int) (int, int) { return 30, i },
		"level":   func(i int) (int, int) { return i, 30 },
		"rising":  func(i int) (int, int) { return i, last - i },
		"falling": func(i int) (int, int) { return i, i },
	}
	b := duel(t, plain, "shell.full_speed = 2400")
	b.Water, b.Items = 9999, b.Items.With(Carry) // so that nothing but the wall stops it
	for name, wall := range walls {
		b.Ground = maps.Grid{}
		for i := range last + 1 {
			b.Ground.Add(wall(i))
			// A frame keeps it from going round the wall.
			for _, edge := range []int{0, last} {
				b.Ground.Add(i, edge)
				b.Ground.Add(edge, i)
			}
		}
		column, row := wall(20)
		nextColumn, nextRow := wall(21)
		side := func(x, y int) bool {
			return (nextColumn-column)*(y/maps.TileSize-row) > (nextRow-row)*(x/maps.TileSize-column)
		}
		for n := range 360 * 16 {
			from := Fighter{X: int32(100+n/360) * Fine, Y: 200 * Fine, Facing: 1}
			shell := b.Rules.Launch(&from, n%360, FullPower)
			for b.Fly(&shell) == InFlight {
			}
			if x, y := shell.Pixel(); side(x, y) != side(from.Muzzle()) || b.Ground.Covers(x, y) {
				t.Fatalf("at %d degrees it went through the %s wall", n%360, name)
			}
		}
	}
}

func TestABlastCarvesARoundCraterButNotPermanentBlocks(t *testing.T) {
	b := duel(t, `
		scale: 1
		.A....................................B.
		########################################
		#################@######################
		########################################
		########################################
		########################################`)
	before, hash := b.Clone().(*State), b.Hash()
	b.carve(18*maps.TileSize+4, 12, 22)
	for row, tiles := range []string{"#.....#", "#.@...#", "##...##", "#######"} {
		for i := range tiles {
			want(t, "a tile of "+tiles, ".#@"[b.Tile(15+i, 1+row)], tiles[i])
		}
	}
	want(t, "the hash changed", b.Hash() != hash, true)
	b.CopyFrom(before)
	want(t, "a rollback restores the ground", b.Ground == b.Map.Solid, true)
}

func TestBlastsHurtByDistance(t *testing.T) {
	lost := func(power int) int {
		b := duel(t, plain)
		b.shoot(hitAngle, power)
		want(t, "the ground changed", b.Ground != b.Map.Solid, true)
		return b.lost(1)
	}
	direct, near, far := lost(hitPower), lost(hitPower-4), lost(hitPower-10)
	if direct != duel(t, plain).Stats(0).Attack || near <= 0 || near >= direct || far != 0 {
		t.Errorf("lost %d, %d and %d", direct, near, far)
	}
}

func TestABlastHurtsTheShooterToo(t *testing.T) {
	b := duel(t, plain)
	b.shoot(90, 30)
	want(t, "lost", b.lost(0), b.Stats(0).Attack)
	want(t, "score", b.Score(0), 0)
}

func TestABlastKnocksBack(t *testing.T) {
	b := duel(t, plain)
	x := b.x(1)
	b.shoot(hitAngle, hitPower-2)
	want(t, "thrown away from the blast", b.x(1) > x+8, true)
}

func TestAShellThatSinksDoesNothing(t *testing.T) {
	b := duel(t, plain)
	b.shoot(45, 100)
	want(t, "splashes", len(b.seen(Splashed)), 1)
	want(t, "blasts", len(b.seen(Exploded)), 0)
}

func TestTheLastShotStaysUntilTheNext(t *testing.T) {
	b := duel(t, plain)
	wind, origin := b.Wind, point(b.Active().Muzzle())
	b.shoot(60, 40)
	b.pass()
	b.shoot(30, 20)
	b.pass()
	b.hold(sim.Up|sim.Right, 20)
	last, blast := &b.Active().Last, b.seen(Exploded)[0]
	want(t, "angle, power and wind", [3]int16{last.Angle, last.Power, int16(last.Wind)}, [3]int16{60, 400, int16(wind)})
	want(t, "origin", last.Origin, origin)
	want(t, "the trail's end", last.Trail()[len(last.Trail())-1], point(blast.X, blast.Y))
}
