package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const seatingWidth = 300

var needPadsText = locale.T("Two can share the keyboard. The others need gamepads.", "键盘可供两人使用，其他人需要手柄。")

// takers are what a seat steps through. The last leaves it empty.
var takers = []Player{
	{}, {Bot: true, Skill: sim.Easy}, {Bot: true, Skill: sim.Normal}, {Bot: true, Skill: sim.Hard}, {Idle: true},
}

// seating is where the player says who takes each seat.
type seating struct {
	base
	*choices
	players []Player
}

func newSeating(c *choices) *seating {
	s := &seating{choices: c, players: []Player{{}}}
	for len(s.players) < c.mode.MaxSeats {
		s.players = append(s.players, c.bot())
	}
	return s
}

func (s *seating) name(a *App) string { return a.UI.T(s.cab.ModeName(s.mode.ID)) }

func (s *seating) show(a *App) {
	u, start := a.UI, false
	plan := Plan{Players: slices.DeleteFunc(slices.Clone(s.players), func(p Player) bool { return p.Idle })}
	back := u.Dialog(ui.Dialog{Title: s.name(a), Width: seatingWidth}, func(column *canvas.Rect) {
		start = u.Press(u.Row(column), "icon-play", locale.T("Start", "开始"))
		for seat := range s.players {
			s.seatRow(a, u.Row(column), seat)
		}
		if handsAtOnce(s.cab, len(plan.humanSeats())) > controls.KeyboardPlayers {
			u.Paragraph(column, u.T(needPadsText), ui.Centered(ui.Quiet))
		}
	})
	if back {
		a.pop()
	} else if start {
		s.play(a, plan.Players...)
	}
}

func (s *seating) seatRow(a *App, row canvas.Rect, seat int) {
	player, text, count := &s.players[seat], a.t("A player", "玩家"), len(takers)
	switch {
	case player.Bot:
		text = a.botName(player.Skill)
	case player.Idle:
		text = a.UI.T(emptySeatLabel)
	}
	if seat < s.mode.MinSeats {
		count--
	}
	label := a.seatLabel(s.mode, seat, func(seat int) bool { return seat < len(s.players) && !s.players[seat].Idle })
	step := a.UI.NthStepper(row, ui.ID{Name: "Seat", N: seat}, label, text)
	*player = takers[ui.Cycle(slices.Index(takers, *player), step, count)]
}

var teamNames = [...]locale.Text{locale.T("Red", "红队"), locale.T("Blue", "蓝队")}

// seatLabel is a seat's team, if the mode has them, or else its number.
// Where the teams may be short, those are the halves of the seats that are taken.
func (a *App) seatLabel(mode sim.Mode, seat int, taken func(seat int) bool) string {
	if !mode.Teams {
		return fmt.Sprintf("%dP", seat+1)
	}
	before, seats := 0, 0
	for other := range mode.MaxSeats {
		if other == seat {
			before = seats
		}
		if other == seat || taken(other) || mode.MinSeats == mode.MaxSeats {
			seats++
		}
	}
	return a.UI.T(teamNames[min(before/max(seats/2, 1), 1)])
}

var emptySeatLabel = locale.T("Empty seat", "空位")

func (a *App) botName(skill sim.Difficulty) string {
	return a.t("Bot: ", "电脑：") + a.UI.T(skillNames[skill])
}
