package dodge

import "gamebox/internal/sim"

// Rules is the tuning of a match. rules.toml explains each value and gives its unit.
type Rules struct {
	Run     struct{ ReadyTicks, GoalTicks, EndingTicks int }
	Plane   struct{ Speed, HitRadius, NearRadius int }
	Missile struct{ Count, Radius, Speed int }
	Bullets struct {
		AtStart, AtGoal                    int
		OvertimeTicks, OvertimeSpeed       int
		EntryTicks, ClearRadius            int
		MinSpeed, MaxSpeed                 int
		AimedOneIn, SwiftOneIn, SwiftSpeed int
		LargeOneIn                         int
	}
}

// MaxBullets is the most that the field ever holds.
const MaxBullets = 1000

const (
	maxTimerTicks = 30000
	maxAtGoal     = 250 // bullets; only overtime goes past it
	maxSpeed      = 600
	maxOneIn      = 10000
)

func (r *Rules) fields() []sim.RuleField {
	return []sim.RuleField{
		sim.Number("run.ready_ticks", &r.Run.ReadyTicks, 1, 600),
		sim.Number("run.goal_ticks", &r.Run.GoalTicks, 1, maxTimerTicks),
		sim.Number("run.ending_ticks", &r.Run.EndingTicks, 1, 600),

		sim.Number("plane.speed", &r.Plane.Speed, 1, maxSpeed),
		sim.Number("plane.hit_radius", &r.Plane.HitRadius, 1, PlaneSize),
		sim.Number("plane.near_radius", &r.Plane.NearRadius, 0, 2*PlaneSize),

		sim.Number("missile.count", &r.Missile.Count, 0, 9),
		sim.Number("missile.radius", &r.Missile.Radius, 1, 2*FieldSize),
		sim.Number("missile.speed", &r.Missile.Speed, 60, 6000),

		sim.Number("bullets.at_start", &r.Bullets.AtStart, 1, maxAtGoal),
		sim.Number("bullets.at_goal", &r.Bullets.AtGoal, 1, maxAtGoal),
		sim.Number("bullets.overtime_ticks", &r.Bullets.OvertimeTicks, 1, 600),
		sim.Number("bullets.overtime_speed", &r.Bullets.OvertimeSpeed, 0, maxSpeed),
		sim.Number("bullets.entry_ticks", &r.Bullets.EntryTicks, 1, 600),
		sim.Number("bullets.clear_radius", &r.Bullets.ClearRadius, 0, FieldSize/3),
		sim.Number("bullets.min_speed", &r.Bullets.MinSpeed, 10, maxSpeed),
		sim.Number("bullets.max_speed", &r.Bullets.MaxSpeed, 10, maxSpeed),
		sim.Number("bullets.aimed_one_in", &r.Bullets.AimedOneIn, 0, maxOneIn),
		sim.Number("bullets.swift_one_in", &r.Bullets.SwiftOneIn, 0, maxOneIn),
		sim.Number("bullets.swift_speed", &r.Bullets.SwiftSpeed, 10, maxSpeed),
		sim.Number("bullets.large_one_in", &r.Bullets.LargeOneIn, 0, maxOneIn),
	}
}
