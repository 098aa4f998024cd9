// Package editor is the level editor's screen: the field, the palette and the details, for every device.
//
// It names no game, and knows no other screen and no profile: it asks its owner for those.
package editor

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/client/ui"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

// Request is what the player has asked for that lies outside the editor.
type Request uint8

// The requests. Test and those after it are made only of a level that can be played.
const (
	Nothing Request = iota
	Leave
	Details
	Test
	Prove
	Share
)

// Host is what the editor needs of the client.
type Host struct {
	// Ask asks for a line of text. An answer that returns a problem is asked for again.
	Ask func(title, text string, maxRunes int, answer func(text string) (problem string))

	// Shortcut reports whether a letter was just pressed with Ctrl or Cmd.
	Shortcut func(letter string) bool
}

// FieldID is the widget that the level is drawn on.
var FieldID = ui.ID{Name: "Field"}

// Editor is one level on the screen.
type Editor struct {
	*workshop.Session

	// Beaten is set by the owner while it has a run that beats the level as it stands.
	Beaten bool

	game  *sim.Game
	easel cabinet.Easel
	host  Host

	review   workshop.Review
	reviewed *workshop.Draft
	problem  int // the one that the status bar shows

	alarmTicks int // for which the status bar stays lit, after a refusal

	strokeTicks int
	painted     *workshop.Draft // by the stroke under way, once that is long

	layout layout
	camera camera
	cursor workshop.Point
	tick   int

	fingers fingers
	keys    keys
	panning bool // a drag moves the view
	filled  bool // the rectangle tool's last form

	tip     string // names what has the focus
	request Request
	queued  workshop.Queued // the brush for a queue
}

// New opens a draft, with the field ready to be drawn on.
func New(cab *cabinet.Cabinet, easel cabinet.Easel, d *workshop.Draft, host Host) *Editor {
	return &Editor{
		Session: workshop.NewSession(cab.Editor, d), game: cab.Game, easel: easel, host: host,
		camera: camera{factor: 1}, cursor: d.Size.Div(2), keys: keys{drawing: true},
	}
}

// Review is how the level stands, as of the last finished step.
func (e *Editor) Review() *workshop.Review {
	if d := e.Draft(); d != e.reviewed {
		e.review, e.reviewed, e.problem, e.alarmTicks = e.Kit.Review(e.game, d), d, 0, 0
	}
	return &e.review
}

// Advance acts on the player's hands. Call it once a tick, before Show.
func (e *Editor) Advance(u *ui.UI) {
	if e.tick++; e.layout.field.W == 0 {
		return
	}
	e.alarmTicks = max(e.alarmTicks-1, 0)
	e.readKeys(u)
	e.readPointers(u)
	e.ageStroke()
	e.cursor = e.Draft().Nearest(e.cursor)
}

// Show draws the editor, and says what the player has asked for.
func (e *Editor) Show(u *ui.UI) Request {
	e.layout.arrange(u, len(e.Brushes()))
	e.tip = ""
	e.showField(u)
	e.showPalette(u)
	e.showTools(u)
	e.showCommands(u)
	e.showStatus(u)
	e.showCaption(u)
	if u.Back() {
		e.request = Leave
	}
	request := e.request
	if e.request = Nothing; request != Nothing {
		e.SettleStroke()
	}
	if request >= Test && !e.Review().Playable() {
		u.Sound("deny")
		e.problem, e.alarmTicks = 0, alarmTicks
		e.pointOut()
		return Nothing
	}
	return request
}

// keepTicks is how often a long stroke is kept. One that is younger may yet prove to be half of a pinch.
const keepTicks = sim.TicksPerSecond / 2

// Keepable is the level with what a long stroke has painted, as lately as is worth saving.
func (e *Editor) Keepable() *workshop.Draft {
	if e.Stroking() && e.painted != nil {
		return e.painted
	}
	return e.Draft()
}

func (e *Editor) ageStroke() {
	if !e.Stroking() || e.Tool != workshop.Paint {
		e.strokeTicks, e.painted = 0, nil
	} else if e.strokeTicks++; e.strokeTicks%keepTicks == 0 {
		e.painted = e.Shown()
	}
}

// SettleStroke ends one that something else has interrupted. Paint stays; a shape that was not let go does not.
func (e *Editor) SettleStroke() {
	if e.Tool == workshop.Paint {
		e.End()
	}
	e.dropStroke()
}

func (e *Editor) dropStroke() {
	e.strokeTicks, e.painted = 0, nil
	e.Cancel()
	e.keys.held, e.fingers.drawing = false, false
}

// travel undoes or redoes, with a sound that says whether there was anything to.
func (e *Editor) travel(u *ui.UI, step func()) {
	e.SettleStroke()
	before := e.Draft()
	if step(); e.Draft() == before {
		u.Sound("deny")
	} else {
		u.Sound("back")
	}
}

func (e *Editor) endStroke(u *ui.UI) {
	before := e.Draft()
	if e.End(); e.Draft() != before {
		u.Sound("move")
	}
}
