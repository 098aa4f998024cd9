package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// livery is a paint that a player's tank can wear.
type livery uint8

// The first four are the seats' in co-op.
const (
	goldLivery livery = iota
	greenLivery
	blueLivery
	pinkLivery
	redLivery
	coralLivery
	skyLivery
	liveries
)

// look is a livery's sprites, by name, and its tones for the HUD.
type look struct {
	name              string
	dark, light, pale canvas.Color
}

var looks = [liveries]look{
	goldLivery:  {"gold", canvas.Gold[0], canvas.Gold[2], canvas.Gold[3]},
	greenLivery: {"green", canvas.Green[1], canvas.Green[3], canvas.Green[4]},
	blueLivery:  {"blue", canvas.Blue[1], canvas.Blue[3], canvas.Blue[4]},
	pinkLivery:  {"pink", canvas.Pink[0], canvas.Pink[2], canvas.Pink[3]},
	redLivery:   {"red", canvas.Red[1], canvas.Red[3], canvas.Red[4]},
	coralLivery: {"coral", canvas.Red[1], canvas.Red[4], canvas.Pink[3]},
	skyLivery:   {"sky", canvas.Blue[1], canvas.Blue[4], canvas.White},
}

var seatMarks = [sim.MaxSeats]string{"1P", "2P", "3P", "4P"}

// teams is how each side of versus looks and is spoken of. The last is for a draw.
var teams = [tank.NoTeam + 1]struct {
	liveries               [2]livery
	name, takesRound, wins locale.Text
}{
	tank.Red: {
		[2]livery{redLivery, coralLivery},
		locale.T("RED", "红队"), locale.T("RED'S ROUND", "红队得分"), locale.T("RED WINS!", "红队获胜"),
	},
	tank.Blue: {
		[2]livery{blueLivery, skyLivery},
		locale.T("BLUE", "蓝队"), locale.T("BLUE'S ROUND", "蓝队得分"), locale.T("BLUE WINS!", "蓝队获胜"),
	},
	tank.NoTeam: {takesRound: locale.T("ROUND DRAWN", "本局平手"), wins: locale.T("A DRAW", "不分胜负")},
}

func teamLook(team int) *look { return &looks[teams[team].liveries[0]] }

func liveryOf(s *tank.State, seat int) livery {
	if !s.Versus {
		return livery(seat)
	}
	team := s.TeamOf(seat)
	return teams[team].liveries[seat-team*(s.Seats/2)]
}

func (p *painter) look(seat int) *look { return &looks[liveryOf(p.state, seat)] }

func (p *painter) playerSprites(seat int) *facings {
	return &p.art.players[liveryOf(p.state, seat)][p.state.Players[seat].Stars]
}

// sides is how many teams have a base.
func sides(s *tank.State) int {
	if s.Versus {
		return len(s.Teams)
	}
	return 1
}

// friendly reports whether a seat is on the side of anyone at this screen. To a spectator every seat is.
func (p *painter) friendly(seat int) bool {
	watching := true
	for other := range p.state.Seats {
		if p.seat(other).Own {
			if p.state.TeamOf(other) == p.state.TeamOf(seat) {
				return true
			}
			watching = false
		}
	}
	return watching
}
