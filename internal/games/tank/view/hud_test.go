package view

import (
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

func TestTheTallysRowsAddUpToTheScore(t *testing.T) {
	m := newMatch(t, sim.Options{Seats: 2, Seed: 1}, cabinet.Silence{})
	s := m.state
	for s.Phase != tank.Tally || !s.TallyProgress().Bonus {
		m.step()
	}
	for seat, player := range s.Players[:s.Seats] {
		rows := int(player.Items) * s.Rules.Item.Points
		for kind, kills := range player.Kills {
			rows += int(kills) * s.Rules.Kinds[kind].Points
		}
		if player.Bonus {
			rows += s.Rules.Stage.KillsBonus
		}
		if rows != s.StagePoints(seat) || rows != int(player.Score) {
			t.Errorf("seat %d: rows %d, total %d, score %d", seat, rows, s.StagePoints(seat), player.Score)
		}
	}
	for _, screen := range screens {
		before := m.picture(screen)
		if s.Players[1].Items++; slices.Equal(before, m.picture(screen)) {
			t.Errorf("%s: the tally does not show items", screen.name)
		}
	}
}

func TestTheHighScoreIsNeverBelowALiveScore(t *testing.T) {
	m := newMatch(t, sim.Options{Seats: 2}, cabinet.Silence{})
	m.frame.Seats, m.state.Players[1].Score = []cabinet.Seat{{Bot: true}, {Bot: true}}, 700
	p := m.view.painter(m.canvas, m.state, &m.frame)
	for _, m.frame.HighScore = range []int{0, 900} {
		if got := p.highScore(); got != max(m.frame.HighScore, 700) {
			t.Errorf("with %d to beat it shows %d", m.frame.HighScore, got)
		}
	}
}

func TestAStageWithNoNameLeavesNoRoomForOne(t *testing.T) {
	m := newMatch(t, sim.Options{}, cabinet.Silence{})
	m.play(200)
	for _, s := range screens {
		if arrange(s.area, s.scale, 1, false).stage.W == 0 {
			continue
		}
		m.state.Stage().Title = locale.T(" ", " ")
		blank := m.picture(s)
		if m.state.Stage().Title = (locale.Text{}); slices.Equal(blank, m.picture(s)) {
			t.Errorf("%s: it is laid out as if it had a blank name", s.name)
		}
	}
}
