package e2e

import (
	"context"
	"net/http"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/coder/websocket"

	"gamebox/internal/games"
	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

var frameLine = regexp.MustCompile(`update mean ([\d.]+) ms, p99 ([\d.]+) ms; draw mean ([\d.]+) ms, p99 ([\d.]+) ms`)

// reportFrames waits for some lines of the frame log, and reports the last: the first ones include warming up.
func reportFrames(b *testing.B, lines int, log func() string) {
	var found [][]string
	until(b, "the frame log", func() (string, bool) {
		time.Sleep(time.Second)
		found = frameLine.FindAllStringSubmatch(log(), -1)
		return log(), len(found) >= lines
	})
	for i, unit := range []string{"update-ms", "update-p99-ms", "draw-ms", "draw-p99-ms"} {
		value, _ := strconv.ParseFloat(found[len(found)-1][i+1], 64)
		b.ReportMetric(value, unit)
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkFrames runs each game's demo on the home screen and then at full size. Run it with -benchtime 1x.
func BenchmarkFrames(b *testing.B) {
	scenes := map[string][]string{"home": nil}
	for _, game := range games.All {
		scenes[game.ID] = []string{"replay", "watch", demoOf(b, game.ID)}
	}
	for name, args := range scenes {
		b.Run("window/"+name, func(b *testing.B) {
			var log output
			cmd := command(b, args...)
			cmd.Env, cmd.Stderr = append(cmd.Env, "GAMEBOX_FRAME_LOG=1"), &log
			openDesktop(b, cmd)
			reportFrames(b, 2, log.String)
		})
		b.Run("browser/"+name, func(b *testing.B) {
			p := openBrowser(b)
			p.visit(serve(b, "serve", "--listen", "127.0.0.1:0") + "/?frame-log")
			if args != nil {
				p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), args[2:]))
			}
			reportFrames(b, 2, p.log)
			if title := p.title(); args != nil && !strings.Contains(title, "replay") {
				b.Errorf("the page shows %q", title)
			}
		})
	}
}

func demoOf(b *testing.B, game string) string {
	path, err := filepath.Abs("../internal/games/" + game + "/view/demo.gbr")
	if err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkJoinTenMinutesIn times a page from asking for a room until it has caught up and sends
// an input. The room is a real referee's match between two bots, begun ten minutes before.
func BenchmarkJoinTenMinutesIn(b *testing.B) {
	took := make(chan time.Duration, 1)
	site := http.NewServeMux()
	site.Handle("/", proxyTo(b, serveBehindProxy(b)))
	site.HandleFunc("/"+protocol.Path, func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			took <- serveOldMatch(b, conn)
			_ = conn.CloseNow()
		}
	})
	p := openBrowser(b)
	p.visit(underAnotherName(b, site) + "/#22222222")
	p.typeText("Ada")
	for {
		select {
		case elapsed := <-took:
			b.ReportMetric(float64(elapsed.Milliseconds()), "ms/join")
			b.ReportMetric(0, "ns/op")
			return
		default:
			if strings.Contains(p.title(), "online") {
				press(p, "ArrowUp")
			}
		}
	}
}

func serveOldMatch(b *testing.B, conn *websocket.Conn) time.Duration {
	const age = 10 * time.Minute
	setup, err := games.Tank.Setup(sim.Options{Seats: 2, Difficulty: sim.Easy})
	var referee *netcode.Referee
	if err == nil {
		referee, err = netcode.NewReferee(games.Tank, setup, 1, 0)
	}
	if err != nil {
		b.Error(err)
		return 0
	}
	referee.GiveToBot(0, sim.Hard)
	referee.GiveToBot(1, sim.Hard)
	referee.Advance(age)
	out := netcode.Outbox{Send: func(frame []byte) {
		_ = conn.Write(context.Background(), websocket.MessageBinary, frame)
	}}
	var asked time.Time
	for pressed := false; !pressed; out.Flush() {
		_, frame, err := conn.Read(context.Background())
		if err == nil {
			err = protocol.ReadFromClient(frame, func(m protocol.Message) error {
				switch m.(type) {
				case *protocol.Enter:
					asked = time.Now()
					out.Post(&protocol.Welcome{}, &protocol.Ping{Now: age}, &protocol.Entered{Member: 1})
					out.Post(&protocol.Room{
						Settings: protocol.Settings{Game: setup.Game, Mode: setup.Mode, Stage: 1},
						Code:     "22222222", Host: 1, Playing: true, Seats: []protocol.Seat{{Member: 1}},
					})
					referee.Watch(&out)
				case *protocol.Press:
					pressed = true
				}
				return nil
			})
		}
		if err != nil {
			b.Error(err)
			return 0
		}
	}
	return time.Since(asked)
}
