package screens

import (
	"fmt"
	"slices"
	"time"

	"github.com/cespare/xxhash/v2"

	"gamebox/internal/client/profile"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// progress writes what a match achieves into the profile. Bots alone achieve nothing, changed
// rules set no record, and only the built-in levels open stages and enter the high scores.
type progress struct {
	choices *choices
	setup   sim.Setup
	humans  []int
	run     string // names the match, in however many sittings it is played

	timed, ranked bool
	assisted      bool // so far
	stage         int  // under way
	highScore     int
	bestTicks     []int // as they stood before the match
	bests         []int // likewise, of a RecordKeeper
	ranks         []int // by seat, once the scores are entered
}

func newProgress(a *App, c *choices, setup sim.Setup, humans []int) *progress {
	p := &progress{choices: c, setup: setup, humans: humans, stage: setup.FirstStage}
	p.timed = len(humans) > 0 && len(c.overrides) == 0 && !c.cab.Game.Composed()
	p.ranked = p.timed && c.levels == nil
	if scores := a.profile.Scores(p.board()); p.ranked && len(scores) > 0 {
		p.highScore = scores[0].Points
	}
	for i := 0; p.timed && i < len(setup.Levels); i++ {
		best, _ := a.profile.Best(p.timeKey(i))
		p.bestTicks = append(p.bestTicks, best)
	}
	if level := p.soloLevel(); level != nil {
		p.bests = c.bests(a, level)
	}
	return p
}

func furthestKey(game, mode string) string { return game + "/" + mode + "/furthest" }

// boardKey names a table of high scores.
func boardKey(game, mode string, difficulty sim.Difficulty, seats int) string {
	return fmt.Sprintf("%s/%s/%s/%d", game, mode, difficulty, seats)
}

func (p *progress) board() string {
	return boardKey(p.setup.Game, p.setup.Mode, p.setup.Difficulty, p.setup.Seats)
}

// timeKey goes by a level's content, so a best time follows it from file to file.
func (p *progress) timeKey(level int) string {
	return fmt.Sprintf("%s/%016x", p.board(), xxhash.Sum64String(p.setup.Levels[level]))
}

func (p *progress) follow(a *App, events []sim.Event) {
	for _, event := range events {
		if p.ranked {
			a.openLevel(p.choices.cab.Game, &p.setup, event)
		}
		switch event.Kind {
		case sim.StageBegan:
			p.stage = p.setup.FirstStage + event.Source
			p.offer(a, p.stage)
		case sim.StageCleared:
			if p.timed && !p.assisted {
				a.profile.Improve(p.timeKey(event.Source), event.Value)
			}
			if next := p.setup.FirstStage + event.Source + 1; event.Source+1 < len(p.setup.Levels) {
				p.offer(a, next)
			}
		}
	}
}

// openLevel opens the built-in level that an event reaches, if any.
func (a *App) openLevel(game *sim.Game, setup *sim.Setup, event sim.Event) {
	switch {
	case event.Kind == sim.LevelOpened:
		a.profile.Reach(furthestKey(game.ID, game.Modes[event.Source].ID), event.Value)
	case event.Kind == sim.StageBegan:
		a.profile.Reach(furthestKey(game.ID, setup.Mode), setup.FirstStage+event.Source)
	case event.Kind == sim.StageCleared && event.Source+1 < len(setup.Levels):
		a.profile.Reach(furthestKey(game.ID, setup.Mode), setup.FirstStage+event.Source+1)
	}
}

func (p *progress) offer(a *App, stage int) {
	if p.timed {
		p.choices.offer(a, stage)
	}
}

// enterScores enters each person's score, once, and returns each seat's rank, or 0.
func (p *progress) enterScores(a *App, match *replay.Replay) []int {
	if p.ranks != nil {
		return p.ranks
	}
	result := match.Result
	p.ranks = make([]int, len(result))
	// The best goes first, so that a later entry cannot change an earlier one's rank.
	for _, seat := range bestFirst(p.humans, result) {
		if p.ranked && !p.choices.byLevel() && !match.Assisted && result[seat].Score > 0 {
			score := profile.Score{Points: result[seat].Score, Stage: p.stage, When: time.Now()}
			score.Run = fmt.Sprint(p.run, "/", seat)
			p.ranks[seat] = a.profile.AddScore(p.board(), score)
		}
	}
	return p.ranks
}

func bestFirst(seats []int, result sim.Result) []int {
	return slices.SortedFunc(slices.Values(seats), func(a, b int) int { return result[b].Score - result[a].Score })
}
