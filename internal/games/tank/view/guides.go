package view

import (
	"fmt"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var (
	modeNames = map[string]locale.Text{
		tank.ModeClassic: locale.T("Classic", "经典"),
		tank.Mode1990:    locale.T("1990", "1990 版"),
		tank.ModeVersus:  locale.T("Versus", "对战"),
	}

	actions = []locale.Text{locale.T("Fire", "开火")}
)

var guides = map[string]cabinet.Guide{
	tank.Mode1990: {
		Goal: locale.T(
			"Destroy every enemy and guard your base. In variants H to N they grab items too!",
			"消灭所有敌军，守住基地。在 H 至 N 版本中敌军也会抢道具，要先下手！"),
		Difficulties: [...]locale.Text{
			sim.Easy: locale.T(
				"Five lives, calmer enemies that come more slowly, and retries.", "五条命，敌人较弱且来得慢，失败可重来。"),
			sim.Normal: locale.T(
				"Three lives. Armoured enemies pour in and rush the base.", "三条命。装甲敌军蜂拥而至，直扑基地。"),
			sim.Hard: hardText,
		},
		Switch:  &cabinet.RuleSwitch{Label: locale.T("Boat and axe", "船和斧头"), Key: "item.extras"},
		Actions: actions,
		Tips: []cabinet.Tip{
			{Name: locale.T("Trees", "砍树"), How: locale.T("Stars and guns earn an axe", "多吃星星和手枪就能砍树")},
			{Name: locale.T("Out?", "借命"), How: locale.T("Fire borrows a friend's life", "没命时按开火向队友借")},
		},
	},
	tank.ModeVersus: {
		Goal: locale.T(
			"Wreck the other team's base before they wreck yours. The first to two rounds wins.",
			"抢先摧毁对方的基地。三局两胜。"),
		Difficulties: [...]locale.Text{
			sim.Easy:   locale.T("A base takes five hits.", "基地能挨五炮。"),
			sim.Normal: locale.T("A base takes three hits.", "基地能挨三炮。"),
			sim.Hard:   locale.T("A base falls to a single hit.", "基地一炮即毁。"),
		},
		Actions: actions,
		Tips: []cabinet.Tip{
			{Name: locale.T("Lives", "生命"), How: locale.T("You always come back", "被击毁后总能复活")},
			{Name: locale.T("Time up", "时间到"), How: locale.T("The sounder base wins", "基地更完好的一方获胜")},
		},
	},
}

var hardText = locale.T("Enemies find paths, take aim and dodge your shells.", "敌人会寻路、瞄准，还会躲避炮弹。")

var itemNames = [tank.ItemKinds]locale.Text{
	tank.Star:      locale.T("Better gun", "火力升级"),
	tank.Grenade:   locale.T("Blast all", "全屏爆破"),
	tank.Helmet:    locale.T("Shield", "无敌护盾"),
	tank.Clock:     locale.T("Freeze enemies", "冻结敌人"),
	tank.Shovel:    locale.T("Fortify base", "加固基地"),
	tank.ExtraLife: locale.T("Extra life", "生命加一"),
	tank.Gun:       locale.T("Gun and armour", "顶级火力加护甲"),
	tank.Boat:      locale.T("Cross water", "渡水"),
}

var versusItemNames = map[tank.ItemKind]locale.Text{
	tank.Grenade:   locale.T("Blast rivals", "炸毁对手"),
	tank.Clock:     locale.T("Freeze rivals", "冻结对手"),
	tank.ExtraLife: locale.T("Mend base", "修复基地"),
}

func itemName(kind tank.ItemKind, versus bool) locale.Text {
	if name, differs := versusItemNames[kind]; differs && versus {
		return name
	}
	return itemNames[kind]
}

// Legend implements cabinet.View.
func (v *view) Legend() []cabinet.Sign {
	base := cabinet.Sign{Sprite: v.art.base.whole[0], Name: locale.T("Your base", "你的基地")}
	return append([]cabinet.Sign{base}, v.LegendOf(tank.ModeClassic)[:tank.Gun]...)
}

// LegendOf implements cabinet.ModeLegend.
func (v *view) LegendOf(mode string) []cabinet.Sign {
	signs := make([]cabinet.Sign, tank.ItemKinds)
	for kind, picture := range v.art.items {
		signs[kind] = cabinet.Sign{Sprite: picture, Name: itemName(tank.ItemKind(kind), mode == tank.ModeVersus)}
	}
	return signs
}

func levelName(mode string, number int) locale.Text {
	if mode != tank.ModeVersus {
		return locale.Text{}
	}
	return locale.T(fmt.Sprintf("Map %d", number), fmt.Sprintf("地图 %d", number))
}
