package server_test

import (
	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
)

var shortCourse = api.Course{Game: games.Dodge.ID}

func runOf(s scene, p servertest.Player) api.File {
	return rankingtest.Play(s.t, games.Dodge, rankingtest.Ticket(s.t, p, shortCourse), rankingtest.Idle).Encode()
}

var scoreAccess = []access{
	calling(api.StartRun, forPlayers, func(scene) api.Course { return shortCourse }),
	calling(api.SendRun, forPlayers, func(s scene) api.File { return runOf(s, s.caller) }),
	calling(api.SendRun, outcomes{api.ErrSignedOut, api.ErrOthersTicket, api.ErrOthersTicket, api.ErrBanned},
		func(s scene) api.File { return runOf(s, s.owner) }),
	calling(api.Leaderboard, forAnyone, func(scene) api.BoardQuery { return api.BoardQuery{Course: shortCourse} }),
	calling(api.GetDaily, forAnyone, func(scene) api.None { return api.None{} }),
	calling(api.GetReplay, forAnyone, func(s scene) api.ReplayName {
		servertest.Must(s.owner, api.SendRun, runOf(s, s.owner))
		board := servertest.Must(s.owner, api.Leaderboard, api.BoardQuery{Course: shortCourse})
		return api.ReplayName{ID: board.Own.ReplayID}
	}),
}
