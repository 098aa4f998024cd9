package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"strconv"
	"strings"

	"gamebox/bench/served"
	"gamebox/internal/loadtest"
)

func runPeer(ctx context.Context, rooms, seconds int) (r result, err error) {
	cmd := served.Command(ctx, *peer,
		"--rooms", strconv.Itoa(rooms), "--changes", strconv.Itoa(fullRate), "--seconds", strconv.Itoa(seconds))
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, &r)
	}
	return r, err
}

// load is a game, and how often light clients change their input. With 0, bots play.
type load struct {
	game    string
	changes int
}

func (l load) run(ctx context.Context, rooms, seconds int) (r result, err error) {
	s, err := served.Start(ctx, served.Command(ctx, "taskset", "-c", "0", *gamebox, "serve", "--listen", "127.0.0.1:0",
		"--max-per-address", strconv.Itoa(2*rooms)))
	if err != nil {
		return r, err
	}
	defer s.Stop()
	driver := served.Command(ctx, "taskset", "-c", "1", *gamebox, "loadtest", s.URL, "--game", l.game, "--json",
		"--rooms", strconv.Itoa(rooms), "--seconds", strconv.Itoa(seconds))
	if l.changes > 0 {
		driver.Args = append(driver.Args, "--changes", strconv.Itoa(l.changes))
	}
	var out bytes.Buffer
	driver.Stdout = &out
	stderr, err := driver.StderrPipe()
	if err == nil {
		err = driver.Start()
	}
	if err != nil {
		return r, err
	}
	var before, after served.Usage
	var errBefore, errAfter error
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		switch line := strings.TrimPrefix(lines.Text(), "gamebox: "); {
		case strings.HasPrefix(line, loadtest.Measuring):
			before, errBefore = s.Usage()
		case strings.HasPrefix(line, loadtest.Measured):
			after, errAfter = s.Usage()
		case !strings.HasSuffix(line, "warming up") && !strings.HasSuffix(line, "to go"):
			log.Print(line)
		}
	}
	if err = errors.Join(driver.Wait(), errBefore, errAfter); err == nil {
		err = json.Unmarshal(out.Bytes(), &r)
	}
	r.CPUMicros, r.RSSMiB = (after.CPU-before.CPU).Seconds()*1e6/float64(r.Inputs), after.ResidentMiB
	return r, err
}
