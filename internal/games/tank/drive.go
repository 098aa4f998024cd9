package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// Centre is the middle of the tank.
func (t *Tank) Centre() (x, y int16) { return t.X + TankSize/2, t.Y + TankSize/2 }

// OnGrid reports whether the tank stands squarely on tiles.
func (t *Tank) OnGrid() bool { return (t.X|t.Y)%TileSize == 0 }

// steps is how many one-pixel steps the tank takes this tick, at a speed in pixels a second.
func (t *Tank) steps(speed int) int {
	t.carry += int16(speed)
	steps := t.carry / sim.TicksPerSecond
	t.carry %= sim.TicksPerSecond
	return int(steps)
}

// spawn starts a tank's warning flash, and clears the ground under it.
func (s *State) spawn(slot int, t Tank, at stages.Place, ticks int) {
	t.X, t.Y = int16(at.X*TileSize), int16(at.Y*TileSize)
	t.Facing, t.Life, t.Timer = s.forward(slot), Spawning, int16(ticks)
	s.Tanks[slot] = t
	s.Terrain.Fill(at, stages.Empty)
	s.emitAt(TankSpawned, slot, 0)
}

// forward is the way that a tank faces as it arrives: toward the other side's end of the field.
func (s *State) forward(slot int) Direction {
	if s.Versus {
		own, other := s.BaseOf(s.TeamOf(slot)), s.BaseOf(1-s.TeamOf(slot))
		return toward(int16(other.X-own.X), int16(other.Y-own.Y))
	}
	if baseOnTop := s.Stage().Base.Y < Spots/2; baseOnTop == (slot < FirstEnemy) {
		return Down
	}
	return Up
}

// turn faces a tank. A quarter turn snaps it to the nearest tile, so that it slips into gaps,
// or to the tile on its other side if that would put it into another tank.
func (s *State) turn(t *Tank, to Direction) {
	if quarter := (t.Facing^to)&1 != 0; quarter && !t.OnGrid() {
		nearX, nearY := s.NearestTile(t)
		farX, farY := otherTile(t.X, nearX), otherTile(t.Y, nearY)
		if !s.tankInTheWay(t, nearX, nearY) {
			t.X, t.Y = nearX, nearY
		} else if !s.tankInTheWay(t, farX, farY) {
			t.X, t.Y = farX, farY
		}
	}
	t.Facing = to
}

// NearestTile is where a quarter turn would snap a tank to, in pixels.
func (c *Campaign) NearestTile(t *Tank) (x, y int16) {
	half := TileSize/2 + c.lean(t.Facing)
	return (t.X + half) &^ (TileSize - 1), (t.Y + half) &^ (TileSize - 1)
}

// lean is added to a place before rounding it to the grid, so that a tie goes the same way from either end.
func (c *Campaign) lean(facing Direction) int16 {
	if c.Rules.Player.EvenSnap && (facing == Up || facing == Left) {
		return -1
	}
	return 0
}

// otherTile is the grid line on the other side of v from the one that is near.
func otherTile(v, near int16) int16 {
	low, high := v&^(TileSize-1), (v+TileSize-1)&^(TileSize-1)
	return low + high - near
}

// advance drives a tank one pixel, and reports whether it could.
func (s *State) advance(t *Tank) bool {
	dx, dy := t.Facing.Delta()
	t.Moving = !s.terrainAhead(t) && !s.tankInTheWay(t, t.X+dx, t.Y+dy)
	if t.Moving {
		t.X, t.Y = t.X+dx, t.Y+dy
	}
	return t.Moving
}

// terrainAhead looks only at tiles that the tank is about to enter, so one that a wall was built on can drive off it.
func (s *State) terrainAhead(t *Tank) bool {
	along, across := t.Y, t.X
	if t.Facing&1 != 0 {
		along, across = t.X, t.Y
	}
	if along%TileSize != 0 {
		return false
	}
	line := along/TileSize - 1
	if t.Facing == Right || t.Facing == Down {
		line += 3
	}
	if line < 0 || line >= stages.Tiles {
		return true
	}
	for i := across / TileSize; i <= (across+TankSize-1)/TileSize; i++ {
		tile := s.Terrain[line][i]
		if t.Facing&1 != 0 {
			tile = s.Terrain[i][line]
		}
		if tile.BlocksTanks() && (tile != stages.Water || !s.Floats(t)) {
			return true
		}
	}
	return false
}

// Floats reports whether a tank can drive onto water. One that loses its boat there stays afloat until it is ashore.
func (w *World) Floats(t *Tank) bool {
	return t.Boat || w.standsOn(t, func(tile stages.Tile) bool { return tile == stages.Water })
}

func (w *World) standsOn(t *Tank, matches func(stages.Tile) bool) bool {
	for y := t.Y / TileSize; y <= (t.Y+TankSize-1)/TileSize; y++ {
		for x := t.X / TileSize; x <= (t.X+TankSize-1)/TileSize; x++ {
			if matches(w.Terrain[y][x]) {
				return true
			}
		}
	}
	return false
}

// tankInTheWay reports whether moving t to (x, y) would deepen its overlap with any
// other tank. Two that spawned on top of each other can therefore only part.
func (s *State) tankInTheWay(t *Tank, x, y int16) bool {
	for i := range s.Tanks {
		other := &s.Tanks[i]
		if other.Life != Alive || other == t {
			continue
		}
		if after := other.overlap(x, y); after > 0 && after > other.overlap(t.X, t.Y) {
			return true
		}
	}
	return false
}

// overlap is the area that t shares with a tank at (x, y).
func (t *Tank) overlap(x, y int16) int16 {
	return max(TankSize-sim.Abs(t.X-x), 0) * max(TankSize-sim.Abs(t.Y-y), 0)
}
