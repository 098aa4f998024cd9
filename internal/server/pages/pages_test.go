package pages_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/games/views"
	"gamebox/internal/locale"
	"gamebox/internal/poster"
	"gamebox/internal/server"
	"gamebox/internal/server/pages"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
)

func start(t *testing.T) (*servertest.Server, servertest.Player) {
	s := servertest.Start(t, server.Config{Games: games.All, Look: pages.Look{
		Games: map[string]pages.Names{"dodge": {Title: locale.T("Sixty Seconds", "坚持60秒")}},
		Art:   func() (map[string][]byte, error) { return poster.Files(views.Cabinets()) },
	}})
	player := s.Register("小明 Li")
	rankingtest.Send(t, player, games.Dodge, rankingtest.Idle)
	return s, player
}

func read(t *testing.T, s *servertest.Server, path, languages string, status int) string {
	t.Helper()
	reply := s.Guest.Send("GET", path, nil, http.Header{"Accept-Language": {languages}})
	policy := reply.Header.Get("Content-Security-Policy")
	strict := strings.HasPrefix(policy, "default-src 'none'") && !strings.Contains(policy, "script")
	if reply.Status != status || !strict {
		t.Fatalf("%s gave %d under the policy %q", path, reply.Status, policy)
	}
	return string(reply.Body)
}

var reference = regexp.MustCompile(`(?:href|src)="([^"]*)"|url\(([^)]*)\)`)

func TestEveryLinkIsRelativeAndLeadsSomewhere(t *testing.T) {
	s, player := start(t)
	const mount = "/behind/a/proxy/"
	seen, replays := map[string]bool{}, 0
	for _, path := range []string{
		"leaderboards", "leaderboards/", "leaderboards/dodge", "art/pages.css",
		"players/" + url.PathEscape(player.Name),
	} {
		base, _ := url.Parse(mount + path)
		for _, found := range reference.FindAllStringSubmatch(read(t, s, path, "", 200), -1) {
			link, err := base.Parse(html.UnescapeString(found[1] + found[2]))
			if err != nil || !strings.HasPrefix(link.Path, mount) {
				t.Fatalf("%s has %s", path, found[0])
			}
			if id, plays := strings.CutPrefix("#"+link.Fragment, api.ReplayFragment); plays && link.Path == mount {
				servertest.Must(s.Guest, api.GetReplay, api.ReplayName{ID: id})
				replays++
			}
			if target := strings.TrimPrefix(link.RequestURI(), mount); !seen[target] {
				if seen[target] = true; s.Guest.Send("GET", target, nil, nil).Status != 200 {
					t.Errorf("%s leads to %s, which is not there", path, target)
				}
			}
		}
	}
	if replays != 2 {
		t.Errorf("%d links play a replay; the board and the profile should each have one", replays)
	}
}

func TestPagesComeInTheLanguageMostWanted(t *testing.T) {
	s, _ := start(t)
	for languages, want := range map[string]string{
		"": "Sixty Seconds", "zh-CN,zh;q=0.9,en;q=0.8": "坚持60秒", "fr, zh-TW;q=0.5, en;q=0.4": "坚持60秒",
		"zh;q=0.1, en-GB": "Sixty Seconds", ";;=": "Sixty Seconds",
	} {
		if !strings.Contains(read(t, s, "leaderboards/dodge", languages, 200), "<h1>"+want+"</h1>") {
			t.Errorf("%q did not get %s", languages, want)
		}
	}
}

func TestANameStaysText(t *testing.T) {
	s, player := start(t)
	// No such name can be registered, but the pages must not count on that.
	const name = `"><script>alert(1)</script>`
	rename := func(tx store.Tx) error { return tx.RenamePlayer(t.Context(), player.ID, name, "mallory") }
	if err := s.DB.Write(t.Context(), rename); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"leaderboards", "leaderboards/dodge", "players/mallory"} {
		page := read(t, s, path, "", 200)
		if strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script") {
			t.Errorf("%s is %s", path, page)
		}
	}
}

func TestWhatIsNotThereIsAPageToo(t *testing.T) {
	s, player := start(t)
	if err := s.Admin.Ban(t.Context(), player.Name, true); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{
		"players/nobody", "players/" + url.PathEscape(player.Name), "leaderboards/pong", "leaderboards/dodge?page=0",
		"leaderboards/dodge?page=99999999999999999999", "leaderboards/sokoban?stage=x", "leaderboards/match3?mode=zen",
	} {
		if !strings.Contains(read(t, s, path, "", 404), "<h1>Sorry</h1>") {
			t.Errorf("%s does not say so", path)
		}
	}
}
