// Package view is the look, sound and controls of Crates.
//
// It reads states and events and never writes them. It knows no window, device or client.
package view

import (
	"embed"
	"io/fs"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/edit"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed sounds/*.chip
var soundFiles embed.FS

//go:embed demo.gbr
var demoReplay []byte

// warningSwitch is the bit of the cabinet's one switch.
const warningSwitch = 1

// Cabinet offers Crates on the home screen.
func Cabinet(game *sim.Game) cabinet.Cabinet {
	sounds, err := fs.Sub(soundFiles, "sounds")
	if err != nil {
		panic(err)
	}
	walk, push, zoom := locale.T("Walk", "行走"), locale.T("Push", "推箱"), locale.T("Zoom", "缩放")
	drag := cabinet.Tip{Name: push, How: locale.T("Drag a crate to its place", "把箱子拖到想去的位置")}
	tips := []cabinet.Tip{
		{Name: walk, How: locale.T("Click a square", "点击一个格子")},
		drag,
		{Name: buttonNames[restartButton], How: locale.T("R, or hold Hint", "R 键，或按住“提示”")},
		{Name: zoom, How: locale.T("Wheel or + -; IJKL to pan", "滚轮或 + -；IJKL 平移")},
		{Name: locale.T("Tools", "工具"), How: locale.T("Pause to copy, paste, watch", "暂停后可复制、粘贴、看解法")},
	}
	touchTips := []cabinet.Tip{
		{Name: walk, How: locale.T("Swipe, or tap a square", "滑动，或点按一个格子")},
		drag,
		{Name: zoom, How: locale.T("Pinch; two fingers pan", "双指缩放和平移")},
	}
	return cabinet.Cabinet{
		Title: locale.T("Crates", "推箱子"),
		Game:  game,
		Goal: locale.T(
			"Push every crate onto a goal. You cannot pull, but you can always undo.",
			"把每个箱子都推到目标点上。只能推，不能拉，但随时可以撤销。"),
		Modes: map[string]locale.Text{
			sokoban.Classic: locale.T("Classic", "经典"),
			sokoban.Endless: locale.T("Endless", "无尽"),
			sokoban.Race:    locale.T("Race", "竞速"),
		},
		Difficulties: [...]locale.Text{
			sim.Easy:   locale.T("You cannot push a crate into a dead end.", "不会把箱子推进死角。"),
			sim.Normal: locale.T("A crate that is stuck for good is marked.", "会标出再也推不到目标点的箱子。"),
			sim.Hard:   locale.T("No warning when a crate is stuck.", "箱子卡死时没有提醒。"),
		},
		Actions:   []locale.Text{buttonNames[undoButton], buttonNames[redoButton], buttonNames[hintButton]},
		Tips:      tips,
		TouchTips: touchTips,
		Guides: map[string]cabinet.Guide{
			sokoban.Endless: {Difficulties: [...]locale.Text{
				sim.Easy:   locale.T("From two crates up, and no dead ends.", "从两个箱子起步，不会推进死角。"),
				sim.Normal: locale.T("From three crates up. Stuck ones are marked.", "从三个箱子起步，卡死时有提醒。"),
				sim.Hard:   locale.T("From four crates up, with no warnings.", "从四个箱子起步，卡死时没有提醒。"),
			}},
			sokoban.Race: {
				Goal: locale.T(
					"Be the first to push every crate onto a goal. You cannot pull, but you can undo.",
					"最先把所有箱子推到目标点的人获胜。只能推，不能拉，但可以撤销。"),
				Actions: buttonNames[:hintButton], Tips: tips[:2], TouchTips: touchTips,
			},
		},
		ScoreText: scoreText,
		Deck:      cabinet.NoDeck,
		Verdict:   verdict,
		Collects:  true,
		Switches:  []locale.Text{locale.T("Mark stuck crates", "标出卡死的箱子")},
		Round:     partyRound,
		Demo:      demoReplay,
		Sounds:    sounds,
		Moments:   moments, CommandName: commandName,

		Achievements: achievements,
		Lead:         lead,

		NewView: newView,
		Editor:  edit.Kit(),
	}
}

// Legend implements cabinet.View.
func (v *view) Legend() []cabinet.Sign {
	return []cabinet.Sign{
		{Sprite: v.art.crates[astray], Name: locale.T("Crate", "箱子")},
		{Sprite: v.art.goal[0], Name: locale.T("Goal", "目标点")},
		{Sprite: v.art.crates[home], Name: locale.T("On a goal", "已到位")},
		{Sprite: v.art.crates[stuck], Name: locale.T("Stuck", "已卡死")},
	}
}
