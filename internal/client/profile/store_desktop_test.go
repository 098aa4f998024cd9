//go:build !js

package profile

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func newHome(t *testing.T) string {
	t.Helper()
	home := filepath.Join(t.TempDir(), "not", "yet", "made")
	t.Setenv("GAMEBOX_HOME", home)
	return home
}

func wantFile(t *testing.T, path, content string) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	want(t, path, string(data), content)
}

// onlyRecord stores one record and returns its path.
func onlyRecord(t *testing.T, p *Profile) string {
	t.Helper()
	p.Reach("k", 3)
	p.Close()
	return filepath.Join(p.store.place(), names(t, p.store)[0])
}

func TestTheFolderIsInTheUsersConfigFolder(t *testing.T) {
	t.Setenv("GAMEBOX_HOME", "")
	root := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, root)
	}
	path := onlyRecord(t, Open())
	want(t, "under the config folder", strings.HasPrefix(path, root), true)
	want(t, "folder", filepath.Base(filepath.Dir(path)), "gamebox")
}

func TestAnyKeyIsSafeOnAnyDisk(t *testing.T) {
	newHome(t)
	keys := []string{"", "a", "A", "CON", "../up", `C:\x*?`, "dot.", "坦克", "\xff", "\xfe", strings.Repeat("long", 500)}
	p := Open()
	for i, key := range keys {
		p.SetNumber(key, i)
	}
	p = reopen(p)
	for i, key := range keys {
		want(t, strconv.Quote(key), p.Number(key, -1), i)
	}
	safe := regexp.MustCompile(`^[a-z]+-[0-9a-f]{16}\.record$`)
	for _, name := range names(t, p.store) {
		want(t, name+" is safe", safe.MatchString(name), true)
	}
	wantTroubles(t, p)
}

func TestADamagedRecordIsSetAsideAndTheRestAreRead(t *testing.T) {
	home := newHome(t)
	p := Open()
	path := onlyRecord(t, p)
	p.SetText("language", "zh")
	for range 2 {
		must(t, os.WriteFile(path, []byte("garbage"), 0o600))
		p = reopen(p)
		wantTroubles(t, p, Trouble{Damaged, home})
	}
	p.Reach("k", 3)
	p = reopen(p)
	wantTroubles(t, p)
	want(t, "language", p.Text("language", ""), "zh")
	want(t, "furthest", p.Furthest("k"), 3)
	aside, err := filepath.Glob(path + ".*.damaged")
	must(t, err)
	want(t, "records set aside", len(aside), 2)
	for _, path := range aside {
		wantFile(t, path, "garbage")
	}
}

func TestARecordFromANewerVersionIsLeftUntouched(t *testing.T) {
	home := newHome(t)
	const newer = `{"version":2,"kind":"furthest","key":"k","value":[1,2]}`
	earlier := Open()
	path := onlyRecord(t, earlier)
	must(t, os.WriteFile(path, []byte(newer), 0o600))
	earlier.Reach("k", 4)
	p := reopen(earlier)
	p.Reach("k", 5)
	p.Refresh()
	p.Close()
	wantTroubles(t, p, Trouble{Newer, home})
	wantFile(t, path, newer)
}

func TestAFolderInARecordsPlaceIsReportedAndLeft(t *testing.T) {
	home := newHome(t)
	path := filepath.Join(home, "odd"+recordSuffix)
	must(t, os.MkdirAll(path, 0o700))
	wantTroubles(t, Open(), Trouble{Damaged, home})
	_, err := os.Stat(path)
	must(t, err)
}

func wantPlayFromMemory(t *testing.T, place string) {
	t.Helper()
	p := Open()
	p.Reach("k", 3)
	p.SetNumber("volume", 2)
	p.Refresh()
	p.Close()
	want(t, "furthest", p.Furthest("k"), 3)
	want(t, "volume", p.Number("volume", 0), 2)
	wantTroubles(t, p, Trouble{Unwritable, place})
}

func TestAHomeThatIsAFileStillLetsYouPlay(t *testing.T) {
	home := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(home, []byte("precious"), 0o600))
	t.Setenv("GAMEBOX_HOME", home)
	wantPlayFromMemory(t, home)
	wantFile(t, home, "precious")
}

func TestAReadOnlyFolderStillLetsYouPlay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /proc, a folder in which not even root can make a file")
	}
	t.Setenv("GAMEBOX_HOME", "/proc/self")
	wantPlayFromMemory(t, "/proc/self")
}

func TestNoConfigFolderStillLetsYouPlay(t *testing.T) {
	for _, variable := range []string{"GAMEBOX_HOME", "HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, "")
	}
	wantPlayFromMemory(t, "GAMEBOX_HOME")
}

func TestRefreshPicksUpAnotherWindowsWork(t *testing.T) {
	newHome(t)
	a, b := Open(), Open()
	a.SetNumber("volume", 1)
	a.Reach("k", 9)
	a.AddScore("b", Score{Points: 100, Stage: 1, When: noon})
	a.Close()
	b.SetNumber("volume", 2)
	b.Reach("k", 4)
	b.AddScore("b", Score{Points: 100, Stage: 1, When: noon})
	b.Close()
	for _, p := range []*Profile{a, b} {
		p.Refresh()
		p.Close()
		want(t, "volume", p.Number("volume", 0), 2)
		want(t, "furthest", p.Furthest("k"), 9)
		want(t, "equal scores", len(p.Scores("b")), 2)
	}
}

const raceRounds = 30

// race plays one of two windows. The first has the odd numbers and the second the even.
func race(t *testing.T, window int) {
	t.Helper()
	p := Open()
	for round := range raceRounds {
		n := 2*round + window
		p.Reach("k", n)
		p.Improve("k", 1000-n)
		p.AddScore("b", Score{Points: n, Stage: window, When: noon})
		p.SetNumber(fmt.Sprint("own", n), n)
		p.Refresh()
		p.Close()
	}
	wantTroubles(t, p)
}

func wantBothWindowsWork(t *testing.T) {
	t.Helper()
	const top = 2 * raceRounds
	p := reopen(Open())
	want(t, "furthest", p.Furthest("k"), top)
	best, _ := p.Best("k")
	want(t, "best", best, 1000-top)
	for i, s := range p.Scores("b") {
		want(t, "score", s.Points, top-i)
	}
	for n := 1; n <= top; n++ {
		want(t, "setting", p.Number(fmt.Sprint("own", n), 0), n)
	}
	files, err := os.ReadDir(p.store.place())
	must(t, err)
	want(t, "files", len(files), 1+1+10+top)
	wantTroubles(t, p)
}

func TestTwoRacingWindowsLoseNothing(t *testing.T) {
	newHome(t)
	var windows sync.WaitGroup
	windows.Go(func() { race(t, 1) })
	windows.Go(func() { race(t, 2) })
	windows.Wait()
	wantBothWindowsWork(t)
}

func TestTwoRacingProcessesLoseNothing(t *testing.T) {
	const variable = "GAMEBOX_TEST_WINDOW"
	if window, err := strconv.Atoi(os.Getenv(variable)); err == nil {
		race(t, window)
		return
	}
	newHome(t)
	self, err := os.Executable()
	must(t, err)
	var windows sync.WaitGroup
	for _, window := range []string{"1", "2"} {
		windows.Go(func() {
			process := exec.CommandContext(t.Context(), self, "-test.run=^"+t.Name()+"$")
			process.Env = append(os.Environ(), variable+"="+window)
			if output, err := process.CombinedOutput(); err != nil {
				t.Errorf("window %s: %v\n%s", window, err, output)
			}
		})
	}
	windows.Wait()
	wantBothWindowsWork(t)
}
