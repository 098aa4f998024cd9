package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var moments = []cabinet.Moment{
	{Kind: sim.StageCleared, Tone: cabinet.Triumph, Name: locale.T("Stage clear", "过关")},
	{Kind: tank.RoundEnded, Tone: cabinet.Triumph, Name: locale.T("The round ends", "本局结束")},
	{Kind: tank.SuddenDeath, Tone: cabinet.Setback, Name: locale.T("Sudden death", "加时赛")},
	{Kind: tank.LifeGained, Tone: cabinet.Triumph, Name: locale.T("An extra life", "奖励一条命")},
	{Kind: tank.BaseDestroyed, Tone: cabinet.Setback, Name: locale.T("The base falls", "基地被毁")},
	{Kind: tank.TankDestroyed, If: ofPlayer, Tone: cabinet.Setback, Name: locale.T("A tank is lost", "坦克被击毁")},
}

func ofPlayer(event sim.Event) bool { return event.Source < tank.FirstEnemy }
