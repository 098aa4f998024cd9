package server_test

import (
	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server/gallery/gallerytest"
	"gamebox/internal/server/servertest"
)

// newLevel is one that no other scene has.
func newLevel(s scene) api.Publication {
	const longest = 90
	length := len(servertest.Must(s.Guest, api.ListLevels, api.LevelQuery{Limit: api.MaxLevelsListed}).Levels)
	return gallerytest.Publication(s.t, games.Sokoban, gallerytest.Corridor(s.t, games.Sokoban, longest-length), "Mine")
}

func ownersLevel(s scene) api.LevelID {
	return api.LevelID{ID: servertest.Must(s.owner, api.Publish, newLevel(s)).ID}
}

var galleryAccess = []access{
	calling(api.Publish, forPlayers, newLevel),
	calling(api.ListLevels, forAnyone, func(scene) api.LevelQuery { return api.LevelQuery{} }),
	calling(api.GetLevel, forAnyone, ownersLevel),
	calling(api.LikeLevel, forPlayers, ownersLevel),
	calling(api.UnlikeLevel, forPlayers, ownersLevel),
	calling(api.RemoveLevel, outcomes{api.ErrSignedOut, api.ErrOthersLevel, api.ErrOthersLevel, api.ErrBanned},
		ownersLevel),
}
