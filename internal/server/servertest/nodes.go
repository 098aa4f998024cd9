package servertest

import (
	"testing"

	"gamebox/internal/server"
	"gamebox/internal/server/bus/bustest"
)

// Cluster is servers that share a database and a real NATS server.
type Cluster struct {
	NATS  *bustest.NATS
	Nodes []*Server

	t      testing.TB
	config server.Config
}

// StartCluster starts some nodes. Unless the config has a DB, they share one SQLite file.
func StartCluster(t testing.TB, config server.Config, nodes int) *Cluster {
	t.Helper()
	c := &Cluster{NATS: bustest.Start(t), t: t, config: config}
	c.config.NATS, c.config.Data = c.NATS.URL, t.TempDir()
	for range nodes {
		c.Add()
	}
	return c
}

// Add starts one more node, and waits until it knows the others.
func (c *Cluster) Add() *Server {
	c.t.Helper()
	node := Start(c.t, c.config)
	c.Nodes = append(c.Nodes, node)
	c.Settle()
	return node
}

// Settle waits until every node has the bus and the database, and knows every other.
func (c *Cluster) Settle() {
	c.t.Helper()
	for _, node := range c.Nodes {
		bustest.Until(c.t, "the nodes to meet", func() bool {
			return node.Bus.Up() && node.DB.Ready() == nil && len(node.Bus.Others()) == len(c.Nodes)-1
		})
	}
}

// StopNATS takes NATS away, and waits until every node has noticed.
func (c *Cluster) StopNATS() {
	c.t.Helper()
	c.NATS.Stop()
	for _, node := range c.Nodes {
		bustest.Until(c.t, "the bus to be down", func() bool { return !node.Bus.Up() })
	}
}

// On is the same login, calling another node.
func (p Player) On(node *Server) Player {
	p.Server = node
	return p
}
