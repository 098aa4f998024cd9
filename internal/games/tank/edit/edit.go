// Package edit is Tanks' part of the level editor: its brushes, properties and checks. It draws nothing.
package edit

import (
	"image"
	"slices"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

// The kinds of mark. In a versus map the first two starts are red's, and the others blue's.
const (
	Base = iota + 1
	BlueBase
	FirstStart
	Entry = FirstStart + stages.MaxStarts

	blueStart = FirstStart + 2
)

const (
	side    = 2 // of a tank or a base, in tiles
	paceKey = "pace"
)

// Kit is what the editor needs.
func Kit() *workshop.Kit {
	blank := func(versus bool) func() *workshop.Draft {
		return func() *workshop.Draft { return draftOf(stages.Blank(versus)) }
	}
	return &workshop.Kit{
		Blanks: []workshop.Blank{
			{Name: locale.T("Blank stage", "空白关卡"), New: blank(false)},
			{Name: locale.T("Blank versus map", "空白对战地图"), New: blank(true)},
		},
		Read: read, Write: write, Brushes: brushes, Properties: properties, Tidy: tidy, Check: check, Beaten: beaten,
		Nibs: []workshop.Nib{
			{Name: locale.T("Whole block", "整块"), Size: image.Pt(2, 2), Snaps: true},
			{Name: locale.T("Half block, flat", "横半块"), Size: image.Pt(2, 1), Snaps: true},
			{Name: locale.T("Half block, upright", "竖半块"), Size: image.Pt(1, 2), Snaps: true},
			{Name: locale.T("Quarter block", "四分之一块"), Size: image.Pt(1, 1)},
		},
		MaxTitle: stages.MaxTitle, Twins: twins, Carried: carryWalls,
	}
}

// Versus reports a map with two bases.
func Versus(d *workshop.Draft) bool { return len(d.Places(BlueBase)) > 0 }

func beaten(d *workshop.Draft) locale.Text {
	if Versus(d) {
		return locale.T("To beat it, win as red against a bot.", "作为红方战胜电脑即为过关。")
	}
	return locale.T("To beat it, destroy every enemy and keep the base.", "消灭所有敌人并守住基地即为过关。")
}

func mark(kind int, name locale.Text, most int, needed bool) workshop.Brush {
	return workshop.Brush{Name: name, Mark: kind, Side: side, Most: most, Needed: needed}
}

var (
	terrainBrushes = []workshop.Brush{
		{Name: locale.T("Brick", "砖墙"), Cell: workshop.Cell(stages.Brick)},
		{Name: locale.T("Steel", "钢墙"), Cell: workshop.Cell(stages.Steel)},
		{Name: locale.T("Water", "水面"), Cell: workshop.Cell(stages.Water)},
		{Name: locale.T("Trees", "树林"), Cell: workshop.Cell(stages.Trees)},
		{Name: locale.T("Ice", "冰面"), Cell: workshop.Cell(stages.Ice)},
	}
	stageBrushes = slices.Concat(terrainBrushes, []workshop.Brush{
		mark(Base, locale.T("Base", "基地"), 1, true),
		mark(FirstStart, locale.T("1P start", "1P 起点"), 1, true),
		mark(FirstStart+1, locale.T("2P start", "2P 起点"), 1, true),
		mark(FirstStart+2, locale.T("3P start", "3P 起点"), 1, false),
		mark(FirstStart+3, locale.T("4P start", "4P 起点"), 1, false),
		mark(Entry, locale.T("Enemy entry", "敌人入口"), stages.MaxEntries, true),
	})
	versusBrushes = slices.Concat(terrainBrushes, []workshop.Brush{
		mark(Base, locale.T("Red base", "红方基地"), 1, true),
		mark(BlueBase, locale.T("Blue base", "蓝方基地"), 1, true),
		mark(FirstStart, locale.T("Red start 1", "红方起点 1"), 1, true),
		mark(FirstStart+1, locale.T("Red start 2", "红方起点 2"), 1, false),
		mark(blueStart, locale.T("Blue start 1", "蓝方起点 1"), 1, true),
		mark(blueStart+1, locale.T("Blue start 2", "蓝方起点 2"), 1, false),
		mark(Entry, locale.T("Item place", "道具位置"), stages.MaxEntries, true),
	})
)

func brushes(d *workshop.Draft) []workshop.Brush {
	if Versus(d) {
		return versusBrushes
	}
	return stageBrushes
}

func properties(d *workshop.Draft) []workshop.Property {
	if Versus(d) {
		return nil
	}
	return []workshop.Property{
		{
			Kind: workshop.Queue, Name: locale.T("Enemies", "敌人"), Least: 1, Most: stages.MaxEnemies,
			Names: []locale.Text{
				stages.Basic: locale.T("Basic tank", "普通坦克"), stages.Fast: locale.T("Fast tank", "快速坦克"),
				stages.Power: locale.T("Power tank", "火力坦克"), stages.Armour: locale.T("Armoured tank", "重甲坦克"),
			},
			Special: locale.T("Carries an item", "携带道具"),
		},
		{Key: paceKey, Name: locale.T("Pace", "进攻节奏"), Least: 1, Most: stages.MaxPace},
	}
}

func tidy(d *workshop.Draft) {
	d.Title = locale.T(stages.CleanTitle(d.Title[locale.English]), stages.CleanTitle(d.Title[locale.Chinese]))
	for _, at := range bases(d) {
		for p := range workshop.Squares(workshop.Block(at, side)) {
			d.Set(p, 0)
		}
	}
}

func bases(d *workshop.Draft) []workshop.Point { return append(d.Places(Base), d.Places(BlueBase)...) }
