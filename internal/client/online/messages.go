package online

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	keptChatLines = 100
	keptRefusals  = 8
)

type arrivedPing struct{ sent, at time.Duration }

func (s *Session) handle(message protocol.Message) error {
	switch m := message.(type) {
	case *protocol.Refusal:
		return s.refused(*m)
	case *protocol.Welcome:
		// The server may be a new one, with a new clock.
		s.Addresses, s.Clock = slices.Clone(m.Addresses), netcode.Clock{}
		if s.enter == nil || s.Me == 0 {
			s.Status, s.retries = Connected, 0
		}
	case *protocol.Ping:
		if s.entering > 0 {
			s.Clock = netcode.Clock{} // the next room may be on another node
		}
		s.Clock.Observe(m, s.heardAt)
		s.ping = &arrivedPing{m.Now, s.heardAt}
	case *protocol.SignedIn:
		s.signing, s.Unsure = false, m.Unsure
	case *protocol.RoomList:
		s.Listings, s.Listed = slices.Clone(m.Rooms), true
	case *protocol.Entered:
		if s.Key = m.Key; s.lastAnswer() {
			if m.Member != s.Me {
				s.Match = nil // the place was not kept, so the end of that match may never come
			}
			s.Me, s.Chat, s.unproven = m.Member, nil, true
		}
	default:
		// What is still on its way from a room that was left means nothing.
		if s.Me != 0 && s.entering == 0 {
			return s.handleInRoom(message)
		}
	}
	return nil
}

// lastAnswer counts an answer to Enter, and reports whether it is for the room that the player still wants.
func (s *Session) lastAnswer() bool {
	if s.entering == 0 {
		return false
	}
	s.entering, s.Status, s.retries, s.Outage = s.entering-1, Connected, 0, 0
	return s.entering == 0 && s.enter != nil
}

func (s *Session) refused(refusal protocol.Refusal) error {
	if refusal.Reason.HangsUp() || s.entering > 0 && s.Me != 0 {
		return &Refused{refusal}
	}
	if s.entering > 0 {
		if !s.lastAnswer() {
			return nil
		}
		s.forgetRoom()
	}
	if len(s.refusals) < keptRefusals {
		s.refusals = append(s.refusals, refusal)
	}
	return nil
}

func (s *Session) handleInRoom(message protocol.Message) error {
	switch m := message.(type) {
	case *protocol.Room:
		if _, valid := protocol.ParseCode(m.Code); !valid || sim.Find(s.Games, m.Game) == nil {
			return errors.New("the server sent a room that cannot be")
		}
		s.Room = *m
		s.Room.Members, s.Room.Seats = slices.Clone(m.Members), slices.Clone(m.Seats)
		s.Room.Changes = slices.Clone(m.Changes)
		s.enter.Code, s.enter.Listing, s.enter.Nick = m.Code, 0, s.Member(s.Me).Nick
	case *protocol.SeekAgain:
		s.Enter(protocol.Enter{Game: s.Room.Game, Nick: s.enter.Nick, Quick: true})
	case *protocol.Preview:
		s.Preview = *m
	case *protocol.Chat:
		if len(s.Chat) == keptChatLines {
			s.Chat = s.Chat[1:]
		}
		if s.Chat = append(s.Chat, *m); !m.Old {
			s.Heard++
		}
	case *protocol.Begin:
		return s.begin(m)
	default:
		if s.Match != nil {
			return s.Match.Handle(message)
		}
	}
	return nil
}

// dropLostMatch forgets an unfinished match that the room did not send along with Entered: its node was lost with it.
func (s *Session) dropLostMatch() {
	if s.unproven && s.Match != nil && !s.Match.Ended() {
		s.Match = nil
	}
	s.unproven = false
}

func (s *Session) begin(begin *protocol.Begin) (err error) {
	if s.unproven = false; s.Match != nil && s.Match.Resume(begin) {
		return nil
	}
	game := sim.Find(s.Games, begin.Replay.Setup.Game)
	if game == nil {
		return fmt.Errorf("this Gamebox has no game %q", begin.Replay.Setup.Game)
	}
	s.Match, err = netcode.NewPredictor(game, begin)
	return err
}

// Member finds a member of the room, or returns the zero value.
func (s *Session) Member(id int) protocol.Member {
	if i := slices.IndexFunc(s.Room.Members, func(m protocol.Member) bool { return m.ID == id }); i >= 0 {
		return s.Room.Members[i]
	}
	return protocol.Member{}
}

// InRoom reports whether the player is in a room, and knows what it is like.
func (s *Session) InRoom() bool { return s.Me != 0 && s.Room.Code != "" }

// IsHost reports whether the player is the room's host.
func (s *Session) IsHost() bool { return s.InRoom() && s.Room.Host == s.Me }

// AppendOwnSeats adds the player's seats to a list. While the room is playing, they are seats of its match.
func (s *Session) AppendOwnSeats(seats []int) []int {
	for i, seat := range s.Room.Seats {
		if seat.Member == s.Me && s.Me != 0 {
			seats = append(seats, i)
		}
	}
	return seats
}
