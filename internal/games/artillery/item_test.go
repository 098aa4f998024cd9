package artillery

import (
	"testing"

	"gamebox/internal/sim"
)

func TestBoostAddsDamageForOneTurn(t *testing.T) {
	b := duel(t, plain, "fox.attack = 20", "boost.damage_percent = 150", "shell.knock_back = 0", "fox.crater = 0")
	b.use(Boost)
	b.shoot(hitAngle, hitPower)
	want(t, "boosted", b.lost(1), 30)
	b.pass()
	b.pass()
	b.shoot(hitAngle, hitPower)
	want(t, "and the next turn", b.lost(1), 30+20)
}

func TestItemsAddShellsAndCombine(t *testing.T) {
	for _, c := range []struct {
		items           []Item
		volleys, blasts int
	}{
		{nil, 1, 1}, {[]Item{Double}, 2, 2}, {[]Item{Triple}, 1, 3}, {[]Item{Double, Triple}, 2, 6},
	} {
		b := duel(t, plain)
		b.use(c.items...)
		b.shoot(65, 35)
		want(t, "volleys", len(b.seen(Fired)), c.volleys)
		want(t, "blasts", len(b.seen(Exploded)), c.blasts)
	}
}

func TestTheThreeWayShotFansOut(t *testing.T) {
	b := duel(t, plain)
	b.use(Triple)
	b.release(45, 50)
	middle, low, high := b.Shells[0], b.Shells[1], b.Shells[2]
	want(t, "one below and one above", low.VY > middle.VY && high.VY < middle.VY, true)
}

func TestItemsNeedStamina(t *testing.T) {
	b := duel(t, plain)
	b.use(Double, Triple, Boost)
	want(t, "in use", b.Items, Items(0).With(Double).With(Triple))
	want(t, "stamina", int(b.Active().Stamina), b.Stats(0).Stamina-b.Rules.Cost(b.Items))
	want(t, "refused", len(b.seen(ItemRefused)), 1)

	b = duel(t, plain)
	b.hold(sim.Right, 250)
	b.use(Boost)
	want(t, "after a long walk", b.Items, 0)
}

func TestAnItemCanBePutBack(t *testing.T) {
	b := duel(t, plain)
	b.use(Boost, Boost)
	want(t, "in use", b.Items, 0)
	want(t, "stamina", int(b.Active().Stamina), b.Stats(0).Stamina)
}

func TestHealingIsLimited(t *testing.T) {
	b := duel(t, plain, "heal.uses = 2", "heal.health = 30", "heal.stamina = 10")
	b.use(Heal)
	want(t, "heals left at full health", b.Active().Heals, 2)
	b.Active().Health -= 40
	b.use(Heal, Heal)
	want(t, "once a turn", b.lost(0), 10)
	b.pass()
	b.pass()
	b.use(Heal)
	want(t, "no more than full", b.lost(0), 0)
	b.pass()
	b.pass()
	b.Active().Health -= 40
	b.use(Heal)
	want(t, "with none left", b.lost(0), 40)
}

func TestTheCarryingShotMovesItsOwnerAndHarmsNothing(t *testing.T) {
	b := duel(t, plain)
	b.use(Double, Boost, Carry)
	want(t, "it replaces the others", b.Items, Items(0).With(Carry))
	b.shoot(hitAngle, hitPower)
	trail := b.Active().Last.Trail()
	want(t, "place", b.x(0), int(trail[len(trail)-1].X))
	want(t, "on the ground", b.y(0), b.y(1))
	want(t, "harm", b.lost(0)+b.lost(1), 0)
	want(t, "the ground is whole", b.Ground == b.Map.Solid, true)
}

func TestACarryingShotThatSinksLeavesItsOwner(t *testing.T) {
	b := duel(t, plain)
	x := b.x(0)
	b.use(Carry)
	b.shoot(45, 100)
	want(t, "place", b.x(0), x)
}
