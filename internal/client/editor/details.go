package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

const previewHeight = 84

var titleLabels = [...]locale.Text{
	locale.English: locale.T("Title", "标题"), locale.Chinese: locale.T("Chinese title", "中文标题"),
}

var edges = [...]struct {
	name locale.Text
	way  workshop.Point
}{
	{locale.T("Left edge", "左边缘"), workshop.Point{X: -1}},
	{locale.T("Right edge", "右边缘"), workshop.Point{X: 1}},
	{locale.T("Top edge", "上边缘"), workshop.Point{Y: -1}},
	{locale.T("Bottom edge", "下边缘"), workshop.Point{Y: 1}},
}

// ShowDetails fills a dialog's column with all that the level has besides its grid.
func (e *Editor) ShowDetails(u *ui.UI, column *canvas.Rect) {
	labels, order := titleLabels, []locale.Language{locale.English, locale.Chinese}
	if u.Language == locale.Chinese && e.Draft().Title[locale.Chinese] != "" {
		// The title that the player sees comes first.
		labels[locale.English][locale.Chinese] = "英文标题"
		slices.Reverse(order)
	}
	for _, language := range order {
		e.wordsRow(u, u.Row(column), labels[language], e.Draft().Title[language], e.Kit.MaxTitle,
			func(d *workshop.Draft, text string) { d.Title[language] = text })
	}
	for _, p := range e.Kit.Properties(e.Draft()) {
		switch value := e.Draft().Numbers[p.Key]; p.Kind {
		case workshop.Words:
			e.wordsRow(u, u.Row(column), p.Name, e.Draft().Texts[p.Key], p.Most,
				func(d *workshop.Draft, text string) { d.Texts[p.Key] = text })
		case workshop.Choice:
			if next := u.Pick(u.Row(column), p.Name, u.T(p.Names[value]), value, len(p.Names)); next != value {
				e.Change(func(d *workshop.Draft) { d.Numbers[p.Key] = next })
			}
		case workshop.Number:
			e.numberRow(u, u.Row(column), p, value, func(d *workshop.Draft, n int) { d.Numbers[p.Key] = n })
		case workshop.Queue:
			e.queueRows(u, column, p)
		}
	}
	if e.Kit.Limits != nil {
		e.sizeRows(u, column)
	}
}

func (e *Editor) wordsRow(
	u *ui.UI, row canvas.Rect, name locale.Text, text string, most int, set func(*workshop.Draft, string),
) {
	r, chosen := u.Entry(row, ui.ID{Name: name[locale.English]})
	u.Label(r.CutLeft(max(u.C.Font.Width(u.T(name))+2*ui.Gap, canvas.Round(r.W*0.36))), u.T(name), ui.Quiet)
	u.Icon("edit-paint", r.CutRight(ui.IconWidth).Shift(margin, 0))
	if u.Label(r, u.C.Font.Fit(text, r.W), ui.Plain); chosen {
		e.host.Ask(u.T(name), text, max(most, len([]rune(text))), func(text string) string {
			e.Change(func(d *workshop.Draft) { set(d, workshop.OneLine(text)) })
			return ""
		})
	}
}

// numberRow steps a number. Choosing it, other than at its arrows, asks for one to be typed.
func (e *Editor) numberRow(u *ui.UI, row canvas.Rect, p workshop.Property, value int, set func(*workshop.Draft, int)) {
	const fewValues, arrowReach = 16, 40
	shown := strconv.Itoa(value)
	if value == 0 && p.Kind == workshop.Number {
		shown = cmp.Or(u.T(p.Special), shown)
	}
	steered := u.In.Menu.Move != 0 || slices.ContainsFunc(u.In.Devices.Pointers, func(p controls.Pointer) bool {
		return p.X/u.Scale > row.Right()-arrowReach
	})
	step := u.Stepper(row, p.Name, shown)
	if step == 0 {
		return
	}
	if step < 0 || steered || p.Most-p.Least <= fewValues {
		e.Change(func(d *workshop.Draft) { set(d, min(max(value+step*max(p.Step, 1), p.Least), p.Most)) })
		return
	}
	e.host.Ask(u.T(p.Name), strconv.Itoa(value), len(strconv.Itoa(p.Most)), func(text string) string {
		n, err := strconv.Atoi(text)
		if err != nil || n < p.Least || n > p.Most {
			return fmt.Sprintf(u.T(locale.T("Type a number from %d to %d.", "请输入 %d 到 %d 之间的数字。")), p.Least, p.Most)
		}
		e.Change(func(d *workshop.Draft) { set(d, n) })
		return ""
	})
}

func (e *Editor) sizeRows(u *ui.UI, column *canvas.Rect) {
	u.Columns(column, canvas.Round(column.W*0.62), func(left *canvas.Rect) {
		for _, edge := range edges {
			size := locale.Textf("%d tall", "高 %d", e.Draft().Size.Y)
			if edge.way.X != 0 {
				size = locale.Textf("%d wide", "宽 %d", e.Draft().Size.X)
			}
			if step := u.Stepper(u.Row(left), edge.name, u.T(size)); step != 0 {
				e.Grow(edge.way, step)
			}
		}
	}, func(right *canvas.Rect) {
		height := float32(len(edges))*(u.RowHeight()+ui.Gap) - ui.Gap
		if u.Tall() {
			height = previewHeight
		}
		r := right.CutTop(height)
		right.CutTop(ui.Gap)
		u.Well(r)
		Picture(u.C, e.easel, e.Draft(), r.Inset(ui.Gap, ui.Gap))
	})
}

// queueRows has a palette of kinds, and under it the queue, to be painted with them.
func (e *Editor) queueRows(u *ui.UI, column *canvas.Rect, p workshop.Property) {
	e.numberRow(u, u.Row(column), p, len(e.Draft().Queue), func(d *workshop.Draft, length int) {
		for len(d.Queue) < length {
			d.Queue = append(d.Queue, workshop.Queued{Kind: e.queued.Kind})
		}
		d.Queue = d.Queue[:length]
	})
	easel := e.easel.(cabinet.QueueEasel)
	slot := func(id ui.ID, r canvas.Rect, lit bool, queued workshop.Queued) bool {
		_, chosen := key(u, id, r, lit)
		easel.DrawQueued(u.C, queued, r.Center(cabinet.SwatchSide, cabinet.SwatchSide))
		return chosen
	}
	pitch := float32(fingerKeySide + spacing)
	palette := rack{area: column.CutTop(pitch), upright: true, inLine: 1, side: fingerKeySide}
	for i := range len(p.Names) + 1 {
		brush := workshop.Queued{Kind: i % len(p.Names), Flagged: i == len(p.Names)}
		if slot(ui.ID{Name: "Kind", N: i}, palette.place(i), brush == e.queued, brush) {
			e.queued = brush
		}
	}
	name := p.Names[e.queued.Kind]
	if e.queued.Flagged {
		name = p.Special
	}
	hint := locale.Textf("%s: now choose places in the queue.", "%s：请在下面的队列中点选。", name)
	u.Paragraph(column, u.T(hint), ui.Quiet)
	queue, across := e.Draft().Queue, min(int((column.W+spacing)/pitch), 10)
	lines := (len(queue) + across - 1) / across
	slots := rack{area: column.CutTop(float32(lines)*pitch + spacing), inLine: across, side: fingerKeySide}
	for i, queued := range queue {
		r := slots.place(i)
		chosen := slot(ui.ID{Name: "Queued", N: i}, r, false, queued)
		u.Label(r.CutBottom(canvas.LineHeight).Inset(spacing, 0), strconv.Itoa(i+1),
			canvas.Style{Color: canvas.White, Outline: canvas.Night[0], Align: canvas.Right})
		if !chosen {
			continue
		}
		if e.queued.Flagged {
			queued.Flagged = !queued.Flagged
		} else {
			queued.Kind = e.queued.Kind
		}
		e.Change(func(d *workshop.Draft) { d.Queue[i] = queued })
	}
}
