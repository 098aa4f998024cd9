package protocol

import (
	"time"

	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

// Settings are what the host chooses.
type Settings struct {
	Name       string
	Public     bool
	Game, Mode string
	Difficulty sim.Difficulty
	Stage      int  // from 1
	Casual     bool // no match is rated
}

func (s *Settings) code(c *wire.Codec) {
	codeText(c, &s.Name, &s.Game, &s.Mode)
	c.Bool(&s.Public)
	c.Bool(&s.Casual)
	wire.Int(c, &s.Difficulty, 0, sim.Hard)
	wire.Int(c, &s.Stage, 1, sim.MaxLevels)
}

// Member is someone in a room.
type Member struct {
	ID         int // from 1
	Nick       string
	Ready      bool
	Away       bool // not connected, or not looking
	PingMillis int

	Registered bool // Nick is the name of their account
	Avatar     int
	Rating     int // at the room's game
}

// Seat is a place in the room's game: empty, a member's or a bot's.
type Seat struct {
	Member int
	Bot    bool
	Skill  sim.Difficulty
}

// Empty reports whether nobody has the seat.
func (s Seat) Empty() bool { return s.Member == 0 && !s.Bot }

func (s *Seat) code(c *wire.Codec) {
	codeCount(c, &s.Member)
	c.Bool(&s.Bot)
	wire.Int(c, &s.Skill, 0, sim.Hard)
}

// Room is all that a room's members see of it. It is sent whole whenever it changes.
type Room struct {
	Settings
	Code    string
	Host    int
	Members []Member
	Seats   []Seat // while Playing, the first of them are the match's, in order
	Playing bool

	Rated   bool           // the match under way is, or else the next would be
	Seeking bool           // its one member waits for a quick match
	Changes []RatingChange // that the last match made, once it is recorded

	Paused      bool // the match waits for a player whom the server has lost; a new epoch follows
	ResultWaits bool // the last match will be recorded once the server can
}

// RatingChange is what a match did to a seat's rating.
type RatingChange struct{ Seat, Before, After int }

// RatedSeatKept is how long an absent player's seat idles in a rated match, before it is forfeit.
const RatedSeatKept = time.Minute

func (*Room) kind() kind { return kindRoom }
func (m *Room) code(c *wire.Codec) {
	m.Settings.code(c)
	codeText(c, &m.Code)
	codeCount(c, &m.Host)
	c.Bool(&m.Playing)
	wire.List(c, &m.Members, MaxMembers, func(c *wire.Codec, member *Member) {
		codeCount(c, &member.ID)
		codeText(c, &member.Nick)
		c.Bool(&member.Ready)
		c.Bool(&member.Away)
		codeCount(c, &member.PingMillis)
		c.Bool(&member.Registered)
		codeCount(c, &member.Avatar)
		codeCount(c, &member.Rating)
	})
	c.Bool(&m.Rated)
	c.Bool(&m.Seeking)
	c.Bool(&m.Paused)
	c.Bool(&m.ResultWaits)
	wire.List(c, &m.Changes, sim.MaxSeats, func(c *wire.Codec, change *RatingChange) {
		codeSeat(c, &change.Seat)
		codeCount(c, &change.Before)
		codeCount(c, &change.After)
	})
	wire.List(c, &m.Seats, sim.MaxSeats, func(c *wire.Codec, seat *Seat) { seat.code(c) })
}

// Preview shows a room's members the chosen stage.
type Preview struct {
	File   string    // the name of the host's level file, if one is in use
	Stages int       // how many there are to choose from
	Level  sim.Level // its title, and its text unless that is over MaxPreviewBytes
}

// MaxPreviewBytes is the longest level that a Preview carries.
const MaxPreviewBytes = 64 << 10

func (*Preview) kind() kind { return kindPreview }
func (m *Preview) code(c *wire.Codec) {
	codeText(c, &m.File, &m.Level.Title[0], &m.Level.Title[1])
	codeCount(c, &m.Stages)
	c.String(&m.Level.Text, MaxPreviewBytes)
}

// Configure changes the settings. Like Levels, SetBot, Kick, Stop and Regroup, it is for the host alone.
type Configure struct{ Settings }

func (*Configure) kind() kind           { return kindConfigure }
func (m *Configure) code(c *wire.Codec) { m.Settings.code(c) }

// Levels gives the room a level file, or with no text takes it away.
type Levels struct{ File, Text string }

func (*Levels) kind() kind { return kindLevels }
func (m *Levels) code(c *wire.Codec) {
	codeText(c, &m.File)
	c.String(&m.Text, MaxLevelBytes)
}

// SetBot puts a bot in a seat that no member has, or empties it.
type SetBot struct {
	Seat  int
	Bot   bool
	Skill sim.Difficulty
}

func (*SetBot) kind() kind { return kindSetBot }
func (m *SetBot) code(c *wire.Codec) {
	codeSeat(c, &m.Seat)
	c.Bool(&m.Bot)
	wire.Int(c, &m.Skill, 0, sim.Hard)
}

// Kick removes a member for good.
type Kick struct{ Member int }

func (*Kick) kind() kind           { return kindKick }
func (m *Kick) code(c *wire.Codec) { codeCount(c, &m.Member) }

// Stop ends the match unfinished. In a rated match it is for either rival, and resigns.
type Stop struct{}

func (*Stop) kind() kind       { return kindStop }
func (*Stop) code(*wire.Codec) {}

// Regroup moves every seat but the first along by one, which steps through the ways to pair four.
type Regroup struct{}

func (*Regroup) kind() kind       { return kindRegroup }
func (*Regroup) code(*wire.Codec) {}

// Sit says how many seats a member wants: none to watch. During a match only a bot's can be taken.
type Sit struct{ Seats int }

func (*Sit) kind() kind           { return kindSit }
func (m *Sit) code(c *wire.Codec) { wire.Int(c, &m.Seats, 0, MaxOwnSeats) }

// Ready says whether a member is ready. A match begins when all who have seats are.
type Ready struct {
	Ready bool
	Rated bool // the player was shown that the match is rated; if it is and they were not, they are asked again
}

func (*Ready) kind() kind { return kindReady }
func (m *Ready) code(c *wire.Codec) {
	c.Bool(&m.Ready)
	c.Bool(&m.Rated)
}

// Rename changes a member's nickname.
type Rename struct{ Nick string }

func (*Rename) kind() kind           { return kindRename }
func (m *Rename) code(c *wire.Codec) { codeText(c, &m.Nick) }

// Phrase is one of the quick phrases, from 1. Each client words it in its own language.
type Phrase uint8

// Phrases is how many there are.
const Phrases = 8

// Say is a line of chat: a phrase, or else a text.
type Say struct {
	Text   string
	Phrase Phrase
}

func (*Say) kind() kind { return kindSay }
func (m *Say) code(c *wire.Codec) {
	codeText(c, &m.Text)
	wire.Int(c, &m.Phrase, 0, Phrases)
}

// News is what a line of chat reports. Each client words it in its own language.
type News uint8

// The news, each of a member.
const (
	Said News = iota
	Joined
	Left
	WentAway // a bot minds their seat
	CameBack
	BecameHost
	WasKicked // and the room has a new code
	Stopped   // the match
	Idles     // they are away from a rated match
	Resigned
	newsKinds
)

// Chat is a line of the room's chat.
type Chat struct {
	News       News
	Nick, Text string
	Old        bool // from before the client entered
	Phrase     Phrase
	Registered bool // as in Member
}

func (*Chat) kind() kind { return kindChat }
func (m *Chat) code(c *wire.Codec) {
	wire.Int(c, &m.News, 0, newsKinds-1)
	codeText(c, &m.Nick, &m.Text)
	c.Bool(&m.Old)
	wire.Int(c, &m.Phrase, 0, Phrases)
	c.Bool(&m.Registered)
}
