package dodge

import (
	"gamebox/internal/bulletml"
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

// The looks of bullets, which tell how fast each is.
var (
	slowLook  = shooter.NewLook(shooter.Pellet, shooter.Gold)
	briskLook = shooter.NewLook(shooter.Ball, shooter.Pink)
	swiftLook = shooter.NewLook(shooter.Dart, shooter.Red)
	largeLook = shooter.NewLook(shooter.Orb, shooter.Violet)
)

// A bullet enters at most this many degrees off square to its edge, so that none creeps along one.
const widestEntry = 65

// Quota is how many bullets the field should hold by now.
func (s *State) Quota() int {
	rules, goal, clock := &s.Rules.Bullets, s.Rules.Run.GoalTicks, int(s.Clock)
	if clock < goal {
		return rules.AtStart + (rules.AtGoal-rules.AtStart)*clock/goal
	}
	return min(rules.AtGoal+(clock-goal)/rules.OvertimeTicks, MaxBullets)
}

func (s *State) enterBullet() {
	if s.entryWait = max(s.entryWait-1, 0); s.entryWait > 0 || len(s.Bullets.Bullets()) >= s.Quota() {
		return
	}
	x, y, heading := s.pickEntry()
	for _, plane := range s.Planes[:s.Seats] {
		if !plane.Down && shooter.Within(x-plane.X, y-plane.Y, int32(s.Rules.Bullets.ClearRadius*shooter.Pixel)) {
			return // the next tick tries elsewhere
		}
	}
	if s.random.OneIn(s.Rules.Bullets.AimedOneIn) {
		if plane := &s.Planes[s.random.Below(s.Seats)]; !plane.Down {
			heading = sim.Atan2(int64(plane.Y-y), int64(plane.X-x))
		}
	}
	look, speed := s.pickKind()
	overtime := max(int(s.Clock)-s.Rules.Run.GoalTicks, 0) / sim.TicksPerSecond
	speed = min(speed+overtime*s.Rules.Bullets.OvertimeSpeed, maxSpeed)
	velocity := shooter.Vec(polar(heading, shooter.Speed(speed)))
	s.Bullets.Add(bulletml.Bullet{Pos: shooter.Vec(x, y), Vel: velocity, Look: bulletml.Look(look)})
	s.entryWait = int16(s.Rules.Bullets.EntryTicks)
	s.emit(BulletEntered, 0, x, y, int(look))
}

// pickEntry draws a place on an edge, and a heading into the field.
func (s *State) pickEntry() (x, y int32, heading sim.Angle) {
	const far = FieldSize * shooter.Pixel
	edge, along := s.random.Below(4), int32(s.random.Below(far))
	place := [4][2]int32{{0, along}, {along, 0}, {far, along}, {along, far}}[edge]
	slant := sim.Degrees(s.random.Below(2*widestEntry+1) - widestEntry)
	return place[0], place[1], sim.Angle(edge)*sim.QuarterTurn + slant
}

// pickKind draws a look and a speed, in pixels a second.
func (s *State) pickKind() (shooter.Look, int) {
	rules, goal, clock := &s.Rules.Bullets, s.Rules.Run.GoalTicks, int(s.Clock)
	if clock >= goal/3 && s.random.OneIn(rules.SwiftOneIn) {
		return swiftLook, rules.SwiftSpeed
	}
	if clock >= goal/2 && s.random.OneIn(rules.LargeOneIn) {
		return largeLook, rules.MinSpeed
	}
	spread := max(rules.MaxSpeed-rules.MinSpeed, 0)
	extra := s.random.Below(spread + 1)
	if extra > spread/2 {
		return briskLook, rules.MinSpeed + extra
	}
	return slowLook, rules.MinSpeed + extra
}
