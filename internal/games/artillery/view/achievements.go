package view

import (
	"embed"
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/artillery"
	"gamebox/internal/locale"
)

//go:embed badges.txt
var badges embed.FS

var achievements = cabinet.Achievements{Badges: badges, List: []cabinet.Achievement{
	{
		ID: "splash", Name: locale.T("Splash!", "扑通！"),
		How: locale.T("Knock a rival into the water.", "把对手打落水中。"),
		On:  artillery.Defeated,
		Count: func(p *cabinet.Play) int {
			s := p.State.(*artillery.State)
			shot := int(s.Turn) == p.Seat && (s.Phase == artillery.Flying || s.Phase == artillery.Settling)
			return cabinet.If(shot && p.Value == int(artillery.Drowned) && s.Team(p.Source) != s.Team(p.Seat), 1)
		},
	},
	{
		ID: "menagerie", Name: locale.T("Menagerie", "动物总动员"), Medal: cabinet.Silver,
		How: locale.T("Win with each of the four characters.", "用四个角色各赢一局。"),
		On:  cabinet.MatchEnded, Goal: int(artillery.Characters),
		Part:  func(p *cabinet.Play) string { return strconv.Itoa(int(fighterOf(p).Character)) },
		Count: func(p *cabinet.Play) int { return cabinet.If(p.Won() && fighterOf(p).Hits > 0, 1) },
	},
	{
		ID: "dead-eye", Name: locale.T("Dead eye", "弹无虚发"), Medal: cabinet.Silver,
		How: locale.T("Win with four shots or more, and no miss.", "至少开四炮且全部命中，并获胜。"),
		On:  cabinet.MatchEnded, NotEasy: true,
		Count: func(p *cabinet.Play) int {
			f := fighterOf(p)
			return cabinet.If(p.Won() && f.Shots >= 4 && f.Hits == f.Shots, 1)
		},
	},
	{
		ID: "ace-duel", Name: locale.T("Outgunned the Ace", "力克王牌"), Medal: cabinet.Gold,
		How: locale.T("Beat an Ace bot in a duel.", "在单挑中战胜王牌电脑。"),
		On:  cabinet.MatchEnded, NotEasy: true,
		Count: func(p *cabinet.Play) int { return cabinet.If(p.Won() && p.Setup.Mode == artillery.Duel, p.Aces) },
	},
}}

func fighterOf(p *cabinet.Play) *artillery.Fighter {
	return &p.State.(*artillery.State).Fighters[p.Seat]
}
