package screens

import (
	"fmt"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	challengeWidth = 300

	// A challenger also asks for the answer, in case its notice is lost.
	askAgainTicks = 4 * sim.TicksPerSecond
)

var challengeLabel = locale.T("Challenge", "发起挑战")

// askForRival challenges a player by name: to a game, or with none to one that is picked next.
func (a *App) askForRival(game string) { a.withAccount(func() { a.askWhom(game, "") }) }

func (a *App) askWhom(game, problem string) {
	s := newAsking(a, question{
		title: a.t("Challenge whom?", "挑战谁？"), text: a.network.rival, maxRunes: api.MaxNameRunes,
		hint: a.t("Type the name of a player who is online.", "输入一位在线玩家的名字。"),
		answer: func(name string) string {
			if a.network.rival = name; name == "" {
				return a.t("Type a name.", "请输入名字。")
			}
			a.challenge(name, game)
			return ""
		},
	})
	s.problem = problem
	a.push(s)
}

func (a *App) challenge(name, game string) {
	if game == "" {
		a.push(&gamePicker{rival: name})
		return
	}
	c := &challenging{}
	a.sendAndWait(api.Challenge.Route, api.Challenging{Name: name, Game: game}, &c.Offer, func(failure *api.Error) {
		switch {
		case failure == nil:
			a.push(c)
		case failure.Is(api.ErrNoSuchPlayer) || failure.Is(api.ErrYourself):
			if picker, picked := a.top().(*gamePicker); picked {
				a.remove(picker)
			}
			a.network.rival = name
			a.askWhom(game, failure.In(a.UI.Language))
		default:
			a.failed(failure)
		}
	})
}

// gamePicker lists what a rival can be challenged to.
type gamePicker struct {
	base
	rival string
}

func (p *gamePicker) name(a *App) string { return a.t("Challenge ", "挑战 ") + p.rival }

func (p *gamePicker) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: p.name(a), Width: challengeWidth}, func(column *canvas.Rect) {
		for _, cab := range a.cabinets {
			if cab.Game == nil {
				continue
			}
			mode, forTwo := cab.Game.ModeForMatch()
			if !forTwo {
				continue
			}
			inside, chosen := u.Entry(u.Row(column), ui.ID{Name: cab.Title[locale.English]})
			if mode.Rivals() {
				u.Label(inside, u.T(ratedLabel), ui.RightAligned(ui.Bright))
			} else {
				u.Label(inside, a.t("Together", "合作"), ui.RightAligned(ui.Good))
			}
			if u.Label(inside, u.T(cab.Title), ui.Plain); chosen {
				a.challenge(p.rival, cab.Game.ID)
			}
		}
	}) {
		a.pop()
	}
}

// challenging waits for the answer to the player's challenge. Closing it cancels that.
type challenging struct {
	base
	api.Offer
	ticks int
}

func (c *challenging) name(a *App) string { return a.t("Challenge sent", "挑战已发出") }

func (c *challenging) advance(a *App) {
	if c.ticks++; c.ticks%askAgainTicks == 0 {
		a.fetchOffers()
	}
	if c.ticks > offerTicks+askAgainTicks { // the server has forgotten it
		c.State = api.OfferExpired
		a.hearAnswer(c.Offer)
	}
}

func (c *challenging) closed(a *App) {
	a.send(api.CancelOffer.Route, api.OfferID{ID: c.ID}, new(api.Offer), func(*api.Error) {})
}

func (c *challenging) show(a *App) {
	u, cancel := a.UI, false
	back := u.Dialog(ui.Dialog{Title: c.name(a), Width: noticeWidth, Bare: true}, func(column *canvas.Rect) {
		text := a.t("Waiting for %s to accept %s.", "正在等待 %s 接受%s。")
		if c.Rated {
			text = a.t("Waiting for %s to accept a rated match of %s.", "正在等待 %s 接受%s积分赛。")
		}
		u.Paragraph(column, fmt.Sprintf(text, c.To.Name, a.gameTitle(c.Game)), ui.Centered(ui.Plain))
		if _, warning := a.costOfLeaving(); warning != "" {
			u.Paragraph(column, warning, ui.Centered(ui.Warning))
		}
		u.Bar(column.CutTop(ui.Gap), max(1-float32(c.ticks)/offerTicks, 0))
		column.CutTop(2 * ui.Gap)
		cancel = u.Press(u.Row(column), "", locale.T("Cancel", "取消"))
	})
	if back || cancel {
		a.pop()
	}
}

// hearAnswer takes the end of an offer that the player made, in this window or another.
func (a *App) hearAnswer(offer api.Offer) {
	c, open := findScreen[*challenging](a)
	text := fmt.Sprintf(a.UI.T(offerEndTexts[offer.State]), offer.To.Name)
	switch {
	case offer.Invitation && (offer.State == api.OfferDeclined || offer.State == api.OfferExpired):
		a.toast(text)
	case !open || c.ID != offer.ID:
	case offer.State == api.OfferAccepted:
		a.remove(c)
		a.enterOffered(offer)
	default:
		a.remove(c)
		a.tell(a.t("No match", "挑战未成"), text)
	}
}

// invite asks a friend into the player's room.
func (a *App) invite(name string) {
	await(a, api.Invite, api.Named{Name: name}, func(offer api.Offer) {
		a.toast(fmt.Sprintf(a.t("%s is invited", "已邀请 %s"), offer.To.Name))
	})
}
