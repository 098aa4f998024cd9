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
}
