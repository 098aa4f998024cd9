package screens

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/cespare/xxhash/v2"

	"gamebox/internal/cabinet"
	"gamebox/internal/sim"
)

// levelKey goes by the board, so what is kept under it follows a level from file to file.
func (c *choices) levelKey(name string, level *sim.Level) string {
	return c.gameKey(fmt.Sprintf("%s/%016x/", name, xxhash.Sum64String(cmp.Or(level.Key, level.Text))))
}

// byLevel reports that the mode's scores mean nothing beside another level's, and so enter no table.
func (c *choices) byLevel() bool {
	_, keeps := c.pictures.(cabinet.RecordKeeper)
	return keeps && c.mode.Levels != sim.NoLevels
}

// bests are the player's lowest feats on a level, or nil.
func (c *choices) bests(a *App, level *sim.Level) (bests []int) {
	for key := c.levelKey("feat", level); ; {
		best, found := a.profile.Best(key + strconv.Itoa(len(bests)))
		if !found {
			return bests
		}
		bests = append(bests, best)
	}
}

func (c *choices) badge(a *App, level *sim.Level) (badge cabinet.Sign, earned bool) {
	if keeper, keeps := c.pictures.(cabinet.RecordKeeper); keeps {
		if bests := c.bests(a, level); bests != nil {
			return keeper.Badge(bests), true
		}
	}
	return badge, false
}

// soloLevel is the listed level that one person is playing alone by the usual rules, or nil.
func (p *progress) soloLevel() *sim.Level {
	levels := p.choices.allLevels()
	if !p.timed || p.setup.Seats > 1 || len(p.setup.Levels) != 1 || p.setup.FirstStage > len(levels) {
		return nil
	}
	return &levels[p.setup.FirstStage-1]
}

// enterFeats keeps what a won match achieved on its level.
func (p *progress) enterFeats(a *App, state sim.State) {
	keeper, keeps := p.choices.pictures.(cabinet.RecordKeeper)
	if level := p.soloLevel(); keeps && level != nil && state.Result().Outcome(0) == sim.Won {
		for i, feat := range keeper.Feats(state, 0) {
			a.profile.Improve(p.choices.levelKey("feat", level)+strconv.Itoa(i), feat)
		}
	}
}
