package room

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

type nowhere struct{}

func (nowhere) Send([]byte) {}
func (nowhere) Close()      {}

// The frame comes from a room's host, before or during a match. A panic shows as a fault in the log.
func FuzzReceive(f *testing.F) {
	f.Add(false, protocol.Append(nil,
		&protocol.Configure{Settings: protocol.Settings{Game: relay.ID, Mode: "party", Stage: 2}},
		&protocol.SetBot{Seat: 3, Bot: true}, &protocol.Sit{Seats: 2}, &protocol.Ready{Ready: true},
		&protocol.Kick{Member: 2}))
	f.Add(false, protocol.Append(nil, &protocol.Levels{Text: "a b"}, &protocol.Stop{}, &protocol.Pong{},
		&protocol.Leave{},
		&protocol.Enter{Game: race.ID}, &protocol.ListRooms{}, &protocol.Rename{}, &protocol.Say{Text: "a"}))
	f.Add(true, protocol.Append(nil, &protocol.Press{Match: 1, Tick: 100}, &protocol.Desync{},
		&protocol.Enter{Listing: 1}))
	f.Fuzz(func(t *testing.T, playing bool, frame []byte) {
		_ = protocol.ReadFromClient(frame, func(m protocol.Message) error {
			if press, ok := m.(*protocol.Press); ok && press.Input.Buttons.Has(sim.C) {
				frame = nil // the toy's own bug
			}
			return nil
		})
		var log strings.Builder
		h := NewHub(Config{Games: []*sim.Game{race, relay}, Log: slog.New(slog.NewTextHandler(&log, nil))})
		enter := func(request *protocol.Enter) *Client {
			c := h.Connect(nowhere{}, "here", nil)
			c.Receive(protocol.Append(nil, &protocol.Hello{Version: protocol.Version, Rules: h.rules}, request,
				&protocol.Ready{Ready: true}), time.Now())
			return c
		}
		// The rooms are stepped by hand, which is many times quicker than running the hub.
		pass := func(span time.Duration) {
			h.workers.Wait()
			h.born = h.born.Add(-span)
			for _, r := range h.byID {
				r.do(r.step)
			}
		}
		host := enter(&protocol.Enter{Game: race.ID})
		enter(&protocol.Enter{Code: host.room.code()})
		if playing {
			pass(0)
		}
		for _, span := range []time.Duration{time.Second, 4 * time.Second} {
			host.Receive(frame, time.Now())
			pass(span)
		}
		if strings.Contains(log.String(), "level=ERROR") {
			t.Error(&log)
		}
	})
}
