package room

import (
	"encoding/json"
	"errors"
	"math"
	"time"

	"golang.org/x/time/rate"

	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

// state is all of a room that outlives its node, besides its levels, its match and its results.
type state struct {
	Rules      string // of the node that wrote it: a match does not outlive a change in them
	ID         int
	Founder    string
	Closed     bool
	Codes      []string
	Bans       []ban
	Settings   protocol.Settings
	Seats      []protocol.Seat
	Members    []savedMember
	Host       int
	LastMember int
	History    []chatLine
	Seeking    bool

	Playing        bool
	Matches, Epoch int
	Match          Match // with no replay
	Changes        []protocol.RatingChange
	Unrecorded     bool
	Owed           []string // the ids of results that are not known to be in the queue
}

type savedMember struct {
	protocol.Member
	Player                   Player
	Key, Tab, Address, Login string
	Wants                    int
	KnowsRated, Conceded     bool
}

// savedLevels is a host's file.
type savedLevels struct {
	File   string
	Levels []sim.Level
	Bytes  int
}

// record is one append to a room's journal. A part that has not changed since the last is left out.
type record struct {
	state, levels string // as JSON
	match         *progress
	results       []Match
}

// progress is what has been confirmed of a match since some tick.
type progress struct {
	setup     *sim.Setup // if that tick is 0
	ticks     int
	changes   []replay.Change
	handovers []replay.Handover
}

func (r *record) code(c *wire.Codec) {
	c.String(&r.state, math.MaxInt32)
	c.String(&r.levels, math.MaxInt32)
	codeOptional(c, &r.match, (*progress).code)
	wire.List(c, &r.results, maxOwed, func(c *wire.Codec, m *Match) { m.code(c) })
}

func (p *progress) code(c *wire.Codec) {
	codeOptional(c, &p.setup, func(s *sim.Setup, c *wire.Codec) { c.Setup(s) })
	wire.Int(c, &p.ticks, 0, sim.MaxTicks)
	last := 0
	wire.List(c, &p.changes, math.MaxInt32, func(c *wire.Codec, change *replay.Change) {
		step := int(change.Tick)*sim.MaxSeats + int(change.Seat) - last
		wire.Int(c, &step, 0, p.ticks*sim.MaxSeats-last-1)
		if last += step; c.Reading() {
			change.Tick, change.Seat = int32(last/sim.MaxSeats), uint8(last%sim.MaxSeats)
		}
		c.Input(&change.Input)
	})
	wire.List(c, &p.handovers, replay.MaxHandovers, func(c *wire.Codec, h *replay.Handover) {
		h.Code(c, p.ticks, sim.MaxSeats)
	})
}

func (m *Match) code(c *wire.Codec) {
	c.String(&m.ID, wire.MaxNameBytes)
	c.Bool(&m.Rated)
	wire.Int(c, &m.Room, 0, math.MaxInt)
	ended := int(m.Ended.UnixMilli())
	if wire.Int(c, &ended, 0, math.MaxInt); c.Reading() {
		m.Ended, m.Replay = time.UnixMilli(int64(ended)), new(replay.Replay)
	}
	for seat := range m.Accounts {
		account := uint64(m.Accounts[seat])
		if c.Uint64(&account); c.Reading() {
			m.Accounts[seat] = int64(account)
		}
	}
	m.Replay.Code(c)
}

func codeOptional[T any](c *wire.Codec, value **T, code func(*T, *wire.Codec)) {
	present := *value != nil
	if c.Bool(&present); present {
		if c.Reading() {
			*value = new(T)
		}
		code(*value, c)
	}
}

func encode(code func(*wire.Codec)) []byte {
	c := wire.Writer(make([]byte, 0, 512))
	code(&c)
	return c.Bytes()
}

func decode(data []byte, code func(*wire.Codec)) error {
	c := wire.Reader(data)
	code(&c)
	return c.Finish()
}

// asJSON is for types that always have a JSON form.
func asJSON[T any](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// saved is a room as its records leave it.
type saved struct {
	state
	levels  savedLevels
	match   replay.Replay
	results map[string]Match
}

// readRecords takes a whole record and those after it.
func readRecords(records [][]byte) (*saved, error) {
	s := &saved{results: map[string]Match{}}
	var state, levels string
	for _, data := range records {
		var r record
		if err := decode(data, r.code); err != nil {
			return nil, err
		}
		if r.state != "" {
			state = r.state
		}
		if r.levels != "" {
			levels = r.levels
		}
		if p, log := r.match, &s.match.Log; p != nil {
			if p.setup != nil {
				s.match.Setup = *p.setup
			}
			log.Ticks, log.Changes = p.ticks, append(log.Changes, p.changes...)
			s.match.Handovers = append(s.match.Handovers, p.handovers...)
		}
		for _, result := range r.results {
			s.results[result.ID] = result
		}
	}
	if json.Unmarshal([]byte(state), &s.state) != nil || json.Unmarshal([]byte(levels), &s.levels) != nil {
		return nil, errors.New("its journal has expired or is damaged") // the cause could quote a code
	}
	return s, nil
}

func (r *room) state() state {
	s := state{
		Rules: r.hub.rules, ID: r.id, Founder: r.founder.name, Closed: r.closed && !r.keeping.released,
		Codes: r.codes, Bans: r.bans, Settings: r.settings, Seats: r.seats, Host: r.host.ID, LastMember: r.lastMember,
		History: r.history, Seeking: r.seeking,
		Playing: r.playing(), Matches: r.matches, Match: r.record, Changes: r.changes, Unrecorded: r.unrecorded,
	}
	if r.playing() {
		s.Epoch = r.referee.Epoch()
	}
	for _, m := range r.members {
		saved := savedMember{m.Member, m.player, m.key, m.tab, m.address, m.login, m.wants, m.knowsRated, m.conceded}
		saved.PingMillis = 0
		s.Members = append(s.Members, saved)
	}
	for _, result := range r.keeping.owed {
		s.Owed = append(s.Owed, result.ID)
	}
	return s
}

// restore is the reverse of state, for a new room. Nobody is connected, and those who were are waited for.
func (r *room) restore(s *saved) {
	now := r.hub.now()
	r.id, r.codes, r.bans, r.settings, r.seats = s.ID, s.Codes, s.Bans, s.Settings, s.Seats
	r.lastMember, r.history, r.seeking = s.LastMember, s.History, s.Seeking
	r.matches, r.record, r.changes = s.Matches, s.Match, s.Changes
	r.unrecorded, r.finishedAt = s.Unrecorded, now
	r.file, r.levels, r.levelBytes = s.levels.File, s.levels.Levels, s.levels.Bytes
	r.host = new(member) // of a room that closed with nobody in it
	for _, saved := range s.Members {
		m := &member{
			Member: saved.Member, player: saved.Player, key: saved.Key, tab: saved.Tab, address: saved.Address,
			login: saved.Login, wants: saved.Wants, knowsRated: saved.KnowsRated, conceded: saved.Conceded,
			chat: rate.NewLimiter(chatPerSecond, chatBurst), heard: now, awaySince: now, stranded: !saved.Away,
		}
		if r.members = append(r.members, m); m.ID == s.Host {
			r.host = m
		}
	}
	for _, id := range s.Owed {
		if result, found := s.results[id]; found {
			r.keeping.owed = append(r.keeping.owed, &owed{Match: result, journalled: true})
		}
	}
}
