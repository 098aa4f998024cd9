package screens

import (
	"errors"
	"fmt"
	"slices"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/clip"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const clipsWidth = 320

var (
	clipLabel    = locale.T("Picture or GIF", "截图或动图")
	pictureLabel = locale.T("Save a picture", "保存截图")
	gifLabel     = locale.T("Save a GIF", "保存动图")
)

// clipping offers a picture of where a replay stands, and a GIF from there or of the marked range.
type clipping struct {
	base
	shown *screening
	large bool
	rate  int // among clip.Rates
}

func (r *screening) watched(*App) bool { return r.watching != nil }

func (r *screening) clip(a *App) {
	a.push(&clipping{shown: r, rate: slices.Index(clip.Rates, clip.UsualRate)})
}

func (c *clipping) name(a *App) string { return a.UI.T(clipLabel) }

// gifRange is the marked range, or else the next few seconds. Near the end it is the last few.
func (c *clipping) gifRange() (from, to int, marked bool) {
	if from, to, marked = c.shown.span(); marked {
		return from, to, true
	}
	to = clip.UsualEnd(c.shown.tick(), c.shown.watching.line.Length())
	return max(to-clip.UsualSeconds*sim.TicksPerSecond, 0), to, false
}

func (c *clipping) gifSize() clip.Size {
	if c.large {
		return clip.Large
	}
	return clip.Small(c.shown.cab)
}

func (c *clipping) show(a *App) {
	u := a.UI
	from, to, marked := c.gifRange()
	if u.Dialog(ui.Dialog{Title: c.name(a), Width: clipsWidth}, func(column *canvas.Rect) {
		row, tooLong := u.Row(column), to-from > clip.MaxSeconds*sim.TicksPerSecond
		if u.Press(ui.Share(&row, 2), "reel-camera", pictureLabel) {
			c.start(a, pictureLabel, clip.Options{Format: clip.PNG, From: c.shown.tick()})
		}
		if u.Button(row, ui.Button{Label: gifLabel, Icon: "reel-film", Off: tooLong}) {
			c.start(a, gifLabel, clip.Options{
				Format: clip.GIF, From: from, To: to, Size: c.gifSize(), Rate: clip.Rates[c.rate],
			})
		}
		text, style := a.t("The picture is of %s, and the GIF of %s to %s.", "截图为 %s，动图为 %s 至 %s。"), ui.Quiet
		if text = fmt.Sprintf(text, sim.Clock(c.shown.tick()), sim.Clock(from), sim.Clock(to)); tooLong {
			text += fmt.Sprintf(a.t(" Mark at most %d seconds.", "标记的片段不能超过 %d 秒。"), clip.MaxSeconds)
			style = ui.Warning
		} else if !marked {
			text += a.t(" Mark a range for another.", "可标记片段来选择范围。")
		}
		u.Paragraph(column, text, ui.Centered(style))
		size := fmt.Sprintf("%dx%d", c.gifSize().Width, c.gifSize().Height)
		if u.Stepper(u.Row(column), locale.T("GIF size", "动图尺寸"), size) != 0 {
			c.large = !c.large
		}
		rate := fmt.Sprintf(a.t("%d a second", "每秒 %d 帧"), clip.Rates[c.rate])
		c.rate = u.Pick(u.Row(column), locale.T("Frames", "帧率"), rate, c.rate, len(clip.Rates))
		if u.Press(u.Row(column), "icon-link", shareReplayLabel) {
			c.shown.share(a)
		}
	}) {
		a.pop()
	}
}

func (c *clipping) start(a *App, title locale.Text, o clip.Options) {
	o.Language, o.Calm, o.SwitchedOff = a.UI.Language, a.settings.calm, a.match.frame.SwitchedOff
	work, err := clip.Start(a.Canvas, c.shown.cab, c.shown.recorded, o)
	if err != nil {
		a.tellNotExported(err)
		return
	}
	name := c.shown.fileName(a, fmt.Sprintf("-%d%s", o.From, o.Format))
	a.push(&exporting{title: title, work: work, file: name})
}

func (a *App) tellNotExported(err error) {
	cause := sentence(err.Error()) + "."
	if errors.Is(err, clip.ErrTooLarge) {
		cause = a.t(cause, "文件过大，请缩短片段或选择较小的尺寸。")
	}
	a.UI.Sound("deny")
	a.tell(a.t("Not saved", "保存失败"), cause)
}

// exporting waits for a picture or a GIF. Closing it drops the work.
type exporting struct {
	base
	title locale.Text
	work  *clip.Export
	file  string
}

func (e *exporting) name(a *App) string { return a.UI.T(e.title) }

func (e *exporting) advance(a *App) {
	if !inSlices(waitingBudget, func(int) bool { return e.work.Advance(clip.Slice) }) {
		return
	}
	a.pop()
	if data, err := e.work.File(); err != nil {
		a.tellNotExported(err)
	} else {
		a.saveFile(e.file, data)
	}
}

func (e *exporting) show(a *App) {
	const barHeight = 8
	u, cancel := a.UI, false
	back := u.Dialog(ui.Dialog{Title: u.T(e.title), Width: pauseWidth, Bare: true}, func(column *canvas.Rect) {
		u.Paragraph(column, fmt.Sprintf("%d%%", int(e.work.Progress()*100)), ui.Centered(ui.Plain))
		u.Bar(column.CutTop(barHeight), e.work.Progress())
		column.CutTop(2 * ui.Gap)
		cancel = u.Press(u.Row(column), "", locale.T("Cancel", "取消"))
	})
	if back || cancel {
		a.pop()
	}
}
