package api

import (
	"strconv"
	"strings"

	"gamebox/internal/locale"
)

// The limits of offers and histories.
const (
	OfferSeconds = 60 // that a challenge or an invitation waits for its answer
	HistoryPage  = 20
)

// Challenging asks for a match.
type Challenging struct {
	Name string `json:"name"`
	Game string `json:"game"`
}

// OfferState is where an offer stands. It changes once.
type OfferState string

// The states.
const (
	OfferWaiting   OfferState = "waiting"
	OfferAccepted  OfferState = "accepted"
	OfferDeclined  OfferState = "declined"
	OfferCancelled OfferState = "cancelled"
	OfferExpired   OfferState = "expired"
)

// Offer is a challenge, or an invitation to a room.
type Offer struct {
	ID         string     `json:"id"`
	From       Person     `json:"from"`
	To         Person     `json:"to"`
	Mine       bool       `json:"mine"` // whoever reads this made it
	Game       string     `json:"game"`
	Invitation bool       `json:"invitation,omitempty"`
	Rated      bool       `json:"rated,omitempty"`
	State      OfferState `json:"state"`
	Code       string     `json:"code,omitempty"` // of the room, once accepted
}

// OfferID is a request about an offer.
type OfferID struct {
	ID string `json:"id"`
}

// OfferList holds those made by or to a player in the last two minutes, oldest first.
type OfferList struct {
	Offers []Offer `json:"offers"`
}

// Rating is a player's strength at a game, and their record in its rated matches.
type Rating struct {
	Game        string `json:"game"`
	Rating      int    `json:"rating"`
	Deviation   int    `json:"deviation"`
	Provisional bool   `json:"provisional"` // it is still a rough guess
	Won         int    `json:"won"`
	Drawn       int    `json:"drawn"`
	Lost        int    `json:"lost"`
}

// PastMatch is a finished online match, as one player saw it.
type PastMatch struct {
	Number   int64    `json:"number"` // later matches have greater ones
	Game     string   `json:"game"`
	Mode     string   `json:"mode"`
	At       int64    `json:"at"`      // Unix seconds
	Outcome  string   `json:"outcome"` // won, lost or draw
	Score    int      `json:"score"`
	Rivals   []string `json:"rivals"` // accounts
	Partners []string `json:"partners"`
	Guests   int      `json:"guests"`
	Bots     int      `json:"bots"`
	Rating   int      `json:"rating,omitempty"` // afterwards, if it was rated
	Change   int      `json:"change,omitempty"`
	Replay   string   `json:"replay"` // its id, while it is kept
}

// CareerQuery asks for a player's matches: the latest, or those before a Number.
type CareerQuery struct {
	Name   string `json:"name"`
	Before int64  `json:"before,omitempty"`
}

// Career is a player's ratings, and a page of their matches with the latest first.
type Career struct {
	Person
	Ratings []Rating    `json:"ratings"`
	Matches []PastMatch `json:"matches"`
}

// The calls.
var (
	Challenge    = Declare[Challenging, Offer](Route{Method: Post, Path: "api/challenges"})
	Invite       = Declare[Named, Offer](Route{Method: Post, Path: "api/invitations"})
	Offers       = Declare[None, OfferList](Route{Method: Get, Path: "api/offers"})
	AcceptOffer  = Declare[OfferID, Offer](Route{Method: Post, Path: "api/offers/accept"})
	DeclineOffer = Declare[OfferID, Offer](Route{Method: Post, Path: "api/offers/decline"})
	CancelOffer  = Declare[OfferID, Offer](Route{Method: Post, Path: "api/offers/cancel"})

	CareerOf = Declare[CareerQuery, Career](Route{Method: Get, Path: "api/players/{name}/matches", Who: Anyone})
)

// OfferChanged tells both players of a new offer, and of its end.
const OfferChanged Notice[Offer] = "offer"

// The refusals.
var (
	// A blocked player is told this too.
	ErrNotAvailable = Refusal(409, "not-available",
		"That player cannot be reached just now. Try when they are online.", "现在联系不上该玩家，请等对方在线时再试。")
	ErrNotForTwo = Refusal(400, "not-for-two", "The server has no such game for two.", "服务器上没有这款双人游戏。")
	ErrNoOffer   = Refusal(404, "no-offer", "That challenge or invitation has ended.", "该挑战或邀请已失效。")
	ErrNotInRoom = Refusal(409, "not-in-room", "You are in no room. Enter one first.", "你不在任何房间中，请先进入房间。")
	ErrNoRoom    = Refusal(429, "no-room", "Too many rooms are open. Try again in a few minutes.", "房间数量已达上限，请几分钟后再试。")
)

// Company says who else was in a match, in a few words.
func (m *PastMatch) Company(language locale.Language) string {
	var parts []string
	add := func(english, chinese, who string) {
		if who != "" {
			parts = append(parts, strings.Replace(locale.T(english, chinese).In(language), "%s", who, 1))
		}
	}
	add("v %s", "对 %s", strings.Join(m.Rivals, ", "))
	add("with %s", "搭档 %s", strings.Join(m.Partners, ", "))
	if m.Guests > 0 {
		add("guests: %s", "%s 名游客", strconv.Itoa(m.Guests))
	}
	if m.Bots > 0 {
		add("bots: %s", "%s 个电脑", strconv.Itoa(m.Bots))
	}
	return strings.Join(parts, " · ")
}

// Verdict is the outcome in a word.
func (m *PastMatch) Verdict() locale.Text {
	switch m.Outcome {
	case "won":
		return locale.T("Won", "胜")
	case "lost":
		return locale.T("Lost", "负")
	}
	return locale.T("Draw", "平")
}

// Shown is the rating as players read it: a guess has a question mark.
func (r *Rating) Shown() string {
	if r.Provisional {
		return strconv.Itoa(r.Rating) + "?"
	}
	return strconv.Itoa(r.Rating)
}
