package screens

import (
	"fmt"

	"gamebox/internal/client/archive"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var takeOverLabel = locale.T("Take over", "接手")

// askToTakeOver has the player choose a seat, if there is a choice, and plays on from this tick.
func (p *playback) askToTakeOver(a *App) {
	p.pauseAt(a, p.line.Tick())
	// Playing on from a ranked run that still waits would show the player its future.
	setup := &p.recorded.Setup
	if e, waits := a.archive.Find(func(e archive.Entry) bool {
		return e.Exact && e.Game == setup.Game && e.Seed == setup.Seed
	}); waits {
		a.confirm(takeOverLabel, a.t("This ranked run is waiting under Continue. Rehearse it, and it goes on unranked.",
			"这场排名对局正等待继续。接手演练后，它将不计排名。"), func() {
			a.archive.Claim(e.ID)
			p.askToTakeOver(a)
		})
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
		}
		choice.ways = append(choice.ways, entry{icon, label, func() { p.takeOver(a, seat) }})
	}
	a.push(choice)
}

func (p *playback) takeOver(a *App, own int) {
	setup := &p.recorded.Setup
	plan := Plan{Options: sim.Options{Mode: setup.Mode, Difficulty: setup.Difficulty, Seats: setup.Seats}}
	for seat := range setup.Seats {
		player := Player{Bot: seat != own}
		if h := p.recorded.ControllerAt(seat, p.line.Tick()); player.Bot && h.Controller == replay.Bot {
			player.Skill, _ = sim.ParseDifficulty(h.Name) // what does not parse is Normal
		}
		plan.Players = append(plan.Players, player)
	}
	a.controls.Reseat()
	a.afterCard(p.cab, setup.Mode, 1, func() {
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
