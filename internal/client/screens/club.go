package screens

import (
	"encoding/json"
	"slices"
	"sync"

	"gamebox/internal/api"
	"gamebox/internal/client/online"
)

// The profile keeps a login for each server.
const loginPrefix = "login/"

// club is the player's standing with the server that keeps their account.
type club struct {
	server string      // empty while none is known
	key    string      // of its login, in the profile
	token  string      // empty for a guest
	me     api.Account // as last heard
	silent bool        // the last call got no answer that makes sense

	unseenCode string // a recovery code that is waiting to be shown

	fetch   online.Fetcher
	calls   int // unanswered
	leaving int // of those, the ones that end the login
	mu      sync.Mutex
	arrived []func()
}

// signedIn reports whether the player is logged in to the Club's server.
func (a *App) signedIn() bool { return a.club.token != "" }

// watchClub runs at the start of every tick. A feature with work of its own adds a line.
func (a *App) watchClub() {
	a.followServer(a.clubServer())
	a.showUnseenCode()
	a.takeAnswers()
	a.watchScores()
	a.watchSharing()
	a.watchLive()
	a.watchCircle()
	a.watchOffers()
}

func (a *App) followServer(server string) {
	if server != a.club.server || a.loginKey(server) != a.club.key {
		a.useServer(server)
	}
}

// loginChanged runs when the Club's server or token has changed. A feature that keeps anything of either adds a line.
func (a *App) loginChanged() {
	a.scoring = newScoring()
	a.refreshAccount()
	a.signInToRoom()
}

// clubServer is a page's own server, or the one last chosen on the Online menu.
func (a *App) clubServer() string {
	if s := a.network.session; s != nil {
		return s.Server
	}
	known := a.servers()
	if slices.Contains(known, a.club.server) {
		return a.club.server
	}
	return append(known, "")[0]
}

func (a *App) useServer(server string) {
	a.club.server, a.club.key, a.club.silent = server, a.loginKey(server), false
	a.resumeLogin()
}

// followOtherWindows takes up a login, or its end, from another window on the same profile.
func (a *App) followOtherWindows() {
	if a.keptLogin().Token != a.club.token {
		a.resumeLogin()
	}
}

func (a *App) loginKey(server string) string {
	if server == a.network.hosted {
		return loginPrefix // our own server keeps its accounts, whichever port it gets
	}
	return loginPrefix + server
}

// keptLogin is what the profile has for the Club's server. After logging out, that is a name and a device key.
func (a *App) keptLogin() (kept api.Session) {
	if a.club.server != "" {
		_ = json.Unmarshal([]byte(a.profile.Text(a.club.key, "")), &kept) // anything else is no login
	}
	return kept
}

func (a *App) keepLogin(session api.Session) {
	session.Recovery = ""
	text, _ := json.Marshal(session) // it is plain data
	a.profile.SetText(a.club.key, string(text))
}

// resumeLogin takes up the login that the profile has.
func (a *App) resumeLogin() {
	kept := a.keptLogin()
	if a.club.token, a.club.me = kept.Token, kept.Account; kept.Token == "" {
		a.club.me = api.Account{}
	}
	a.loginChanged()
}

// forgetLogin makes the player a guest.
func (a *App) forgetLogin() {
	// Another window may have logged in afresh.
	if kept := a.keptLogin(); kept.Token == a.club.token {
		kept.Token = ""
		a.keepLogin(kept)
	}
	a.resumeLogin()
}

// loginEnded is for when the server no longer takes the token.
func (a *App) loginEnded(why *api.Error) {
	if a.forgetLogin(); why.Is(api.ErrBanned) {
		a.toast(why.In(a.UI.Language))
	} else if !a.signedIn() {
		a.toast(a.t("You were logged out. Log in again at the Club.", "登录已失效，请到俱乐部重新登录。"))
	}
}

// refreshAccount asks for the player's name, avatar and standing, which also finds out a login that has ended.
func (a *App) refreshAccount() {
	if a.signedIn() {
		call(a, api.Me, api.None{}, func(me api.Account, failure *api.Error) {
			if failure == nil {
				a.setAccount(me)
			}
		})
	}
}

func (a *App) setAccount(me api.Account) {
	a.club.me = me
	if kept := a.keptLogin(); kept.Token == a.club.token {
		kept.Account = me
		a.keepLogin(kept)
	}
}
