package view

import (
	"embed"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/dodge"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed badges.txt
var badges embed.FS

var achievements = cabinet.Achievements{Badges: badges, List: []cabinet.Achievement{
	{
		ID: "halfway", Name: locale.T("Halfway there", "半程"),
		How: locale.T("Fly for 30 seconds.", "坚持 30 秒。"),
		On:  dodge.TenSeconds, Goal: 30,
		Count: func(p *cabinet.Play) int { return secondsFlown(p) },
	},
	{
		ID: "close-shave", Name: locale.T("Close shave", "擦肩而过"), Medal: cabinet.Silver,
		How: locale.T("Have 20 near misses in one flight.", "一局之内擦弹 20 次。"),
		On:  dodge.NearMiss, Goal: 20,
		Count: func(p *cabinet.Play) int { return int(planeOf(p).NearMisses) },
	},
	{
		ID: "full-minute", Name: locale.T("The full minute", "整整一分钟"), Medal: cabinet.Silver,
		How: locale.T("Fly for 60 seconds.", "坚持 60 秒。"),
		On:  dodge.GoalReached, NotEasy: true,
		Count: func(p *cabinet.Play) int { return cabinet.If(!planeOf(p).Down, 1) },
	},
	{
		ID: "unarmed", Name: locale.T("Unarmed", "赤手空拳"), Medal: cabinet.Gold,
		How: locale.T("Fly for 60 seconds and fire no missile.", "不发射导弹坚持 60 秒。"),
		On:  dodge.GoalReached, NotEasy: true,
		Count: func(p *cabinet.Play) int {
			return cabinet.If(!planeOf(p).Down && !p.Suffered(dodge.MissileFired), 1)
		},
	},
}}

func planeOf(p *cabinet.Play) *dodge.Plane { return &p.State.(*dodge.State).Planes[p.Seat] }

func secondsFlown(p *cabinet.Play) int { return int(planeOf(p).Ticks) / sim.TicksPerSecond }
