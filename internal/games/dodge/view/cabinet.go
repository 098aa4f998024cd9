// Package view is the look, sound and controls of Sixty Seconds.
//
// It reads states and events and never writes them. It knows no window, device or client.
package view

import (
	"embed"
	"io/fs"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/dodge"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed sounds/*.chip
var soundFiles embed.FS

//go:embed demo.gbr
var demoReplay []byte

var (
	missileText = locale.T("Missile", "导弹")
	dragTip     = locale.T("Drag anywhere to fly", "在任意位置拖动来飞行")
	hitBoxTip   = cabinet.Tip{
		Name: locale.T("Hit box", "判定点"), How: locale.T("Just the dot on the plane", "只有机身中心的光点会中弹"),
	}
)

// Cabinet offers Sixty Seconds on the home screen.
func Cabinet(game *sim.Game) cabinet.Cabinet {
	sounds, err := fs.Sub(soundFiles, "sounds")
	if err != nil {
		panic(err)
	}
	return cabinet.Cabinet{
		Title: locale.T("Sixty Seconds", "坚持60秒"),
		Game:  game,
		Goal: locale.T(
			"You have no gun, and one hit ends it. Dodge for 60 seconds. A missile clears the bullets around you.",
			"你没有机枪，中一弹就结束。躲开子弹，坚持 60 秒。导弹能清除身边的子弹。"),
		Modes: map[string]locale.Text{
			dodge.Classic: locale.T("Classic", "经典"), dodge.LastStanding: locale.T("Last standing", "最后一人"),
		},
		Difficulties: [...]locale.Text{
			sim.Easy:   locale.T("Fewer and slower bullets, and five missiles.", "子弹更少更慢，有五枚导弹。"),
			sim.Normal: locale.T("The sky fills as the minute passes. Three missiles.", "子弹越来越密，有三枚导弹。"),
			sim.Hard:   locale.T("More and faster bullets, and two missiles.", "子弹更多更快，只有两枚导弹。"),
		},
		Actions: []locale.Text{missileText},
		Tips:    []cabinet.Tip{hitBoxTip},
		TouchTips: []cabinet.Tip{
			{Name: locale.T("Move", "移动"), How: dragTip},
			{Name: missileText, How: locale.T("Tap the round button", "点按圆形按钮")},
			hitBoxTip,
		},
		Deck:         cabinet.ButtonsOnly,
		QuickRetry:   true,
		ScoreText:    scoreText,
		Verdict:      verdict,
		Round:        partyRound,
		Demo:         demoReplay,
		Sounds:       sounds,
		Moments:      moments,
		Achievements: achievements,
		Lead:         lead,

		NewView: newView,
	}
}
