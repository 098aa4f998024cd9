package view

import (
	"fmt"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// The measures of a solve. One that had help has only the first, so it marks the level and sets no best.
const (
	helpFeat = iota
	movesFeat
	pushesFeat
)

var helpedText = locale.T("Solved with help", "借助提示过关")

// Feats implements cabinet.RecordKeeper.
func (v *view) Feats(state sim.State, seat int) []int {
	p := &state.(*sokoban.State).Players[seat]
	if p.Helped {
		return []int{helpFeat: 1}
	}
	return []int{movesFeat: p.Position.Moves, pushesFeat: p.Position.Pushes}
}

// Badge implements cabinet.RecordKeeper.
func (v *view) Badge(bests []int) cabinet.Sign {
	if len(bests) <= pushesFeat {
		return cabinet.Sign{Sprite: v.art.icons[hintButton], Name: helpedText}
	}
	return cabinet.Sign{Sprite: v.art.star, Name: counts(bests[movesFeat], bests[pushesFeat])}
}

// scoreText spares the player the points, which only stand for moves.
func scoreText(_ string, score int) locale.Text {
	if score == 0 {
		return locale.T("Not solved", "未完成")
	}
	return locale.T("Solved", "已完成")
}

func verdict(state sim.State, seat int) locale.Text {
	p := &state.(*sokoban.State).Players[seat]
	text := counts(p.Position.Moves, p.Position.Pushes)
	if p.Helped {
		return locale.T(text[0]+", with help", text[1]+"，用过提示")
	}
	return text
}

func counts(moves, pushes int) locale.Text {
	return locale.T(plural(moves, "move", "moves")+", "+plural(pushes, "push", "pushes"),
		fmt.Sprintf("%d 步，推 %d 次", moves, pushes))
}

func plural(n int, one, many string) string {
	if n == 1 {
		many = one
	}
	return fmt.Sprintf("%d %s", n, many)
}
