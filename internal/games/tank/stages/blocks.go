package stages

import (
	"fmt"
	"strconv"
	"strings"
)

const blocks = Tiles / 2

// readBlocks reads the community format of 13 by 13 tokens.
func (s *Stage) readBlocks(d *document) error {
	if len(d.Map) != blocks {
		return fmt.Errorf("map: it has %d rows, not %d", len(d.Map), blocks)
	}
	hasBase := false
	for y, row := range d.Map {
		x := 0
		for token := range strings.FieldsSeq(row) {
			if x == blocks {
				return fmt.Errorf("map row %d: it has more than %d blocks", y+1, blocks)
			}
			place := Place{2 * x, 2 * y}
			x++
			if token[0] == 'E' || token[0] == 'e' {
				if hasBase {
					return fmt.Errorf("map row %d, column %d: a second base; a stage has one", y+1, x)
				}
				s.Base, hasBase = place, true
			} else if !s.Terrain.putBlock(place, strings.ToUpper(token)) {
				return fmt.Errorf("map row %d, column %d: %s is not a block; the blocks are X, R, F, S, E, "+
					"T with one hex digit and B with one or four", y+1, x, quote(token))
			}
		}
		if x < blocks {
			return fmt.Errorf("map row %d: it has %d blocks, not %d", y+1, x, blocks)
		}
	}
	if !hasBase {
		s.addRing()
	}
	stepAside(s.Starts, s.Base)
	stepAside(s.Entries, s.Base)
	return s.readBots(d.Bots)
}

// putBlock lays one token's terrain, and reports whether the token is known.
func (t *Terrain) putBlock(p Place, token string) bool {
	if i := strings.IndexByte("XRFS", token[0]); i >= 0 {
		t.Fill(p, [...]Tile{Empty, Water, Trees, Ice}[i])
		return true
	}
	digits := token[1:]
	mask, err := strconv.ParseUint(digits, 16, 16)
	if err != nil {
		return false
	}
	for i := range 4 {
		tile, standing := &t[p.Y+i/2][p.X+i%2], Tile(mask>>i&1)
		switch {
		case token[0] == 'T' && len(digits) == 1:
			*tile = Steel * standing
		case token[0] == 'B' && len(digits) == 1:
			*tile = Brick * standing
		case token[0] == 'B' && len(digits) == 4:
			*tile = Tile(mask>>(12-4*i)) & Brick
		default:
			return false
		}
	}
	return true
}

// stepAside moves a standard place that the base has taken, since this format cannot name another.
func stepAside(places []Place, base Place) {
	const clearOfRing = 4
	for i, p := range places {
		switch {
		case !p.overlaps(base):
		case p.X < clearOfRing:
			places[i].X += clearOfRing
		default:
			places[i].X -= clearOfRing
		}
	}
}

func (s *Stage) readBots(runs []string) (err error) {
	for i, run := range runs {
		count, kind, found := strings.Cut(run, "*")
		if !found {
			return fmt.Errorf("bots[%d]: %s is not a count and a kind, as in \"18*basic\"", i, quote(run))
		}
		if s.Queue, err = appendRun(s.Queue, strings.TrimSpace(count), strings.TrimSpace(kind)); err != nil {
			return fmt.Errorf("bots[%d]: %w", i, err)
		}
	}
	markStandardCarriers(s.Queue)
	return nil
}
