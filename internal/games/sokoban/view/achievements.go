package view

import (
	"embed"
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/locale"
)

//go:embed badges.txt
var badges embed.FS

var achievements = cabinet.Achievements{Badges: badges, List: []cabinet.Achievement{
	{
		ID: "first-crate", Name: locale.T("First shift", "初次上工"),
		How:   locale.T("Solve a level.", "完成一关。"),
		On:    sokoban.Solved,
		Count: func(p *cabinet.Play) int { return cabinet.If(p.Own(), 1) },
	},
	{
		ID: "by-the-book", Name: locale.T("By the book", "一步不多"), Medal: cabinet.Silver,
		How: locale.T("From level 20 on, match a solution's moves.", "在第 20 关及以后，步数不多于参考解。"),
		On:  sokoban.Solved,
		Count: func(p *cabinet.Play) int {
			s := p.State.(*sokoban.State)
			matched := s.Players[p.Seat].Position.Moves <= len(s.Solution)
			return cabinet.If(solvedListed(p) && s.Stage >= 20 && matched, 1)
		},
	},
	{
		ID: "overtime", Name: locale.T("Overtime", "加班加点"), Medal: cabinet.Silver,
		How: locale.T("Solve 10 levels of Endless.", "在无尽模式中完成 10 关。"),
		On:  sokoban.Solved, Goal: 10, NotEasy: true,
		Part:  func(p *cabinet.Play) string { return strconv.FormatUint(p.Setup.Seed, 36) },
		Count: func(p *cabinet.Play) int { return cabinet.If(p.Setup.Mode == sokoban.Endless, 1) },
	},
	{
		ID: "foreman", Name: locale.T("Foreman", "仓库主管"), Medal: cabinet.Gold,
		How: locale.T("Solve 50 different built-in levels.", "完成 50 个不同的内置关卡。"),
		On:  sokoban.Solved, Goal: 50,
		Part:  func(p *cabinet.Play) string { return strconv.Itoa(p.Setup.FirstStage) },
		Count: func(p *cabinet.Play) int { return cabinet.If(solvedListed(p), 1) },
	},
}}

func solvedListed(p *cabinet.Play) bool { return p.Own() && p.Setup.Mode != sokoban.Endless }
