package e2e

import (
	"bufio"
	"os/exec"
	"strings"
	"testing"
)

// desktop is the program's window, on an X server of its own.
type desktop struct {
	t       testing.TB
	display string
	window  string
	cmd     *exec.Cmd
}

func startDisplay(t testing.TB) string {
	t.Helper()
	need(t, "xdotool")
	server := exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp")
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}

func openDesktop(t testing.TB, cmd *exec.Cmd) *desktop {
	t.Helper()
	d := &desktop{t: t, display: startDisplay(t), cmd: cmd}
	cmd.Env = append(cmd.Env, "DISPLAY="+d.display)
	start(t, cmd)
	until(t, "a window", func() (string, bool) {
		found, err := d.xdotool("search", "--onlyvisible", "--name", " - Gamebox")
		d.window = found
		return found, err == nil
	})
	// Drawing in software, a small window keeps up best.
	d.do("windowsize", d.window, "640", "360", "windowfocus", d.window)
	return d
}

func (d *desktop) xdotool(args ...string) (string, error) {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(cmd.Environ(), "DISPLAY="+d.display)
	output, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

func (d *desktop) do(args ...string) string {
	d.t.Helper()
	output, err := d.xdotool(args...)
	if err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", args, err, output)
	}
	return output
}

var xKeys = map[string]string{
	"Enter": "Return", "Escape": "Escape", "Z": "z", "ArrowUp": "Up", "ArrowDown": "Down", "ArrowLeft": "Left",
}

func (d *desktop) settle()         { d.do("sleep", "0.4") }
func (d *desktop) title() string   { return d.do("getwindowname", d.window) }
func (d *desktop) down(key string) { d.do("keydown", xKeys[key]) }
func (d *desktop) up(key string)   { d.do("keyup", xKeys[key]) }
