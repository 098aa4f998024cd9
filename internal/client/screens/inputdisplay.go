package screens

import (
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	inputsHeight = 22
	seatWidth    = 84

	// A command lasts one tick, and shows for this many.
	commandTicks = 20
)

// shownCommand is the last thing that a seat of a replay did.
type shownCommand struct {
	name  locale.Text
	until int // the tick
}

// Where each direction's arm is, from the middle of the cross: up, down, left, right.
var crossArms = [...][2]float32{{0, -4}, {0, 4}, {-4, 0}, {4, 0}}

func (p *playback) noteCommands() {
	for seat, input := range p.line.Inputs() {
		var name locale.Text
		switch {
		case input.Command.Kind == sim.Forfeit:
			name = locale.T("Quit", "退出")
		case input.Command.Kind != sim.NoCommand && p.cab.CommandName != nil:
			name = p.cab.CommandName(input.Command)
		}
		if name != (locale.Text{}) {
			p.commands[seat] = shownCommand{name, p.line.Tick() + commandTicks}
		}
	}
}

// showInputs draws a small pad for each seat, or the name of what it has just done.
func (p *playback) showInputs(a *App, row canvas.Rect) {
	u, inputs := a.UI, p.line.Inputs()
	row = row.Center(min(row.W, seatWidth*float32(len(inputs))), inputsHeight)
	for seat, input := range inputs {
		r := ui.Share(&row, len(inputs)-seat)
		u.Well(r)
		if r = r.Inset(3, 0); r.W >= 56 {
			u.Label(r.CutLeft(16), strconv.Itoa(seat+1)+"P", ui.Centered(ui.Quiet))
		}
		if command := p.commands[seat]; p.line.Tick() < command.until {
			u.Label(r.Inset(-2, 0), u.T(command.name), ui.Centered(ui.Bright))
		} else {
			showPad(u, r, input.Held)
		}
	}
}

func showPad(u *ui.UI, r canvas.Rect, held sim.Held) {
	pitch := min(canvas.Round((r.W-15)/3), 9)
	r = r.Center(15+3*pitch, r.H)
	cross := r.CutLeft(15).Center(13, 13)
	if u.Icon("reel-cross", cross); held.X != 0 || held.Y != 0 {
		u.Icon("icon-touch", cross)
	}
	for i, arm := range crossArms {
		if held.Buttons.Has(sim.Up << i) {
			u.Icon("reel-arm", cross.Shift(arm[0], arm[1]))
		}
	}
	for i := range 3 {
		u.Picture(u.Art.Frames("reel-button")[held.Buttons>>i/sim.A&1], r.CutLeft(pitch), canvas.White)
	}
}
