package view

import (
	"fmt"
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// battle is a match in which every player has just arrived.
func battle(t *testing.T, mode string, seats int) *match {
	t.Helper()
	m := newMatch(t, sim.Options{Mode: mode, Seats: seats}, cabinet.Silence{})
	for m.state.Tanks[0].Life != tank.Alive {
		m.step()
	}
	return m
}

// within is the quads of a frame that lie in a part of the screen.
func (m *match) within(s screen, r canvas.Rect) []canvas.Quad {
	return slices.DeleteFunc(m.picture(s), func(q canvas.Quad) bool { return !bounds(q).In(s.onDevice(r)) })
}

func TestEachEnemyPickupIsAnnouncedBesideTheField(t *testing.T) {
	m := battle(t, tank.Mode1990, 4)
	for kind := tank.EnemiesArmoured; kind <= tank.EnemyTookBoat; kind++ {
		if text := alertTexts[kind]; text[locale.English] == "" || text[locale.Chinese] == "" {
			t.Fatalf("event %d is worded %q", kind, text)
		}
		m.view.Update(m.state, []sim.Event{{Kind: kind, Source: tank.FirstEnemy}})
		m.view.effects.Clear()
		for _, s := range screens {
			inside := arrange(s.area, s.scale, 4, false).field.Inset(1, 1)
			for _, m.frame.Language = range languages {
				m.view.effects.alert.ticksLeft = 0
				quiet, field := m.picture(s), m.within(s, inside)
				m.view.effects.alert.ticksLeft = alertTicks / 2
				if slices.Equal(quiet, m.picture(s)) || !slices.Equal(field, m.within(s, inside)) {
					t.Fatalf("%s: event %d is not announced, or is drawn over the field", s.name, kind)
				}
			}
		}
		if m.view.effects.alert.text != alertTexts[kind] {
			t.Errorf("event %d raised %q", kind, m.view.effects.alert.text)
		}
	}
}

func TestWhatATankHasShowsOnIt(t *testing.T) {
	m, s := battle(t, tank.Mode1990, 1), screens[0]
	field := arrange(s.area, s.scale, 1, false).field
	for name, change := range map[string]func(player, enemy *tank.Tank){
		"a player's boat": func(player, _ *tank.Tank) { player.Boat = true },
		"a player's gun":  func(player, _ *tank.Tank) { player.Gun = true },
		"an enemy's boat": func(_, enemy *tank.Tank) { enemy.Boat = true },
		"an enemy's gun":  func(_, enemy *tank.Tank) { enemy.Gun = true },
		"an enemy's load": func(_, enemy *tank.Tank) { enemy.Carrier = true },
		"one more hit":    func(_, enemy *tank.Tank) { enemy.Hits++ },
	} {
		player, enemy := &m.state.Tanks[0], &m.state.Tanks[tank.FirstEnemy]
		*player = tank.Tank{X: 32, Y: 64, Life: tank.Alive}
		*enemy = tank.Tank{X: 64, Y: 64, Life: tank.Alive, Hits: 2}
		before := len(m.within(s, field))
		if change(player, enemy); len(m.within(s, field)) <= before {
			t.Errorf("%s does not show", name)
		}
	}
}

func TestTreesHideOnlyRivals(t *testing.T) {
	m, s := battle(t, tank.ModeVersus, 4), screens[0]
	field := arrange(s.area, s.scale, 4, true).field
	for seat := range m.state.Seats {
		m.state.Tanks[seat].ShieldTicks = 0
	}
	hider := &m.state.Tanks[3]
	m.state.Terrain.Fill(stages.Place{X: int(hider.X) / tank.TileSize, Y: int(hider.Y) / tank.TileSize}, stages.Trees)
	spectators := m.within(s, field)
	for own, sees := range []bool{false, false, true, true} {
		m.frame.Seats = make([]cabinet.Seat, 4)
		m.frame.Seats[own].Own = true
		if slices.Equal(spectators, m.within(s, field)) != sees {
			t.Errorf("seat %d sees seat 3 under the trees: %v", own, !sees)
		}
	}
}

func TestEveryRoundsEndFitsAndIsToldApart(t *testing.T) {
	for seats := 2; seats <= sim.MaxSeats; seats++ {
		m := battle(t, tank.ModeVersus, seats)
		m.state.PhaseTicks = 100
		for _, s := range screens {
			for _, m.state.Phase = range []tank.Phase{tank.Winning, tank.Tally, tank.Victory} {
				var shown [][]canvas.Quad
				for winner, rounds := range [][2]uint8{tank.Red: {1, 0}, tank.Blue: {0, 1}, tank.NoTeam: {}} {
					what := fmt.Sprintf("%s, %d seats, phase %d, winner %d", s.name, seats, m.state.Phase, winner)
					m.state.RoundWinner = uint8(winner)
					m.state.Teams[tank.Red].Rounds, m.state.Teams[tank.Blue].Rounds = rounds[0], rounds[1]
					m.draw(s)
					m.checkInside(t, what, s.onDevice(s.area))
					field := m.within(s, arrange(s.area, s.scale, seats, true).field)
					if slices.ContainsFunc(shown, func(q []canvas.Quad) bool { return slices.Equal(q, field) }) {
						t.Errorf("%s: it looks like another result", what)
					}
					shown = append(shown, field)
				}
			}
		}
	}
}

func TestTheVerdictIsFromTheSeatsSide(t *testing.T) {
	s := battle(t, tank.ModeVersus, 2).state
	s.Teams[tank.Red].Rounds, s.Teams[tank.Blue].Rounds, s.Players[1].Downed = 2, 1, 7
	if got := verdict(s, 1)[locale.English]; got != "Rounds 1-2, tanks destroyed: 7" {
		t.Errorf("blue is told %q", got)
	}
	if got := verdict(battle(t, tank.ModeClassic, 1).state, 0); got != (locale.Text{}) {
		t.Errorf("co-op is told %q", got)
	}
}

func TestTheNewModesDrawWithoutAllocating(t *testing.T) {
	for _, mode := range []string{tank.Mode1990, tank.ModeVersus} {
		m := battle(t, mode, 4)
		m.play(300)
		events := []sim.Event{{Kind: tank.PlayersFrozen}, {Kind: tank.LifeBorrowed, Value: 1}, {Kind: tank.TreesCut}}
		for _, s := range screens {
			if n := testing.AllocsPerRun(5, func() { m.view.Update(m.state, events); m.draw(s) }); n > 0 {
				t.Errorf("%s, %s: %v allocations a frame", mode, s.name, n)
			}
		}
	}
}

// BenchmarkFourIn1990 is Update and Draw in the busiest scene: four players and a full field, among trees.
func BenchmarkFourIn1990(b *testing.B) {
	m := newMatch(b, sim.Options{Mode: tank.Mode1990, Seats: 4, Stage: 49}, cabinet.Silence{})
	m.play(600)
	for b.Loop() {
		m.view.Update(m.state, nil)
		m.draw(screens[0])
	}
}

func TestTheCurtainNamesATeamOnlyIfEverybodyAtTheScreenIsOnIt(t *testing.T) {
	for own, want := range map[[4]bool]int{
		{true, true}: tank.Red, {3: true}: tank.Blue, {true, false, true}: tank.NoTeam, {}: tank.NoTeam,
	} {
		m := newMatch(t, sim.Options{Mode: tank.ModeVersus, Seats: 4}, cabinet.Silence{})
		m.frame.Seats = []cabinet.Seat{{Own: own[0]}, {Own: own[1]}, {Own: own[2]}, {Own: own[3]}}
		p := m.view.painter(m.canvas, m.state, &m.frame)
		if team, found := p.ownTeam(); found != (want != tank.NoTeam) || found && team != want {
			t.Errorf("own seats %v: team %d, %v", own, team, found)
		}
	}
}
