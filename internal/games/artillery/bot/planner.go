package bot

import (
	"math"
	"slices"

	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

// workPerTick bounds a tick's thinking, in ticks of one shell's flight.
const workPerTick = 2000

// plan is a whole turn.
type plan struct {
	from                 spot
	items                artillery.Items
	facing, angle, power int
	foe                  int
	worth                int
}

// outlook is what a bot believes, and has a mind to do, in one turn.
type outlook struct {
	wind    int
	items   int // at most
	mayWalk bool
	whim    uint64
}

// target is a point to lob at: a foe, or a haven to be carried to.
type target struct {
	x, y, seat int
	haven      bool
}

// planner finds a plan over several ticks. First it traces single shells from each spot at each
// target, and keeps the best; then it rehearses those under the real rules, with each set of items.
type planner struct {
	*skill
	outlook
	random sim.Random

	now, stage *artillery.State // a copy of the match as the turn began, and one to rehearse on
	spots      []spot
	targets    []target
	shortlist  []plan
	haven      plan // the best carrying shot
	best       plan

	spot, target, angle int // how far tracing has come
	rehearsals          int
	work                int
}

func (p *planner) begin(s *artillery.State, skill *skill, o outlook) {
	if p.now == nil {
		p.now, p.stage = s.Clone().(*artillery.State), s.Clone().(*artillery.State)
	}
	p.now.CopyFrom(s)
	p.now.Reseed(o.whim)
	p.now.Wind, p.now.ChargeTicks = int8(o.wind), 0
	p.skill, p.outlook, p.random = skill, o, sim.Random(o.whim)
	p.spot, p.target, p.angle, p.rehearsals = 0, 0, 0, 0
	p.shortlist, p.targets = p.shortlist[:0], p.targets[:0]
	p.findSpots()
	for i := range p.spots {
		p.spots[i].worth = p.spotWorth(p.spots[i])
	}
	f := s.Active()
	p.best = plan{
		from: p.spots[0], facing: int(f.Facing), angle: artillery.MaxAngle / 2,
		power: artillery.FullPower, worth: math.MinInt32,
	}
	p.haven = p.best
	for seat := range s.Seats {
		if foe := &s.Fighters[seat]; foe.Fate == artillery.Alive && s.Team(seat) != s.Team(int(s.Turn)) {
			x, y := foe.Feet()
			p.targets = append(p.targets, target{x: x, y: y - artillery.BodyHeight/4, seat: seat})
			p.best.facing = side(x - p.best.from.x)
		}
	}
	if s.CanUse(artillery.Carry) {
		p.findHavens()
	}
}

func side(dx int) int {
	if dx < 0 {
		return -1
	}
	return 1
}

// advance does one tick's work, and reports whether the plan is complete.
func (p *planner) advance() bool {
	for p.work = 0; p.work < workPerTick; p.work++ {
		switch {
		case p.spot < len(p.spots) && len(p.targets) > 0:
			p.traceNext()
		case !p.rehearseNext():
			return true
		}
	}
	return false
}

func (p *planner) traceNext() {
	// Away from where it stands, a rougher look is enough.
	const roughStep = 6
	step, t := p.angleStep, p.targets[p.target]
	if p.spot > 0 || t.haven {
		step = max(step, roughStep)
	}
	if p.angle == 0 {
		p.angle = p.random.Below(step)
	}
	if p.spot == 0 || !t.haven {
		p.weigh(p.spots[p.spot], t, p.angle)
	}
	if p.angle += step; p.angle <= artillery.MaxAngle {
		return
	}
	if p.angle, p.target = 0, p.target+1; p.target == len(p.targets) {
		p.target, p.spot = 0, p.spot+1
	}
}

// weigh traces the one shot at an angle that could reach a target, and keeps it if it is among the best.
func (p *planner) weigh(from spot, t target, angle int) {
	rules := &p.now.Rules
	shot := plan{from: from, facing: side(t.x - from.x), angle: angle, foe: t.seat}
	ahead, below := sim.Abs(t.x-from.x), t.y-from.y+artillery.MuzzleHeight
	power, ok := powerFor(rules, ahead, below, angle, p.wind*shot.facing)
	if !ok {
		return
	}
	shot.power = rules.PowerAfter(chargeTicks(rules, power))
	stand(p.now, &shot)
	if t.haven {
		shot.items = shot.items.With(artillery.Carry)
		if shot.worth = p.havenWorth(&shot); shot.worth > p.haven.worth {
			p.haven = shot
		}
		return
	}
	shot.worth = p.shotWorth(&shot, t)
	at, _ := slices.BinarySearchFunc(p.shortlist, shot, func(a, b plan) int { return b.worth - a.worth })
	if at < p.rehearsed {
		p.shortlist = slices.Insert(p.shortlist[:min(len(p.shortlist), p.rehearsed-1)], at, shot)
	}
	if at == 0 {
		p.best = shot // in case time runs out
		p.best.worth = math.MinInt32
	}
}

// stand puts the fighter of a copy of the match where a plan has it.
func stand(s *artillery.State, shot *plan) {
	f := s.Active()
	f.X, f.Y = int32(shot.from.x)*artillery.Fine, int32(shot.from.y)*artillery.Fine
	f.Facing, f.Angle, f.Stamina = int8(shot.facing), int16(shot.angle), int16(shot.from.stamina)
}
