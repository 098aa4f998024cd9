package maps

import "gamebox/internal/locale"

// What can be wrong with a start place.
var (
	ErrNoRoom    = locale.Errorf("has no room: a character needs 2 tiles by 3", "空间太小：角色需要宽 2 格、高 3 格")
	ErrNoFooting = locale.Errorf("has no footing: there is no block under it", "下方没有地面")
)

// addStart adds the place where a character let go at x, y would come to stand.
func (m *Map) addStart(x, y int) error {
	const aside = BodyHalfWidth - TileSize/2 // what a body overhangs a tile by
	for _, nudge := range []Place{{}, {-aside, 0}, {aside, 0}, {0, -TileSize}} {
		at := Place{x + nudge.X, y + nudge.Y}
		if !m.Solid.Fits(at.X, at.Y) {
			continue
		}
		for ; at.Y <= m.Water(); at.Y += TileSize {
			if m.Solid.Bears(at.X, at.Y) {
				m.Starts = append(m.Starts, at)
				return nil
			}
		}
		return ErrNoFooting
	}
	return ErrNoRoom
}
