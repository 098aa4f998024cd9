// Package view is the look, sound and controls of Match Three.
//
// It reads states and events and never writes them. It knows no window, device or client.
package view

import (
	"embed"
	"fmt"
	"io/fs"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/match3"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed sounds/*.chip
var soundFiles embed.FS

//go:embed demo.gbr
var demoReplay []byte

var (
	swapText = locale.T("Swap", "交换")
	pairTip  = cabinet.Tip{
		Name: locale.T("Combo", "组合"), How: locale.T("Swap two specials", "交换两个特殊角色"),
	}
)

// Cabinet offers Match Three on the home screen.
func Cabinet(game *sim.Game) cabinet.Cabinet {
	sounds, err := fs.Sub(soundFiles, "sounds")
	if err != nil {
		panic(err)
	}
	return cabinet.Cabinet{
		Title: locale.T("Match Three", "对对碰"),
		Game:  game,
		Goal: locale.T(
			"Swap two neighbours to line up three of a kind. "+
				"Bigger matches make specials, and cascades multiply the score.",
			"交换相邻的两个角色，三个相同的连成一线即可消除。连得更多会生成特殊角色，连锁让得分翻倍。"),
		Modes: map[string]locale.Text{
			match3.Timed: locale.T("Timed", "限时"), match3.Puzzle: locale.T("Puzzle", "闯关"),
			match3.Zen: locale.T("Zen", "休闲"), match3.Versus: locale.T("Versus", "对战"),
			match3.Teams: locale.T("Teams", "组队"),
		},
		Difficulties: [...]locale.Text{
			sim.Easy:   locale.T("More time won, five more moves, short attacks.", "奖励时间更多，多五步，干扰更短。"),
			sim.Normal: locale.T("Big matches win time, or attack a rival.", "大消除能赢得时间，或干扰对手。"),
			sim.Hard:   locale.T("Less time won, three fewer moves, long attacks.", "奖励时间更少，少三步，干扰更久。"),
		},
		Actions: []locale.Text{locale.T("Pick", "选中")},
		Tips: []cabinet.Tip{
			{Name: swapText, How: locale.T("Pick, then a direction", "选中后按方向")},
			{Name: locale.T("Mouse", "鼠标"), How: locale.T("Click two, or drag one", "点击两个，或拖动一个")},
			pairTip,
		},
		TouchTips: []cabinet.Tip{
			{Name: swapText, How: locale.T("Swipe one, or tap two", "滑动一个，或点按两个")},
			pairTip,
		},
		Deck:      cabinet.NoDeck,
		LevelName: levelName,
		Verdict:   verdict,
		Demo:      demoReplay,
		Sounds:    sounds,
		NewView:   newView,
	}
}

func levelName(_ string, number int) locale.Text {
	return locale.T(fmt.Sprint("Level ", number), fmt.Sprintf("第 %d 关", number))
}
