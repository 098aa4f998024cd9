// Package view is the look, sound and controls of Match Three.
//
// It reads states and events and never writes them. It knows no window, device or client.
package view

import (
	"embed"
	"io/fs"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/edit"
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
	raceGuide = cabinet.Guide{
		Goal: locale.T(
			"Swap two neighbours to line up three of a kind, and race to the flag. Bigger matches attack a rival.",
			"交换相邻的两个角色，三个相同的连成一线即可消除。先到终点者获胜，大消除能干扰对手。"),
		Difficulties: [...]locale.Text{
			sim.Easy:   locale.T("Attacks soon wear off.", "干扰很快消失。"),
			sim.Normal: locale.T("Big matches attack a rival.", "大消除能干扰对手。"),
			sim.Hard:   locale.T("Attacks last longer.", "干扰持续更久。"),
		},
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
			"交换相邻角色，三个相同的连成一线即可消除。连得更多生成特殊角色，连锁得分翻倍。"),
		Modes: map[string]locale.Text{
			match3.Timed: locale.T("Timed", "限时"), match3.Puzzle: locale.T("Puzzle", "闯关"),
			match3.Zen: locale.T("Zen", "休闲"), match3.Versus: locale.T("Versus", "对战"),
			match3.Teams: locale.T("Teams", "组队"),
		},
		Difficulties: [...]locale.Text{
			sim.Easy:   locale.T("Big matches win twice the time.", "大消除赢得双倍时间。"),
			sim.Normal: locale.T("90 seconds. Big matches win more.", "限时 90 秒，大消除能赢得时间。"),
			sim.Hard:   locale.T("Big matches win half the time.", "大消除赢得的时间减半。"),
		},
		Guides: map[string]cabinet.Guide{
			match3.Timed: {Ending: locale.T("Time's up!", "时间到！")},
			match3.Puzzle: {
				Goal: locale.T(
					"Swap two neighbours to line up three of a kind. Meet every goal before your moves run out.",
					"交换相邻的两个角色，三个相同的连成一线即可消除。在步数用完前达成所有目标。"),
				Difficulties: [...]locale.Text{
					sim.Easy:   locale.T("Five more moves.", "多五步。"),
					sim.Normal: locale.T("Spare moves score, towards three stars.", "剩余步数可加分，争取三颗星。"),
					sim.Hard:   locale.T("Three fewer moves.", "少三步。"),
				},
			},
			match3.Zen: {Ending: locale.T("Well played!", "玩得不错！"), Difficulties: [...]locale.Text{
				sim.Easy:   locale.T("No clock, and early hints.", "不限时，很快就有提示。"),
				sim.Normal: locale.T("No clock. Finish when you like.", "不限时，随时可以结束。"),
				sim.Hard:   locale.T("No clock, and late hints.", "不限时，提示来得晚。"),
			}},
			match3.Versus: raceGuide, match3.Teams: raceGuide,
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
		Deck:    cabinet.NoDeck,
		Verdict: verdict,
		Round:   partyRound,
		Demo:    demoReplay,
		Sounds:  sounds,
		Moments: moments, CommandName: commandName,

		Achievements: achievements,

		NewView: newView,
		Editor:  edit.Kit(),
	}
}
