package cli

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/games"
)

func serveWith(flags ...string) func(context.Context, *Env) error {
	return func(ctx context.Context, env *Env) error {
		return run(ctx, append([]string{"serve", "--listen", anyFreePort}, flags...), env)
	}
}

func TestLoadtestFitsADefaultServerAndPrintsOnlyJSON(t *testing.T) {
	var stdout, stderr strings.Builder
	code := Run(t.Context(), []string{"loadtest", serving(t, serveWith()), "--seconds", "2", "--json"},
		Env{Stdout: &stdout, Stderr: &stderr})
	var report map[string]json.RawMessage
	if err := json.Unmarshal([]byte(stdout.String()), &report); code != exitOK || err != nil {
		t.Fatalf("exit code %d, %v: %s%s", code, err, &stdout, &stderr)
	}
	for _, field := range []string{"inputs", "relay_p99_ms", "input_delay_ticks", "max_rollback_ticks"} {
		if report[field] == nil {
			t.Errorf("no %s in %s", field, &stdout)
		}
	}
	for field, want := range map[string]string{"rooms": "10", "dropped": "0", "desyncs": "0"} {
		if string(report[field]) != want {
			t.Errorf("%s is %s, want %s", field, report[field], want)
		}
	}
}

func TestMaxPerAddressSetsTheLimit(t *testing.T) {
	var out strings.Builder
	address := serving(t, serveWith("--max-per-address", "3"))
	code := Run(t.Context(), []string{"loadtest", address, "--rooms", "2"}, Env{Stdout: &out, Stderr: &out})
	if code != exitBadInput || !strings.HasSuffix(out.String(), "gamebox serve --max-per-address 4\n") {
		t.Errorf("exit code %d, output %q", code, &out)
	}
}

func TestClientsLearnThePublicURL(t *testing.T) {
	address := serving(t, serveWith("--public-url", "https://Play.example.org/box"))
	s := online.Connect(online.Config{Server: "http://" + address + "/", Games: games.All, Dial: online.Dial})
	defer s.Close()
	for ; s.Status == online.Connecting; s.Update() {
		time.Sleep(time.Millisecond)
	}
	if len(s.Addresses) != 1 || s.Addresses[0].URL != "https://play.example.org/box/" {
		t.Errorf("it offers %v (%v)", s.Addresses, s.Failure)
	}
}
