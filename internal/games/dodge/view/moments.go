package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/dodge"
	"gamebox/internal/locale"
)

var moments = []cabinet.Moment{
	{Kind: dodge.MissileFired, Name: locale.T("A missile", "发射导弹")},
	{Kind: dodge.GoalReached, Tone: cabinet.Triumph, Name: locale.T("Sixty seconds", "坚持了 60 秒")},
	{Kind: dodge.PlaneDown, Tone: cabinet.Setback, Name: locale.T("Shot down", "被击落")},
}
