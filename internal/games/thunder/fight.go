package thunder

import (
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

const (
	countedSeconds = 5   // of an attack's time limit
	escapeTicks    = 120 // for a mid-boss to get away
	timedOut       = -1
)

func (s *State) beginFight(boss *Enemy) {
	s.Fight = Fight{
		ID: boss.ID, Step: Arriving, Attacks: int16(s.Stage().Attacks(int(boss.row))), Met: s.Fight.Met + 1,
	}
	s.openPractice()
}

func (f *Fight) begin(step FightStep) { f.Step, f.Ticks = step, 0 }

func (s *State) runFight() {
	boss, fight, rules := s.Boss(), &s.Fight, &s.Rules.Boss
	if boss == nil {
		return
	}
	fight.Ticks++
	switch ticks := int(fight.Ticks); {
	case fight.Step == Arriving && ticks >= rules.ArriveTicks, fight.Step == Shifting && ticks >= rules.ShiftTicks:
		fight.begin(Attacking)
		fight.Spoiled = false
		s.emitAtEnemy(AttackBegan, boss, int(fight.Attack))
	case fight.Step == Attacking:
		s.judgeAttack(boss)
	case fight.Step == Falling && ticks >= s.Rules.FallTicks(boss.Kind):
		s.emitAtEnemy(EnemyDestroyed, boss, int(boss.Kind))
		fight.begin(NoFight)
	case fight.Step == Escaping && ticks >= escapeTicks:
		fight.begin(NoFight)
	}
}

// FallTicks is how long the death of a boss or a mid-boss lasts.
func (r *Rules) FallTicks(kind stages.Kind) int {
	if stages.Builds[kind].Class == stages.MidBoss {
		return r.Boss.FallTicks / 4
	}
	return r.Boss.FallTicks
}

// judgeAttack ends an attack when its health or its time has run out. Only the first is rewarded.
func (s *State) judgeAttack(boss *Enemy) {
	limit := int(s.Attack().Stay)
	left := limit - int(s.Fight.Ticks)
	switch {
	case boss.Health == 0:
		bonus := 0
		if !s.Fight.Spoiled {
			// Half for a clean fight, and up to as much again for a quick one.
			bonus = (s.Rules.Score.Attack + s.Rules.Score.Attack*max(left, 0)/max(limit, 1)) / 20 * 10
		}
		s.earnAll(bonus)
		s.cancelBullets()
		s.drop(boss)
		s.endAttack(boss, bonus)
	case left <= 0:
		s.Bullets.Clear(nil)
		s.endAttack(boss, timedOut)
	case left%sim.TicksPerSecond == 0 && left <= countedSeconds*sim.TicksPerSecond:
		s.emitAtEnemy(Counted, boss, left/sim.TicksPerSecond)
	}
}

func (s *State) endAttack(boss *Enemy, bonus int) {
	s.silence(boss)
	s.emitAtEnemy(AttackEnded, boss, bonus)
	switch fight := &s.Fight; {
	case fight.Attack+1 < fight.Attacks:
		fight.Attack++
		fight.begin(Shifting)
		boss.row++
		boss.Drop = s.Attack().Drop
		s.heal(boss)
	case bonus == timedOut && stages.Builds[boss.Kind].Class == stages.MidBoss:
		fight.begin(Escaping)
	default:
		s.fell(boss, bonus != timedOut)
	}
}

// fell begins a boss's death, which takes its escort with it. One that merely burnt out earns nothing.
func (s *State) fell(boss *Enemy, beaten bool) {
	boss.Health = 0
	s.Fight.begin(Falling)
	s.emitAtEnemy(BossFalling, boss, int(boss.Kind))
	if beaten {
		s.earnAll(s.Rules.Kinds[boss.Kind].Points)
		s.emitAtEnemy(Scored, boss, s.Rules.Kinds[boss.Kind].Points)
	}
	for i := range s.Enemies() {
		if e := &s.enemies[i]; e.Health > 0 {
			e.Health = 0
			s.emitAtEnemy(EnemyDestroyed, e, int(e.Kind))
		}
	}
}
