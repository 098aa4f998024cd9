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
		HarmsBase, HarmsRing, BorrowsLives, EvenSnap   bool
		CutterMight                                    int
	}
	Ice   struct{ SlidePixels, LockedPixels int }
	Enemy struct {
		OnField, OnFieldPerPartner                             int
		IntervalTicks, IntervalPaceTicks, IntervalPartnerTicks int
		SpawnTicks, DyingTicks, StuckTicks, LostTicks          int
		WanderIntervals, HuntIntervals                         int
		FireOneIn, RethinkOneIn, AimOneIn, DodgeOneIn          int
		FindsPaths, TakesItems, DropsEveryHit                  bool
	}
	Draw struct {
		Enemies, Interval                              bool
		EarlyStages, EarlyTicks, StepTicks, GraceTicks int
		Early, Late                                    DrawOdds
	}
	Kinds [stages.Kinds]struct{ Speed, ShellSpeed, Hits, Points int }
	Shell struct{ ImpactTicks int }
	Item  struct {
		Points, HelmetTicks, ClockTicks, ShovelTicks, ShovelWarningTicks int
		FreezeTicks, ArmourHits, StarMight, GunMight                     int
		Extras, Stays                                                    bool
	}
	Odds  [ItemKinds]int
	Stage struct{ CurtainTicks, WonTicks, LostTicks, KillsBonus, Retries int }

	Versus struct {
		RoundsToWin, RoundTicks, SuddenDeathTicks int
		BaseHits, GuardTicks, ItemTicks           int
		KillPoints, HitPoints                     int
	}
}

// Bounds on rule values. They keep every timer within an int16 and every score within an int32.
const (
	maxTimerTicks = 30000
	maxTankSpeed  = 240
	maxShellSpeed = 960
	maxPoints     = 10000
	maxLives      = 99
	maxMight      = 99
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
		sim.Switch("player.even_snap", &r.Player.EvenSnap),
		sim.Switch("player.borrows_lives", &r.Player.BorrowsLives),
		sim.Number("player.cutter_might", &r.Player.CutterMight, 0, maxMight),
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
		sim.Switch("enemy.takes_items", &r.Enemy.TakesItems),
		sim.Switch("enemy.drops_every_hit", &r.Enemy.DropsEveryHit),

		sim.Switch("draw.enemies", &r.Draw.Enemies),
		sim.Switch("draw.interval", &r.Draw.Interval),
		sim.Number("draw.early_stages", &r.Draw.EarlyStages, 0, sim.MaxLevels),
		timer("draw.early_ticks", &r.Draw.EarlyTicks),
		timer("draw.step_ticks", &r.Draw.StepTicks),
		timer("draw.grace_ticks", &r.Draw.GraceTicks),

		timer("shell.impact_ticks", &r.Shell.ImpactTicks),

		sim.Number("item.points", &r.Item.Points, 0, maxPoints),
		timer("item.helmet_ticks", &r.Item.HelmetTicks),
		timer("item.clock_ticks", &r.Item.ClockTicks),
		timer("item.shovel_ticks", &r.Item.ShovelTicks),
		timer("item.shovel_warning_ticks", &r.Item.ShovelWarningTicks),
		timer("item.freeze_ticks", &r.Item.FreezeTicks),
		sim.Number("item.armour_hits", &r.Item.ArmourHits, 0, 99),
		sim.Number("item.star_might", &r.Item.StarMight, 0, maxMight),
		sim.Number("item.gun_might", &r.Item.GunMight, 0, maxMight),
		sim.Switch("item.extras", &r.Item.Extras),
		sim.Switch("item.stays", &r.Item.Stays),

		timer("stage.curtain_ticks", &r.Stage.CurtainTicks),
		timer("stage.won_ticks", &r.Stage.WonTicks),
		timer("stage.lost_ticks", &r.Stage.LostTicks),
		sim.Number("stage.kills_bonus", &r.Stage.KillsBonus, 0, maxPoints),
		sim.Number("stage.retries", &r.Stage.Retries, 0, 999),

		sim.Number("round.to_win", &r.Versus.RoundsToWin, 0, 9),
		timer("round.ticks", &r.Versus.RoundTicks),
		timer("round.sudden_death_ticks", &r.Versus.SuddenDeathTicks),
		sim.Number("round.base_hits", &r.Versus.BaseHits, 0, 9),
		timer("round.guard_ticks", &r.Versus.GuardTicks),
		timer("round.item_ticks", &r.Versus.ItemTicks),
		sim.Number("round.kill_points", &r.Versus.KillPoints, 0, maxPoints),
		sim.Number("round.hit_points", &r.Versus.HitPoints, 0, maxPoints),
	}
	for i, odds := range [...]*DrawOdds{&r.Draw.Early, &r.Draw.Late} {
		table := [...]string{"early.", "late."}[i]
		fields = append(fields, chance(table+"carrier_one_in", &odds.CarrierOneIn))
		for hits, name := range [...]string{"one_hit", "two_hits", "three_hits"} {
			fields = append(fields, sim.Number(table+name, &odds.Hits[hits], 0, 100))
		}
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
