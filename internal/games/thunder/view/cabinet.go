// Package view is the look, sound and controls of Thunder.
//
// It reads states and events and never writes them. It knows no window, device or client.
// Inside the field everything is in the field's pixels; the HUD and announcements are in the frame's units.
package view

import (
	"embed"
	"fmt"
	"io/fs"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/thunder"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed sounds/*.chip
var soundFiles embed.FS

//go:embed demo.gbr
var demoReplay []byte

var title, fireName = locale.T("Thunder", "雷霆行动"), locale.T("Fire", "开火")

// Cabinet offers Thunder on the home screen.
func Cabinet(game *sim.Game) cabinet.Cabinet {
	sounds, err := fs.Sub(soundFiles, "sounds")
	if err != nil {
		panic(err)
	}
	beamTip := cabinet.Tip{Name: beamName, How: locale.T("Slows you, for tight gaps", "减速，便于穿过弹幕")}
	bombTip := cabinet.Tip{Name: bombName, How: locale.T("Saves you just after a hit", "中弹瞬间使用仍可保命")}
	return cabinet.Cabinet{
		Title: title,
		Game:  game,
		Goal: locale.T(
			"Fly from the sea to orbit and bring down three bosses. Only the dot at your ship's heart can be hit.",
			"从海面一路杀向太空，击落三个首领。只有战机中心的小点会中弹。"),
		Modes: map[string]locale.Text{
			thunder.Arcade:   locale.T("Arcade", "街机"),
			thunder.Practice: locale.T("Practice", "练习"),
			thunder.Pattern:  locale.T("Patterns", "弹幕"),
		},
		Difficulties: [...]locale.Text{
			sim.Easy:   locale.T("Thin, slow patterns. Your ship takes six hits.", "弹幕稀疏缓慢，战机可承受六次攻击。"),
			sim.Normal: locale.T("Full patterns. Your ship takes four hits.", "标准弹幕，战机可承受四次攻击。"),
			sim.Hard:   locale.T("Dense, fast patterns. Your ship takes three hits.", "弹幕又密又快，战机可承受三次攻击。"),
		},
		Actions: []locale.Text{fireName, beamName, bombName},
		Guides:  map[string]cabinet.Guide{thunder.Pattern: patternGuide},
		Tips:    []cabinet.Tip{beamTip, bombTip},
		TouchTips: []cabinet.Tip{
			{Name: locale.T("Drag", "拖动"), How: locale.T("Anywhere, to fly and fire", "任意位置，移动并自动开火")},
			beamTip, bombTip,
		},
		Deck:         cabinet.ButtonsOnly,
		LevelName:    levelName,
		Verdict:      verdict,
		Round:        partyRound,
		Demo:         demoReplay,
		Sounds:       sounds,
		Moments:      moments,
		Achievements: achievements,
		ClipWidth:    fieldWidth + 2*int(hudRoom.Column),
		ClipHeight:   fieldHeight,

		NewView: func(c *canvas.Canvas, sound cabinet.Sound) cabinet.View { return newView(game, c, sound) },
	}
}

var patternGuide = cabinet.Guide{
	Goal: locale.T(
		"Study one bullet pattern and learn to dodge it. Hits are only counted.",
		"观察一种弹幕，练习躲避。中弹只计数，不会坠机。"),
	Difficulties: [...]locale.Text{
		sim.Easy:   locale.T("The pattern starts at a low rank.", "弹幕从低难度开始。"),
		sim.Normal: locale.T("The pattern starts at a middle rank.", "弹幕从中等难度开始。"),
		sim.Hard:   locale.T("The pattern starts at the top rank.", "弹幕从最高难度开始。"),
	},
	Actions: []locale.Text{buttonNames[0], locale.T("Slow", "减速"), buttonNames[1]},
	Tips: []cabinet.Tip{
		{Name: fireName, How: locale.T("Pauses here", "在这里是暂停")},
		{Name: bombName, How: locale.T("Steps here", "在这里是单步")},
		{Name: rankName, How: rankKeys},
	},
	TouchTips: []cabinet.Tip{
		{Name: locale.T("Drag", "拖动"), How: locale.T("Anywhere, to fly", "任意位置，移动战机")},
		{Name: rankName, How: locale.T("Drag the slider", "拖动滑块")},
	},
}

// practiceParts names the levels that practice makes of each stage.
var practiceParts = [...]locale.Text{
	locale.T("Stage %d", "第 %d 关"), locale.T("Mid-boss %d", "中首领 %d"), locale.T("Boss %d", "首领 %d"),
}

func levelName(mode string, number int) locale.Text {
	var form locale.Text
	switch mode {
	case thunder.Practice:
		form, number = practiceParts[(number-1)%len(practiceParts)], (number-1)/len(practiceParts)+1
	case thunder.Pattern:
		form = locale.T("Pattern %d", "弹幕 %d")
	default:
		return form
	}
	return locale.T(fmt.Sprintf(form[0], number), fmt.Sprintf(form[1], number))
}

func verdict(state sim.State, seat int) locale.Text {
	s := state.(*thunder.State)
	ship := &s.Ships[seat]
	form, first := locale.T("Best chain %d, grazes %d", "最高连击 %d，擦弹 %d"), ship.BestChain
	if s.Mode == thunder.Pattern {
		form, first = locale.T("Hits %d, grazes %d", "中弹 %d，擦弹 %d"), ship.Hits
	}
	return locale.T(fmt.Sprintf(form[0], first, ship.Grazes), fmt.Sprintf(form[1], first, ship.Grazes))
}
