package tank

import "gamebox/internal/sim"

const (
	// The enemies' plan starts again from wandering this often.
	planCycleTicks = 256 * 64

	blockedWaitSteps = 2

	// An enemy that strays no further than this from one spot counts as stuck there.
	stuckRadius = 20

	// A stuck enemy follows its route for this long.
	rescueTicks = 240
)

// mind is what an enemy remembers.
type mind struct {
	ageTicks     int16
	spotX, spotY int16 // where it has been lingering,
	lingerTicks  int16 // and for how long
	guidedTicks  int16 // left of following a route out of there
	straySteps   int16 // left of ignoring its route, to get round a tank or away from a shell
	waitSteps    uint8
	wantsToFire  bool
}

// goal is what the enemies are after, which changes as a stage wears on.
type goal uint8

const (
	wander goal = iota
	huntPlayers
	stormBase
)

// SpawnInterval is the ticks between one enemy's entry and the next, less one.
func (s *State) SpawnInterval() int {
	if s.Rules.Draw.Interval {
		return int(s.drawnInterval)
	}
	rules := &s.Rules.Enemy
	return max(rules.IntervalTicks-rules.IntervalPaceTicks*s.Stage().Pace-rules.IntervalPartnerTicks*(s.Seats-1), 0)
}

func (s *State) goal() goal {
	ticks, interval := int(s.BattleTicks)%planCycleTicks, s.SpawnInterval()
	// The original compares whole beats of its 64-tick clock.
	switch beat := ticks / 64; {
	case beat <= interval*s.Rules.Enemy.WanderIntervals/64:
		return wander
	case beat <= interval*s.Rules.Enemy.HuntIntervals/64:
		return huntPlayers
	}
	return stormBase
}

func (s *State) enemySlots() []Tank {
	count := s.Rules.Enemy.OnField + s.Rules.Enemy.OnFieldPerPartner*(s.Seats-1)
	return s.Tanks[FirstEnemy:min(FirstEnemy+count, Slots)]
}

func (s *State) enemiesOnField() int {
	count, enemies := 0, s.enemySlots()
	for i := range enemies {
		if enemies[i].Life != Absent {
			count++
		}
	}
	return count
}

func (s *State) spawnEnemy() {
	if s.spawnTicks > 0 {
		s.spawnTicks--
		return
	}
	if s.EnemiesLeft() == 0 {
		return
	}
	stage, enemies := s.Stage(), s.enemySlots()
	for i := range enemies {
		if enemies[i].Life != Absent {
			continue
		}
		t := s.nextEnemy()
		s.spawn(FirstEnemy+i, t, stage.Entries[int(s.Spawned)%len(stage.Entries)], s.Rules.Enemy.SpawnTicks)
		if t.Carrier && !s.Rules.Item.Stays {
			s.Item.Present = false
		}
		s.Spawned++
		s.spawnTicks = int16(s.SpawnInterval())
		return
	}
}

func (s *State) moveEnemies() {
	enemies := s.enemySlots()
	for i := range enemies {
		t := &enemies[i]
		if t.Life != Alive {
			continue
		}
		if s.ClockTicks > 0 {
			t.Moving = false
			continue
		}
		s.watchForStuck(t)
		for range t.steps(s.Rules.Kinds[t.Kind].Speed) {
			s.stepEnemy(FirstEnemy + i)
		}
	}
}

func (s *State) watchForStuck(t *Tank) {
	t.ageTicks = min(t.ageTicks+1, maxTimerTicks)
	countDown(&t.guidedTicks)
	if !within(stuckRadius, t.X, t.Y, t.spotX, t.spotY) {
		t.spotX, t.spotY, t.lingerTicks = t.X, t.Y, 0
	}
	if t.lingerTicks++; int(t.lingerTicks) >= s.Rules.Enemy.StuckTicks {
		t.lingerTicks, t.guidedTicks = 0, rescueTicks
	}
}

func (s *State) stepEnemy(slot int) {
	t := &s.Tanks[slot]
	switch {
	case t.waitSteps > 0:
		t.waitSteps--
	case s.dodge(t):
	case t.straySteps > 0:
		t.straySteps--
		if !s.advance(t) {
			t.straySteps = 0
		}
	case s.takeAim(t):
	case s.followRoute(t):
	case t.OnGrid() && s.random.OneIn(s.Rules.Enemy.RethinkOneIn):
		s.rethink(slot)
	case !s.advance(t):
		s.bump(slot)
	}
}

// bump is what a blocked enemy does: mostly push again, sometimes try another way.
func (s *State) bump(slot int) {
	t := &s.Tanks[slot]
	if !s.random.OneIn(4) {
		t.waitSteps = blockedWaitSteps
		return
	}
	s.turn(t, t.Facing.Turned(2))
	if !t.OnGrid() {
		return
	}
	if s.random.OneIn(2) {
		s.rethink(slot)
	} else {
		s.turn(t, t.Facing.Turned(1+2*s.random.Below(2)))
	}
}

// rethink turns an enemy toward its goal, along an axis picked by a coin, whatever is in the way.
func (s *State) rethink(slot int) {
	t := &s.Tanks[slot]
	goalX, goalY := centreOf(s.Stage().Base)
	switch s.goal() {
	case wander:
		s.turn(t, Direction(s.random.Below(4)))
		return
	case huntPlayers:
		goalX, goalY = s.quarry(slot).Centre()
	case stormBase:
	}
	x, y := t.Centre()
	dx, dy := goalX-x, goalY-y
	if dx != 0 && (dy == 0 || s.random.OneIn(2)) {
		dy = 0
	} else {
		dx = 0
	}
	s.turn(t, toward(dx, dy))
}

// quarry is the player that an enemy hunts. The slots share the seats out, passing over any that is off the field.
func (s *State) quarry(slot int) *Tank {
	for i := range s.Seats {
		if t := &s.Tanks[(slot+i)%s.Seats]; t.Life != Absent {
			return t
		}
	}
	return &s.Tanks[0]
}

// toward is the direction of an offset's longer axis.
func toward(dx, dy int16) Direction {
	switch {
	case dx > sim.Abs(dy):
		return Right
	case -dx > sim.Abs(dy):
		return Left
	case dy < 0:
		return Up
	}
	return Down
}

func (s *State) fireEnemies() {
	if s.ClockTicks > 0 {
		return
	}
	enemies := s.enemySlots()
	for i := range enemies {
		t, slot := &enemies[i], FirstEnemy+i
		wanted := t.wantsToFire
		t.wantsToFire = false
		if t.Life == Alive && s.ShellsOut[slot] == 0 && (wanted || s.random.OneIn(s.Rules.Enemy.FireOneIn)) {
			s.fire(slot, s.EnemyShellSpeed(t), t.Gun)
		}
	}
}

// EnemyShellSpeed is how fast an enemy's next shell will fly.
func (s *State) EnemyShellSpeed(t *Tank) int {
	speed := s.Rules.Kinds[t.Kind].ShellSpeed
	if t.Gun {
		return max(speed, s.Rules.Player.StarShellSpeed)
	}
	return speed
}
