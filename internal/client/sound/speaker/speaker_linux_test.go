package speaker

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ebitengine/purego"

	"gamebox/internal/client/sound"
)

// oto opens one device in a process, so each test runs this binary again as the player.
const playerVariable = "GAMEBOX_TEST_PLAYER"

func TestMain(m *testing.M) {
	if os.Getenv(playerVariable) == "" {
		os.Exit(m.Run())
	}
	mixer := sound.New()
	mixer.Music("shell/theme")
	stop := Open(mixer)
	time.Sleep(time.Second)
	stop()
	stop()
}

// playWith plays for a second on the given ALSA devices, with no PulseAudio, and returns what was printed.
func playWith(t *testing.T, alsaConfig string) string {
	t.Helper()
	folder := t.TempDir()
	config := filepath.Join(folder, "alsa.conf")
	if err := os.WriteFile(config, []byte(alsaConfig), 0o600); err != nil {
		t.Fatal(err)
	}
	player := exec.CommandContext(t.Context(), os.Args[0])
	player.Env = append(os.Environ(),
		playerVariable+"=1", "ALSA_CONFIG_PATH="+config, "PULSE_SERVER=unix:"+filepath.Join(folder, "absent"))
	printed, err := player.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	return string(printed)
}

func TestNoDeviceIsNoTrouble(t *testing.T) {
	if printed := playWith(t, ""); printed != "" {
		t.Errorf("printed %q", printed)
	}
}

func TestTheMixReachesTheDevice(t *testing.T) {
	if _, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY); err != nil {
		t.Skip("ALSA's library is not installed")
	}
	// The null device takes sound as fast as it comes, so only the start is kept.
	recording := filepath.Join(t.TempDir(), "heard.raw")
	playWith(t, fmt.Sprintf(`pcm.default { type file; slave.pcm { type null }
		file "|tr -d '\\000' | head -c 4096 > %s; cat > /dev/null" }`, recording))
	heard, err := os.ReadFile(recording)
	if err != nil {
		t.Fatal(err)
	}
	// Zeros are left out on both sides, since oto fills any wait with them.
	mixer := sound.New()
	mixer.Music("shell/theme")
	want := make([]byte, 16384)
	_, _ = mixer.Read(want)
	want = slices.DeleteFunc(want, func(b byte) bool { return b == 0 })[:4096]
	if !slices.Equal(heard, want) {
		t.Errorf("the device got %d bytes that are not the start of the theme", len(heard))
	}
}
