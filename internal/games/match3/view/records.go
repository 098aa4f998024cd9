package view

import (
	"fmt"

	"gamebox/internal/cabinet"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// A puzzle's feats. The lowest is kept, so both are negated.
const (
	starsFeat = iota
	scoreFeat
)

const mostStars = 3

var _ cabinet.RecordKeeper = (*view)(nil)

// Feats implements cabinet.RecordKeeper.
func (v *view) Feats(state sim.State, seat int) []int {
	s := state.(*match3.State)
	return []int{starsFeat: -s.Stars(), scoreFeat: -int(s.Boards[seat].Score)}
}

// Badge implements cabinet.RecordKeeper.
func (v *view) Badge(bests []int) cabinet.Sign {
	score := bestOf(bests, scoreFeat)
	return cabinet.Sign{
		Sprite: v.art.badge[effects.Clamp(bestOf(bests, starsFeat), 1, mostStars)-1],
		Name:   locale.T(fmt.Sprint("Best ", score), fmt.Sprint("最高 ", score)),
	}
}

func bestOf(bests []int, feat int) int {
	if feat >= len(bests) {
		return 0
	}
	return -bests[feat]
}

func verdict(state sim.State, seat int) locale.Text {
	s := state.(*match3.State)
	b := &s.Boards[seat]
	if stars := s.Stars(); stars == mostStars {
		return locale.T("All three stars!", "三星通关！")
	} else if stars > 0 {
		next := s.Level.Stars[stars-1]
		return locale.T(fmt.Sprintf("%d of 3 stars. The next is at %d.", stars, next),
			fmt.Sprintf("获得 %d 颗星，%d 分可再得一颗。", stars, next))
	}
	cascade := max(b.BestCascade, 1)
	return locale.T(fmt.Sprintf("Best cascade x%d, specials made %d", cascade, b.Made),
		fmt.Sprintf("最长连锁 x%d，特殊角色 %d 个", cascade, b.Made))
}
