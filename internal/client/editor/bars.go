package editor

import (
	"fmt"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

// What the owner's screens are called, as the buttons that lead to them are.
var (
	DetailsLabel = locale.T("Details", "详情")
	ShareLabel   = locale.T("Share", "分享")
)

// commands either make a request, or go back or forth through the steps.
var commands = [...]struct {
	label   locale.Text
	icon    string
	key     string
	request Request
	can     func(*workshop.Session) bool
	do      func(*workshop.Session)
}{
	{label: locale.T("Back", "返回"), icon: "icon-exit", request: Leave},
	{locale.T("Undo", "撤销"), "edit-undo", "Ctrl+Z", Nothing, (*workshop.Session).CanUndo, (*workshop.Session).Undo},
	{locale.T("Redo", "重做"), "edit-redo", "Ctrl+Y", Nothing, (*workshop.Session).CanRedo, (*workshop.Session).Redo},
	{label: DetailsLabel, icon: "edit-details", request: Details},
	{label: ShareLabel, icon: "edit-share", request: Share},
	{label: locale.T("Beatable?", "能过关吗"), icon: "icon-bot", request: Prove},
	{label: locale.T("Test", "试玩"), icon: "icon-play", key: "T", request: Test},
}

func (e *Editor) showCommands(u *ui.UI) {
	for i, c := range commands {
		button := ui.Button{Label: c.label, Icon: c.icon, Off: c.can != nil && !c.can(e.Session)}
		chosen := u.Button(e.layout.commands.place(i), button)
		if u.Focused().Name == c.label[locale.English] {
			e.explain(u, c.label, c.key)
		}
		if chosen && c.do != nil {
			e.SettleStroke()
			c.do(e.Session)
		} else if chosen {
			e.request = c.request
		}
	}
}

const alarmTicks = 70

// showStatus tells of one problem at a time. Choosing it goes on to the next, and shows where that is.
func (e *Editor) showStatus(u *ui.UI) {
	problems := e.Review().Problems
	r, chosen := u.Entry(e.layout.status, ui.ID{Name: "Status"})
	u.C.Fill(e.layout.status.Inset(1, 1), canvas.Red[1].Alpha(2*float32(e.alarmTicks)/alarmTicks))
	if chosen && len(problems) > 0 {
		e.problem = (e.problem + 1) % len(problems)
		e.pointOut()
	}
	icon, style, text := "edit-good", ui.Good, u.T(locale.T("Ready to test.", "可以试玩了。"))
	if e.Beaten {
		icon, text = "icon-trophy", u.T(locale.T("Beaten, and ready to share.", "已通关，可以分享了。"))
	}
	if len(problems) > 0 {
		problem := problems[e.problem]
		text, style.Color = u.T(problem.Text), severityColors[problem.Severity]
		if problem.Severity != workshop.Remark {
			icon = "icon-warning"
		}
		if problem.Severity == workshop.Fault {
			style = ui.Warning
		}
	}
	u.Icon(icon, r.CutLeft(ui.IconWidth).Shift(-margin, 0))
	if len(problems) > 1 {
		count := fmt.Sprintf("%d/%d", e.problem+1, len(problems))
		u.Label(r.CutRight(u.C.Font.Width(count)+ui.Gap), count, ui.RightAligned(ui.Quiet))
	}
	lines := []string{text}
	if r.H >= 2*canvas.LineHeight {
		lines = u.C.Font.Wrap(text, r.W)
		lines = lines[:min(len(lines), 2)]
	}
	r = r.Center(r.W, float32(len(lines))*canvas.LineHeight)
	for _, line := range lines {
		u.Label(r.CutTop(canvas.LineHeight), line, style)
	}
}

// pointOut takes the cursor and the view to the problem that is shown.
func (e *Editor) pointOut() {
	if places := e.Review().Problems[e.problem].Places; len(places) > 0 {
		e.cursor = places[0].Min
		e.camera.reveal(places[0])
	}
}

// hint is a button, by its picture or its label, and what it does.
type hint struct {
	icon, key string
	does      locale.Text
}

var hints = map[cabinet.Device][]hint{
	cabinet.Gamepad: {
		{icon: "pad-south", does: locale.T("Draw", "绘制")},
		{icon: "pad-east", does: locale.T("Tools", "工具")},
		{icon: "pad-start", does: locale.T("Test", "试玩")},
		{icon: "pad-west", does: locale.T("Undo, or hold to choose", "撤销，按住可切换")},
	},
	cabinet.Keyboard: {
		{key: "Space", does: locale.T("Draw", "绘制")},
		{key: "Esc", does: locale.T("Tools", "工具")},
		{key: "Q E", does: locale.T("Brush", "笔刷")},
		{key: "T", does: locale.T("Test", "试玩")},
	},
}

var choosingHints = []hint{
	{icon: "pad-cross", does: locale.T("Brush and tool", "笔刷和工具")},
	{icon: "pad-south", does: locale.T("Pick up", "吸取")},
	{icon: "pad-east", does: locale.T("Redo", "重做")},
}

// showCaption has the title, or what the keys do, and then the name of what has the focus.
func (e *Editor) showCaption(u *ui.UI) {
	r, onField := e.layout.caption.Inset(spacing, 0), u.Focused() == FieldID
	if onField {
		if e.tip = u.T(e.Brushes()[e.Brush].Name); e.showsCursor(u, true) {
			e.tip += fmt.Sprintf("  %d,%d", e.Covers(e.cursor).Min.X, e.Covers(e.cursor).Min.Y)
		}
	}
	if u.Tall() {
		u.Label(r.CutBottom(canvas.LineHeight), e.tip, ui.Centered(ui.Plain))
	} else {
		u.Label(r.CutRight(u.C.Font.Width(e.tip)+ui.Gap), e.tip, ui.RightAligned(ui.Plain))
	}
	shown := hints[u.In.LastUsed]
	if e.keys.third && u.In.LastUsed == cabinet.Gamepad {
		shown = choosingHints
	}
	if !onField || !e.keys.drawing || shown == nil || e.fingers.hovering {
		style := ui.Bright
		if u.Tall() {
			style = ui.Centered(style)
		}
		u.Label(r, u.C.Font.Fit(u.T(e.Draft().Title), r.W), style)
		return
	}
	for _, h := range shown {
		does, width := u.T(h.does), u.C.Font.Width(h.key)
		if h.icon != "" {
			width = u.Art.Sprite(h.icon).W
		}
		if width+ui.Gap+u.C.Font.Width(does) > r.W {
			return
		}
		if button := r.CutLeft(width); h.icon != "" {
			u.Icon(h.icon, button)
		} else {
			u.Label(button, h.key, ui.Bright)
		}
		r.CutLeft(ui.Gap)
		u.Label(r.CutLeft(u.C.Font.Width(does)+2*ui.Gap), does, ui.Quiet)
	}
}
