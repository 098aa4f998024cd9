package screens

import (
	"fmt"

	"gamebox/internal/client/archive"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var takeOverLabel = locale.T("Take over", "接手")

// askToTakeOver has the player choose a seat, if there is a choice, and plays on from this tick.
func (p *playback) askToTakeOver(a *App) {
	p.pauseAt(a, p.line.Tick())
	if a.warnsOfRehearsal(takeOverLabel, &p.recorded.Setup, func() { p.askToTakeOver(a) }) {
		return
	}
	seats := p.appendSeats(nil)
	if len(seats) == 1 {
		p.takeOver(a, 0)
		return
	}
	choice := &fork{title: a.UI.T(takeOverLabel), text: a.t(
		"Choose a seat. Bots take the others, and it is never ranked.", "请选择座位，其余由电脑接管，不计排名。")}
	for seat, who := range seats {
		label, icon := locale.Text{fmt.Sprintf("%dP  %s", seat+1, a.seatName(who, seat))}, "icon-one"
		if who.Bot {
			icon = "icon-bot"
		} else if own := p.entry(a); choice.Focus == (ui.ID{}) || own.ID != "" && own.Seat == seat {
			choice.Focus = ui.ID{Name: label[locale.English]}
		}
		choice.ways = append(choice.ways, entry{icon, label, func() { p.takeOver(a, seat) }})
	}
	a.push(choice)
}

func (p *playback) takeOver(a *App, own int) {
	setup := &p.recorded.Setup
	plan := Plan{Options: sim.Options{Mode: setup.Mode, Difficulty: setup.Difficulty, Seats: setup.Seats}}
	plan.Players = playersAround(p.recorded, own, p.line.Tick())
	a.controls.Reseat()
	a.afterCard(p.cab, setup.Mode, 1, true, func() {
		c := a.recallChoices(p.cab)
		c.mode, _ = p.cab.Game.Mode(setup.Mode) // the match has begun with it
		c.closeFile(a)
		a.playOn(c, plan, p.line)
	})
}

// playOn begins a local match from where a timeline stands.
func (a *App) playOn(c *choices, plan Plan, line *replay.Timeline) {
	line.Branch()
	plan.handOver(line)
	s := newSitting(c, plan)
	s.TakenOver, s.From = true, line.Tick()
	a.showLocal(c, s, line).getReady()
	a.match.jumped(a)
}

// takeOverAgain starts over from where the match was taken over.
func (l *local) takeOverAgain(a *App) {
	l.keeping.givenUp = true
	l.leave(a)
	l.recorder.Seek(l.From)
	a.playOn(l.choices, l.plan, l.recorder)
}

// playersAround seats a person, and bots in the other seats of a replay, as skilled as those that were there at a tick.
func playersAround(recorded *replay.Replay, own, tick int) (players []Player) {
	for seat := range recorded.Setup.Seats {
		player := Player{Bot: seat != own}
		if h := recorded.ControllerAt(seat, tick); player.Bot && h.Controller == replay.Bot {
			player.Skill, _ = sim.ParseDifficulty(h.Name) // what does not parse is Normal
		}
		players = append(players, player)
	}
	return players
}

// warnsOfRehearsal asks first, if playing a setup would show the player the future of a ranked run that still waits.
func (a *App) warnsOfRehearsal(action locale.Text, setup *sim.Setup, then func()) (warned bool) {
	e, waits := a.archive.Find(func(e archive.Entry) bool {
		return e.Exact && e.Game == setup.Game && e.Seed == setup.Seed
	})
	if waits {
		a.confirm(action, a.t("This ranked run is waiting under Continue. Rehearse it, and it goes on unranked.",
			"这场排名对局正等待继续。接手演练后，它将不计排名。"), func() {
			a.archive.Claim(e.ID)
			then()
		})
	}
	return waits
}
