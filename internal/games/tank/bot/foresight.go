package bot

import (
	"math"

	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// How far the bot looks ahead, and what it makes of what it sees.
var (
	horizonTicks = 32
	baseLoss     = 20000
	deathLoss    = 3000
	gunLoss      = 60 // each tick in front of a loaded gun, too near to answer it
	flankLoss    = 6  // each tick beside one that could turn
	tolerance    = 60 // a smaller loss is not worth a manoeuvre
	tickLoss     = 3  // each tick of a manoeuvre
	dodgeTicks   = 16 // the warning needed to get out of a shell's way
	cancelTicks  = 3  // and to shoot it down

	dangerRange int16 = 44
)

// foresight is a reused copy of the match. Its enemies drive straight on and hold their fire:
// what they might do instead is counted as risk.
type foresight struct {
	state    tank.State
	campaign tank.Campaign
	of       *tank.Campaign // what campaign is a tamer copy of
	inputs   [sim.MaxSeats]sim.Input
	shells   uint32 // the slots that had a shell out on the last tick
}

func (f *foresight) begin(s *tank.State, seed uint64) *tank.State {
	if f.of != s.Campaign {
		f.of, f.campaign = s.Campaign, *s.Campaign
		enemy := &f.campaign.Rules.Enemy
		enemy.FireOneIn, enemy.RethinkOneIn, enemy.AimOneIn, enemy.FindsPaths = 0, 0, 0, false
		enemy.LostTicks, enemy.StuckTicks = math.MaxInt32, math.MaxInt32
	}
	f.state.CopyFrom(s)
	f.state.Campaign = &f.campaign
	f.state.Reseed(seed)
	return &f.state
}

func (f *foresight) step(seat int, buttons sim.Buttons) {
	f.inputs[seat].Buttons = buttons
	f.state.Step(f.inputs[:f.state.Seats], nil)
}

// evasions are the manoeuvres tried when the pilot is heading for trouble. Each ends that many ticks from now.
var evasions = [...]manoeuvre{
	{ends: 12},
	{steer: sim.Up, ends: 7}, {steer: sim.Right, ends: 7}, {steer: sim.Down, ends: 7}, {steer: sim.Left, ends: 7},
	{steer: sim.Up, ends: 22}, {steer: sim.Right, ends: 22}, {steer: sim.Down, ends: 22}, {steer: sim.Left, ends: 22},
}

// foresee plays the present plan forward, and changes it if it ends badly and another ends better.
func (b *bot) foresee(s *tank.State) {
	now := s.Tick()
	shells := uint32(0)
	for slot := tank.FirstEnemy; slot < tank.Slots; slot++ {
		shells |= uint32(min(s.ShellsOut[slot], 1)) << slot
	}
	fresh := shells &^ b.foresight.shells
	b.foresight.shells = shells
	if now < b.foreseeDue && (b.reactionTicks > 0 || fresh == 0 || !b.shellLooms(s, fresh)) ||
		!b.shellLooms(s, shells) && !b.enemyLooms(s) {
		return
	}
	b.foreseeDue = now + b.foreseeTicks

	seed := b.random.Next()
	least := b.loss(s, b.manoeuvre, seed, math.MaxInt32)
	if least <= tolerance {
		return
	}
	least -= tolerance / 2
	if now < b.manoeuvre.ends {
		if loss := b.loss(s, manoeuvre{}, seed, least); loss < least {
			b.manoeuvre, least = manoeuvre{}, loss
		}
	}
	for _, m := range &evasions {
		delay := m.ends * tickLoss
		if delay >= least {
			break
		}
		m.ends += now
		if loss := delay + b.loss(s, m, seed, least-delay); loss < least {
			b.manoeuvre, least = m, loss
		}
	}
}

// shellLooms reports whether a shell from one of some slots will pass near the bot, or is flying at the base nearby.
func (b *bot) shellLooms(s *tank.State, slots uint32) bool {
	x, y := s.Tanks[b.seat].Centre()
	for _, sh := range s.Shells() {
		if !sh.Flying || slots>>sh.Owner&1 == 0 {
			continue
		}
		ahead, aside := sh.Facing.Measure(x-sh.X, y-sh.Y)
		if ahead > -tank.ShellTankReach && int(ahead) < int(sh.Speed)*horizonTicks/sim.TicksPerSecond+tank.TankSize &&
			sim.Abs(aside) < tank.TankSize+tank.TileSize && open(s, sh.X, sh.Y, sh.Facing, ahead-tank.TankSize) {
			return true
		}
	}
	return false
}

func (b *bot) enemyLooms(s *tank.State) bool {
	me := &s.Tanks[b.seat]
	if int(max(me.ShieldTicks, s.ClockTicks)) > horizonTicks {
		return false
	}
	for slot := tank.FirstEnemy; slot < tank.Slots; slot++ {
		t := &s.Tanks[slot]
		if (t.Life == tank.Alive || t.Life == tank.Spawning) && apart(t.X, t.Y, me.X, me.Y) < dangerRange {
			return true
		}
	}
	return false
}

// loss is how badly things go if the bot makes a manoeuvre and then leaves it to the pilot.
// It gives up once that reaches a limit.
func (b *bot) loss(s *tank.State, m manoeuvre, seed uint64, limit int) int {
	future := b.foresight.begin(s, seed)
	loss := 0
	for tick := 0; tick < horizonTicks && loss < limit; tick++ {
		buttons, _ := b.pilot(future, m)
		b.foresight.step(b.seat, buttons)
		// The later a loss, the more chances there will be to escape it.
		soon := 2*horizonTicks - tick
		if future.BaseDown {
			return loss + baseLoss*soon/horizonTicks
		}
		if future.Tanks[b.seat].Life != tank.Alive {
			return loss + deathLoss*soon/horizonTicks
		}
		loss += b.risk(future, s.Rules.Enemy.AimOneIn > 0)
	}
	return loss
}

// risk weighs the chance that an enemy fires a shell this tick which the bot could neither dodge nor shoot down.
func (b *bot) risk(s *tank.State, enemiesAim bool) int {
	me := &s.Tanks[b.seat]
	if me.ShieldTicks > 0 || s.ClockTicks > 0 {
		return 0
	}
	risk := 0
	for slot := tank.FirstEnemy; slot < tank.Slots; slot++ {
		t := &s.Tanks[slot]
		if t.Life != tank.Alive || min(sim.Abs(me.X-t.X), sim.Abs(me.Y-t.Y)) >= tank.ShellTankReach {
			continue
		}
		d := toward(me.X-t.X, me.Y-t.Y)
		ahead, aside := d.Measure(me.X-t.X, me.Y-t.Y)
		warning := dodgeTicks * int(tank.ShellTankReach+2-sim.Abs(aside)) / (tank.ShellTankReach + 2)
		if sim.Abs(aside) < tank.ShellShellReach && b.loaded(s) {
			warning = cancelTicks
		}
		reach := muzzle + tank.ShellTankReach + s.Rules.Kinds[t.Kind].ShellSpeed*warning/sim.TicksPerSecond
		if x, y := t.Centre(); int(ahead) > reach || !openFrom(s, x, y, d, ahead) {
			continue
		}
		switch {
		case s.ShellsOut[slot] > 0:
			risk += flankLoss
		case d == t.Facing || enemiesAim:
			risk += gunLoss
		default:
			risk += flankLoss
		}
	}
	return risk
}
