package bot

import (
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

const (
	pixel = shooter.Pixel

	// It waits low in the field, where bullets have spread out, but with room to give way.
	homeY = (thunder.FieldHeight - 80) * pixel

	shotSpeed = 8 * pixel  // about, for leading a target
	leastGap  = 40 * pixel // an enemy must be this far above the ship to be worth aiming at
	loyalty   = 60         // pixels by which the present target seems nearer, so that it does not dither
	sideRoom  = 30 * pixel // it does not chase an enemy into the very edge
	highestY  = 170 * pixel
)

// What the planner weighs against danger, for each tick.
const (
	idlePull   = 1
	aimPull    = 4
	rowPull    = 2
	pickupPull = 6
	wrongGun   = 60
)

// appeal is how many pixels out of its way it goes for each item.
var appeal = [stages.Items]int{stages.Power: 500, stages.Bomb: 500, stages.Repair: 500, stages.Medal: 150}

// priority is how many pixels nearer each class of enemy seems.
var priority = [...]int{stages.Small: 0, stages.Large: 60, stages.MidBoss: 300, stages.Boss: 300}

// wish is where the ship would be if nothing were in the way: at an item, or else under an enemy.
func (b *bot) wish(s *thunder.State, ship *thunder.Ship) shooter.Wish {
	if item := b.pickItem(s, ship); item != nil {
		return shooter.Wish{X: item.X, Y: max(item.Y, highestY), PullX: pickupPull, PullY: pickupPull, Slow: wrongGun}
	}
	wish := shooter.Wish{X: b.homeX(s), Y: homeY, PullX: idlePull, PullY: rowPull, Slow: wrongGun}
	target := b.pickTarget(s, ship)
	if target == nil {
		return wish
	}
	b.targetID = target.ID
	build := &stages.Builds[target.Kind]
	wish.X, wish.PullX = lead(target, ship), aimPull
	// The beam is for what takes many hits, and only when it would land.
	if build.Class != stages.Small && sim.Abs(target.X-ship.X) < build.Width*pixel/2 {
		wish.Slow, wish.Fast, wish.PullX = 0, wrongGun, idlePull
	}
	return wish
}

// homeX shares the width between partners.
func (b *bot) homeX(s *thunder.State) int32 {
	return int32(thunder.FieldWidth * pixel * (b.seat + 1) / (s.Seats + 1))
}

func (b *bot) pickItem(s *thunder.State, ship *thunder.Ship) (best *thunder.Pickup) {
	pickups, most := s.Pickups(), 0
	for i := range pickups {
		item := &pickups[i]
		away := distance(item, ship)
		if worth := appeal[item.Item] - away; worth > most && item.Y > highestY/2 && !b.partnerIsNearer(s, item, away) {
			best, most = item, worth
		}
	}
	return best
}

func (b *bot) partnerIsNearer(s *thunder.State, item *thunder.Pickup, away int) bool {
	partner := &s.Ships[thunder.MaxSeats-1-b.seat]
	return partner.Life == thunder.Flying && distance(item, partner) < away/2
}

func distance(item *thunder.Pickup, ship *thunder.Ship) int {
	return shooter.Pixels(shooter.Length(item.X-ship.X, item.Y-ship.Y))
}

func (b *bot) pickTarget(s *thunder.State, ship *thunder.Ship) (best *thunder.Enemy) {
	enemies, least := s.Enemies(), 0
	inSight := shooter.Field(thunder.FieldWidth, thunder.FieldHeight)
	inSight.Bottom = ship.Y - leastGap
	for i := range enemies {
		e := &enemies[i]
		if e.Kind == stages.Beacon || !inSight.Holds(e.X, e.Y) {
			continue
		}
		x := lead(e, ship)
		far := shooter.Pixels(sim.Abs(x-ship.X)+sim.Abs(x-b.homeX(s))/2) - priority[stages.Builds[e.Kind].Class]
		if e.ID == b.targetID {
			far -= loyalty
		}
		if e.Drop != stages.NoItem {
			far -= appeal[e.Drop] / 2
		}
		if best == nil || far < least {
			best, least = e, far
		}
	}
	return best
}

// lead is where to fire from so that the shots and an enemy meet.
func lead(e *thunder.Enemy, ship *thunder.Ship) int32 {
	ticks := (ship.Y - e.Y) / max(shotSpeed+e.VY, shotSpeed/2)
	if e.Kind.IsBoss() {
		ticks /= 2 // it is wide, and will turn back
	}
	return int32(min(max(int64(e.X)+int64(e.VX)*int64(ticks), sideRoom), thunder.FieldWidth*pixel-sideRoom))
}
