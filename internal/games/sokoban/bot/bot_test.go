package bot

import (
	"testing"

	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/levels"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var game = sokoban.NewGame(New)

// playOut gives each seat a bot, whose inputs land some ticks late.
func playOut(t *testing.T, s *sokoban.State, late int, skills ...sim.Difficulty) {
	t.Helper()
	var bots []sim.Bot
	for seat, skill := range skills {
		bots = append(bots, New(skill, seat, 1))
	}
	for queue := make([][sim.MaxSeats]sim.Input, late+1); !s.Over(); {
		if s.Tick() > 15*60*sim.TicksPerSecond {
			t.Fatalf("stage %d is not over", s.Stage)
		}
		for seat, bot := range bots {
			queue[(s.Tick()+late)%len(queue)][seat] = bot.Input(s)
		}
		s.Step(queue[s.Tick()%len(queue)][:len(bots)], nil)
	}
}

func TestEveryLevelIsRacedToTheEndInOrderOfSkill(t *testing.T) {
	long := []sim.RuleLine{{Key: "clock.chase_seconds", Value: 600}}
	for stage := range levels.BuiltIn() {
		options := sim.Options{Mode: sokoban.Race, Seats: 3, Stage: stage + 1, Overrides: long}
		s := simtest.Start[*sokoban.State](t, game, options)
		playOut(t, s, 0, sim.Hard, sim.Normal, sim.Easy)
		for seat, standing := range s.Result() {
			if standing.Place != seat+1 || standing.Score == 0 {
				t.Errorf("stage %d: %v", stage+1, s.Result())
			}
		}
	}
}

func TestABotUndoesALostPositionThatItTakesOver(t *testing.T) {
	random, lost := sim.Random(1), 0
	for stage := 5; stage <= 100; stage += 5 {
		s := simtest.Start[*sokoban.State](t, game, sim.Options{Stage: stage})
		for range 200 {
			s.Step([]sim.Input{{Command: sokoban.Step(board.Dir(random.Below(4)))}}, nil)
		}
		lost += min(len(s.Players[0].Stuck()), 1)
		if playOut(t, s, 0, sim.Hard); s.Result().Outcome(0) != sim.Won {
			t.Errorf("stage %d: %v", stage, s.Result())
		}
	}
	if lost < 10 {
		t.Errorf("only %d positions were plainly lost", lost)
	}
}

func TestLateInputsCostABotNoMove(t *testing.T) {
	var moves [2]string
	for i, late := range []int{0, 20} {
		s := simtest.Start[*sokoban.State](t, game, sim.Options{Stage: 40})
		playOut(t, s, late, sim.Hard)
		moves[i] = s.Players[0].Moves().String()
	}
	if moves[0] != moves[1] {
		t.Error(moves)
	}
}

func TestABotGivesUpALevelThatCannotBeSolved(t *testing.T) {
	s := simtest.Start[*sokoban.State](t, game, sim.Options{Levels: []sim.Level{{Text: "#####\n#$@.#\n#####"}}})
	if playOut(t, s, 0, sim.Hard); s.Result().Outcome(0) != sim.Lost {
		t.Error(s.Result())
	}
}
