package room

import (
	"testing"
	"time"

	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/server/journal"
	"gamebox/internal/sim"
)

func TestEveryGameIsRebuiltWithItsBotsAndSpectators(t *testing.T) {
	for _, game := range games.Playable {
		play(t, Limits{}, func(s *scene) {
			s.hub.games, s.hub.rules = games.Playable, protocol.RulesOf(games.Playable)
			ann := s.signedIn("ann").enter(protocol.Enter{Game: game.ID})
			mode, _ := game.ModeForTwo()
			ann.configure(func(settings *protocol.Settings) { settings.Mode = mode.ID })
			ann.do(&protocol.SetBot{Seat: 1, Bot: true, Skill: sim.Easy})
			s.connect("bob", "").enter(protocol.Enter{Code: ann.Room.Code, Watch: true})
			s.start(ann)

			r := s.hub.find(wanted{Code: ann.Room.Code})
			var records [][]byte
			var state, match string
			r.keeping.writer = new(journal.Journal).Begin("")
			r.do(func() {
				d := r.draft()
				records, state = append(records, encode(d.code)), d.state
				match = string(r.referee.Replay().Encode())
			})
			other := NewHub(Config{Games: games.Playable, Log: s.hub.log})
			other.cluster = &cluster{rebuilding: make(chan struct{}, 1)}
			rebuilt, _, err := other.rebuild(records)
			s.expect(err == nil && rebuilt.playing(), "%s to be rebuilt: %v", game.ID, err)
			s.expect(string(rebuilt.referee.Replay().Encode()) == match, "the same match of %s", game.ID)
			saved := rebuilt.state()
			saved.Epoch = 0
			s.expect(asJSON(saved) == state, "the room %s, not %s", state, asJSON(saved))
			rebuilt.restart(0)
			rebuilt.referee.Advance(time.Second)
			s.expect(rebuilt.referee.Replay().Log.Ticks > r.referee.Replay().Log.Ticks, "%s to go on", game.ID)
		})
	}
}
