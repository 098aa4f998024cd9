package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/thunder"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var moments = []cabinet.Moment{
	{Kind: thunder.PhaseBegan, If: warnsOfBoss, Name: locale.T("A boss nears", "首领来袭")},
	{Kind: thunder.Bombed, Name: locale.T("A bomb", "投下炸弹")},
	{Kind: thunder.BossFalling, Tone: cabinet.Triumph, Name: locale.T("A boss falls", "击落首领")},
	{Kind: thunder.ShipHurt, Tone: cabinet.Setback, Name: locale.T("A ship is hit", "战机中弹")},
	{Kind: thunder.ShipDown, Tone: cabinet.Setback, Name: locale.T("A ship is lost", "战机坠毁")},
}

func warnsOfBoss(event sim.Event) bool { return event.Source == int(thunder.Warning) }
