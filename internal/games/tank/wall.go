package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

const fieldCells = FieldSize / CellSize

// Cell is a square of 4 pixels, by column and row.
type Cell struct{ X, Y int16 }

func (c Cell) inField() bool { return uint16(c.X) < fieldCells && uint16(c.Y) < fieldCells }

func (c Cell) quarter() stages.Tile { return 1 << (c.X&1 + c.Y&1*2) }

// Tip returns the two cells at the tip of a shell at (x, y), one either side of its path.
func Tip(x, y int16, facing Direction) (first, second Cell) {
	switch facing {
	case Up:
		y--
	case Left:
		x--
	}
	// Shifts, unlike division, round down past the edge of the field.
	if facing&1 == 0 {
		return Cell{(x - CellSize/2) >> 2, y >> 2}, Cell{(x + CellSize/2) >> 2, y >> 2}
	}
	return Cell{x >> 2, (y - CellSize/2) >> 2}, Cell{x >> 2, (y + CellSize/2) >> 2}
}

// Wall is what stops a shell in a cell: Brick, Steel, Base, or Empty for nothing. Outside the field it is Steel.
func (w *World) Wall(c Cell) stages.Tile {
	if !c.inField() {
		return stages.Steel
	}
	switch tile := w.Terrain[c.Y/2][c.X/2]; {
	case tile == stages.Steel || tile == stages.Base:
		return tile
	case tile <= stages.Brick && tile&c.quarter() != 0:
		return stages.Brick
	}
	return stages.Empty
}

func (s *State) hitTerrain(sh *Shell) {
	// A shell whose tank could not snap to the grid may fly along the middle of a cell.
	dx, dy := sh.Facing.Delta()
	lean := s.lean(sh.Facing)
	first, second := Tip(sh.X+lean*sim.Abs(dy), sh.Y+lean*sim.Abs(dx), sh.Facing)
	if sh.CutsTrees {
		s.cutTrees(sh, [...]Cell{first, second})
	}
	firstWall, secondWall := s.Wall(first), s.Wall(second)
	if firstWall == stages.Empty && secondWall == stages.Empty {
		return
	}
	s.burst(sh)
	// Of the two sides, report the greater damage.
	a, b := s.strike(sh, firstWall, first, second), s.strike(sh, secondWall, second, first)
	kind := SteelHit
	for _, damage := range [...]sim.EventKind{BrickHit, SteelBroken} {
		if a == damage || b == damage {
			kind = damage
		}
	}
	s.emit(kind, int(sh.Owner), sh.X, sh.Y, int(sh.Facing))
}

// strike damages the wall on one side of a shell's path. The cell on the other side is opposite.
func (s *State) strike(sh *Shell, wall stages.Tile, c, opposite Cell) sim.EventKind {
	switch {
	case wall == stages.Base:
		s.hitBase(sh, c)
	case s.spares(sh, c):
	case wall == stages.Brick && sh.BreaksSteel:
		s.Terrain[c.Y/2][c.X/2] = stages.Empty
		return BrickHit
	case wall == stages.Brick:
		s.chip(c)
		if outer := (Cell{2*c.X - opposite.X, 2*c.Y - opposite.Y}); !s.spares(sh, outer) {
			s.chip(outer)
		}
		return BrickHit
	case wall == stages.Steel && sh.BreaksSteel && c.inField():
		s.Terrain[c.Y/2][c.X/2] = stages.Empty
		return SteelBroken
	}
	return SteelHit
}

// spares reports whether a cell is in the ring of the shell's own base, and safe from it.
// A player on whom the shovel has built the ring may always dig out.
func (s *State) spares(sh *Shell, c Cell) bool {
	return !s.Rules.Player.HarmsRing && sh.byPlayer() &&
		s.BaseOf(s.TeamOf(int(sh.Owner))).Touches(int(c.X/2), int(c.Y/2)) &&
		!s.standsOn(&s.Tanks[sh.Owner], isWall)
}

func isWall(tile stages.Tile) bool { return tile.BlocksTanks() && tile != stages.Water }

func (s *State) hitBase(sh *Shell, c Cell) {
	team := Red
	if !s.BaseOf(Red).Touches(int(c.X/2), int(c.Y/2)) {
		team = Blue
	}
	if !s.BaseStands(team) || !s.Rules.Player.HarmsBase && !s.hostileTo(sh, team) {
		return
	}
	if !s.Versus || s.hitTeamBase(sh, team) {
		s.BaseDown = true
		x, y := centreOf(s.BaseOf(team))
		s.emit(BaseDestroyed, int(sh.Owner), x, y, team)
	}
}

func (s *State) cutTrees(sh *Shell, cells [2]Cell) {
	cut := false
	for _, c := range cells {
		if c.inField() && s.Terrain[c.Y/2][c.X/2] == stages.Trees {
			s.Terrain[c.Y/2][c.X/2], cut = stages.Empty, true
		}
	}
	if cut {
		s.emit(TreesCut, int(sh.Owner), sh.X, sh.Y, int(sh.Facing))
	}
}

func (s *State) chip(c Cell) {
	if s.Wall(c) == stages.Brick {
		s.Terrain[c.Y/2][c.X/2] &^= c.quarter()
	}
}

// Sight follows a shell fired from (x, y) for up to reach pixels, and returns the
// first wall that it would meet, or Empty. Brick counts only if throughBrick is false.
func (w *World) Sight(x, y int16, facing Direction, reach int16, throughBrick bool) stages.Tile {
	dx, dy := facing.Delta()
	for flown := int16(0); flown <= reach; flown += CellSize {
		first, second := Tip(x+dx*flown, y+dy*flown, facing)
		wall := max(w.Wall(first), w.Wall(second))
		if wall != stages.Empty && (wall != stages.Brick || !throughBrick) {
			return wall
		}
	}
	return stages.Empty
}
