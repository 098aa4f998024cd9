package ranking

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/daily"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// TicketLife leaves time to finish a half-played level, or to send a run after weeks offline.
const TicketLife = 30 * 24 * time.Hour

// ticket is signed and not stored, so that one fetched in case it is needed costs the database nothing.
// Only spending it is recorded.
type ticket struct {
	Player     store.PlayerID
	Game, Mode string
	Difficulty sim.Difficulty
	Stage      int
	Level      int64     `json:",omitempty"` // of the gallery
	Day        daily.Day `json:",omitempty"` // of a daily challenge
	Nonce      string    `json:",omitempty"` // tells apart those of one day, which share a seed
	Seed       uint64
	Issued     int64 // in Unix milliseconds
}

var ticketEncoding = base64.RawURLEncoding

func signature(key, body []byte) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write(body)
	return mac.Sum(nil)
}

func (t ticket) seal(key []byte) string {
	body, _ := json.Marshal(t) // numbers and strings
	return ticketEncoding.EncodeToString(append(signature(key, body), body...))
}

// openTicket returns a genuine ticket, and the id under which it is spent.
func openTicket(text string, key []byte) (t ticket, id string, genuine bool) {
	data, err := ticketEncoding.DecodeString(text)
	if err != nil || len(data) < sha256.Size {
		return ticket{}, "", false
	}
	signed, body := data[:sha256.Size], data[sha256.Size:]
	if !hmac.Equal(signed, signature(key, body)) || json.Unmarshal(body, &t) != nil {
		return ticket{}, "", false
	}
	return t, ticketEncoding.EncodeToString(signed), true
}

// issue is the ticket as its player gets it.
func (t ticket) issue(key []byte) api.Ticket {
	course := api.Course{Game: t.Game, Mode: t.Mode, Difficulty: t.Difficulty.String(), Stage: t.Stage, Level: t.Level}
	if t.Day != 0 {
		course.Day = t.Day.String()
	}
	return api.Ticket{Course: course, Ticket: t.seal(key), Seed: t.Seed, Expires: t.expires().Unix()}
}

func (t ticket) expires() time.Time {
	if t.Day != 0 {
		return t.Day.Closes()
	}
	return time.UnixMilli(t.Issued).Add(TicketLife)
}

func (t ticket) covers(setup *sim.Setup) bool {
	return t.Game == setup.Game && t.Mode == setup.Mode && t.Difficulty == setup.Difficulty &&
		t.Stage == setup.FirstStage && t.Seed == setup.Seed
}
