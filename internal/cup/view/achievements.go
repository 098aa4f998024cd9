package view

import (
	"embed"

	"gamebox/internal/cabinet"
	"gamebox/internal/locale"
)

//go:embed badges.txt
var badges embed.FS

var achievements = cabinet.Achievements{Badges: badges, List: []cabinet.Achievement{
	{
		ID: "cup-winner", Name: locale.T("Top step", "登上领奖台"),
		How:   locale.T("Win a party cup.", "赢得一次派对杯。"),
		On:    cabinet.MatchEnded,
		Count: func(p *cabinet.Play) int { return cabinet.If(p.Won(), 1) },
	},
	{
		ID: "cup-aces", Name: locale.T("House of Aces", "王中王"), Medal: cabinet.Gold,
		How:   locale.T("Win a party cup against three Ace bots.", "战胜三名王牌电脑，赢得派对杯。"),
		On:    cabinet.MatchEnded,
		Count: func(p *cabinet.Play) int { return cabinet.If(p.Won() && p.Aces == 3, 1) },
	},
}}
