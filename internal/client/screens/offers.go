package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const offerTicks = api.OfferSeconds * sim.TicksPerSecond

// offered is a challenge or an invitation to this player, and the dialog that answers it.
type offered struct {
	base
	api.Offer
	heard int // the tick
	shown int // ticks
}

var offerEndTexts = map[api.OfferState]locale.Text{
	api.OfferDeclined:  locale.T("%s declined.", "%s 拒绝了。"),
	api.OfferCancelled: locale.T("%s cannot play just now.", "%s 现在无法应战。"),
	api.OfferExpired:   locale.T("%s did not answer.", "%s 没有回应。"),
}

func (a *App) hearOfOffers(notice api.Pushed) {
	if offer, is := api.OfferChanged.In(notice); is {
		a.hearOffer(offer)
	} else if notice.Kind == string(api.Welcome) {
		a.fetchOffers()
	}
}

// fetchOffers learns what the notices would have said.
func (a *App) fetchOffers() {
	if a.signedIn() {
		call(a, api.Offers, api.None{}, func(list api.OfferList, _ *api.Error) {
			for _, offer := range list.Offers {
				if !offer.Mine || !offer.Invitation {
					a.hearOffer(offer)
				}
			}
		})
	}
}

// hearOffer takes news of an offer, which it may have had before.
func (a *App) hearOffer(offer api.Offer) {
	n := &a.network
	at := slices.IndexFunc(n.offers, func(o *offered) bool { return o.ID == offer.ID })
	switch waits := offer.State == api.OfferWaiting; {
	case offer.Mine && !waits:
		a.hearAnswer(offer)
	case offer.Mine:
	case waits && at < 0:
		n.offers = append(n.offers, &offered{Offer: offer, heard: a.tick})
		a.UI.Sound("record")
		if _, playing := a.top().(*matchScreen); playing {
			a.toast(a.offerText(offer) + a.t(" Open the menu to answer.", "打开菜单即可回应。"))
		} else if a.isBusy() {
			a.toast(a.offerText(offer))
		}
	case !waits && at >= 0:
		n.offers[at].State = offer.State
	}
}

// isBusy reports whether a dialog would get in the way of the player's hands.
func (a *App) isBusy() bool {
	switch a.top().(type) {
	case *matchScreen, *offered, *waiting, *asking:
		return true
	case writer: // a chat's field is open all the while
		field := a.Field()
		return field != nil && field.Text()+field.Preedit != ""
	}
	return a.Field() != nil && a.Field().Text() != ""
}

// watchOffers shows the oldest offer when the player is free, and takes away those that have ended.
func (a *App) watchOffers() {
	n := &a.network
	n.offers = slices.DeleteFunc(n.offers, func(o *offered) bool {
		over := a.tick-o.heard > offerTicks || !a.signedIn()
		if over || o.State != api.OfferWaiting {
			a.remove(o)
		}
		return over // one that was answered stays, so that late news does not bring it back
	})
	next := slices.IndexFunc(n.offers, func(o *offered) bool { return o.State == api.OfferWaiting })
	if _, open := findScreen[*offered](a); next >= 0 && !open && !a.isBusy() {
		n.offers[next].shown = 0
		a.push(n.offers[next])
	}
}

func (a *App) gameTitle(game string) string {
	if cab, err := a.cabinetOf(game); err == nil {
		return a.UI.T(cab.Title)
	}
	return game
}

func (a *App) offerText(offer api.Offer) string {
	text := a.t("%s asks you to play %s together.", "%s 约你一起玩%s。")
	if offer.Invitation {
		text = a.t("%s invites you to a room for %s.", "%s 邀请你进房间玩%s。")
	} else if offer.Rated {
		text = a.t("%s challenges you to a rated match of %s.", "%s 向你发起挑战：%s积分赛。")
	}
	return fmt.Sprintf(text, offer.From.Name, a.gameTitle(offer.Game))
}

func (o *offered) name(a *App) string {
	if o.Invitation {
		return a.t("An invitation", "收到邀请")
	}
	return a.t("A challenge!", "收到挑战！")
}

// The dialog comes unasked, so its first presses were meant for something else.
func (o *offered) advance(a *App) {
	if o.shown++; o.shown < resultsGuardTicks {
		a.controls.Consume()
	}
}

func (o *offered) show(a *App) {
	u, yes, no := a.UI, false, false
	back := u.Dialog(ui.Dialog{Title: o.name(a), Width: noticeWidth, Bare: true}, func(column *canvas.Rect) {
		a.drawAvatar(column.CutTop(2*avatarRoom), o.From.Avatar)
		u.Paragraph(column, a.offerText(o.Offer), ui.Centered(ui.Plain))
		if _, warning := a.costOfLeaving(); warning != "" {
			u.Paragraph(column, warning, ui.Centered(ui.Warning))
		}
		column.CutTop(ui.Gap)
		row := u.Row(column)
		yes = u.Press(ui.Share(&row, 2), "", locale.T("Accept", "接受"))
		no = u.Press(row, "", locale.T("Decline", "拒绝"))
	})
	if o.shown < resultsGuardTicks || !back && !yes && !no {
		return
	}
	o.State = api.OfferDeclined // either way it is no longer shown
	if a.pop(); yes {
		await(a, api.AcceptOffer, api.OfferID{ID: o.ID}, a.enterOffered)
	} else {
		a.send(api.DeclineOffer.Route, api.OfferID{ID: o.ID}, new(api.Offer), func(*api.Error) {})
	}
}

func (a *App) enterOffered(offer api.Offer) {
	if s := a.network.session; s == nil || s.Room.Code != offer.Code {
		a.goHome()
		a.enterAtClub(offer.Game, protocol.Enter{Code: offer.Code})
	}
}

// enterAtClub goes from the home screen into a room of the Club's server.
func (a *App) enterAtClub(game string, request protocol.Enter) {
	cab, err := a.cabinetOf(game)
	if err != nil {
		a.tell(a.t("Cannot join", "无法加入"), a.UI.T(mismatchText))
		return
	}
	a.openLobby(a.recallChoices(cab), a.club.server)
	request.Nick = a.nick()
	a.network.session.Enter(request)
}

// joinFriend enters a friend's public room: to play if it has a free seat, and otherwise to watch.
func (a *App) joinFriend(doing api.Doing) {
	a.interrupt(func() { a.enterAtClub(doing.Game, protocol.Enter{Listing: doing.Listing, Watch: !doing.Free}) })
}

// sharesRoom reports whether an account is in the player's room.
func (a *App) sharesRoom(name string) bool {
	s := a.network.session
	return s != nil && slices.ContainsFunc(s.Room.Members, func(m protocol.Member) bool {
		return m.Registered && m.Nick == name && !m.Away
	})
}
