// Package edit is Artillery's part of the level editor: its brushes, properties and checks. It draws nothing.
package edit

import (
	"errors"
	"image"

	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

// The keys of a draft's numbers and texts.
const (
	themeKey  = "theme"
	scaleKey  = "scale"
	themedKey = "themed"
	seedKey   = "seed"
	notesKey  = "notes"
)

const minSide = 4

// Kit is what the editor needs. A start place's kind is its letter's number, from 1.
func Kit() *workshop.Kit {
	nib := func(side int, name locale.Text) workshop.Nib {
		return workshop.Nib{Name: name, Size: image.Pt(side, side)}
	}
	return &workshop.Kit{
		Blanks: []workshop.Blank{{Name: locale.T("Flat island", "平坦的小岛"), New: island}},
		Read:   read, Write: write, Properties: properties, Tidy: tidy, Check: check, MaxTitle: maps.MaxTitle,
		Brushes: func(*workshop.Draft) []workshop.Brush { return brushes },
		Nibs: []workshop.Nib{
			nib(3, locale.T("Medium brush", "中号笔刷")), nib(5, locale.T("Large brush", "大号笔刷")),
			nib(1, locale.T("Fine brush", "细笔刷")), nib(2, locale.T("Small brush", "小号笔刷")),
		},
		Limits: func(d *workshop.Draft) (least, most workshop.Point) {
			return image.Pt(minSide, minSide), image.Pt(maps.MaxColumns, maps.MaxRows).Div(Scale(d))
		},
		Extends: []workshop.Cell{brushes[0].Cell, brushes[1].Cell}, Twins: twins,
		Beaten: func(*workshop.Draft) locale.Text {
			return locale.T("To beat it, win a duel against a bot from start A.", "从起点 A 在单挑中战胜电脑即为过关。")
		},
	}
}

// Scale is how many tiles a square is, each way.
func Scale(d *workshop.Draft) int { return d.Numbers[scaleKey] }

func startName(kind int) locale.Text {
	return locale.Textf("Start %c", "起点 %c", maps.StartLetters[kind-1])
}

var brushes = []workshop.Brush{
	{Name: locale.T("Ground", "泥土"), Cell: workshop.Cell(maps.Breakable)},
	{Name: locale.T("Stone, which never breaks", "炸不坏的石块"), Cell: workshop.Cell(maps.Permanent)},
	{Name: startName(1), Mark: 1, Side: 1, Most: 1},
	{Name: startName(2), Mark: 2, Side: 1, Most: 1},
	{Name: startName(3), Mark: 3, Side: 1, Most: 1},
	{Name: startName(4), Mark: 4, Side: 1, Most: 1},
}

// twins faces A with B, and C with D.
func twins(_ *workshop.Draft, start workshop.Mark, at workshop.Point) []int {
	if at.Y != start.At.Y {
		return nil
	}
	return []int{(start.Kind - 1) ^ 1 + 1}
}

func properties(d *workshop.Draft) []workshop.Property {
	largest := min(maps.MaxColumns/d.Size.X, maps.MaxRows/d.Size.Y, maps.MaxScale)
	return []workshop.Property{
		{Kind: workshop.Choice, Key: themeKey, Name: locale.T("Scenery", "场景"), Names: []locale.Text{
			maps.Meadow: locale.T("Meadow", "草原"), maps.Desert: locale.T("Desert", "沙漠"),
			maps.Snow: locale.T("Snow", "雪原"),
		}},
		{Key: scaleKey, Name: locale.T("Scale", "放大倍数"), Least: 1, Most: largest},
	}
}

func island() *workshop.Draft {
	const columns, rows, shore, surface = 80, 40, 4, 32
	d := workshop.NewDraft(columns, rows)
	d.Numbers[scaleKey] = 1
	for p := range workshop.Squares(image.Rect(shore, surface, columns-shore, rows)) {
		d.Set(p, workshop.Cell(maps.Breakable))
	}
	for i, column := range [...]int{10, columns - 11, 24, columns - 25} {
		d.Add(i+1, image.Pt(column, surface-1))
	}
	return d
}

// tidy lifts a start that has been buried onto the ground over it.
func tidy(d *workshop.Draft) {
	d.Title = locale.T(maps.TidyTitle(d.Title[locale.English]), maps.TidyTitle(d.Title[locale.Chinese]))
	for i := range d.Marks {
		at := &d.Marks[i].At
		for at.Y > 0 && d.At(*at) != 0 {
			at.Y--
		}
		d.Set(*at, 0)
	}
}

func check(d *workshop.Draft) (problems []workshop.Problem) {
	report := func(severity workshop.Severity, text locale.Text, places ...workshop.Point) {
		problems = append(problems, workshop.Report(severity, text, 1, places...))
	}
	s := Sketch(d)
	if s.Seed != "" {
		report(workshop.Remark, locale.T("This map is random. Drawing on it fixes it as it is.", "这是随机地图，一经修改就会固定下来。"))
		return problems
	}
	ground, taken := s.Ground(), map[workshop.Point]bool{}
	for _, m := range d.Marks {
		name := startName(m.Kind)
		switch err := ground.Drop(m.At.X, m.At.Y, s.Scale); {
		case taken[m.At]:
			report(workshop.Fault, locale.Textf("%s is on another start.", "%s 与另一个起点重叠。", name), m.At)
		case errors.Is(err, maps.ErrNoRoom):
			report(workshop.Fault, locale.Textf("%s has no room to stand.", "%s 的空间太小，站不下。", name), m.At)
		case err != nil:
			report(workshop.Fault, locale.Textf("%s has no ground under it.", "%s 下方没有地面。", name), m.At)
		}
		taken[m.At] = true
	}
	if len(d.Marks) < maps.MinStarts {
		report(workshop.Fault, locale.T("Place at least two starts.", "至少需要两个起点。"))
	} else if len(d.Marks) < maps.MaxStarts {
		report(workshop.Remark, locale.T("Four players would need four starts.", "四人游玩需要四个起点。"))
	}
	return problems
}
