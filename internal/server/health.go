package server

import (
	"context"
	"io"
	"net/http"
	"strings"
	"time"

	"gamebox/internal/server/front"
	"gamebox/internal/server/metrics"
)

// A figure that NATS has not given by then is left out.
const scrapePatience = 5 * time.Second

// serveHealth adds /healthz, which says that the process runs, and /readyz, which says that all it needs is there.
func (c *Club) serveHealth(mux *http.ServeMux) {
	answer := func(faults func() []string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			if faults := faults(); len(faults) > 0 {
				http.Error(w, strings.Join(faults, "\n"), http.StatusServiceUnavailable)
				return
			}
			_, _ = io.WriteString(w, "ok\n")
		}
	}
	mux.Handle("GET /healthz", answer(func() []string { return nil }))
	mux.Handle("GET /readyz", answer(c.faults))
}

// faults are public, so they name no address.
func (c *Club) faults() (faults []string) {
	if c.DB.Ready() != nil {
		faults = append(faults, "the database does not answer")
	}
	if !c.Bus.Up() {
		faults = append(faults, "NATS does not answer")
	}
	return faults
}

// logAbsence logs each of the database's once, so that what fails meanwhile need not.
func (c *Club) logAbsence(away error) {
	if away != nil {
		c.log.Error("the database is away: matches go on, and calls are refused", "error", away)
	} else {
		c.log.Info("the database is back")
	}
}

// serveMetrics opens the private port, and returns the routes with their requests counted.
func (c *Club) serveMetrics(ctx context.Context, address string, ports *front.Front) (http.Handler, error) {
	m, private := metrics.New(), http.NewServeMux()
	m.Add(func(tell metrics.Tell) { c.figures(ctx, tell, ports) })
	private.Handle("GET /metrics", m.Handler())
	c.serveHealth(private)
	return m.Count(c.mux.ServeMux), ports.AddPrivate(ctx, address, private)
}

func (c *Club) figures(ctx context.Context, tell metrics.Tell, ports *front.Front) {
	rooms, writes := c.Pairing.Rooms.Counts(), c.DB.Counts()
	live, players := c.Social.Counts()
	open, shed := ports.Connections()
	one := map[bool]int{true: 1}
	tell("rooms", "Rooms that this node referees.", rooms.Rooms)
	tell("matches", "Matches under way in them.", rooms.Matches)
	tell("inputs_total", "Inputs taken from players.", rooms.Inputs)
	tell("room_connections", "WebSockets to the rooms.", rooms.Connections)
	tell("live_connections", "WebSockets for chat and notices.", live)
	tell("players_online", "Accounts that are online.", players)
	tell("http_connections", "Other connections.", open)
	tell("http_connections_shed_total", "Connections closed for want of room.", shed)
	tell("nats_up", "Whether NATS answers.", one[c.Bus.Up()])
	tell("database_up", "Whether the database answers.", one[c.DB.Ready() == nil])
	tell("database_writes_total", "Transactions committed.", writes.Committed)
	tell("database_writes_waiting", "Transactions under way, or waiting for their turn.", writes.Waiting)
	tell("database_disk_full_total", "Statements that found the disk full.", writes.DiskFull)
	tell("journal_up", "Whether the last room to be saved was.", one[rooms.Saving])
	tell("results_held", "Finished matches that this node has yet to queue.", rooms.ResultsHeld)
	if !c.Bus.Up() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, scrapePatience)
	defer cancel()
	if waiting, err := c.Pairing.Rooms.ResultsWaiting(ctx); err == nil {
		tell("results_waiting", "Finished matches in the cluster's queue for the database.", waiting)
	}
}
