package view

import (
	"embed"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/thunder"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed badges.txt
var badges embed.FS

var achievements = cabinet.Achievements{Badges: badges, List: []cabinet.Achievement{
	{
		ID: "giant-slayer", Name: locale.T("Giant slayer", "巨舰克星"),
		How:   locale.T("Clear a stage in Arcade.", "在街机模式中通过一关。"),
		On:    sim.StageCleared,
		Count: func(p *cabinet.Play) int { return cabinet.If(p.Setup.Mode == thunder.Arcade && aloft(shipOf(p)), 1) },
	},
	{
		ID: "last-instant", Name: locale.T("The last instant", "千钧一发"), Medal: cabinet.Silver,
		How:   locale.T("Undo a hit with a bomb.", "中弹瞬间用炸弹化险为夷。"),
		On:    thunder.Bombed,
		Count: func(p *cabinet.Play) int { return cabinet.If(p.Own(), p.Value) },
	},
	{
		ID: "chain", Name: locale.T("Chain reaction", "连锁反应"), Medal: cabinet.Silver,
		How: locale.T("Make a chain of 70 kills.", "达成 70 连击。"),
		On:  thunder.EnemyDestroyed, Goal: 70,
		Count: func(p *cabinet.Play) int { return int(shipOf(p).BestChain) },
	},
	{
		ID: "one-credit", Name: locale.T("One credit", "一币通关"), Medal: cabinet.Gold,
		How: locale.T("Clear all three stages of Arcade with no continue.", "不续关打通街机模式全部三关。"),
		On:  sim.StageCleared, Goal: 3, NotEasy: true,
		Count: func(p *cabinet.Play) int {
			s := p.State.(*thunder.State)
			unspent := int(s.Continues) == s.Rules.Ship.Continues
			return cabinet.If(unspent && s.Mode == thunder.Arcade && aloft(shipOf(p)), p.Source+1)
		},
	},
}}

func shipOf(p *cabinet.Play) *thunder.Ship { return &p.State.(*thunder.State).Ships[p.Seat] }
