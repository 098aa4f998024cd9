package screens_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/locale"
	"gamebox/internal/server"
	"gamebox/internal/server/servertest"
)

// atClub opens the Club of a server, as the player with a token or as a guest.
func atClub(t *testing.T, s *servertest.Server, token string, options headless.Options) *headless.Box {
	t.Helper()
	if options.Fetch, options.Dial = online.Fetch, online.Dial; options.Profile == nil {
		options.Profile = headless.LoggedIn(s.URL, token)
	}
	b := open(t, options)
	b.Tap("Club")
	b.Settle()
	return b
}

// fill answers a form's questions in turn.
func fill(b *headless.Box, answers ...string) {
	for _, answer := range answers {
		b.Field().SelectAll()
		b.Type(answer)
		b.Press("Enter")
	}
	b.Settle()
}

func TestAPlayerRegistersStaysLoggedInAndRecoversAForgottenPassword(t *testing.T) {
	s := servertest.Start(t, server.Config{})
	s.Register("Taken")
	b := atClub(t, s, "", headless.Options{})
	b.Tap("Account", "Register")
	fill(b, "TAKEN", "short")
	b.Expect("New password")
	fill(b, " spaces count ")
	b.Expect("Your name")
	b.Type("小明")
	b.Press("Enter", "Enter")
	b.Settle()
	b.Expect("Recovery code")
	b.Press("Escape")
	b.Tap("Copy", "I have kept it")
	b.Expect("Club")
	code := b.Clipboard
	if kept := b.Profile.Text("login/"+s.URL, ""); strings.Contains(kept, code) || strings.Contains(kept, "spaces") {
		t.Errorf("the profile keeps a secret: %s", kept)
	}
	servertest.Must(s.Guest, api.Login, api.Credentials{Name: "小明", Password: " spaces count "})

	b = atClub(t, s, "", headless.Options{Profile: b.Profile})
	b.Tap("Account", "Log out")
	b.Settle()
	b.Tap("Account", "I forgot my password")
	fill(b, "小明", "AAAA", "a new password")
	b.Expect("Recovery code")
	fill(b, strings.ToLower(code), "a new password")
	if b.Tap("Copy", "I have kept it", "Account"); b.Clipboard == code {
		t.Error("the spent code is shown again")
	}
	b.Expect("Account")
}

func TestAPlayerLooksAfterAnAccountAndDeletesIt(t *testing.T) {
	s := servertest.Start(t, server.Config{})
	ada := s.Register("Ada")
	b := atClub(t, s, ada.Token, headless.Options{})
	b.Tap("Account")
	want := (ada.Avatar + 1) % api.Avatars
	choose(t, b, ui.ID{Name: "Avatar", N: want})
	if b.Settle(); servertest.Must(ada, api.Me, api.None{}).Avatar != want {
		t.Error("the avatar is not kept")
	}
	b.Tap("Change password")
	fill(b, "not my password", "another password")
	b.Expect("Your password")
	fill(b, servertest.Password, "another password")
	b.Tap("Download my data")
	if b.Settle(); !strings.Contains(string(b.Saved["gamebox-account.json"]), `"name": "Ada"`) {
		t.Errorf("saved %q", b.Saved)
	}
	b.Tap("New recovery code")
	fill(b, "another password")
	b.Tap("Save as a file", "I have kept it")
	if !regexp.MustCompile(`Ada\n(\w{4}-){4}\w{4}\n`).Match(b.Saved["gamebox-recovery-code.txt"]) {
		t.Errorf("saved %q", b.Saved)
	}
	b.Tap("Delete my account", "Delete my account")
	fill(b, "another password")
	b.Expect("Club")
	servertest.Refused(ada, api.Me, api.None{}, api.ErrSignedOut)
}

func TestLoggingOutEverywhereReachesAnotherDevice(t *testing.T) {
	s := servertest.Start(t, server.Config{})
	first, second := atClub(t, s, s.Register("Ada").Token, headless.Options{}), atClub(t, s, "", headless.Options{})
	second.Tap("Account", "Log in")
	fill(second, "ada", servertest.Password)
	second.Tap("Account", "Log out everywhere", "Log out everywhere")
	second.Settle()
	second.Expect("Club")
	first.Tap("Back", "Club")
	first.Settle()
	first.Tap("Account")
	first.Expect("Register or log in")
}

func TestAGuestRegistersWithoutLeavingTheRoom(t *testing.T) {
	s := servertest.Start(t, server.Config{Games: games.All})
	b := atClub(t, s, "", headless.Options{})
	b.Profile.SetText("nick", "Otter")
	b.Tap("Back", "Tanks", "Online", "Create a room")
	b.Until("the room", func() bool { return b.Code != "" })
	code := b.Code
	b.Press("Escape")
	b.Wait(30)
	b.Shoot("account-room")
	b.Tap("Club", "Account", "Register")
	fill(b, "Ada", servertest.Password)
	if b.Tap("I have kept it", "Back"); b.Code != code || !slices.Contains(b.UI.Widgets(), ui.ID{Name: "Ready"}) {
		t.Errorf("the box shows %q in room %q, not in %q", b.Title, b.Code, code)
	}
}

func TestATokenGoesOnlyToItsOwnServer(t *testing.T) {
	tokens := make(chan string, 100)
	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		tokens <- r.Header.Get("Authorization")
	}))
	defer other.Close()
	own := httptest.NewServer(http.RedirectHandler(other.URL, http.StatusTemporaryRedirect))
	defer own.Close()
	b := open(t, headless.Options{Fetch: online.Fetch, Profile: headless.LoggedIn(own.URL+"/", "secret")})
	b.Settle()
	b.Tap("Club", "Choose a server", "Enter an address")
	fill(b, other.URL)
	b.Tap("Account", "Log in")
	fill(b, "Ada", "a password")
	if len(tokens) == 0 {
		t.Fatal("the other server was never called")
	}
	for len(tokens) > 0 {
		if token := <-tokens; token != "" {
			t.Errorf("the other server got %q", token)
		}
	}
}

func TestAPasswordIsDrawnAsStarsUntilItIsShown(t *testing.T) {
	s := servertest.Start(t, server.Config{})
	b := atClub(t, s, "", headless.Options{})
	b.Tap("Account", "Log in")
	fill(b, "Ada")
	alike := func() bool {
		var frames [2]string
		for i, text := range []string{"password", "********"} {
			b.Field().Set(text, "", "")
			b.Press("End")
			frames[i] = fmt.Sprint(b.Canvas.Quads())
		}
		return frames[0] == frames[1]
	}
	if !alike() {
		t.Error("the password shows")
	}
	if b.Tap("Show"); alike() {
		t.Error("the password stays hidden")
	}
}

func TestAccountScreensFitAndAPadReachesEverything(t *testing.T) {
	s := servertest.Start(t, server.Config{})
	for i, size := range [][2]int{{1280, 720}, {1170, 2532}, {2532, 1170}, {280, 560}} {
		for _, language := range []locale.Language{locale.English, locale.Chinese} {
			traits := screens.Traits{Language: language}
			b := atClub(t, s, "", headless.Options{Width: size[0], Height: size[1], Traits: traits})
			look := func(name string, then ...string) {
				b.Wait(20)
				b.Shoot(fmt.Sprintf("account-%s-%dx%d-%s", name, size[0], size[1], language.Tag()))
				if cut := b.UI.CutShort(); len(cut) > 0 {
					t.Errorf("%s at %v: no room for %q", name, size, cut)
				}
				for _, id := range b.UI.Widgets() {
					if i == 0 && language == locale.English {
						reach(t, b, id)
					}
				}
				for _, label := range then {
					b.UI.FocusOn(ui.ID{Name: label})
					b.Press("Enter")
				}
			}
			look("guest", "Account")
			look("ways", "Register")
			fill(b, fmt.Sprint("小明 Ada", i, language))
			b.Type(servertest.Password)
			look("password", "Text")
			b.Settle()
			look("code", "I have kept it")
			look("hub", "Account")
			look("account")
		}
	}
}
