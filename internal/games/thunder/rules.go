package thunder

import (
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

// Rules is the tuning of a match. rules.toml explains each value and gives its unit.
type Rules struct {
	Ship struct {
		Speed, FocusPercent, HitRadius, GrazeRadius int
		Health, Damage, SafeTicks, RescueTicks      int
		Power, PowerLost, Continues                 int
	}
	Spread struct{ Ticks, Damage, WingDamage, DamagePerPower int }
	Beam   struct{ Ticks, Damage, DamagePerPower int }
	Bomb   struct{ Count, Ticks, SafeTicks, Damage int }
	Enemy  struct{ Rank, HealthPercent, PartnerPercent, HoldFirePixels, RestTicks int }
	Boss   struct{ ArriveTicks, ShiftTicks, FallTicks int }
	Kinds  [stages.Beacon]struct{ Health, Points int }
	Item   struct{ Repair, Points, MagnetPixels int }
	Score  struct {
		Graze, Bullet, Attack                int
		ChainTicks, ChainStep, MaxMultiplier int
		Clear, PerHealth, PerBomb            int
	}
	Flow struct {
		ReadyTicks, WarningTicks, ClearedTicks, FlyOutTicks int
		EndingTicks, OfferTicks, GameOverTicks              int
		PatternTicks                                        int
	}
}

// Bounds on rule values. They keep every timer within an int16.
const (
	maxTimerTicks = 30000
	maxHealth     = 30000
	maxDamage     = 1000
	maxPoints     = 1000000
	maxScore      = 999999999
)

func (r *Rules) fields() []sim.RuleField {
	timer := func(key string, to *int) sim.RuleField { return sim.Number(key, to, 1, maxTimerTicks) }
	damage := func(key string, to *int) sim.RuleField { return sim.Number(key, to, 0, maxDamage) }
	points := func(key string, to *int) sim.RuleField { return sim.Number(key, to, 0, maxPoints) }
	fields := []sim.RuleField{
		sim.Number("ship.speed", &r.Ship.Speed, 30, 900),
		sim.Number("ship.focus_percent", &r.Ship.FocusPercent, 5, 100),
		sim.Number("ship.hit_radius", &r.Ship.HitRadius, 0, 16),
		sim.Number("ship.graze_radius", &r.Ship.GrazeRadius, 0, 64),
		sim.Number("ship.health", &r.Ship.Health, 1, maxHealth),
		damage("ship.damage", &r.Ship.Damage),
		timer("ship.safe_ticks", &r.Ship.SafeTicks),
		sim.Number("ship.rescue_ticks", &r.Ship.RescueTicks, 0, sim.TicksPerSecond),
		sim.Number("ship.power", &r.Ship.Power, 0, MaxPower),
		sim.Number("ship.power_lost", &r.Ship.PowerLost, 0, MaxPower),
		sim.Number("ship.continues", &r.Ship.Continues, 0, 99),

		timer("spread.ticks", &r.Spread.Ticks),
		damage("spread.damage", &r.Spread.Damage),
		damage("spread.wing_damage", &r.Spread.WingDamage),
		damage("spread.damage_per_power", &r.Spread.DamagePerPower),
		timer("beam.ticks", &r.Beam.Ticks),
		damage("beam.damage", &r.Beam.Damage),
		damage("beam.damage_per_power", &r.Beam.DamagePerPower),

		sim.Number("bomb.count", &r.Bomb.Count, 0, MaxBombs),
		timer("bomb.ticks", &r.Bomb.Ticks),
		timer("bomb.safe_ticks", &r.Bomb.SafeTicks),
		damage("bomb.damage", &r.Bomb.Damage),

		sim.Number(RankRule, &r.Enemy.Rank, 0, MaxRank),
		sim.Number("enemy.health_percent", &r.Enemy.HealthPercent, 1, 1000),
		sim.Number("enemy.partner_percent", &r.Enemy.PartnerPercent, 0, 1000),
		sim.Number("enemy.hold_fire_pixels", &r.Enemy.HoldFirePixels, 0, FieldHeight),
		sim.Number("enemy.rest_ticks", &r.Enemy.RestTicks, 0, 240),

		timer("boss.arrive_ticks", &r.Boss.ArriveTicks),
		timer("boss.shift_ticks", &r.Boss.ShiftTicks),
		timer("boss.fall_ticks", &r.Boss.FallTicks),

		sim.Number("item.repair", &r.Item.Repair, 0, maxHealth),
		points("item.points", &r.Item.Points),
		sim.Number("item.magnet_pixels", &r.Item.MagnetPixels, 0, FieldHeight),

		points("score.graze", &r.Score.Graze),
		points("score.bullet", &r.Score.Bullet),
		points("score.attack", &r.Score.Attack),
		timer("score.chain_ticks", &r.Score.ChainTicks),
		sim.Number("score.chain_step", &r.Score.ChainStep, 1, 1000),
		sim.Number("score.max_multiplier", &r.Score.MaxMultiplier, 1, 99),
		points("score.clear", &r.Score.Clear),
		sim.Number("score.per_health", &r.Score.PerHealth, 0, 10000),
		points("score.per_bomb", &r.Score.PerBomb),

		timer("flow.ready_ticks", &r.Flow.ReadyTicks),
		timer("flow.warning_ticks", &r.Flow.WarningTicks),
		timer("flow.cleared_ticks", &r.Flow.ClearedTicks),
		timer("flow.fly_out_ticks", &r.Flow.FlyOutTicks),
		timer("flow.ending_ticks", &r.Flow.EndingTicks),
		timer("flow.offer_ticks", &r.Flow.OfferTicks),
		timer("flow.game_over_ticks", &r.Flow.GameOverTicks),
		sim.Number("flow.pattern_ticks", &r.Flow.PatternTicks, 1, sim.MaxTicks/2),
	}
	for kind := range r.Kinds {
		name := stages.Builds[kind].Name
		fields = append(fields,
			sim.Number(name+".health", &r.Kinds[kind].Health, 1, stages.MaxHealth),
			points(name+".points", &r.Kinds[kind].Points),
		)
	}
	return fields
}
