package ranking_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/server"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

func TestASharedReplayLosesItsTicketAndKeepsItsLinkUntilItGoes(t *testing.T) {
	s := servertest.Start(t, server.Config{Games: games.Playable})
	for way, end := range map[string]func(servertest.Player, api.ReplayName) error{
		"removed": func(p servertest.Player, name api.ReplayName) error {
			servertest.Must(p, api.RemoveShared, name)
			return nil
		},
		"banned": func(p servertest.Player, _ api.ReplayName) error { return s.Admin.Ban(t.Context(), p.Name, true) },
		"expired": func(servertest.Player, api.ReplayName) error {
			return s.DB.ExpireShared(t.Context(), time.Now().Add(time.Second))
		},
		"deleted": func(p servertest.Player, _ api.ReplayName) error {
			return s.DB.Write(t.Context(), func(tx store.Tx) error { return tx.DeletePlayer(t.Context(), p.ID) })
		},
	} {
		p, match := s.Register(way), rankingtest.Unranked(t, games.Cup, "Ada\u202e\n"+strings.Repeat("a", 99), 90)
		match.Ticket = "private"
		shared := servertest.Must(p, api.ShareReplay, match.Encode())
		again := servertest.Must(p, api.ShareReplay, match.Encode())
		list := servertest.Must(p, api.ListShared, api.None{}).Replays
		if again.ID != shared.ID || len(list) != 1 || list[0] != again || shared.Page != s.URL+"replays/"+shared.ID {
			t.Fatalf("sent twice it is %+v and %+v, and listed as %+v", shared, again, list)
		}
		if err := s.DB.ExpireShared(t.Context(), time.Now().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
		name := api.ReplayName{ID: shared.ID}
		stored, err := replay.Decode(servertest.Must(s.Guest, api.GetReplay, name))
		if err != nil || stored.Ticket != "" || stored.Handovers[0].Name != "Ada "+strings.Repeat("a", 16) {
			t.Fatalf("it is stored as %+v: %v", stored, err)
		}
		if err := end(p, name); err != nil {
			t.Fatal(err)
		}
		servertest.Refused(s.Guest, api.GetReplay, name, api.ErrNoSuchReplay)
	}
}

func TestSharingRefusesWhatDoesNotPlayAndWhatIsPastALimit(t *testing.T) {
	s := servertest.Start(t, server.Config{Games: games.All})
	ada, bob := s.Register("Ada"), s.Register("Bob")
	changed := func(change func(*replay.Replay)) api.File {
		match := rankingtest.Unranked(t, games.Dodge, "", 60)
		change(match)
		return match.Encode()
	}
	good := changed(func(*replay.Replay) {})
	for _, bad := range []struct {
		file api.File
		want *api.Error
	}{
		{good[:len(good)/2], api.ErrDamagedRun},
		{changed(func(r *replay.Replay) { r.Setup.Game = "chess" }), api.ErrDamagedRun},
		{changed(func(r *replay.Replay) { r.Result[0].Score++ }), api.ErrAlteredRun},
		{changed(func(r *replay.Replay) { r.Log.Ticks = sim.MaxTicks }), api.ErrLongRun},
		{make(api.File, api.MaxSharedBytes+1), api.ErrTooLarge},
	} {
		servertest.Refused(ada, api.ShareReplay, bad.file, bad.want)
	}
	if list := servertest.Must(ada, api.ListShared, api.None{}).Replays; len(list) > 0 {
		t.Errorf("%v were kept", list)
	}
	for range 6 {
		servertest.Must(ada, api.ShareReplay, good)
	}
	servertest.Refused(ada, api.ShareReplay, good, api.ErrSharingFast)

	err := s.DB.Write(t.Context(), func(tx store.Tx) (err error) {
		for i := 0; err == nil && i < api.MaxSharedEach; i++ {
			id := fmt.Sprint("old", i)
			if err = tx.AddReplay(t.Context(), id, good, bob.ID); err == nil {
				err = tx.Share(t.Context(), store.SharedReplay{
					ID: id, Player: bob.ID, Digest: id, Sent: time.Now().UnixMilli(),
				})
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	servertest.Refused(bob, api.ShareReplay, good, api.ErrReplayQuota)
	servertest.Must(bob, api.RemoveShared, api.ReplayName{ID: "old7"})
	servertest.Must(bob, api.ShareReplay, good)
}
