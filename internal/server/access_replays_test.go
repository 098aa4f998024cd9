package server_test

import (
	"gamebox/internal/api"
	"gamebox/internal/server/servertest"
)

var sharedReplayAccess = []access{
	calling(api.ShareReplay, forPlayers, func(s scene) api.File { return runOf(s, s.owner) }),
	calling(api.ListShared, forPlayers, nothing),
	calling(api.RemoveShared, outcomes{api.ErrSignedOut, api.ErrOthersReplay, api.ErrOthersReplay, api.ErrBanned},
		func(s scene) api.ReplayName {
			return api.ReplayName{ID: servertest.Must(s.owner, api.ShareReplay, runOf(s, s.owner)).ID}
		}),
}
