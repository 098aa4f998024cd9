package bot

import (
	"math"

	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// How far the bot looks ahead, and what it makes of what it sees.
const (
	horizonTicks = 24
	dangerRange  = 44 // it looks ahead while an enemy is this near

	baseLoss  = 20000
	deathLoss = 3000
	gearLoss  = 1000 // its boat or gun takes a hit
	gunLoss   = 25   // each tick in front of a loaded gun, too near to answer it
	flankLoss = 3    // each tick beside one that could turn, or in front of an empty one
	tickLoss  = 10   // each tick of a manoeuvre
	tolerance = 45   // a smaller loss is not worth a manoeuvre

	// With the alarm above calmCost, or on its last life, it minds risk calmCaution times as much.
	calmCost    = 160
	calmCaution = 4

	dodgeTicks  = 6 // the warning needed to get out of a shell's way,
	cancelTicks = 4 // and to shoot it down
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
	for seat := range s.Seats {
		if f.inputs[seat].Buttons = 0; s.Versus && s.Tanks[seat].Moving {
			f.inputs[seat].Buttons = s.Tanks[seat].Facing.Button()
		}
	}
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
	for slot := b.firstFoe; slot < b.endFoe; slot++ {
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

// loss is how badly things go if the bot makes a manoeuvre and then leaves it to the pilot.
// It gives up once that reaches a limit.
func (b *bot) loss(s *tank.State, m manoeuvre, seed uint64, limit int) int {
	future := b.foresight.begin(s, seed)
	loss, caution := 0, 1
	if b.alarm > calmCost || s.Players[b.seat].Lives == 1 {
		caution = calmCaution
	}
	for tick := 0; tick < horizonTicks && loss < limit; tick++ {
		buttons, _ := b.pilot(future, m)
		b.foresight.step(b.seat, buttons)
		// The later a loss, the more chances there will be to escape it.
		soon := 2*horizonTicks - tick
		if !future.BaseStands(b.team) {
			return loss + baseLoss*soon/horizonTicks
		}
		me, before := &future.Tanks[b.seat], &s.Tanks[b.seat]
		if me.Life != tank.Alive {
			return loss + deathLoss*soon/horizonTicks
		}
		if before.Boat && !me.Boat || before.Gun && !me.Gun {
			return loss + gearLoss*soon/horizonTicks
		}
		loss += caution * b.risk(future, s.Rules.Enemy.AimOneIn > 0 || s.Versus)
	}
	return loss
}
