package view

import (
	"embed"
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed badges.txt
var badges embed.FS

var achievements = cabinet.Achievements{Badges: badges, List: []cabinet.Achievement{
	{
		ID: "line-held", Name: locale.T("The line holds", "守住防线"),
		How:   locale.T("Clear a stage.", "通过一关。"),
		On:    sim.StageCleared,
		Count: func(p *cabinet.Play) int { return cabinet.If(playerOf(p).Lives > 0, 1) },
	},
	{
		ID: "three-stars", Name: locale.T("Top gun", "满级火力"),
		How: locale.T("Raise your tank to three stars.", "把坦克升到三星。"),
		On:  tank.ItemTaken, Goal: tank.MaxStars,
		Count: func(p *cabinet.Play) int {
			s := p.State.(*tank.State)
			return cabinet.If(p.Own() && !s.Versus, int(playerOf(p).Stars))
		},
	},
	{
		ID: "no-scratch", Name: locale.T("Not a scratch", "毫发无伤"), Medal: cabinet.Silver,
		How: locale.T("Clear 5 different stages without losing a tank.", "不损失坦克通过 5 个不同的关卡。"),
		On:  sim.StageCleared, Goal: 5, NotEasy: true,
		Part: func(p *cabinet.Play) string { return strconv.Itoa(p.Setup.FirstStage + p.Source) },
		Count: func(p *cabinet.Play) int {
			return cabinet.If(playerOf(p).Lives > 0 && !p.Suffered(tank.TankDestroyed), 1)
		},
	},
	{
		ID: "long-march", Name: locale.T("The long march", "长驱直入"), Medal: cabinet.Gold,
		How: locale.T("Clear 10 stages in one game.", "一局之内连过 10 关。"),
		On:  sim.StageCleared, Goal: 10, NotEasy: true,
		Count: func(p *cabinet.Play) int { return cabinet.If(playerOf(p).Lives > 0, p.Source+1) },
	},
}}

func playerOf(p *cabinet.Play) *tank.Player { return &p.State.(*tank.State).Players[p.Seat] }
