package bot

import (
	"math"

	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/maps"
)

// What things are worth to a bot.
const (
	healthWorth = 100
	lifeWorth   = 120 * healthWorth
	ownShare    = 150 // percent: it minds harm to its own team more than it likes harm to a foe

	staminaWorth = 20  // a point that its items will lack
	heightWorth  = 6   // a pixel
	diggingWorth = 400 // a shot that only breaks the cover, less a little for each pixel short of the foe
	whimWorth    = 250 // at most; it varies a bot's habits
	tallWorth    = 8   // less for each degree above tallAngle, since such a shot takes long
	tallAngle    = 60

	// A hand is this far off, out of FullPower, when a shot's margin for error is judged.
	wobble = 14
)

// shotWorth judges a single shell by where it lands, and by where it would with a slightly unsteady hand.
func (p *planner) shotWorth(shot *plan, t target) int {
	end := p.trace(shot.angle, shot.power)
	worth := p.blastWorth(end)
	if worth > 0 {
		short, long := p.trace(shot.angle, max(shot.power-wobble, 0)), p.trace(shot.angle, shot.power+wobble)
		worth = (worth + p.blastWorth(short) + p.blastWorth(long)) / 3
	}
	if end.struck && p.breaksGround(end) {
		worth += max(diggingWorth-p.now.Fighters[t.seat].Distance(end.x, end.y), diggingWorth/4)
	}
	return worth + shot.from.worth - max(shot.angle-tallAngle, 0)*tallWorth + p.random.Below(whimWorth/4)
}

// spotWorth likes safety and height, and stamina enough for items. A whim keeps the bot from standing still.
func (p *planner) spotWorth(at spot) int {
	s, from := p.now, p.spots[0]
	wanted := s.Rules.Cost(artillery.Items(0).With(artillery.Boost).With(artillery.Double))
	return min(from.y-at.y, artillery.BodyHeight)*heightWorth - max(wanted-at.stamina, 0)*staminaWorth -
		peril(s, at.x, at.y) + p.random.Below(whimWorth)
}

// breaksGround reports whether a shell ended at a block that it can break.
func (p *planner) breaksGround(end flight) bool {
	column, row := end.x/maps.TileSize, end.y/maps.TileSize
	for i := range 9 {
		if p.now.Tile(column+i%3-1, row+i/3-1) == maps.Breakable {
			return true
		}
	}
	return false
}

func (p *planner) blastWorth(end flight) (worth int) {
	if !end.struck {
		return 0
	}
	s := p.now
	for seat := range s.Seats {
		if f := &s.Fighters[seat]; f.Fate == artillery.Alive {
			worth += p.lossWorth(seat, s.Damage(seat, end.x, end.y))
		}
	}
	return worth
}

// lossWorth is what it is worth that a living seat loses some health. The weaker the seat, the more.
func (p *planner) lossWorth(seat, loss int) int {
	f := &p.now.Fighters[seat]
	worth := loss * healthWorth
	if loss >= int(f.Health) {
		worth = int(f.Health)*healthWorth + lifeWorth
	}
	if p.now.Team(seat) == p.now.Team(int(p.now.Turn)) {
		return -worth * ownShare / 100
	}
	if p.now.Teams {
		worth += worth * int(f.MaxHealth-f.Health) / int(2*f.MaxHealth)
	}
	return worth
}

// havenWorth judges a carrying shot by the safety and height of where it leads, even with an unsteady hand.
func (p *planner) havenWorth(shot *plan) int {
	s, worth := p.now, math.MaxInt32
	items := s.Items
	s.Items = shot.items
	defer func() { s.Items = items }()
	for _, off := range [...]int{0, -2 * wobble, 2 * wobble} {
		end := p.trace(shot.angle, max(shot.power+off, 0))
		x, y, ok := s.Lodging(end.x, end.y)
		if y = floor(s, x, y); !end.struck || !ok || s.Drowns(y) {
			return math.MinInt32
		}
		worth = min(worth, 2*(shot.from.y-y)-peril(s, x, y))
	}
	return worth
}
