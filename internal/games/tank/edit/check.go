package edit

import (
	"slices"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

func check(d *workshop.Draft) (problems []workshop.Problem) {
	report := func(severity workshop.Severity, text locale.Text, places ...workshop.Point) {
		problems = append(problems, workshop.Report(severity, text, side, places...))
	}
	for _, m := range d.Marks {
		switch {
		case m.Kind < FirstStart:
			if !walled(d, m.At) {
				report(workshop.Remark, locale.Textf("%s: it has no wall.", "%s：周围没有围墙。", nameOf(d, m)), m.At)
			}
		case slices.ContainsFunc(bases(d), func(at workshop.Point) bool { return near(at, m.At, side) }):
			report(workshop.Fault, locale.Textf("%s is on a base. Move it.", "%s与基地重叠，请移开。", nameOf(d, m)), m.At)
		case sealedIn(d, m):
			report(workshop.Warning,
				locale.Textf("%s is sealed in by steel or water.", "%s被钢墙或水面封死了。", nameOf(d, m)), m.At)
		}
	}
	has := func(kind int) bool { return len(d.Places(kind)) > 0 }
	if !Versus(d) {
		if has(FirstStart+3) && !has(FirstStart+2) {
			report(workshop.Fault, locale.T("Place 3P's start before 4P's.", "请先放置 3P 起点，再放 4P。"),
				d.Places(FirstStart+3)...)
		}
		return problems
	}
	if both := bases(d); near(both[0], both[1], stages.MinBaseDistance) {
		report(workshop.Fault, locale.T("The bases are too close together.", "两个基地离得太近。"), both...)
	}
	if has(FirstStart+1) != has(blueStart+1) {
		report(workshop.Fault, locale.T("Give both teams a second start, or neither.", "双方的起点数量必须相同。"),
			append(d.Places(FirstStart+1), d.Places(blueStart+1)...)...)
	}
	return problems
}

func nameOf(d *workshop.Draft, m workshop.Mark) locale.Text {
	all := brushes(d)
	return all[slices.IndexFunc(all, func(b workshop.Brush) bool { return b.Mark == m.Kind })].Name
}

func near(a, b workshop.Point, tiles int) bool {
	return workshop.Block(a, tiles).Overlaps(workshop.Block(b, tiles))
}

func walled(d *workshop.Draft, base workshop.Point) bool {
	return slices.ContainsFunc(ring(base), func(p workshop.Point) bool { return stages.Tile(d.At(p)).BlocksTanks() })
}

// sealedIn reports that a tank, shooting its way through brick, could not drive from a place to any of the other side.
func sealedIn(d *workshop.Draft, from workshop.Mark) bool {
	// A tank that appears clears its place.
	cleared := d.Clone()
	for _, m := range d.Marks {
		for p := range workshop.Squares(workshop.Block(m.At, side)) {
			if cleared.Set(p, 0); m.Kind < FirstStart {
				cleared.Set(p, workshop.Cell(stages.Steel))
			}
		}
	}
	reach := d.Flood(from.At, func(at workshop.Point) bool {
		for p := range workshop.Squares(workshop.Block(at, side)) {
			if tile := stages.Tile(cleared.At(p)); !p.In(d.Bounds()) || tile.BlocksTanks() && !tile.IsBrick() {
				return false
			}
		}
		return true
	})
	return !slices.ContainsFunc(d.Marks, func(m workshop.Mark) bool {
		return m.Kind >= FirstStart && teamOf(d, m) != teamOf(d, from) && reach.Has(m.At)
	})
}

// teamOf is the first kind of mark of a mark's side.
func teamOf(d *workshop.Draft, m workshop.Mark) int {
	switch {
	case m.Kind == Entry:
		return Entry
	case m.Kind >= blueStart && Versus(d):
		return blueStart
	}
	return FirstStart
}
