package e2e

import (
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
	"gamebox/internal/server/bus/bustest"
	"gamebox/internal/server/daemontest"
)

const clusterNodes, pairsANode = 3, 2

// cluster is three nodes behind nginx, with PostgreSQL and NATS.
type cluster struct {
	t         *testing.T
	postgres  *daemontest.Postgres
	nats      *bustest.NATS
	url       string
	addresses []string
	nodes     [clusterNodes]*exec.Cmd
	said      output
}

func startCluster(t *testing.T) *cluster {
	c := &cluster{t: t, postgres: daemontest.StartPostgres(t), nats: bustest.Start(t)}
	t.Cleanup(func() {
		said := c.said.String()
		if t.Failed() || strings.Contains(said, "differed") || strings.Contains(said, "could not be re") {
			t.Errorf("the nodes said:\n%s", said)
		}
	})
	for i := range clusterNodes {
		c.addresses = append(c.addresses, fmt.Sprint("127.0.0.1:", daemontest.FreePort()))
		c.startNode(i)
	}
	c.url = daemontest.StartNginx(t, daemontest.Site{Nodes: c.addresses}).URL
	return c
}

func (c *cluster) startNode(i int) {
	cmd := command(c.t, "serve", "--listen", c.addresses[i], "--db", c.postgres.URL, "--nats", c.nats.URL,
		"--max-per-address", "10000", "--trusted-proxies", "127.0.0.1")
	// Without Go it starts no compiler, which would outlive it.
	cmd.Env, cmd.Stdout, cmd.Stderr, c.nodes[i] = append(cmd.Env, "PATH="), &c.said, &c.said, cmd
	before := strings.Count(c.said.String(), "http://"+c.addresses[i])
	start(c.t, cmd)
	c.until("a node to start", func() bool { return strings.Count(c.said.String(), "http://"+c.addresses[i]) > before })
}

func (c *cluster) until(what string, so func() bool) {
	c.t.Helper()
	until(c.t, what, func() (string, bool) { return "it did not happen", so() })
}

func (c *cluster) signal(i int, signal syscall.Signal) (sent time.Time) {
	if err := c.nodes[i].Process.Signal(signal); err != nil {
		c.t.Fatal(err)
	}
	return time.Now()
}

func (c *cluster) kill(i int) (when time.Time) {
	when = c.signal(i, syscall.SIGKILL)
	_ = c.nodes[i].Wait() // it was killed
	return when
}

func (c *cluster) rebuilt() int { return strings.Count(c.said.String(), "rebuilt from the journal") }

// write registers players who chat, until it is told to stop. Any call may fail, but none that succeeds may be lost.
func (c *cluster) write(acked *promises) (stop func()) {
	l, stopped := &life{t: c.t, url: strings.TrimSuffix(c.url, "/"), acked: acked, shaken: true}, make(chan struct{})
	l.load.Go(func() {
		for pair := 0; ; pair++ {
			a, first := l.register(fmt.Sprint("writer", pair, "a"))
			b, second := l.register(fmt.Sprint("writer", pair, "b"))
			if first && second && l.befriend(a, b) {
				l.load.Go(func() { l.chat(a, b) })
			}
			select {
			case <-stopped:
				return
			case <-time.After(2 * time.Second):
			}
		}
	})
	return func() {
		close(stopped)
		l.load.Wait()
	}
}

func TestAClusterLosesNothingThroughEveryFault(t *testing.T) {
	t.Parallel()
	c, acked := startCluster(t), new(promises)
	began := time.Now()
	calm := &life{t: t, url: strings.TrimSuffix(c.url, "/"), acked: acked}
	league := startLeague(c, calm)
	league.playsOn("at first")
	stopWriting := once(t, c.write(acked))

	league.resumes("kill -9", league.pairsOf(0), func() time.Time { return c.kill(0) })
	c.startNode(0)

	rebuilt := c.rebuilt()
	c.signal(1, syscall.SIGSTOP)
	thaw := once(t, func() { c.signal(1, syscall.SIGCONT) })
	c.until("a frozen node's rooms to be taken", func() bool { return c.rebuilt() > rebuilt })
	thaw()
	league.playsOn("after a freeze")

	c.postgres.Stop()
	league.playsOn("without PostgreSQL")
	c.postgres.Start()

	c.nats.Stop()
	league.until("a player to be told that NATS is away", league.some(func(p *rival) bool {
		return p.Room.Paused || p.Outage == protocol.NodesAway
	}))
	c.nats.Restart()
	league.playsOn("after NATS restarted")

	c.postgres.Stop()
	league.endMatches()
	league.until("the results to wait", league.all(func(p *rival) bool { return p.Room.ResultWaits }))
	rebuilt = c.rebuilt()
	c.kill(2)
	c.until("the rooms of a node with results to be taken", func() bool { return c.rebuilt() > rebuilt })
	league.until("all to be back", league.all(func(p *rival) bool { return p.Status == online.Connected }))
	c.postgres.Start()
	league.nextMatches()

	for _, last := range []int{0, 1} { // one after the other, as in an upgrade
		asked := c.signal(last, syscall.SIGTERM)
		if err := c.nodes[last].Wait(); err != nil {
			t.Errorf("stopping a node: %v", err)
		}
		t.Logf("SIGTERM: the node exited after %.2f s", time.Since(asked).Seconds())
		c.startNode(last)
	}
	league.playsOn("after an upgrade")
	league.endMatches()
	stopWriting()

	c.checkResults(league)
	calm.url = "http://" + c.addresses[0]
	for _, made := range acked.list {
		if !made.kept(calm) {
			t.Errorf("an acknowledged %s is gone", made.kind)
		}
	}
	t.Logf("in %.0f s, %d rooms were rebuilt; kept: %d accounts, %d friendships and %d messages",
		time.Since(began).Seconds(), c.rebuilt(),
		acked.count("account"), acked.count("friendship"), acked.count("message"))
}

// once is for something that must be done by the end of the test, and may be sooner.
func once(t *testing.T, do func()) func() {
	do = sync.OnceFunc(do)
	t.Cleanup(do)
	return do
}

// checkResults compares each player's history and rating with the endings that they saw.
func (c *cluster) checkResults(league *league) {
	league.stop()
	db, err := pgx.Connect(c.t.Context(), c.postgres.URL)
	if err != nil {
		c.t.Fatal(err)
	}
	defer func() { _ = db.Close(c.t.Context()) }()
	const query = `SELECT COUNT(*), COUNT(*) FILTER (WHERE outcome = 'won'), COALESCE(MAX(won + drawn + lost), 0)
		FROM players JOIN matches ON matches.player_id = players.id JOIN ratings ON ratings.player_id = players.id
		WHERE name = $1 AND rating_after <> 0`
	results := 0
	for _, p := range league.players {
		want := fmt.Sprint(len(p.won), p.wins(), len(p.won))
		until(c.t, p.name+"'s matches, wins and rated games to be "+want, func() (string, bool) {
			var matches, wins, rated int
			if err := db.QueryRow(c.t.Context(), query, p.name).Scan(&matches, &wins, &rated); err != nil {
				c.t.Fatal(err)
			}
			return fmt.Sprint(matches, wins, rated), fmt.Sprint(matches, wins, rated) == want
		})
		results += len(p.won)
	}
	c.t.Logf("%d rated matches were recorded, each once", results/2)
}
