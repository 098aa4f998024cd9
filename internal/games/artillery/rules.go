package artillery

import "gamebox/internal/sim"

// Rules is the tuning of a match. rules.toml explains each value and gives its unit.
type Rules struct {
	Turn  struct{ PickTicks, AnnounceTicks, Ticks, RestTicks, EndTicks, LateHealth int }
	Aim   struct{ ChargeTicks, GuideTicks int }
	Walk  struct{ PixelsPerStamina, ClimbPixels int }
	Shell struct{ LeastSpeed, FullSpeed, Gravity, KnockBack int }
	Wind  struct{ Most, Push int }
	Water struct{ CalmRounds, RisePixels int }
	Score struct{ Damage, Accuracy, Win int }

	Practice struct{ Turns int }

	Characters [Characters]Stats
	Items      [ItemKinds]struct{ Stamina, DamagePercent int }
	Double     struct{ DelayTicks int }
	Triple     struct{ SpreadDegrees int }
	Heal       struct{ Health, Uses int }
}

// Bounds on rule values. They keep health and stamina within an int16, and speeds and scores within an int32.
const (
	maxTimerTicks = 36000
	maxAmount     = 5000
	maxSpeed      = 2400
	maxRadius     = 160
)

func (r *Rules) fields() []sim.RuleField {
	timer := func(key string, to *int) sim.RuleField { return sim.Number(key, to, 1, maxTimerTicks) }
	amount := func(key string, to *int) sim.RuleField { return sim.Number(key, to, 0, maxAmount) }
	fields := []sim.RuleField{
		sim.Number("turn.pick_ticks", &r.Turn.PickTicks, 0, maxTimerTicks),
		timer("turn.announce_ticks", &r.Turn.AnnounceTicks),
		timer("turn.ticks", &r.Turn.Ticks),
		timer("turn.rest_ticks", &r.Turn.RestTicks),
		timer("turn.end_ticks", &r.Turn.EndTicks),
		amount("turn.late_health", &r.Turn.LateHealth),

		amount("practice.turns", &r.Practice.Turns),

		sim.Number("aim.charge_ticks", &r.Aim.ChargeTicks, 10, FullPower),
		sim.Number("aim.guide_ticks", &r.Aim.GuideTicks, 0, TrailPoints*TrailTicks),

		sim.Number("walk.pixels_per_stamina", &r.Walk.PixelsPerStamina, 1, 100),
		sim.Number("walk.climb_pixels", &r.Walk.ClimbPixels, 0, BodyHeight),

		sim.Number("shell.least_speed", &r.Shell.LeastSpeed, 0, maxSpeed),
		sim.Number("shell.full_speed", &r.Shell.FullSpeed, 60, maxSpeed),
		sim.Number("shell.gravity", &r.Shell.Gravity, 100, maxSpeed),
		sim.Number("shell.knock_back", &r.Shell.KnockBack, 0, 600),

		sim.Number("wind.most", &r.Wind.Most, 0, MaxWind),
		sim.Number("wind.push", &r.Wind.Push, 0, 100),

		sim.Number("water.calm_rounds", &r.Water.CalmRounds, 0, 100),
		sim.Number("water.rise_pixels", &r.Water.RisePixels, 1, 200),

		sim.Number("score.damage", &r.Score.Damage, 0, 1000),
		amount("score.accuracy", &r.Score.Accuracy),
		amount("score.win", &r.Score.Win),

		sim.Number("double.delay_ticks", &r.Double.DelayTicks, 1, 300),
		sim.Number("triple.spread_degrees", &r.Triple.SpreadDegrees, 0, 45),
		amount("heal.health", &r.Heal.Health),
		sim.Number("heal.uses", &r.Heal.Uses, 0, 99),
	}
	for item, key := range ItemKeys {
		fields = append(fields, amount(key+".stamina", &r.Items[item].Stamina))
		if Item(item) < Heal {
			fields = append(fields, sim.Number(key+".damage_percent", &r.Items[item].DamagePercent, 0, 500))
		}
	}
	for character, key := range CharacterKeys {
		stats := &r.Characters[character]
		fields = append(fields,
			sim.Number(key+".health", &stats.Health, 1, maxAmount),
			amount(key+".stamina", &stats.Stamina),
			amount(key+".attack", &stats.Attack),
			sim.Number(key+".blast", &stats.Blast, 1, maxRadius),
			sim.Number(key+".crater", &stats.Crater, 0, maxRadius),
		)
	}
	return fields
}
