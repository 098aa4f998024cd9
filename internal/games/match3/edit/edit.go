// Package edit is Match Three's part of the level editor: its brushes, properties and checks. It draws nothing.
package edit

import (
	"image"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

// The cells, after those that are a grid.Special.
const (
	ThinIce = workshop.Cell(grid.Specials) + iota
	ThickIce
	Hole
)

const (
	minSide   = 2
	scoreStep = 250
)

// Kit is what the editor needs.
func Kit() *workshop.Kit {
	return &workshop.Kit{
		Blanks: []workshop.Blank{{Name: locale.T("Plain board", "空白棋盘"), New: plainBoard}},
		Read:   read, Write: write, Properties: properties, Check: check, MaxTitle: levels.MaxTitle,
		Brushes: func(*workshop.Draft) []workshop.Brush { return brushes },
		Limits: func(*workshop.Draft) (least, most workshop.Point) {
			return image.Pt(minSide, minSide), image.Pt(grid.Size, grid.Size)
		},
		Beaten: func(*workshop.Draft) locale.Text {
			return locale.T("To beat it, meet every goal within the moves. Each deal is different.",
				"在步数内完成所有目标即为过关。每局的发牌都不同。")
		},
	}
}

var brushes = []workshop.Brush{
	{Name: locale.T("Ice", "冰"), Cell: ThinIce},
	{Name: locale.T("Thick ice", "厚冰"), Cell: ThickIce},
	{Name: locale.T("Hole", "空洞"), Cell: Hole},
	{Name: locale.T("Row clearer", "横向消除"), Cell: workshop.Cell(grid.RowClearer)},
	{Name: locale.T("Column clearer", "纵向消除"), Cell: workshop.Cell(grid.ColumnClearer)},
	{Name: locale.T("Bomb", "炸弹"), Cell: workshop.Cell(grid.Bomb)},
	{Name: locale.T("Rainbow", "彩虹"), Cell: workshop.Cell(grid.Rainbow)},
}

var collectNames = [grid.Kinds]locale.Text{
	grid.Red: locale.T("Collect red", "收集红色"), grid.Yellow: locale.T("Collect yellow", "收集黄色"),
	grid.Green: locale.T("Collect green", "收集绿色"), grid.Blue: locale.T("Collect blue", "收集蓝色"),
	grid.Purple: locale.T("Collect purple", "收集紫色"), grid.Orange: locale.T("Collect orange", "收集橙色"),
	grid.White: locale.T("Collect white", "收集白色"),
}

func properties(d *workshop.Draft) []workshop.Property {
	none, usual := locale.T("None", "无"), locale.T("Usual", "默认")
	score := func(key string, name, atZero locale.Text) workshop.Property {
		return workshop.Property{Key: key, Name: name, Most: levels.MaxScore, Step: scoreStep, Special: atZero}
	}
	all := []workshop.Property{
		{Key: movesKey, Name: locale.T("Moves", "步数"), Least: 1, Most: levels.MaxMoves},
		{Key: kindsKey, Name: locale.T("Colours", "颜色数"), Least: grid.FewestKinds, Most: grid.Kinds},
		score(scoreKey, locale.T("Score goal", "目标分数"), none),
	}
	for kind, key := range grid.KindNames {
		if kind < d.Numbers[kindsKey] || d.Numbers[key] > 0 {
			all = append(all, workshop.Property{
				Key: key, Name: collectNames[kind], Most: levels.MaxCollect, Step: 5, Special: none,
			})
		}
	}
	return append(all,
		score(starKeys[0], locale.T("Two stars", "两星分数"), usual),
		score(starKeys[1], locale.T("Three stars", "三星分数"), usual))
}

func plainBoard() *workshop.Draft {
	d := workshop.NewDraft(grid.Size, grid.Size)
	d.Numbers[kindsKey], d.Numbers[movesKey], d.Numbers[scoreKey] = 5, 20, 2000
	return d
}

func check(d *workshop.Draft) (problems []workshop.Problem) {
	l := Level(d, workshop.Point{})
	report := func(text locale.Text, cells grid.Set) {
		var places []workshop.Point
		for cell := range cells.Each() {
			places = append(places, image.Pt(grid.XY(cell)))
		}
		problems = append(problems, workshop.Report(workshop.Fault, text, 1, places...))
	}
	var iced grid.Set
	for cell, layers := range l.Ice {
		if layers > 0 {
			iced |= grid.Only(cell)
		}
	}
	if l.Open.Room() == 0 {
		report(locale.T("There is no room for a move. Fill some holes.", "没有可以交换的空间，请填上一些空洞。"), l.Open)
	} else if stuck := iced &^ l.Open.Lines(); stuck != 0 {
		report(locale.T("This ice is in no line of three.", "这里的冰无法连成三个。"), stuck)
	}
	if l.Score == 0 && l.Collect == [grid.Kinds]int{} && iced == 0 {
		report(locale.T("Paint some ice, or set a goal in Details.", "请画一些冰，或在“详情”中设定目标。"), 0)
	}
	for kind := l.Kinds; kind < grid.Kinds; kind++ {
		if l.Collect[kind] > 0 {
			report(
				locale.Textf("%s: that colour never falls here.", "%s：这种颜色不会出现。", collectNames[kind]), 0)
		}
	}
	if l.Stars[1] < l.Stars[0] {
		report(locale.T("Three stars must not ask less than two.", "三星分数不能低于两星。"), 0)
	}
	return problems
}
