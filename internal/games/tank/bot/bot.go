// Package bot plays a seat of Tanks. It reads a state and never changes it, and knows no screen, clock or device.
//
// It works in three layers. A few times a second it plots the way to whatever is most worth doing (goals.go).
// Every tick the pilot follows that way and shoots what crosses its sights (pilot.go). Near danger it plays
// the pilot forward on a copy, and overrides it with a manoeuvre if that ends better (foresight.go).
// Last, no shot leaves that could reach the base (safety.go).
// In versus it first chooses to attack or defend (versus.go).
package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// skill is what sets the levels apart.
type skill struct {
	reactionTicks int // before it acts on an enemy or a shell in its sights
	plotTicks     int // between plots of its way
	foreseeTicks  int // between looks ahead; 0 for never
	pauseOneIn    int // each tick, the chance that it stops to think
	lapseOneIn    int // each tick, the chance that it stops noticing shells
}

var skills = [...]skill{
	sim.Easy:   {reactionTicks: 16, plotTicks: 60, pauseOneIn: 120, lapseOneIn: 60},
	sim.Normal: {reactionTicks: 9, plotTicks: 30, foreseeTicks: 12, pauseOneIn: 300, lapseOneIn: 240},
	sim.Hard:   {plotTicks: 15, foreseeTicks: 5},
}

const (
	pauseTicks = 30
	lapseTicks = 45

	borrowTicks = 30 // a life takes a fresh press, so it holds fire and lets go for this long by turns

	// A bot that has stayed within stuckRadius of one place for stuckTicks, and scored nothing, tries another way.
	stuckTicks  = 180
	stuckRadius = 12
)

type bot struct {
	skill
	seat   int
	random sim.Random

	team             int
	home             stages.Place // its team's base
	firstFoe, endFoe int          // the slots that it fights: the enemies', or the other team's

	ground  ground
	land    ground // while it has a boat, the ground of those who have none
	siege   field  // in versus, how soon a tank at each spot could hit the other team's base
	attacks bool   // and whether it is going there
	threat  field  // how soon an enemy at each spot could destroy the base
	way     field  // how far each spot is from something worth doing
	alarm   int    // the least time to the base of any enemy
	target  goal   // what the way leads to

	manoeuvre manoeuvre
	foresight foresight
	farEnd    tank.FarEnd

	// Ticks of the match at which something happened, or is due.
	lastTick, plotDue, threatDue, foreseeDue, lapseEnds, arrivedAt int

	alertTicks     int // for how long something has been in its sights
	score          int32
	placeX, placeY int16 // where it has been since arrivedAt
}

// New returns a bot for one seat.
func New(level sim.Difficulty, seat int, seed uint64) sim.Bot {
	return &bot{skill: skills[level], seat: seat, random: sim.Random(seed + uint64(seat)<<32), lastTick: -2}
}

// Input implements sim.Bot.
func (b *bot) Input(state sim.State) sim.Input {
	s := state.(*tank.State)
	// Its ties are broken by the compass, so blue plays on the field turned round, just as red would.
	if s.TeamOf(b.seat) == tank.Blue {
		input := b.play(b.farEnd.Of(s))
		input.Buttons = tank.Reversed(input.Buttons)
		return input
	}
	return b.play(s)
}

func (b *bot) play(s *tank.State) sim.Input {
	if _, canBorrow := s.Lender(b.seat); canBorrow && s.Tick()/borrowTicks%2 == 0 {
		return sim.Input{Held: sim.Held{Buttons: sim.A}}
	}
	if s.Phase != tank.Battle && s.Phase != tank.Winning || s.Tanks[b.seat].Life != tank.Alive {
		return sim.Input{}
	}
	now := s.Tick()
	if now != b.lastTick+1 {
		b.forget(now)
		b.takeSides(s)
	}
	b.lastTick = now

	if now >= b.plotDue || b.targetGone(s) {
		b.plot(s)
		b.plotDue = now + b.plotTicks
	}
	b.watchProgress(s)
	b.waver(now)
	if b.foreseeTicks > 0 && now >= b.lapseEnds {
		b.foresee(s)
	}
	buttons := b.react(s)
	if buttons.Has(sim.A) && !b.mayFire(s, buttons) {
		buttons &^= sim.A
	}
	return sim.Input{Held: sim.Held{Buttons: buttons}}
}

// forget drops every plan, at the start of a life or when the match has jumped to another tick.
func (b *bot) forget(now int) {
	b.plotDue, b.threatDue, b.foreseeDue, b.lapseEnds, b.arrivedAt = now, now, now, now, now
	b.manoeuvre, b.target, b.alertTicks = manoeuvre{}, noGoal, 0
}

func (b *bot) takeSides(s *tank.State) {
	b.team = s.TeamOf(b.seat)
	b.home = s.BaseOf(b.team)
	switch {
	case !s.Versus:
		b.firstFoe, b.endFoe = tank.FirstEnemy, tank.Slots
	case b.team == tank.Red:
		b.firstFoe, b.endFoe = s.Seats/2, s.Seats
	default:
		b.firstFoe, b.endFoe = 0, s.Seats/2
	}
}

func (b *bot) isFoe(slot int) bool { return slot >= b.firstFoe && slot < b.endFoe }

// watchProgress breaks any deadlock, with a tank or with itself, by driving off at random.
func (b *bot) watchProgress(s *tank.State) {
	me, now := &s.Tanks[b.seat], s.Tick()
	if score := s.Players[b.seat].Score; score != b.score {
		b.score, b.arrivedAt = score, now
	}
	if apart(me.X, me.Y, b.placeX, b.placeY) > stuckRadius || b.target == guardPost {
		b.placeX, b.placeY, b.arrivedAt = me.X, me.Y, now
	}
	if now-b.arrivedAt > stuckTicks {
		b.arrivedAt = now - stuckTicks*2/3
		to := tank.Direction(b.random.Below(4))
		b.manoeuvre = manoeuvre{steer: to.Button(), ends: now + 12 + b.random.Below(36), digs: true}
	}
}

// waver gives the lower levels their pauses and lapses.
func (b *bot) waver(now int) {
	if b.random.OneIn(b.pauseOneIn) && now >= b.manoeuvre.ends {
		b.manoeuvre = manoeuvre{ends: now + pauseTicks}
	}
	if b.random.OneIn(b.lapseOneIn) {
		b.lapseEnds = now + lapseTicks
	}
}

// react is the pilot, slowed by the bot's reaction time.
func (b *bot) react(s *tank.State) sim.Buttons {
	buttons, alert := b.pilot(s, b.manoeuvre)
	if !alert {
		b.alertTicks = max(b.alertTicks-1, 0)
		return buttons
	}
	if b.alertTicks < b.reactionTicks {
		b.alertTicks++
		return b.travel(s, b.manoeuvre)
	}
	return buttons
}

// apart is the distance between two points along the axis on which it is greater.
func apart(x0, y0, x1, y1 int16) int16 { return max(sim.Abs(x0-x1), sim.Abs(y0-y1)) }
