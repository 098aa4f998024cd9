package games

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"gamebox/internal/sim"
)

var repin = flag.Bool("pin", false, "pin the golden replays' hashes to a game's new version, and keep the replays")

// pin ties a golden replay's last hash to its game's version. Online, two builds of one version must hash alike.
type pin struct {
	version int
	hash    uint64
}

const pinFormat = "version %d hash %x\n"

func pinPath(name string) string { return filepath.Join("testdata", name+".pin") }

// readPin returns the zero pin for a replay that has none yet.
func readPin(t *testing.T, name string) (p pin) {
	t.Helper()
	text, err := os.ReadFile(pinPath(name))
	if err == nil {
		_, err = fmt.Sscanf(string(text), pinFormat, &p.version, &p.hash)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("%s: %v", pinPath(name), err)
	}
	return p
}

func pinOf(t *testing.T, name string) pin {
	t.Helper()
	player := startGolden(t, name)
	player.Advance(sim.MaxTicks, nil)
	return pin{goldens[name].game.Version, player.State.Hash()}
}

func (p pin) write(t *testing.T, name string) {
	t.Helper()
	if err := os.WriteFile(pinPath(name), fmt.Appendf(nil, pinFormat, p.version, p.hash), 0o644); err != nil {
		t.Fatal(err)
	}
}

// allows says why the same replay may not give next, if it may not.
func (p pin) allows(next pin) error {
	if next != p && next.version <= p.version {
		return fmt.Errorf("it ends on hash %x, and version %d on %x: the rules or the state's layout have changed, "+
			"so raise the game's Version above %[2]d and run this test with -pin", next.hash, p.version, p.hash)
	}
	return nil
}

func TestAChangedHashNeedsAHigherVersion(t *testing.T) {
	for next, allowed := range map[pin]bool{{2, 7}: true, {2, 8}: false, {3, 8}: true, {1, 7}: false} {
		if err := (pin{2, 7}).allows(next); (err == nil) != allowed {
			t.Errorf("%v: %v", next, err)
		}
	}
}
