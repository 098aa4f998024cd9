package cli

import (
	"fmt"
	"strconv"
	"strings"

	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

type jsonFlag struct {
	JSON bool `help:"Print only JSON."`
}

// matchReport is the JSON of autoplay and replay verify.
type matchReport struct {
	Game       string      `json:"game"`
	Outcome    sim.Outcome `json:"outcome"` // the first seat's
	Ticks      int         `json:"ticks"`
	Scores     []int       `json:"scores"`
	Mode       string      `json:"mode"`
	Difficulty string      `json:"difficulty"`
	Seed       uint64      `json:"seed"`
}

// report prints how a match went. The lead begins the line, unless it is JSON.
func (f jsonFlag) report(env *Env, lead string, played *replay.Replay) error {
	r := matchReport{
		Game: played.Setup.Game, Mode: played.Setup.Mode, Difficulty: played.Setup.Difficulty.String(),
		Seed: played.Setup.Seed, Ticks: played.Log.Ticks,
		Outcome: played.Result.Outcome(0), Scores: played.Result.Scores(),
	}
	if f.JSON {
		return env.sayJSON(r)
	}
	scores := make([]string, len(r.Scores))
	for seat, score := range r.Scores {
		scores[seat] = strconv.Itoa(score)
	}
	return env.say("%s%s %s, %s, seed %d: %s after %s (%d ticks), with %s points",
		lead, r.Game, r.Mode, r.Difficulty, r.Seed, r.Outcome, clock(r.Ticks), r.Ticks, strings.Join(scores, " and "))
}

func clock(ticks int) string {
	seconds := ticks / sim.TicksPerSecond
	return fmt.Sprintf("%dm%02ds", seconds/60, seconds%60)
}
