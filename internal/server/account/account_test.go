package account_test

import (
	"bytes"
	"context"
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"gamebox/internal/api"
	"gamebox/internal/server"
	"gamebox/internal/server/account"
	"gamebox/internal/server/room"
	. "gamebox/internal/server/servertest" //nolint:staticcheck // Nearly every line uses it.
	"gamebox/internal/server/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func as(name, password string) api.Credentials {
	return api.Credentials{Name: name, Password: password}
}

func byCode(name, code, password string) api.Recovery {
	return api.Recovery{Name: name, Code: code, Password: password}
}

func logIn(s *Server, name string) Player {
	return s.As(Must(s.Guest, api.Login, as(name, Password)).Token)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// successes counts how many of some calls made at once succeed.
func successes[Q, A any](p Player, c api.Call[Q, A], request Q) int32 {
	var (
		count atomic.Int32
		calls sync.WaitGroup
	)
	for range 5 {
		calls.Go(func() {
			if _, refusal := Do(p, c, request); refusal == nil {
				count.Add(1)
			}
		})
	}
	calls.Wait()
	return count.Load()
}

func TestANameIsRegisteredOnceInAnySpelling(t *testing.T) {
	s := Start(t, server.Config{})
	if count := successes(s.Guest, api.Register, as("Zoë", Password)); count != 1 {
		t.Errorf("%d registered", count)
	}
	Refused(s.Guest, api.Register, as("ＺＯＥ\u0308", Password), api.ErrNameTaken)
	Refused(s.Guest, api.Register, as("<b>", Password), api.ErrBadName)
	Refused(s.Guest, api.Register, as("Bo", "1234567"), api.ErrBadPassword)
	Refused(s.Guest, api.Register, as("Bo", strings.Repeat("x", api.MaxPasswordRunes+1)), api.ErrBadPassword)
	Refused(s.Guest, api.Login, as("Zoë", strings.ToUpper(Password)), api.ErrWrongPassword)
	Refused(s.Guest, api.Login, as("Nobody", ""), api.ErrWrongPassword)
	if me := Must(logIn(s, " zoe\u0308 "), api.Me, api.None{}); me.Name != "Zoë" {
		t.Errorf("logged in as %q", me.Name)
	}
	Must(s.Guest, api.Register, as("Bo", "café au lait"))
	Must(s.Guest, api.Login, as("Bo", "cafe\u0301 au lait"))
}

func TestLoginsEndOneByOneOrTogether(t *testing.T) {
	s := Start(t, server.Config{})
	first, second, third, other := s.Register("Ada"), logIn(s, "Ada"), logIn(s, "Ada"), s.Register("Bo")
	changes := listen(s)
	Must(first, api.Logout, api.Leaving{})
	if c := <-changes; !c.Ends(first.Player) || c.Ends(second.Player) || c.Ends(other.Player) {
		t.Errorf("logging out told %+v", c)
	}
	Refused(first, api.Me, api.None{}, api.ErrSignedOut)

	Refused(second, api.ChangePassword, api.NewPassword{NewPassword: "12345678"}, api.ErrWrongPassword)
	Must(second, api.ChangePassword, api.NewPassword{Password: Password, NewPassword: "12345678"})
	if c := <-changes; !c.Ends(third.Player) || c.Ends(second.Player) {
		t.Errorf("changing the password told %+v", c)
	}
	Refused(third, api.Me, api.None{}, api.ErrSignedOut)
	Refused(s.Guest, api.Login, as("Ada", Password), api.ErrWrongPassword)

	fourth := s.As(Must(s.Guest, api.Login, as("Ada", "12345678")).Token)
	Must(second, api.Logout, api.Leaving{Everywhere: true})
	Refused(second, api.Me, api.None{}, api.ErrSignedOut)
	Refused(fourth, api.Me, api.None{}, api.ErrSignedOut)
	Must(other, api.Me, api.None{})
}

func listen(s *Server) <-chan account.Change {
	changes := make(chan account.Change, 100)
	s.Accounts.Listen(func(_ context.Context, c account.Change) error {
		changes <- c
		return nil
	})
	return changes
}

func TestALoginLastsWhileItIsUsed(t *testing.T) {
	s := Start(t, server.Config{})
	ada := s.Register("Ada")
	expireIn := func(d time.Duration) {
		check(t, s.DB.Write(t.Context(), func(tx store.Tx) error {
			return tx.RenewLogin(t.Context(), ada.Login, time.Now().Add(d))
		}))
	}
	expireIn(time.Hour)
	Must(ada, api.Me, api.None{})
	logins, err := s.DB.Logins(t.Context(), ada.ID)
	if check(t, err); time.Until(time.UnixMilli(logins[0].Expires)) < 80*24*time.Hour {
		t.Errorf("using it left %+v", logins)
	}
	expireIn(-time.Second)
	Refused(ada, api.Me, api.None{}, api.ErrSignedOut)
}

func TestARecoveryCodeWorksOnceAndEndsEveryLogin(t *testing.T) {
	s := Start(t, server.Config{})
	session := Must(s.Guest, api.Register, as("Ada", Password))
	ada := s.As(session.Token)
	s.Register("Bo")
	Refused(s.Guest, api.Recover, byCode("Bo", session.Recovery, Password), api.ErrWrongCode)
	Refused(s.Guest, api.Recover, byCode("Ada", session.Recovery, "x"), api.ErrBadPassword)

	replaced := Must(ada, api.ReplaceCode, api.Proof{Password: Password}).Recovery
	Refused(s.Guest, api.Recover, byCode("Ada", session.Recovery, Password), api.ErrWrongCode)
	byHand := strings.NewReplacer("-", " ", "o", "0", "i", "1").Replace(strings.ToLower(replaced))
	next := Must(s.Guest, api.Recover, byCode("ada", byHand, "12345678"))
	Refused(ada, api.Me, api.None{}, api.ErrSignedOut)
	Must(s.Guest, api.Login, as("Ada", "12345678"))
	if n := successes(s.Guest, api.Recover, byCode("Ada", next.Recovery, Password)); n != 1 {
		t.Errorf("one code worked %d times", n)
	}
}

func TestAStrangerAtTheSameAddressCannotLockTheOwnerOut(t *testing.T) {
	s := Start(t, server.Config{})
	session := Must(s.Guest, api.Register, as("Ada", Password))
	for range 10 {
		Refused(s.Guest, api.Login, as("Ada", "a wrong guess"), api.ErrWrongPassword)
		Refused(s.Guest, api.Recover, api.Recovery{Name: "Ada", Code: "AAAA"}, api.ErrWrongCode)
	}
	Refused(s.Guest, api.Login, as("ADA", "a wrong guess"), api.ErrTooFast)
	Refused(s.Guest, api.Recover, api.Recovery{Name: "Ada", Code: "AAAA"}, api.ErrTooFast)
	logIn(s, "Ada")
	Must(s.Guest, api.Recover, byCode("Ada", session.Recovery, Password))
}

func TestAnAddressRegistersAsManyAsItMayConnect(t *testing.T) {
	s := Start(t, server.Config{Limits: room.Limits{ConnectionsPerAddress: 3}})
	for _, name := range []string{"Ada", "Bo", "Cy"} {
		Refused(s.Guest, api.Register, as(name, "short"), api.ErrBadPassword)
		s.Register(name)
		Refused(s.Guest, api.Register, as(name, Password), api.ErrNameTaken)
	}
	Refused(s.Guest, api.Register, as("Di", Password), api.ErrTooFast)
}

func TestARunningServerNoticesWhatTheAdminDoes(t *testing.T) {
	s, ctx := Start(t, server.Config{}), t.Context()
	ada, changes := s.Register("Ada"), listen(s)
	s.Register("Bo")
	admin := account.Admin{DB: s.Open()}

	check(t, admin.Mute(ctx, "ada", true))
	if c := <-changes; !c.Player.Muted || c.Ends(ada.Player) || !Must(ada, api.Me, api.None{}).Muted {
		t.Errorf("muting told %+v", c)
	}
	if err := admin.Rename(ctx, "Ada", "BO"); !api.ErrNameTaken.Is(err) {
		t.Errorf("renaming to a taken name gave %v", err)
	}
	check(t, admin.Rename(ctx, "Ada", "Cy"))
	if c := <-changes; c.Player.Name != "Cy" || c.Player.ID != ada.ID {
		t.Errorf("renaming told %+v", c)
	}
	check(t, admin.Ban(ctx, "Cy", true))
	if c := <-changes; !c.Ends(ada.Player) {
		t.Errorf("banning told %+v", c)
	}
	Refused(s.Guest, api.Login, as("Cy", Password), api.ErrBanned)
	check(t, admin.Ban(ctx, "Cy", false))
	Must(ada, api.Me, api.None{})

	password, code, err := admin.ResetPassword(ctx, "Cy")
	check(t, err)
	Refused(ada, api.Me, api.None{}, api.ErrSignedOut)
	Must(s.Guest, api.Login, as("Cy", password))
	Must(s.Guest, api.Recover, byCode("Cy", code, Password))

	check(t, admin.SetRegistration(ctx, false))
	Refused(s.Guest, api.Register, as("Di", Password), api.ErrClosed)
	check(t, admin.SetRegistration(ctx, true))
	s.Register("Di")
}

func TestAPlayerDownloadsTheirDataAndDeletesIt(t *testing.T) {
	s := Start(t, server.Config{})
	s.Accounts.AddExport("extra", func(_ context.Context, id store.PlayerID) (any, error) { return id, nil })
	ada, changes := s.Register("Ada"), listen(s)
	var data struct {
		Account api.Account
		Extra   store.PlayerID
	}
	if check(t, json.Unmarshal(Must(ada, api.DownloadData, api.None{}), &data)); data.Account.Name != "Ada" ||
		data.Extra != ada.ID {
		t.Errorf("downloaded %+v", data)
	}
	Refused(ada, api.DeleteAccount, api.Proof{}, api.ErrWrongPassword)
	Must(ada, api.DeleteAccount, api.Proof{Password: Password})
	if c := <-changes; c.Kind != account.Deleted || !c.Ends(ada.Player) {
		t.Errorf("deleting told %+v", c)
	}
	if s.Register("Ada").ID == ada.ID {
		t.Error("the next Ada has the same ID")
	}
	Refused(ada, api.Me, api.None{}, api.ErrSignedOut)
}

func TestNoSecretIsStoredOrLogged(t *testing.T) {
	var log bytes.Buffer
	s := Start(t, server.Config{Log: &log, DB: SQLite})
	session := Must(s.Guest, api.Register, as("Ada Lovelace", Password))
	s.Stop()
	check(t, filepath.WalkDir(s.Data, func(file string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(file)
		log.Write(data)
		return err
	}))
	for text, want := range map[string]bool{
		"Ada Lovelace": true, "$argon2id$": true, Password: false, session.Token: false, session.Device: false,
		session.Recovery: false, strings.ReplaceAll(session.Recovery, "-", ""): false,
	} {
		if strings.Contains(log.String(), text) != want {
			t.Errorf("%q is there: %v", text, !want)
		}
	}
}

func TestTwoServersShareAFolder(t *testing.T) {
	first := Start(t, server.Config{})
	second := Start(t, server.Config{Data: first.Data})
	ada, changes := first.Register("Ada"), listen(first)
	Must(second.As(ada.Token), api.Logout, api.Leaving{})
	if c := <-changes; !c.Ends(ada.Player) {
		t.Errorf("the first server heard %+v", c)
	}
}

func TestEveryAvatarHasAPictureOfItsOwn(t *testing.T) {
	s := Start(t, server.Config{})
	ada, seen := s.Register("Ada"), map[string]bool{}
	for i := range api.Avatars {
		me := Must(ada, api.SetAvatar, api.Look{Avatar: i})
		file := s.Guest.Send(api.Get, api.AvatarPath(me.Avatar), nil, nil).Body
		picture, err := png.DecodeConfig(bytes.NewReader(file))
		if err != nil || picture.Width != 24 || picture.Height != 24 || seen[string(file)] {
			t.Errorf("avatar %d: %+v, %v", i, picture, err)
		}
		seen[string(file)] = true
	}
	Refused(ada, api.SetAvatar, api.Look{Avatar: api.Avatars}, api.ErrBadRequest)
	Refused(ada, api.SetAvatar, api.Look{Avatar: -1}, api.ErrBadRequest)
}

func TestAnExpiredLoginLosesItsConnectionsButCanLogInAgain(t *testing.T) {
	s := Start(t, server.Config{})
	ada := s.Register("Ada")
	window, elsewhere := ada.Listen(), logIn(s, "Ada")
	expire := func(tx store.Tx) error { return tx.RenewLogin(t.Context(), ada.Login, time.Now()) }
	check(t, s.DB.Write(t.Context(), expire))
	check(t, s.Accounts.EndExpired(t.Context()))
	if why := Hear(window, api.Goodbye); !why.Is(api.ErrSignedOut) {
		t.Errorf("it was closed with %v", why)
	}
	Must(elsewhere, api.Me, api.None{})
	Refused(ada, api.Me, api.None{}, api.ErrSignedOut)
	Must(ada, api.Login, as("Ada", Password))
}

func TestADeletedAccountCannotBeReadInTheFile(t *testing.T) {
	s := Start(t, server.Config{DB: SQLite})
	s.Register("Ada")
	Must(s.Register("Vanishing"), api.DeleteAccount, api.Proof{Password: Password})
	s.Stop()
	file, err := os.ReadFile(filepath.Join(s.Data, store.FileName))
	if check(t, err); !bytes.Contains(file, []byte("Ada")) || bytes.Contains(file, []byte("Vanishing")) {
		t.Error("the file has the wrong names")
	}
}
