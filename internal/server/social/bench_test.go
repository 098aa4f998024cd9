package social_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server"
	"gamebox/internal/server/bus/bustest"
	"gamebox/internal/server/room"
	. "gamebox/internal/server/servertest"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
)

const accounts = 100_000

var lobbySize = flag.Int("listeners", 1000, "in the benchmarks' lobby")

func addPlayers(ctx context.Context, tx store.Tx, count int) error {
	_, err := tx.Exec(ctx, `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
		INSERT INTO players (name, name_key) SELECT 'Player ' || i, 'player ' || i FROM n`, count)
	return err
}

// crowd starts a server with 100,000 accounts that have 10 friends each, and then registers some more.
func crowd(b *testing.B, more int) (s *Server, players []Player) {
	s = Start(b, server.Config{Limits: room.Limits{ConnectionsPerAddress: 10 * *lobbySize}})
	write(b, s, func(tx store.Tx) error {
		err := addPlayers(b.Context(), tx, accounts)
		_, failure := tx.Exec(b.Context(), `INSERT INTO friendships (player_id, friend_id)
			SELECT p.id, (p.id - 1 + $1 + (2 * step.id - 11) * 997) % $1 + 1
			FROM players p CROSS JOIN players step WHERE step.id <= 10`, accounts)
		return errors.Join(err, failure)
	})
	for i := range more {
		players = append(players, s.Register(fmt.Sprint("玩家 ", i)))
	}
	return s, players
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	for unit, share := range map[string]int{"p50-ms": 50, "p99-ms": 99, "max-ms": 100} {
		b.ReportMetric(times[(len(times)-1)*share/100].Seconds()*1000, unit)
	}
}

// BenchmarkFriendList times full lists over HTTP, from the request until the answer is decoded.
func BenchmarkFriendList(b *testing.B) {
	s, players := crowd(b, 100)
	write(b, s, func(tx store.Tx) (err error) {
		for i, p := range players {
			for j := 0; j < api.MaxFriends && err == nil; j++ {
				err = tx.AddFriendship(b.Context(), store.Pair{p.ID, store.PlayerID(1 + i + j*499)})
			}
		}
		return err
	})
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		circle := Must(players[len(times)%len(players)], api.Friends, api.None{})
		if times = append(times, time.Since(began)); len(circle.Friends) != api.MaxFriends {
			b.Fatalf("the list has %d friends", len(circle.Friends))
		}
	}
	reportTimes(b, times)
}

// ear is a client's socket, which reports being let in to the lobby and each line said there.
type ear chan<- struct{}

func (e ear) Close() {}

func (e ear) Receive(frame []byte, _ time.Time) {
	for _, kind := range []string{`{"kind":"lobby",`, `{"kind":"lobby-line",`} {
		if bytes.HasPrefix(frame, []byte(kind)) {
			e <- struct{}{}
		}
	}
}

var clientLimits = socket.Limits{FrameBytes: 1 << 20, BytesPerSecond: 1 << 30, ByteBurst: 1 << 30, UnsentBytes: 1 << 20}

func enterLobby(ctx context.Context, clients *socket.Server, url, token string, heard ear) error {
	return clients.Dial(ctx, "ws"+strings.TrimPrefix(url, "http")+api.LivePath, func(conn *socket.Conn) socket.Handler {
		hello, _ := json.Marshal(api.Hello{Token: token})
		conn.Send(hello)
		conn.Send([]byte(`{"lobby":true}`))
		return heard
	})
}

// lobbyCrowd has a player for each of the lobby's listeners, with 10 friends each.
func lobbyCrowd(b *testing.B) (s *Server, players []Player) {
	s, players = crowd(b, *lobbySize)
	write(b, s, func(tx store.Tx) error {
		_, err := tx.Exec(b.Context(), `INSERT INTO friendships (player_id, friend_id)
			SELECT p.id, (p.id * 10 + step.id) % $1 + 1
			FROM players p CROSS JOIN players step WHERE p.id > $1 AND step.id <= 10`, accounts)
		return err
	})
	return s, players
}

// fullLobby has that crowd listen, each on a socket.
func fullLobby(b *testing.B) (s *Server, players []Player, allHear func()) {
	s, players = lobbyCrowd(b)
	clients, err := socket.Start(clientLimits)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(clients.Stop)
	heard := make(chan struct{}, len(players))
	allHear = func() {
		late := time.After(time.Minute)
		for i := range players {
			select {
			case <-heard:
			case <-late:
				b.Fatalf("only %d heard", i)
			}
		}
	}
	for _, p := range players {
		if err := enterLobby(b.Context(), clients, s.URL, p.Token, heard); err != nil {
			b.Fatal(err)
		}
	}
	allHear()
	return s, players, allHear
}

// BenchmarkLobbyLine times a line from its request, through its commit, until the last socket has it.
// Meanwhile somebody comes or goes before each line. The clients run in this process too.
func BenchmarkLobbyLine(b *testing.B) {
	s, players, allHear := fullLobby(b)
	passer := s.Guest.Listen()
	var times []time.Duration
	for b.Loop() {
		passer.Say(api.Attention{Lobby: len(times)%2 == 0})
		time.Sleep(100 * time.Millisecond) // the lobby takes ten lines a second
		began := time.Now()
		Must(players[len(times)%len(players)], api.SayInLobby, api.Saying{Text: "大家好，有人来一局吗？"})
		allHear()
		times = append(times, time.Since(began))
	}
	reportTimes(b, times)
}

func heapBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkLateNode times a node from its start until it knows of 100,000 players in another's rooms.
func BenchmarkLateNode(b *testing.B) {
	c := StartCluster(b, server.Config{Log: io.Discard}, 1)
	for id := range store.PlayerID(accounts) {
		c.Nodes[0].Social.SetRoom(id+1, api.Doing{Game: "artillery", Playing: true})
	}
	time.Sleep(2 * time.Second) // for that news to pass
	for b.Loop() {
		before, late := heapBytes(), c.Add()
		bustest.Until(b, "the news", func() bool { return late.Social.Seen() == accounts })
		b.ReportMetric((heapBytes()-before)/accounts, "heap-B/player")
		b.ReportMetric(float64(late.Bus.Conn.Stats().InBytes)/accounts, "bus-B/player")
		late.Stop()
		c.Nodes = c.Nodes[:1]
	}
}
