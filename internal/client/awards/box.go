package awards

import (
	"embed"

	"gamebox/internal/cabinet"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// The deeds of the box, which stand for events in its own table.
const (
	Finished    sim.EventKind = iota // a match; it is of the game's id
	ProvedLevel                      // a level's test was won; the count is its seconds
	DailyGames                       // the count is how many are done on one day
	DailyStreak                      // the count is the days
	BeatGhost
	WonOnline // it is of the match's name
)

//go:embed badges.txt
var badges embed.FS

// Box is the achievements that are no one game's.
var Box = cabinet.Achievements{Badges: badges, List: []cabinet.Achievement{
	{
		ID: "all-six", Name: locale.T("The grand tour", "逛遍游戏厅"),
		How: locale.T("Play each of the six games to an end.", "六款游戏各完整玩一局。"),
		On:  Finished, Goal: 6, Part: subject,
	},
	{
		ID: "architect", Name: locale.T("Architect", "关卡设计师"),
		How: locale.T("In the editor, win a test that lasts 20 seconds.", "在编辑器中赢得一次至少 20 秒的试玩。"),
		On:  ProvedLevel, Goal: 20,
	},
	{
		ID: "ghost-beaten", Name: locale.T("Exorcist", "驱魔人"),
		How: locale.T("Beat a ghost that scored.", "战胜一个有成绩的幽灵。"),
		On:  BeatGhost,
	},
	{
		ID: "daily-first", Name: locale.T("A new day", "新的一天"),
		How: locale.T("Finish a daily challenge.", "完成一项每日挑战。"),
		On:  DailyGames,
	},
	{
		ID: "daily-six", Name: locale.T("A full day", "满载而归"), Medal: cabinet.Silver,
		How: locale.T("Finish all six challenges of one day.", "完成同一天的全部六项挑战。"),
		On:  DailyGames, Goal: 6,
	},
	{
		ID: "daily-week", Name: locale.T("On fire", "热度不减"), Medal: cabinet.Gold,
		How: locale.T("Keep up a daily streak for 7 days.", "连续 7 天完成每日挑战。"),
		On:  DailyStreak, Goal: 7,
	},
	{
		ID: "online-wins", Name: locale.T("Far and wide", "名扬四海"), Medal: cabinet.Silver,
		How: locale.T("Beat other people in 5 online matches.", "在 5 场联机对局中战胜其他玩家。"),
		On:  WonOnline, Goal: 5, Part: subject,
	},
}}

func subject(p *cabinet.Play) string { return p.Run }

// Did counts a deed of the box. Where deeds add up, each subject counts once.
func (b *Book) Did(deed sim.EventKind, subject string, count int) {
	for _, award := range Of(&Box) {
		if award.On == deed {
			b.note(award, &cabinet.Play{Run: subject}, count)
		}
	}
	b.Save()
}
