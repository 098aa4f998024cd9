package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var moments = []cabinet.Moment{
	{Kind: sokoban.Pushed, Name: locale.T("A push", "推动箱子")},
	{Kind: sokoban.Solved, Tone: cabinet.Triumph, Name: locale.T("Solved", "完成")},
	{Kind: sokoban.Restarted, Tone: cabinet.Setback, Name: locale.T("A fresh start", "从头再来")},
}

var (
	stepNames    = [...]locale.Text{board.Left: {"←"}, board.Up: {"↑"}, board.Right: {"→"}, board.Down: {"↓"}}
	commandNames = map[sim.CommandKind]locale.Text{
		sokoban.WalkTo(0).Kind:    locale.T("Walk", "行走"),
		sokoban.PushTo(0, 0).Kind: locale.T("Push", "推动"),
		sokoban.Undo.Kind:         locale.T("Undo", "撤销"),
		sokoban.Redo.Kind:         locale.T("Redo", "重做"),
		sokoban.Restart.Kind:      locale.T("Reset", "重来"),
		sokoban.Help.Kind:         locale.T("Hint", "提示"),
	}
)

func commandName(command sim.Command) locale.Text {
	if command.Kind == sokoban.Step(0).Kind {
		return stepNames[command.A&3]
	}
	return commandNames[command.Kind]
}
