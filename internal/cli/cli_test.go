package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gamebox": func() {
		Version = os.Getenv("VERSION")
		env := Env{Stdout: os.Stdout, Stderr: os.Stderr, Window: describeLaunch, Data: os.Getenv("DEFAULT_DATA")}
		os.Exit(Run(context.Background(), os.Args[1:], env))
	}})
}

// describeLaunch stands in for the window.
func describeLaunch(_ context.Context, l Launch) error {
	switch o := l.Options; {
	case os.Getenv("NO_DISPLAY") != "":
		return fmt.Errorf("%w: X11 said no", ErrNoDisplay)
	case l.Replay != nil:
		fmt.Printf("watch ticks=%d handovers=%v\n", l.Replay.Log.Ticks, l.Replay.Handovers)
	case l.Game != nil:
		fmt.Printf("play %s %v seats=%d stage=%d one=%v levels=%d rules=%d bots=%q fixed=%v seed=%d\n", l.Game.ID,
			o.Difficulty, o.Seats, o.Stage, o.OneStage, len(o.Levels), len(o.Overrides), l.Bots, l.FixedSeed, o.Seed)
	default:
		fmt.Println("home")
	}
	return nil
}

func TestScripts(t *testing.T) {
	examples, err := filepath.Abs("../../examples")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: func(env *testscript.Env) error { return os.CopyFS(env.WorkDir+"/examples", os.DirFS(examples)) },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"fails": fails, "write": write, "alter": alter, "run-examples": runExamples,
		},
	})
}

// fails CODE PATTERN ARGS... runs gamebox, and wants that exit code and one matching line on standard error.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	exit, ok := errors.AsType[*exec.ExitError](ts.Exec("gamebox", args[2:]...))
	if !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", exit, args[0])
	}
	if !regexp.MustCompile(`^gamebox: .*` + args[1] + `.*\n$`).MatchString(ts.ReadFile("stderr")) {
		ts.Fatalf("standard error is not one line that matches %s", args[1])
	}
}

// write FILE PART... writes Go string literals, without their quotes. The part ROWS is an empty field.
func write(ts *testscript.TestScript, _ bool, args []string) {
	var text strings.Builder
	for _, part := range args[1:] {
		if part == "ROWS" {
			part = strings.Repeat(strings.Repeat(".", 26)+`\n`, 26)
		}
		unquoted, err := strconv.Unquote(`"` + part + `"`)
		ts.Check(err)
		text.WriteString(unquoted)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text.String()), 0o644))
}

// alter HOW FROM TO copies a replay, spoiling it.
func alter(ts *testscript.TestScript, _ bool, args []string) {
	data := []byte(ts.ReadFile(args[1]))
	recorded, err := replay.Decode(data)
	ts.Check(err)
	map[string]func(){
		"cut":   func() { data = data[:len(data)/2] },
		"flip":  func() { data[len(data)/2]++ },
		"grow":  func() { data = append(data, make([]byte, sim.MaxFileBytes)...) },
		"score": func() { recorded.Result[0].Score += 100; data = recorded.Encode() },
		"game":  func() { recorded.Setup.Game = "chess"; data = recorded.Encode() },
		"stage": func() { recorded.Setup.Levels[0] = "###"; data = recorded.Encode() },
	}[args[0]]()
	ts.Check(os.WriteFile(ts.MkAbs(args[2]), data, 0o644))
}

// run-examples COMMAND... runs each example in a command's help.
func runExamples(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(ts.Exec("gamebox", append(args, "--help")...))
	examples := regexp.MustCompile(`(?m)^ +gamebox\b(.*)$`).FindAllStringSubmatch(ts.ReadFile("stdout"), -1)
	if len(examples) == 0 {
		ts.Fatalf("the help has no example")
	}
	for _, example := range examples {
		ts.Check(ts.Exec("gamebox", strings.Fields(example[1])...))
	}
}

func TestPlainKeepsALineALine(t *testing.T) {
	if got, want := plain("坦克\n\x1b[2J\u009b\u202e\xff"), `坦克\u000a\u001b[2J\u009b\u202e`+"\ufffd"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnInterruptedAutoplayRecordsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	path := filepath.Join(t.TempDir(), "match.gbr")
	code := Run(ctx, []string{"autoplay", "tank", "--record", path}, Env{Stdout: &out, Stderr: &out})
	if _, err := os.Stat(path); code != exitBadInput || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("exit code %d, output %q, the file: %v", code, &out, err)
	}
}
