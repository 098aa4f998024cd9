package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/protocol"
)

const (
	idleMiB    = 400
	idleWindow = 20 * time.Second

	// Clients are looked after this often, which is enough to answer pings.
	idleTurn = 500 * time.Millisecond
)

// idler is a client's turn, and its end.
type idler struct{ turn, close func() }

var crowds = []struct {
	what   string
	count  int
	metric string // that counts them
	arrive func(*visitor) idler
}{
	{"connections to the lobby's chat", 10_000, "gamebox_live_connections", func(v *visitor) idler {
		live := v.listen()
		return idler{func() { live.Update(api.Attention{Lobby: true, Nick: "Idle"}, func(api.Pushed) {}) }, live.Close}
	}},
	{"connections to the list of rooms", 10_000, "gamebox_room_connections", func(v *visitor) idler {
		s := v.connect()
		return idler{func() { s.Update(); s.Flush() }, s.Close}
	}},
	{"rooms, each with its host", 2000, "gamebox_rooms", func(v *visitor) idler {
		s := v.connect()
		s.Enter(protocol.Enter{Game: games.Tank.ID, Nick: "Idle"})
		return idler{func() { s.Update(); s.Flush() }, s.Close}
	}},
}

// idle measures each crowd on a server of its own.
func idle(ctx context.Context) (err error) {
	for _, crowd := range crowds {
		err = errors.Join(err, withNode(ctx, func(n node) error {
			var idlers []idler
			defer func() {
				for _, i := range idlers {
					i.close()
				}
			}()
			round := func() {
				for _, i := range idlers {
					i.turn()
				}
			}
			wait := func(d time.Duration) {
				for end := time.Now().Add(d); time.Now().Before(end) && rest(ctx, idleTurn); {
					round()
				}
			}
			empty, emptyErr := n.Usage()
			for due := time.Now(); len(idlers) < crowd.count && ctx.Err() == nil; {
				newcomer := crowd.arrive(n.visitor())
				newcomer.turn()
				if idlers = append(idlers, newcomer); time.Now().After(due) {
					round()
					due = time.Now().Add(idleTurn)
				}
			}
			wait(idleWindow / 2)
			before, beforeErr := n.Usage()
			began := time.Now()
			wait(idleWindow)
			after, afterErr := n.Usage()
			share := (after.CPU - before.CPU).Seconds() / time.Since(began).Seconds()
			now, err := n.scrape()
			if err = errors.Join(err, emptyErr, beforeErr, afterErr, ctx.Err()); err != nil {
				return err
			}
			fmt.Printf("%d idle %s: %d MiB resident (%d empty, %d at the peak), %.1f%% of a core\n",
				now.count(crowd.metric), crowd.what, after.ResidentMiB, empty.ResidentMiB, after.PeakMiB, share*100)
			return errors.Join(atMost("the peak in MiB", after.PeakMiB, idleMiB),
				atMost("the count of those missing", crowd.count-now.count(crowd.metric), 0))
		}))
	}
	return err
}
