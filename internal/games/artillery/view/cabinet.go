// Package view is the look, sound and controls of Artillery.
//
// It reads states and events and never writes them. It knows no window, device or client.
package view

import (
	"embed"
	"fmt"
	"io/fs"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/edit"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed sounds/*.chip
var soundFiles embed.FS

//go:embed demo.gbr
var demoReplay []byte

var (
	wholeMapText = locale.T("Whole map", "查看全图")

	itemNames = [artillery.ItemKinds]locale.Text{
		artillery.Boost:  locale.T("More damage", "伤害提升"),
		artillery.Double: locale.T("Second shell", "追加一发"),
		artillery.Triple: locale.T("Three-way", "三向散射"),
		artillery.Heal:   locale.T("Heal", "治疗"),
		artillery.Carry:  locale.T("Fly there", "飞行传送"),
	}
	toolHints = [lookButton + 1]locale.Text{
		artillery.Boost:  locale.T("More damage for this turn", "本回合伤害提升"),
		artillery.Double: locale.T("A second shell; each is weaker", "追加一发炮弹，每发伤害降低"),
		artillery.Triple: locale.T("Three shells in a fan; each is weaker", "三向散射，每发伤害降低"),
		artillery.Heal:   locale.T("Heal now; only a few times a match", "立即治疗，每局次数有限"),
		artillery.Carry:  locale.T("Fly to where your shot lands", "飞到炮弹的落点"),
		lookButton:       locale.T("See the whole map, or come back", "查看全图，再按一次返回"),
	}
)

// Cabinet offers Artillery on the home screen.
func Cabinet(game *sim.Game) cabinet.Cabinet {
	sounds, err := fs.Sub(soundFiles, "sounds")
	if err != nil {
		panic(err)
	}
	aim, fire := locale.T("Aim", "瞄准"), locale.T("Fire", "发射")
	return cabinet.Cabinet{
		Title: locale.T("Artillery", "弹弹对战"),
		Game:  game,
		Goal: locale.T(
			"Take turns to lob shells. Mind the wind, and knock your rivals out or off the map.",
			"轮流发射炮弹。留意风向，把对手打倒，或者让他掉出地图。"),
		Modes: map[string]locale.Text{
			"duel": locale.T("Duel", "单挑"), "teams": locale.T("Teams", "组队"), "free": locale.T("Free for all", "混战"),
		},
		Difficulties: [...]locale.Text{
			sim.Easy:   locale.T("A gentle wind, and dots that show how your shot begins.", "风力较弱，并显示起始弹道。"),
			sim.Normal: locale.T("A fair wind. Only your last trail guides you.", "风力适中，只能参考上一发的弹道。"),
			sim.Hard:   locale.T("A strong wind that bends every shot.", "风力强劲，每一发都会被吹偏。"),
		},
		Actions: []locale.Text{fire, locale.T("Item", "选道具"), locale.T("Use it", "用道具")},
		Tips: []cabinet.Tip{
			{Name: aim, How: locale.T("Up and down, or the mouse", "上下键，或移动鼠标")},
			{Name: fire, How: locale.T("Hold for power, then let go", "按住蓄力，松开发射")},
			{Name: locale.T("Items", "道具"), How: locale.T("Keys 0 to 4; M for the map", "数字键 0 到 4；M 查看全图")},
		},
		TouchTips: []cabinet.Tip{
			{Name: aim, How: locale.T("Drag on the field", "在战场上拖动")},
			{Name: fire, How: locale.T("Hold FIRE, then let go", "按住“发射”蓄力，松开发射")},
			{Name: locale.T("Look", "观察"), How: locale.T("Drag on the small map", "在小地图上拖动")},
		},
		Deck:       cabinet.NoDeck,
		TakesTurns: true,
		LevelName:  levelName,
		Verdict:    verdict,
		Round:      partyRound,
		Demo:       demoReplay,
		Sounds:     sounds,
		Moments:    moments, CommandName: commandName,

		Achievements: achievements,
		DailyNote:    shotsLeft,

		NewView: newView,
		Editor:  edit.Kit(),
	}
}

func levelName(_ string, number int) locale.Text {
	return locale.T(fmt.Sprintf("Map %d", number), fmt.Sprintf("地图 %d", number))
}

func verdict(state sim.State, seat int) locale.Text {
	s := state.(*artillery.State)
	damage, accuracy := s.Fighters[seat].Damage, s.Accuracy(seat)
	return locale.T(
		fmt.Sprintf("%d damage, %d%% on target", damage, accuracy), fmt.Sprintf("伤害 %d，命中率 %d%%", damage, accuracy))
}
