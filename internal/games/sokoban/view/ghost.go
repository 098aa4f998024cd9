package view

import (
	"fmt"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// ghostGlide is the share of the way to its square that a ghost covers in a tick.
const ghostGlide = 0.3

func (v *view) followGhost() {
	s, racing := v.Ghost.State.(*sokoban.State)
	if !racing {
		return
	}
	to := middle(s.Board, s.Players[v.Ghost.Seat].Position.Player)
	if v.ghostAt == (point{}) {
		v.ghostAt = to
	}
	v.ghostAt = v.ghostAt.Times(1 - ghostGlide).Plus(to.Times(ghostGlide))
}

// ghost draws the keeper of a run that is being raced. Its crates would only confuse the player's own.
func (p *painter) ghost(t *seat) {
	s, racing := p.Ghost.State.(*sokoban.State)
	if !racing || t.number != p.Ghost.Seat || p.ghostAt == (point{}) {
		return
	}
	player, frames := &s.Players[t.number], p.art.keepers[t.number]
	sprite := frames[firstFrames[player.Facing]]
	if player.Solved() {
		sprite = frames[cheering]
	} else if player.Facing == board.Left {
		sprite = sprite.Flipped()
	}
	p.Moving(&sprite, p.ghostAt.X, p.ghostAt.Y-4.5, cabinet.GhostTint)
}

// lead is the moves that are left of the ghost's, since the fewer win, however long they take.
func lead(own sim.State, ghost cabinet.Ghost) cabinet.Lead {
	s := own.(*sokoban.State)
	if ghost.Final.Score == 0 {
		return cabinet.Lead{Text: locale.T("did not solve it", "未能过关")}
	}
	spare := s.Rules.SolvedPoints - ghost.Final.Score - s.Players[ghost.Seat].Position.Moves
	moves := plural(sim.Abs(spare), "move", "moves")
	if spare < 0 {
		return cabinet.Lead{Ahead: spare, Text: locale.T(moves+" over", fmt.Sprintf("超出 %d 步", -spare))}
	}
	return cabinet.Lead{Ahead: spare, Text: locale.T(moves+" in hand", fmt.Sprintf("还剩 %d 步", spare))}
}
