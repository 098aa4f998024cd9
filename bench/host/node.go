package main

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gamebox/bench/served"
)

// node is a new server, whose only settings are its addresses and its folder.
type node struct {
	served.Server
	data, metrics string
}

// withNode runs a trial on a node. A wrapper is a command that goes on to run its other arguments.
func withNode(ctx context.Context, trial func(node) error, wrapper ...string) error {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	n := node{metrics: free.Addr().String()}
	_ = free.Close()
	if n.data, err = os.MkdirTemp("", "host-data"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(n.data) }()
	cmd := served.Command(ctx, "taskset", slices.Concat([]string{"-c", "0"}, wrapper, []string{
		"env", "PATH=", *gamebox, "serve", "--listen", "127.0.0.1:0", "--metrics", n.metrics, "--data", n.data,
	})...)
	cmd.Stderr = os.Stderr
	if n.Server, err = served.Start(ctx, cmd); err != nil {
		return err
	}
	defer n.Stop()
	if !n.HasGame {
		return errors.New("the server has no browser version")
	}
	return trial(n)
}

// figures are a scrape of the metrics, by name.
type figures map[string]float64

func (f figures) count(name string) int     { return int(f[name]) }
func (f figures) mebibytes(name string) int { return int(f[name]) >> 20 }

func (n node) scrape() (figures, error) {
	response, err := http.Get("http://" + n.metrics + "/metrics")
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	f := figures{}
	for line := range strings.Lines(string(text)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		if number, bad := strconv.ParseFloat(value, 64); bad == nil {
			f[name] = number
		}
	}
	return f, err
}

// cgroup is the folder of a memory cap. It lies inside this program's own, whose limits so still hold.
type cgroup string

func capMemory(mebibytes int) (cgroup, error) {
	own, err := os.ReadFile("/proc/self/cgroup")
	_, path, found := strings.Cut(string(own), ":memory:")
	if !found {
		return "", errors.Join(err, errors.New("there is no memory cgroup of version 1"))
	}
	path, _, _ = strings.Cut(path, "\n")
	folder, err := os.MkdirTemp(filepath.Join("/sys/fs/cgroup/memory", path), "gamebox-bench")
	if err != nil {
		return "", err
	}
	c := cgroup(folder)
	if err := errors.Join(c.set("memory.limit_in_bytes", mebibytes<<20), c.set("memory.swappiness", 0)); err != nil {
		c.remove()
		return "", err
	}
	return c, nil
}

func (c cgroup) set(name string, value int) error {
	return os.WriteFile(filepath.Join(string(c), name), []byte(strconv.Itoa(value)), 0)
}

func (c cgroup) wrapper() []string {
	return []string{"sh", "-c", `echo $$ > "$0" && exec "$@"`, filepath.Join(string(c), "cgroup.procs")}
}

func (c cgroup) remove() { _ = os.Remove(string(c)) }
