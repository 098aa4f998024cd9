package screens

import (
	"gamebox/internal/api"
	"gamebox/internal/client/online"
)

// hear acts on a notice from the server, whichever screen is open. Each feature has a line.
// api.Welcome comes on connecting and reconnecting: fetch there whatever may have been missed.
func (a *App) hear(notice api.Pushed) {
	if notice.Kind == string(api.AccountChanged) {
		a.refreshAccount()
	}
	a.hearFriends(notice)
	a.hearOfOffers(notice)
}

// watchLive keeps a live connection for a player who is logged in, and for a guest only in the lobby chat.
func (a *App) watchLive() {
	c, attention := &a.club, a.attention()
	wanted := c.server != "" && a.network.dial != nil && (a.signedIn() || attention.Lobby)
	if l := a.live; l != nil && (!wanted || l.Server != c.server || l.Token != c.token) {
		a.closeLive()
	}
	if !wanted {
		return
	}
	if a.live == nil {
		a.live = online.Listen(c.server, c.token, a.network.dial)
	}
	l := a.live
	l.Update(attention, a.hear)
	// The player's own call may have ended the login, and then its answer has more to say.
	if l.Status == online.Ended && l.Token != "" && l.Token == c.token && !a.Calling() {
		a.loginEnded(l.Refusal)
	}
}

func (a *App) closeLive() {
	if a.live != nil {
		a.live.Close()
		a.live = nil
	}
}

// attention is what the server is told of this window. It knows of rooms by itself.
func (a *App) attention() (attention api.Attention) {
	if m := a.match; m != nil && a.network.code == "" && len(m.feed.ownSeats()) > 0 {
		attention.Game = m.cab.Game.ID
	}
	if _, attention.Lobby = findScreen[*lobbyChat](a); attention.Lobby && !a.signedIn() {
		attention.Nick = a.nick()
	}
	return attention
}
