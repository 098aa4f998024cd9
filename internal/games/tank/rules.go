package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// Rules is the tuning of a match. rules.toml explains each value and gives its unit.
type Rules struct {
	Player struct {
		Lives, Stars, Speed                            int
		ShellSpeed, StarShellSpeed, Shells, StarShells int
		RefireTicks, SpawnTicks, ShieldTicks           int
		DyingTicks, StunTicks, ExtraLifeScore          int
		HarmsBase, HarmsRing, BorrowsLives             bool
		CutterMight                                    int
	}
	Ice   struct{ SlidePixels, LockedPixels int }
	Enemy struct {
		OnField, OnFieldPerPartner                             int
		IntervalTicks, IntervalPaceTicks, IntervalPartnerTicks int
		SpawnTicks, DyingTicks, StuckTicks, LostTicks          int
		WanderIntervals, HuntIntervals                         int
		FireOneIn, RethinkOneIn, AimOneIn, DodgeOneIn          int
		FindsPaths                                             bool
	}
	Kinds [stages.Kinds]struct{ Speed, ShellSpeed, Hits, Points int }
	Shell struct{ ImpactTicks int }
	Item  struct{ Points, HelmetTicks, ClockTicks, ShovelTicks, ShovelWarningTicks int }
	Odds  [ItemKinds]int
	Stage struct{ CurtainTicks, WonTicks, LostTicks, KillsBonus, Retries int }

	Versus struct {
		RoundsToWin, RoundTicks, SuddenDeathTicks int
		BaseHits, GuardTicks, ItemTicks           int
	}
}

// Bounds on rule values. They keep every timer within an int16 and every score within an int32.
const (
	maxTimerTicks = 30000
	maxTankSpeed  = 240
	maxShellSpeed = 960
	maxPoints     = 10000
	maxLives      = 99
	maxOneIn      = 10000
)

func (r *Rules) fields() []sim.RuleField {
	timer := func(key string, to *int) sim.RuleField { return sim.Number(key, to, 0, maxTimerTicks) }
	chance := func(key string, to *int) sim.RuleField { return sim.Number(key, to, 0, maxOneIn) }
	fields := []sim.RuleField{
		sim.Number("player.lives", &r.Player.Lives, 1, maxLives),
		sim.Number("player.stars", &r.Player.Stars, 0, MaxStars),
		sim.Number("player.speed", &r.Player.Speed, 1, maxTankSpeed),
		sim.Number("player.shell_speed", &r.Player.ShellSpeed, 1, maxShellSpeed),
		sim.Number("player.star_shell_speed", &r.Player.StarShellSpeed, 1, maxShellSpeed),
		sim.Number("player.shells", &r.Player.Shells, 1, maxPlayerShells),
		sim.Number("player.star_shells", &r.Player.StarShells, 1, maxPlayerShells),
		timer("player.refire_ticks", &r.Player.RefireTicks),
		timer("player.spawn_ticks", &r.Player.SpawnTicks),
		timer("player.shield_ticks", &r.Player.ShieldTicks),
		timer("player.dying_ticks", &r.Player.DyingTicks),
		timer("player.stun_ticks", &r.Player.StunTicks),
		sim.Switch("player.harms_base", &r.Player.HarmsBase),
		sim.Switch("player.harms_ring", &r.Player.HarmsRing),
		sim.Number("player.extra_life_score", &r.Player.ExtraLifeScore, 0, 100*maxPoints),

		sim.Number("ice.slide_pixels", &r.Ice.SlidePixels, 0, FieldSize),
		sim.Number("ice.locked_pixels", &r.Ice.LockedPixels, 0, FieldSize),

		sim.Number("enemy.on_field", &r.Enemy.OnField, 1, maxEnemiesOnField),
		sim.Number("enemy.on_field_per_partner", &r.Enemy.OnFieldPerPartner, 0, maxEnemiesOnField),
		timer("enemy.interval_ticks", &r.Enemy.IntervalTicks),
		timer("enemy.interval_pace_ticks", &r.Enemy.IntervalPaceTicks),
		timer("enemy.interval_partner_ticks", &r.Enemy.IntervalPartnerTicks),
		timer("enemy.spawn_ticks", &r.Enemy.SpawnTicks),
		timer("enemy.dying_ticks", &r.Enemy.DyingTicks),
		chance("enemy.fire_one_in", &r.Enemy.FireOneIn),
		chance("enemy.rethink_one_in", &r.Enemy.RethinkOneIn),
		sim.Number("enemy.wander_intervals", &r.Enemy.WanderIntervals, 0, 1000),
		sim.Number("enemy.hunt_intervals", &r.Enemy.HuntIntervals, 0, 1000),
		sim.Number("enemy.stuck_ticks", &r.Enemy.StuckTicks, 1, maxTimerTicks),
		timer("enemy.lost_ticks", &r.Enemy.LostTicks),
		sim.Switch("enemy.finds_paths", &r.Enemy.FindsPaths),
		chance("enemy.aim_one_in", &r.Enemy.AimOneIn),
		chance("enemy.dodge_one_in", &r.Enemy.DodgeOneIn),

		timer("shell.impact_ticks", &r.Shell.ImpactTicks),

		sim.Number("item.points", &r.Item.Points, 0, maxPoints),
		timer("item.helmet_ticks", &r.Item.HelmetTicks),
		timer("item.clock_ticks", &r.Item.ClockTicks),
		timer("item.shovel_ticks", &r.Item.ShovelTicks),
		timer("item.shovel_warning_ticks", &r.Item.ShovelWarningTicks),

		timer("stage.curtain_ticks", &r.Stage.CurtainTicks),
		timer("stage.won_ticks", &r.Stage.WonTicks),
		timer("stage.lost_ticks", &r.Stage.LostTicks),
		sim.Number("stage.kills_bonus", &r.Stage.KillsBonus, 0, maxPoints),
		sim.Number("stage.retries", &r.Stage.Retries, 0, 999),
	}
	for kind, name := range stages.KindNames {
		fields = append(fields,
			sim.Number(name+".speed", &r.Kinds[kind].Speed, 1, maxTankSpeed),
			sim.Number(name+".shell_speed", &r.Kinds[kind].ShellSpeed, 1, maxShellSpeed),
			sim.Number(name+".hits", &r.Kinds[kind].Hits, 1, 99),
			sim.Number(name+".points", &r.Kinds[kind].Points, 0, maxPoints),
		)
	}
	for kind, name := range ItemNames {
		fields = append(fields, sim.Number("odds."+name, &r.Odds[kind], 0, 100))
	}
	return fields
}
