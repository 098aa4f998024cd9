package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"gamebox/internal/api"
	"gamebox/internal/client/online"
	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/sim"
)

func send[Q, A any](server, token string, c api.Call[Q, A], request Q) (answer A, refusal *api.Error) {
	path, body := c.Encode(request)
	done := make(chan *api.Error)
	online.Fetch(online.Request{Method: c.Method, URL: server + "/" + path, Token: token, Body: body},
		func(status int, body []byte) { done <- api.Decode(status, body, &answer) })
	refusal = <-done
	return answer, refusal
}

// enterBoards registers a player, and gives them a run of Sixty Seconds and one of Crates, in real time.
func enterBoards(t *testing.T, server, name string, ticks int) (finish func()) {
	session, refusal := send(server, "", api.Register, api.Credentials{Name: name, Password: "correct horse"})
	if refusal != nil {
		t.Fatal(refusal)
	}
	runs := map[*replay.Replay]time.Time{} // when each has ended
	for game, hands := range map[*sim.Game]rankingtest.Hands{
		games.Sokoban: games.Sokoban.NewBot(sim.Hard, 0, 1).Input,
		games.Dodge: func(state sim.State) (input sim.Input) {
			if state.Result()[0].Score == ticks {
				input.Command.Kind = sim.Forfeit
			}
			return input
		},
	} {
		ticket, _ := send(server, session.Token, api.StartRun, api.Course{Game: game.ID})
		run := rankingtest.Play(t, game, ticket, hands)
		runs[run] = time.Now().Add(time.Duration(run.Log.Ticks) * time.Second / sim.TicksPerSecond)
	}
	return func() {
		for run, ended := range runs {
			time.Sleep(time.Until(ended))
			if _, refusal := send(server, session.Token, api.SendRun, run.Encode()); refusal != nil {
				t.Fatal(refusal)
			}
		}
	}
}

func TestThePagesFitAPhoneAndAnEntryPlaysItsReplay(t *testing.T) {
	t.Parallel()
	server := serveBehindProxy(t)
	names := []string{"Ada", "王小明", "WWWWWWWWWWWWWWWWWWWW", "Grace Hopper", "Zoë"}
	var finishes []func()
	for i, name := range names {
		finishes = append(finishes, enterBoards(t, server, name, 60-7*i))
	}
	p := openBrowser(t)
	for _, finish := range finishes {
		finish()
	}

	// The pages are read from under a path, where only relative links work.
	mounted := underAnotherName(t, http.StripPrefix("/box", proxyTo(t, server))) + "/box/"
	for _, size := range [][2]int64{{1280, 720}, {390, 844}} {
		p.do(chromedp.EmulateViewport(size[0], size[1]))
		for i, path := range []string{
			"leaderboards", "players/" + url.PathEscape(names[1]), "leaderboards/sokoban", "leaderboards/dodge",
		} {
			p.do(chromedp.Navigate(mounted + path))
			const look = `document.fonts.ready.then((fonts) => [
				document.documentElement.scrollWidth > innerWidth && "it is too wide",
				[...fonts][0].status != "loaded" && "the letters are missing",
				...[...document.images].map((image) => !image.naturalWidth && image.src),
			].filter(Boolean).join())`
			if wrong := run(p, chromedp.Evaluate[string](look, chromedp.EvalAwaitPromise)); wrong != "" {
				t.Errorf("%s at %v: %s", path, size, wrong)
			}
			p.shoot(fmt.Sprint("page-", size[0], "-", i))
		}
	}
	p.visit(evaluate[string](p, `document.querySelector(".replay a").href`))
	until(t, "the replay", func() (string, bool) {
		title := p.title()
		return title, strings.Contains(title, "replay") || strings.HasPrefix(title, "Game over")
	})
}
