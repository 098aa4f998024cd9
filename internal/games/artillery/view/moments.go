package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/artillery"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var moments = []cabinet.Moment{
	{Kind: artillery.Fired, Name: locale.T("A shot", "开炮")},
	{Kind: artillery.Hurt, Tone: cabinet.Triumph, Name: locale.T("A hit", "命中")},
	{Kind: artillery.Defeated, Tone: cabinet.Setback, Name: locale.T("A knockout", "被击倒")},
}

var commandNames = map[sim.CommandKind]locale.Text{
	artillery.UseItem: locale.T("Item", "道具"),
	artillery.Pick:    locale.T("Pick", "选角"),
	artillery.Cancel:  locale.T("Cancel", "取消"),
}

func commandName(command sim.Command) locale.Text { return commandNames[command.Kind] }
