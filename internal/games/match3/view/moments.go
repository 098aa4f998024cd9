package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/match3"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var moments = []cabinet.Moment{
	{Kind: match3.CascadeOver, If: ranDeep, Tone: cabinet.Triumph, Name: locale.T("A long cascade", "连续消除")},
	{Kind: match3.AttackHit, Name: locale.T("An attack lands", "攻击命中")},
	{Kind: match3.Shuffled, Name: locale.T("A shuffle", "重新洗牌")},
	{Kind: match3.Stopped, Tone: cabinet.Setback, Name: locale.T("Play stops", "对局结束")},
}

func ranDeep(event sim.Event) bool { return match3.Read(event).Cascade >= praisedCascade }

var commandNames = map[sim.CommandKind]locale.Text{
	match3.Swap:   locale.T("Swap", "交换"),
	match3.Finish: locale.T("Finish", "结束"),
}

func commandName(command sim.Command) locale.Text { return commandNames[command.Kind] }
