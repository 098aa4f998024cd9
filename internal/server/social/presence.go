package social

import (
	"context"
	"errors"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/store"
)

// presence is a player who is online, or whose friends think so. It is under the service's lock.
type presence struct {
	windows []*window
	room    api.Doing

	told    api.Status       // without the name
	friends []store.PlayerID // when last looked up, for a deleted account leaves none to look up
}

func (p *presence) status() api.Status {
	switch {
	case p == nil:
		return api.Status{}
	case p.room.InRoom:
		return api.Status{Online: true, Doing: p.room}
	}
	status := api.Status{Online: len(p.windows) > 0}
	for _, w := range p.windows {
		if game := w.attention.Game; game != "" {
			status.Doing = api.Doing{Game: game, Playing: true}
		}
	}
	return status
}

// Online reports whether a player has a window open that notices reach.
func (s *Service) Online(player store.PlayerID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	here := s.online[player]
	return here != nil && len(here.windows) > 0
}

// SetRoom tells a player's friends of the room that they are in, or with the zero value of none.
// It waits for neither the database nor the bus.
func (s *Service) SetRoom(player store.PlayerID, room api.Doing) {
	room.InRoom = room.Game != ""
	s.mu.Lock()
	defer s.mu.Unlock()
	s.move(player).room = room
}

// move returns a player's presence, for a change that their friends will hear of. The lock is held.
func (s *Service) move(player store.PlayerID) *presence {
	if s.online[player] == nil {
		s.online[player] = &presence{}
	}
	s.moved[player] = true
	s.presenceDue.ring()
	return s.online[player]
}

func (s *Service) tellFriends(ctx context.Context) time.Duration {
	s.mu.Lock()
	moved := s.moved
	s.moved = map[store.PlayerID]bool{}
	s.mu.Unlock()
	for player := range moved {
		s.report(ctx, "tell friends who is online", s.tellFriendsOf(ctx, player))
	}
	return presenceRest
}

func (s *Service) tellFriendsOf(ctx context.Context, id store.PlayerID) error {
	friends, err := s.DB.FriendIDs(ctx, id)
	var player store.Player
	if len(friends) > 0 {
		player, err = s.DB.Player(ctx, id)
	}
	s.mu.Lock()
	here := s.online[id]
	status := here.status()
	changed := here != nil && status != here.told
	if here != nil {
		here.told, here.friends = status, friends
	}
	if !status.Online {
		delete(s.online, id)
	}
	s.mu.Unlock()
	if status.Name = player.Name; changed && err == nil {
		s.Push(api.FriendStatus.Of(status), friends...)
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}

// accountChanged closes the windows of a login that has ended, and tells whoever shows the player's name.
func (s *Service) accountChanged(ctx context.Context, change account.Change) {
	id := change.Player.ID
	var friends []store.PlayerID
	s.mu.Lock()
	s.changes++
	if here := s.online[id]; here != nil {
		friends = slices.Clone(here.friends)
		for _, w := range here.windows {
			s.changeWindow(w, change)
		}
	}
	s.speakerChanged(change)
	s.mu.Unlock()
	switch change.Kind {
	case account.LoggedOut:
		return
	case account.Deleted:
		s.blocks.forget(id)
	default:
		var err error
		friends, err = s.DB.FriendIDs(ctx, id)
		s.report(ctx, "tell friends of a change", err)
	}
	s.Push(api.CircleChanged.Of(api.None{}), friends...)
}

func (s *Service) changeWindow(w *window, change account.Change) {
	switch {
	case change.Kind == account.Banned:
		w.hangUp(api.ErrBanned)
	case change.Ends(w.player):
		w.hangUp(api.ErrSignedOut)
	case change.Kind == account.Edited:
		w.player.Name, w.player.Avatar = change.Player.Name, change.Player.Avatar
		w.conn.Send(api.AccountChanged.Of(api.None{}))
		s.listen(w)
	}
}
