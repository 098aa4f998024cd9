package view

import (
	"fmt"
	"strings"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Tools implements cabinet.Toolbox.
func (v *view) Tools(state sim.State) []cabinet.Tool {
	s := v.open(state)
	seat := max(v.layout.own, 0)
	level := strings.Join(s.Board.Rows(), "\n") + "\n"
	tools := []cabinet.Tool{{Label: locale.T("Copy the level", "复制关卡"), Copy: level}}
	if moves := s.Players[seat].Moves(); len(moves) > 0 {
		tools = append(tools, cabinet.Tool{Label: locale.T("Copy the moves", "复制步骤"), Copy: moves.String()})
	}
	if s.Phase != sokoban.Playing {
		return tools
	}
	if mayHelp(s) {
		tools = append(tools, cabinet.Tool{Label: locale.T("Solve it from here", "从这里自动求解"), Do: func() {
			v.coach.ask(s, true)
		}})
	}
	if mayHelp(s) && s.Solution != nil {
		tools = append(tools, cabinet.Tool{Label: locale.T("Watch its solution", "观看自带解法"), Do: func() {
			v.watch(0, s.Solution)
		}})
	}
	return append(tools, cabinet.Tool{Label: locale.T("Zoom in or out", "放大或缩小"), Do: v.seats[seat].toggle})
}

// Paste implements cabinet.Toolbox. Moves play from the start, unless they fit better from where the player stands.
func (v *view) Paste(state sim.State, text string) (taken bool) {
	s := v.open(state)
	moves, err := board.ParseMoves(strings.TrimPrefix(text, "\ufeff"))
	if err != nil || len(moves) == 0 {
		return false
	}
	if !mayHelp(s) {
		return true
	}
	start, here := s.Board.Start(), s.Players[0].Position.Clone()
	fromStart, fromHere := start.Play(moves), here.Play(moves)
	switch {
	case start.Won() || !here.Won() && len(fromStart) == len(moves):
		v.watch(0, fromStart)
	case here.Won() || len(fromHere) == len(moves):
		v.watch(len(s.Players[0].Moves()), fromHere)
	default:
		v.coach.task = resting
		v.coach.tell(locale.T(
			fmt.Sprintf("Those moves do not fit this level: move %d is blocked.", len(fromStart)+1),
			fmt.Sprintf("这些步骤不适用于本关：第 %d 步走不通。", len(fromStart)+1)))
	}
	return true
}
