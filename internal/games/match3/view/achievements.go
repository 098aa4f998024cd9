package view

import (
	"embed"
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/match3"
	"gamebox/internal/locale"
)

//go:embed badges.txt
var badges embed.FS

var achievements = cabinet.Achievements{Badges: badges, List: []cabinet.Achievement{
	{
		ID: "fireworks", Name: locale.T("Fireworks", "烟花绽放"),
		How: locale.T("Swap two specials with each other.", "交换两个特殊方块。"),
		On:  match3.Swept,
		Count: func(p *cabinet.Play) int {
			h := match3.Read(p.Event)
			return cabinet.If(h.Seat == p.Seat && h.Shape >= match3.Cross, 1)
		},
	},
	{
		ID: "avalanche", Name: locale.T("Avalanche", "雪崩"), Medal: cabinet.Silver,
		How: locale.T("Set off a cascade 8 deep.", "触发 8 连消。"),
		On:  match3.CascadeOver, Goal: 8,
		Count: func(p *cabinet.Play) int {
			h := match3.Read(p.Event)
			return cabinet.If(h.Seat == p.Seat, h.Cascade)
		},
	},
	{
		ID: "stargazer", Name: locale.T("Stargazer", "摘星者"), Medal: cabinet.Silver,
		How: locale.T("Earn three stars in 8 different puzzles.", "在 8 个不同的谜题中获得三星。"),
		On:  match3.Ended, Goal: 8,
		Part:  func(p *cabinet.Play) string { return strconv.Itoa(p.Setup.FirstStage) },
		Count: func(p *cabinet.Play) int { return cabinet.If(p.State.(*match3.State).Stars() == 3, 1) },
	},
	{
		ID: "high-roller", Name: locale.T("High roller", "高分达人"), Medal: cabinet.Gold,
		How: locale.T("Score 20000 in a timed game.", "在计时模式中获得 20000 分。"),
		On:  match3.Ended, Goal: 20000, NotEasy: true,
		Count: func(p *cabinet.Play) int {
			return cabinet.If(p.Setup.Mode == match3.Timed, p.State.Result()[p.Seat].Score)
		},
	},
}}
