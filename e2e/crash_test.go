package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/sim"
)

var kills = flag.Int("kills", 3, "how many times the crash test kills the server")

const (
	crashWorkers  = 4
	pairsMessages = 25
)

// life is one run of the server, and the load on it.
type life struct {
	t     *testing.T
	url   string
	load  sync.WaitGroup
	acked *promises

	shaken bool // by faults, so that any call may fail
}

// promise is a write that the server has acknowledged, with a way to find it again.
type promise struct {
	kind string
	kept func(*life) bool
}

type promises struct {
	mu   sync.Mutex
	list []promise
}

func (p *promises) add(kind string, kept func(*life) bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.list = append(p.list, promise{kind, kept})
}

func (p *promises) count(kind string) (n int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, made := range p.list {
		if made.kind == kind {
			n++
		}
	}
	return n
}

// ask makes a call. Only a dead server may fail it.
func ask[Q, A any](l *life, as api.Session, c api.Call[Q, A], request Q) (answer A, ok bool) {
	answer, failure := send(l.url, as.Token, c, request)
	if failure != nil && !l.shaken && !failure.Is(api.ErrNoAnswer) {
		l.t.Errorf("%v as %q: %v", c, as.Name, failure)
	}
	return answer, failure == nil
}

func (l *life) register(name string) (api.Session, bool) {
	player, ok := ask(l, api.Session{}, api.Register, api.Credentials{Name: name, Password: "correct horse"})
	if ok {
		l.acked.add("account", func(l *life) bool {
			me, _ := ask(l, player, api.Me, api.None{})
			return me.Name == name
		})
	}
	return player, ok
}

func (l *life) befriend(a, b api.Session) bool {
	_, asked := ask(l, a, api.Befriend, api.Named{Name: b.Name})
	if _, accepted := ask(l, b, api.Accept, api.Named{Name: a.Name}); !asked || !accepted {
		return false
	}
	l.acked.add("friendship", func(l *life) bool {
		circle, _ := ask(l, a, api.Friends, api.None{})
		return len(circle.Friends) == 1 && circle.Friends[0].Name == b.Name
	})
	return true
}

func (l *life) chat(a, b api.Session) {
	for i := range pairsMessages {
		sent, ok := ask(l, a, api.SendMessage, api.Message{Name: b.Name, Text: fmt.Sprint("你好 ", i)})
		if !ok {
			return
		}
		l.acked.add("message", func(l *life) bool {
			kept, _ := ask(l, b, api.Messages, api.Named{Name: a.Name})
			return slices.Contains(kept.Lines, sent)
		})
	}
}

// score plays the first level of Crates, which takes the least real time.
func (l *life) score(player api.Session) {
	game := games.Sokoban
	course := api.Course{Game: game.ID}
	ticket, ok := ask(l, player, api.StartRun, course)
	if !ok {
		return
	}
	run := rankingtest.Play(l.t, game, ticket, game.NewBot(sim.Hard, 0, 1).Input)
	time.Sleep(time.Duration(run.Log.Ticks) * time.Second / sim.TicksPerSecond)
	if ranked, ok := ask(l, player, api.SendRun, run.Encode()); ok {
		l.acked.add("score", func(l *life) bool {
			board, _ := ask(l, player, api.Leaderboard, api.BoardQuery{Course: course, Limit: 1})
			if board.Own == nil || board.Own.Score != ranked.Score {
				return false
			}
			file, _ := ask(l, player, api.GetReplay, api.ReplayName{ID: board.Own.ReplayID})
			return len(file) > 0
		})
	}
}

// work makes pairs of busy players until the server dies.
func (l *life) work(prefix string) {
	for pair := 0; ; pair++ {
		a, first := l.register(fmt.Sprint(prefix, pair, "a"))
		b, second := l.register(fmt.Sprint(prefix, pair, "b"))
		if !first || !second || !l.befriend(a, b) {
			return
		}
		l.load.Go(func() { l.score(a) })
		l.chat(a, b)
	}
}

func startLife(t *testing.T, data string, acked *promises) (*life, *exec.Cmd) {
	said := new(output)
	cmd := command(t, "serve", "--listen", "127.0.0.1:0", "--data", data, "--max-per-address", "10000")
	// Without Go it starts no compiler, which would outlive it.
	cmd.Env, cmd.Stdout, cmd.Stderr = append(cmd.Env, "PATH="), said, said
	l := &life{t: t, acked: acked}
	t.Cleanup(func() {
		if l.load.Wait(); strings.Contains(said.String(), "level=") {
			t.Errorf("the server said:\n%s", said)
		}
	})
	start(t, cmd)
	until(t, "an address", func() (string, bool) {
		l.url = printedURL.FindString(said.String())
		return said.String(), l.url != ""
	})
	return l, cmd
}

func TestAKilledServerKeepsAllThatItAcknowledged(t *testing.T) {
	t.Parallel()
	data, acked, random := t.TempDir(), new(promises), rand.New(rand.NewPCG(1, 2))
	for round := range *kills {
		l, cmd := startLife(t, data, acked)
		before := acked.count("score")
		for worker := range crashWorkers {
			l.load.Go(func() { l.work(fmt.Sprint(round, "-", worker, "-")) })
		}
		until(t, "a score", func() (string, bool) { return "none", acked.count("score") > before || t.Failed() })
		time.Sleep(time.Duration(random.IntN(300)) * time.Millisecond)
		if err := cmd.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		l.load.Wait()
	}
	l, _ := startLife(t, data, acked)
	for _, made := range acked.list {
		if !made.kept(l) {
			t.Errorf("an acknowledged %s is gone", made.kind)
		}
	}
	t.Logf("after %d kills: %d accounts, %d friendships, %d messages and %d scores", *kills,
		acked.count("account"), acked.count("friendship"), acked.count("message"), acked.count("score"))
}
