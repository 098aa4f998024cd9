package protocol

import "gamebox/internal/wire"

// ListRooms asks for the public rooms.
type ListRooms struct{}

func (*ListRooms) kind() kind       { return kindListRooms }
func (*ListRooms) code(*wire.Codec) {}

// Listing is a public room as the lobby shows it. It has no code: ID enters it only while it is public.
type Listing struct {
	ID             int
	Name, Game     string
	Players, Seats int
	Playing        bool
}

// RoomList answers ListRooms, with rooms that have a free seat first.
type RoomList struct{ Rooms []Listing }

func (*RoomList) kind() kind { return kindRoomList }
func (m *RoomList) code(c *wire.Codec) {
	wire.List(c, &m.Rooms, MaxListed, func(c *wire.Codec, l *Listing) {
		codeRoom(c, &l.ID)
		codeText(c, &l.Name, &l.Game)
		codeCount(c, &l.Players)
		codeCount(c, &l.Seats)
		c.Bool(&l.Playing)
	})
}

// Enter joins the room with a code or a listing's ID. With neither, it opens a new room for a game.
type Enter struct {
	Code    string
	Listing int
	Game    string

	Nick string

	// Key is the secret that this server gave this player before, if any. It takes back a seat that
	// was left, and a kick goes by it. Tab tells apart the windows that share a key.
	Key, Tab string

	Quick bool // with a game: join someone who waits for an opponent at it, or else wait for one
	Watch bool // take no seat
}

func (*Enter) kind() kind { return kindEnter }
func (m *Enter) code(c *wire.Codec) {
	codeRoom(c, &m.Listing)
	codeText(c, &m.Code, &m.Game, &m.Nick, &m.Key, &m.Tab)
	c.Bool(&m.Quick)
	c.Bool(&m.Watch)
}

// SeekAgain tells a player who waits for a quick match that someone else waits too, and that Enter will pair them.
type SeekAgain struct{}

func (*SeekAgain) kind() kind       { return kindSeekAgain }
func (*SeekAgain) code(*wire.Codec) {}

// Entered answers Enter. A Room follows, the recent Chat, and a Begin if there is a match to see.
type Entered struct {
	Member int // the player's id in the room
	Key    string
}

func (*Entered) kind() kind { return kindEntered }
func (m *Entered) code(c *wire.Codec) {
	codeCount(c, &m.Member)
	codeText(c, &m.Key)
}

// Leave leaves the room for good, and forfeits any seat in its match.
type Leave struct{}

func (*Leave) kind() kind       { return kindLeave }
func (*Leave) code(*wire.Codec) {}
