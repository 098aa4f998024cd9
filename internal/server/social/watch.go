package social

import (
	"context"
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/store"
)

// watch is a player, online or not, who has friends with windows on this node. Each node tells its own
// windows, so a change crosses the bus once however many friends there are. It is under the service's lock.
type watch struct {
	told api.Status
	by   []store.PlayerID
}

// watch has a player who has a window here follow a friend. The lock is held.
func (s *Service) watch(id store.PlayerID, friend store.Player) {
	w := s.watched[friend.ID]
	if w == nil {
		w = &watch{}
		w.told, _ = s.whereabouts(friend.ID)
		w.told.Name, s.watched[friend.ID] = friend.Name, w
	}
	w.by = append(w.by, id)
	s.online[id].friends = append(s.online[id].friends, friend.ID)
}

func (s *Service) unwatch(id, friend store.PlayerID) {
	w := s.watched[friend]
	if w.by = without(w.by, id); len(w.by) == 0 {
		delete(s.watched, friend)
	}
}

func without[T comparable](list []T, unwanted T) []T {
	return slices.DeleteFunc(list, func(entry T) bool { return entry == unwanted })
}

// tellFriendsOf takes the lock for one player at a time, since there may be a whole node's.
func (s *Service) tellFriendsOf(moved []sighting) {
	for _, seen := range moved {
		s.mu.Lock()
		if w := s.watched[seen.ID]; w != nil {
			status, _ := s.whereabouts(seen.ID)
			if status.Name = w.told.Name; status != w.told {
				w.told = status
				s.send(api.FriendStatus.Of(status), w.by...)
			}
		}
		s.mu.Unlock()
	}
}

// tie follows a friendship that has begun or ended, for one of its players. The lock is held.
func (s *Service) tie(id store.PlayerID, other store.Player, friends bool) {
	here := s.online[id]
	switch {
	case here == nil || len(here.windows) == 0 || friends == slices.Contains(here.friends, other.ID):
	case friends:
		s.watch(id, other)
		s.send(api.FriendStatus.Of(s.watched[other.ID].told), id) // it may have changed since they fetched it
	default:
		here.friends = without(here.friends, other.ID)
		s.unwatch(id, other.ID)
	}
}

// accountChanged comes on every node, from the database, so it tells only this node's windows.
func (s *Service) accountChanged(ctx context.Context, change account.Change) error {
	if change.Kind == account.Missed {
		return s.startAfresh(ctx)
	}
	id := change.Player.ID
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changes++
	if here := s.online[id]; here != nil {
		for _, w := range here.windows {
			s.changeWindow(w, change)
		}
	}
	s.speakerChanged(change)
	switch change.Kind {
	case account.Blocking:
		s.blockChanged(change)
		fallthrough
	case account.Befriending:
		s.tie(id, change.Other, change.Ties.Friends)
		s.tie(change.Other.ID, change.Player, change.Ties.Friends)
	case account.Deleted:
		s.blocks.forget(id)
		fallthrough
	case account.Edited, account.Banned:
		if w := s.watched[id]; w != nil {
			w.told.Name = change.Player.Name
			s.send(api.CircleChanged.Of(api.None{}), w.by...)
		}
	case account.LoggedOut, account.Missed:
	}
	return nil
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

// startAfresh reads all that is copied from the database. Accounts' windows reconnect, and so are looked up again.
func (s *Service) startAfresh(ctx context.Context) error {
	if err := s.blocks.load(ctx, s.DB); err != nil {
		return err
	}
	s.mu.Lock()
	s.changes++
	s.lobby.stale = len(s.lobby.listeners) > 0
	s.lobbyDue.ring()
	for _, here := range s.online {
		for _, w := range here.windows {
			w.conn.Close()
		}
	}
	s.mu.Unlock()
	return s.recallSpeakers(ctx)
}
