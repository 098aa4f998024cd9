package views

import (
	"io/fs"
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/chip"
	"gamebox/internal/cup"
	"gamebox/internal/cup/cuptest"
	"gamebox/internal/games"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

// quickCup is the cup's cabinet, and a game whose cups show every round within so many ticks each.
func quickCup(ticks int) (*cabinet.Cabinet, *sim.Game) {
	cab, quick := Playable()[len(games.All)], cuptest.Quick(games.All, ticks)
	quick.New = cab.Game.New
	return &cab, quick
}

func TestEveryGameWordsItsRound(t *testing.T) {
	eachCabinet(t, func(t *testing.T, cab *cabinet.Cabinet) {
		for language, goal := range cab.Round.Goal {
			if goal == "" || len(cab.Round.Score[language]) > 20 {
				t.Errorf("the round is worded %+v", cab.Round)
			}
		}
	})
}

func TestTheCupIsShownInsideItsAreaWithEachGamesOwnSounds(t *testing.T) {
	cab, quick := quickCup(200)
	heard := ear{}
	for seats := 2; seats <= sim.MaxSeats; seats++ {
		newStand(cab, heard).watchBots(t, quick, sim.Options{Seats: seats, Seed: uint64(seats)})
	}
	delete(heard, "")
	for _, part := range Cabinets() {
		count := len(heard)
		for name := range heard {
			if score, its := strings.CutPrefix(name, part.Game.ID+"/"); its {
				if _, err := fs.Stat(part.Sounds, score+".chip"); err == nil {
					delete(heard, name)
				}
			}
		}
		if len(heard) == count {
			t.Errorf("%s was not heard", part.Game.ID)
		}
	}
	for name := range heard {
		text, err := fs.ReadFile(cab.Sounds, name+".chip")
		if err == nil {
			_, err = chip.Parse(string(text))
		}
		if err != nil {
			t.Errorf("the sound %s: %v", name, err)
		}
	}
}

func TestNoPhaseOfTheCupAllocatesOnceItShows(t *testing.T) {
	cab, quick := quickCup(200)
	s, state := newStand(cab, cabinet.Silence{}), simtest.Start[*cup.State](t, quick, sim.Options{Seats: 4})
	s.frame.Seats, s.frame.ShowControl = longNames[:], func(canvas.Rect, int, sim.Buttons) {}
	for inputs := make([]sim.Input, state.Seats); !state.Over(); state.Step(inputs, nil) {
		if state.TicksLeft != 2 {
			continue
		}
		if count := testing.AllocsPerRun(3, func() {
			s.view.Input(state, 0, cabinet.Hands{})
			// On a card Update plays the demo on, which grows as any match does.
			if state.Phase != cup.Card {
				s.view.Update(state, nil)
			}
			s.draw(screens[0], state)
		}); count > 0 {
			t.Errorf("%s, phase %d: %v allocations a frame", state.Round().Game.ID, state.Phase, count)
		}
	}
}
