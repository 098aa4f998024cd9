package tank

import "gamebox/internal/games/tank/stages"

// In versus two teams play rounds on one map, with no enemies and no count of lives. A destroyed tank is
// Dying, then Spawning for Rules.Player.SpawnTicks. A round runs Curtain, Battle, Winning (it is decided, and
// nothing more counts) and Tally (the score so far). After the last come Victory, even for a draw, and Finished.

// The teams. In the other modes every seat is Red.
const (
	Red = iota
	Blue
	NoTeam
)

// Team is one side of a versus match.
type Team struct {
	GuardTicks int16 // after a hit, its base cannot be harmed for this long
	Kills      int16 // rivals destroyed in this round
	BaseHits   uint8 // left before its base falls, out of Rules.Versus.BaseHits
	Rounds     uint8 // won
}

// RoundEnd is what decided a round.
type RoundEnd uint8

// The ends. When time is up the sounder base wins. If they are level there is sudden death,
// in which one hit destroys either; after that the most kills win, or the round is drawn.
const (
	ByBase RoundEnd = iota
	ByDamage
	ByKills
	ByForfeit
	Drawn
)

// TeamOf is a seat's team.
func (c *Campaign) TeamOf(seat int) int {
	if c.Versus && seat >= c.Seats/2 {
		return Blue
	}
	return Red
}

// Foes reports whether the tanks in two slots are against each other.
func (c *Campaign) Foes(a, b int) bool {
	if a >= FirstEnemy || b >= FirstEnemy {
		return min(a, b) < FirstEnemy
	}
	return c.TeamOf(a) != c.TeamOf(b)
}

// inTurn is the slot that acts nth on this tick. Whoever is first wins a tie, so in versus the teams take turns at it.
func (s *State) inTurn(n int) int {
	if !s.Versus || n >= s.Seats || (s.Tick()+int(s.toss))%2 == Red {
		return n
	}
	return (n + s.Seats/2) % s.Seats
}

// hostileTo reports whether a shell was fired by a team's foe.
func (s *State) hostileTo(sh *Shell, team int) bool {
	return !sh.byPlayer() || s.TeamOf(int(sh.Owner)) != team
}

// BaseOf is where a team's base is.
func (s *State) BaseOf(team int) stages.Place {
	if team == Blue {
		return s.Stage().BlueBase
	}
	return s.Stage().Base
}

// BaseStands reports whether a team's base is whole, in any mode.
func (s *State) BaseStands(team int) bool {
	if s.Versus {
		return s.Teams[team].BaseHits > 0
	}
	return !s.BaseDown
}

// RoundTicksLeft is what the round's clock shows. It starts again for sudden death.
func (s *State) RoundTicksLeft() int {
	end := s.Rules.Versus.RoundTicks
	if s.SuddenDeath {
		end += s.Rules.Versus.SuddenDeathTicks
	}
	return max(end-int(s.BattleTicks), 0)
}

// Leader is the team that has won more rounds, or NoTeam. From the Victory phase on, it is the winner.
func (s *State) Leader() int { return ahead(int(s.Teams[Red].Rounds), int(s.Teams[Blue].Rounds)) }

func ahead(red, blue int) int {
	switch {
	case red > blue:
		return Red
	case blue > red:
		return Blue
	}
	return NoTeam
}
