package thunder

import (
	"cmp"

	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

const (
	bodyPercent = 60 // of its box, that a ship must touch

	// An enemy is gone once it has been and left, or has strayed this far, or has overstayed this long.
	strayPixels   = 200
	overstayTicks = 60 * sim.TicksPerSecond
)

// Box is what shots strike.
func (e *Enemy) Box() shooter.Box { return e.box(100) }

// Body is what hurts a ship, if the enemy is Solid.
func (e *Enemy) Body() shooter.Box { return e.box(bodyPercent) }

func (e *Enemy) box(percent int32) shooter.Box {
	build := &stages.Builds[e.Kind]
	halfX, halfY := build.Width*percent*(pixel/2)/100, build.Height*percent*(pixel/2)/100
	return shooter.Box{Left: e.X - halfX, Top: e.Y - halfY, Right: e.X + halfX, Bottom: e.Y + halfY}
}

// Vulnerable reports whether shots and bombs harm an enemy now.
func (s *State) Vulnerable(e *Enemy) bool {
	if e.Kind.IsBoss() {
		return s.Fight.Step == Attacking && e.Health > 0
	}
	return s.Solid(e) && field.Holds(e.X, e.Y)
}

// Solid reports whether touching an enemy is a hit.
func (s *State) Solid(e *Enemy) bool {
	if e.Kind.IsBoss() {
		return s.Fight.Step == Attacking || s.Fight.Step == Shifting
	}
	return e.Health > 0 && e.Kind != stages.Beacon
}

func (s *State) tableDone() bool {
	return int(s.nextEntry) == len(s.Stage().Entries) && s.enemyCount == 0
}

// followTable lets in the enemies whose time has come. The table waits for a boss, and a boss for its warning.
func (s *State) followTable() {
	stage := s.Stage()
	for s.Phase == Battle && s.Fight.Step == NoFight {
		if int(s.nextEntry) == len(stage.Entries) || stage.Entries[s.nextEntry].Time > s.Clock {
			s.Clock++
			return
		}
		if kind := stage.Rows[stage.Entries[s.nextEntry].Row].Kind; stages.Builds[kind].Class == stages.Boss {
			s.enter(Warning)
		} else {
			s.admit()
		}
	}
}

// admit puts the table's next enemy on the field. The last place is kept for a boss; others with no room stay away.
func (s *State) admit() {
	entry := s.Stage().Entries[s.nextEntry]
	row := &s.Stage().Rows[entry.Row]
	if s.nextEntry++; s.enemyCount >= MaxEnemies-1 && !row.Kind.IsBoss() {
		return
	}
	s.lastID++
	e := &s.enemies[s.enemyCount]
	s.enemyCount++
	*e = Enemy{ID: s.lastID, Kind: row.Kind, Drop: entry.Drop, row: entry.Row}
	e.place(row, entry)
	if s.heal(e); e.Kind.IsBoss() {
		s.beginFight(e)
	}
}

// heal gives an enemy the full health of its row. A partner makes all but the small ones tougher.
func (s *State) heal(e *Enemy) {
	health := 1
	if e.Kind != stages.Beacon {
		health = cmp.Or(int(s.Stage().Rows[e.row].Health), s.Rules.Kinds[e.Kind].Health)
	}
	health = health * s.Rules.Enemy.HealthPercent / 100
	if stages.Builds[e.Kind].Class != stages.Small && s.shipsLeft() > 1 {
		health += health * s.Rules.Enemy.PartnerPercent / 100
	}
	e.MaxHealth = int32(max(health, 1))
	e.Health = e.MaxHealth
}

func (s *State) moveEnemies() {
	for i := range s.Enemies() {
		e := &s.enemies[i]
		x, y := e.X, e.Y
		s.followPath(e, &s.Stage().Rows[e.row])
		e.VX, e.VY = e.X-x, e.Y-y
		e.Age++
		countDown(&e.FlashTicks)
		countDown(&e.hitWait)
	}
}

// damage takes health from an enemy. What becomes of a boss with none is up to the fight.
func (s *State) damage(e *Enemy, seat, amount int) {
	if e.Health = max(0, e.Health-int32(amount)); e.Health > 0 || e.Kind.IsBoss() {
		return
	}
	s.emitAtEnemy(Scored, e, s.creditKill(seat, e.Kind))
	s.emitAtEnemy(EnemyDestroyed, e, int(e.Kind))
	s.drop(e)
}

func (s *State) removeEnemies() {
	kept := int32(0)
	for i := range s.Enemies() {
		if e := &s.enemies[i]; s.stays(e) {
			s.enemies[kept] = *e
			kept++
		} else {
			s.silence(e)
		}
	}
	s.enemyCount = kept
}

func (s *State) stays(e *Enemy) bool {
	if e.Kind.IsBoss() {
		return s.Fight.Step != NoFight && s.Fight.ID == e.ID
	}
	build := &stages.Builds[e.Kind]
	shown := field.Inset(-max(build.Width, build.Height)*pixel/2).Holds(e.X, e.Y)
	e.seen = e.seen || field.Holds(e.X, e.Y)
	row := &s.Stage().Rows[e.row]
	// A weave or a circle may swing out of the field and back.
	gone := e.seen && !shown && !field.Inset(-row.Size*pixel).Holds(e.X, e.Y)
	lost := !field.Inset(-strayPixels*pixel).Holds(e.X, e.Y) || e.Age > row.Stay+overstayTicks
	return e.Kind == stages.Beacon || e.Health > 0 && !gone && !lost
}
