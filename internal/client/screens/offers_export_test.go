package screens

import "gamebox/internal/protocol"

// GuardTicks is long enough for any dialog to take presses.
const GuardTicks = resultsGuardTicks + 1

// Room is the player's room, if they are in one.
func (a *App) Room() protocol.Room {
	if s := a.network.session; s != nil {
		return s.Room
	}
	return protocol.Room{}
}

// LastChat is the latest line of the room's chat, as the player reads it.
func (a *App) LastChat() string {
	if chat := a.network.session.Chat; len(chat) > 0 {
		return a.chatText(chat[len(chat)-1])
	}
	return ""
}

// Offers counts the challenges and invitations of the last minute.
func (a *App) Offers() int { return len(a.network.offers) }

// MatchTag is the line in the corner of a room's match.
func (a *App) MatchTag() string { return a.match.feed.(*remote).figures }

// ResultNews is what the result screen says of the others in the room.
func (a *App) ResultNews() string {
	if r, open := findScreen[*results](a); open {
		return r.news()
	}
	return ""
}
