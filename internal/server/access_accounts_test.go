package server_test

import (
	"fmt"
	"sync/atomic"

	"gamebox/internal/api"
	"gamebox/internal/server/servertest"
)

var names atomic.Int64

func newName() string { return fmt.Sprint("player", names.Add(1)) }

var accountAccess = []access{
	calling(api.Register, forAnyone, func(scene) api.Credentials {
		return api.Credentials{Name: newName(), Password: servertest.Password}
	}),
	calling(api.Login, outcomes{api.ErrWrongPassword, api.ErrWrongPassword, api.ErrWrongPassword, api.ErrBanned},
		func(s scene) api.Credentials { return api.Credentials{Name: s.owner.Name, Password: "a wild guess"} }),
	calling(api.Me, forPlayers, nothing),
	calling(api.Recover, outcomes{api.ErrWrongCode, api.ErrWrongCode, api.ErrWrongCode, api.ErrBanned},
		func(s scene) api.Recovery { return api.Recovery{Name: s.owner.Name, Password: "a new password"} }),
	calling(api.Logout, forPlayers, func(scene) api.Leaving { return api.Leaving{Everywhere: true} }),
	calling(api.SetAvatar, forPlayers, func(scene) api.Look { return api.Look{Avatar: 3} }),
	calling(api.ChangePassword, forPlayers, func(scene) api.NewPassword {
		return api.NewPassword{Password: servertest.Password, NewPassword: "a new password"}
	}),
	calling(api.ReplaceCode, forPlayers, ownPassword),
	calling(api.DownloadData, forPlayers, nothing),
	calling(api.DeleteAccount, forPlayers, ownPassword),
}

func ownPassword(scene) api.Proof { return api.Proof{Password: servertest.Password} }
