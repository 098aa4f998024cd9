package bot

import (
	"testing"

	"gamebox/internal/bulletml"
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

const minute = 60 * sim.TicksPerSecond

// shoot puts a bullet on the first ship, which it cannot dodge.
func (m *match) shoot() {
	m.Bullets.Add(bulletml.Bullet{
		Pos: shooter.Vec(m.Ships[0].X, m.Ships[0].Y), Look: bulletml.Look(shooter.NewLook(shooter.Orb, shooter.Red)),
	})
}

func TestTheHardBotAnswersAHitWithABomb(t *testing.T) {
	m := start(t, sim.Options{Seed: 1}, sim.Hard).run(300)
	before := m.Ships[0]
	m.shoot()
	m.run(30)
	if ship := m.Ships[0]; m.counts[thunder.ShipStruck] != 1 || ship.Health != before.Health ||
		ship.Bombs != before.Bombs-1 {
		t.Errorf("the ship was %+v, and is %+v", before, ship)
	}
}

func TestItNeverContinues(t *testing.T) {
	for _, skills := range [][]sim.Difficulty{{sim.Hard}, {sim.Easy}, {sim.Normal, sim.Hard}} {
		m := start(t, sim.Options{Seed: 1, OneStage: true}, skills...)
		for !m.Over() {
			m.shoot()
			m.run(20)
		}
		if m.counts[thunder.ShipDown] == 0 || int(m.Continues) != m.Rules.Ship.Continues {
			t.Errorf("%v: %d ships fell; %d continues are left", skills, m.counts[thunder.ShipDown], m.Continues)
		}
	}
}

func TestItAimsCollectsAndUsesBothGuns(t *testing.T) {
	m, enemies := start(t, sim.Options{Seed: 1, OneStage: true}, sim.Hard), int32(0)
	for !m.Over() {
		for _, e := range m.run(10).Enemies() {
			enemies = max(enemies, e.ID)
		}
	}
	if kills := m.counts[thunder.Scored]; kills < int(enemies)*3/4 {
		t.Errorf("it destroyed %d of %d enemies", kills, enemies)
	}
	if power := m.Ships[0].Power; power < thunder.MaxPower-1 {
		t.Errorf("it ended with power %d", power)
	}
	if share := 100 * m.focused / m.Tick(); share < 15 || share > 85 {
		t.Errorf("it held the beam for %d%% of the stage", share)
	}
	for _, a := range m.attacks {
		if a.timedOut {
			t.Errorf("it let %s run out of time", a.name)
		}
	}
}

func TestTwoBotsClearTheWholeGameAndShareTheItems(t *testing.T) {
	m := start(t, sim.Options{Seed: 1}, sim.Hard, sim.Hard)
	if !m.won() {
		t.Fatalf("they lost in stage %d", m.StageIndex+1)
	}
	for seat, ship := range m.Ships {
		if other := m.Ships[1-seat]; ship.Power < thunder.MaxPower-1 || ship.Kills < other.Kills/2 {
			t.Errorf("seat %d has power %d and %d kills, to the other's %d", seat, ship.Power, ship.Kills, other.Kills)
		}
	}
}

func TestItClearsEveryPracticeLevel(t *testing.T) {
	for i, level := range stages.Practice() {
		if !start(t, sim.Options{Mode: thunder.Practice, Stage: i + 1, Seed: 1}, sim.Hard).won() {
			t.Errorf("it lost %s", level.Title[0])
		}
	}
}

func TestItDodgesInThePatternMode(t *testing.T) {
	hits, idleHits := int32(0), int32(0)
	for i := range stages.Patterns() {
		options := sim.Options{Mode: thunder.Pattern, Stage: i + 1, Seed: 1}
		hits += start(t, options, sim.Hard).run(minute / 4).Ships[0].Hits
		idleHits += start(t, options).run(minute / 4).Ships[0].Hits
	}
	if hits*20 >= idleHits {
		t.Errorf("it was hit %d times, and an idle ship %d", hits, idleHits)
	}
}

func TestAFreshBotCanTakeOverAtAnyTick(t *testing.T) {
	m, random := start(t, sim.Options{Seed: 1, OneStage: true}, sim.Hard), sim.Random(1)
	for !m.Over() {
		m.bots[0] = New(sim.Hard, 0, random.Next())
		m.run(1 + random.Below(100))
	}
	if !m.won() {
		t.Error("a relay of bots lost")
	}
}
