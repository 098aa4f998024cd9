package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// The stars at which a player's weapon improves. MaxStars breaks steel.
const (
	fastShellStars  = 1
	extraShellStars = 2
)

func (s *State) spawnPlayer(seat int) {
	player := &s.Players[seat]
	t := Tank{Hits: 1, ShieldTicks: int16(s.Rules.Player.ShieldTicks), Boat: player.boat, Gun: player.gun}
	player.boat, player.gun = false, false
	s.spawn(seat, t, s.Stage().Starts[seat], s.Rules.Player.SpawnTicks)
}

func (s *State) loseLife(seat int) {
	player := &s.Players[seat]
	if !s.Versus {
		player.Lives--
	}
	if player.Lives > 0 {
		s.spawnPlayer(seat)
	}
}

func (s *State) gainLife(seat int) {
	s.Players[seat].Lives = min(s.Players[seat].Lives+1, maxLives)
}

func (s *State) score(seat, points int) {
	player, goal := &s.Players[seat], s.Rules.Player.ExtraLifeScore
	player.Score += int32(points)
	if goal > 0 && int(player.Score) >= goal && !player.extraLife && player.Lives > 0 {
		player.extraLife = true
		s.gainLife(seat)
		s.emitAt(LifeGained, seat, 0)
	}
}

func (s *State) movePlayers() {
	for n := range s.Seats {
		seat := s.inTurn(n)
		t := &s.Tanks[seat]
		if t.Life != Alive {
			continue
		}
		steps := t.steps(s.Rules.Player.Speed)
		if t.StunTicks > 0 {
			t.Moving = false
			continue
		}
		// Turning does not wait for a step, or the shortest tap could be missed.
		to, steered := steering(s.Players[seat].buttons)
		if steered && !s.skidding(t) {
			s.turn(t, to)
		}
		for range steps {
			s.stepPlayer(seat, steered)
		}
	}
}

// skidding reports whether the tank is in the first part of a slide, where steering is ignored.
func (s *State) skidding(t *Tank) bool {
	return t.Slide > 0 && int(t.Slide) > s.Rules.Ice.SlidePixels-s.Rules.Ice.LockedPixels
}

func (s *State) stepPlayer(seat int, steered bool) {
	t := &s.Tanks[seat]
	x, y := t.Centre()
	if lean := s.lean(t.Facing); s.Terrain[(y+lean)/TileSize][(x+lean)/TileSize] != stages.Ice {
		t.Slide = 0
	} else if steered && t.Slide == 0 && s.Rules.Ice.SlidePixels > 0 {
		t.Slide = int16(s.Rules.Ice.SlidePixels)
		s.emitAt(Slid, seat, 0)
	}
	sliding := s.skidding(t) || t.Slide > 0 && !steered
	if sliding {
		t.Slide--
	}
	t.Moving = (steered || sliding) && s.advance(t)
}

// Weapon is what a seat's stars give it: the shell's speed, and how many may be out at once.
func (s *State) Weapon(seat int) (speed, shells int) {
	rules, stars := &s.Rules.Player, s.Players[seat].Stars
	speed, shells = rules.ShellSpeed, rules.Shells
	if stars >= fastShellStars {
		speed = rules.StarShellSpeed
	}
	if stars >= extraShellStars {
		shells = rules.StarShells
	}
	return speed, shells
}

func (s *State) firePlayers() {
	for n := range s.Seats {
		seat := s.inTurn(n)
		player := &s.Players[seat]
		countDown(&player.refireTicks)
		if player.Lives == 0 && player.pressed.Has(sim.A) {
			s.borrowLife(seat)
		}
		wanted := player.pressed.Has(sim.A) || player.buttons.Has(sim.A) && player.refireTicks == 0
		if !wanted || s.Tanks[seat].Life != Alive {
			continue
		}
		if speed, shells := s.Weapon(seat); int(s.ShellsOut[seat]) < shells {
			s.fire(seat, speed, player.Stars == MaxStars)
			player.refireTicks = int16(s.Rules.Player.RefireTicks)
		}
	}
}

// CutsTrees reports whether a seat's shells clear the trees that they fly through.
func (s *State) CutsTrees(seat int) bool {
	needed := s.Rules.Player.CutterMight
	return s.Rules.Item.Extras && needed > 0 && int(s.Players[seat].Might) >= needed
}

func (s *State) gainMight(seat, might int) {
	if !s.Rules.Item.Extras || s.CutsTrees(seat) {
		return
	}
	s.Players[seat].Might = uint8(min(int(s.Players[seat].Might)+might, maxMight))
	if s.CutsTrees(seat) {
		s.emitAt(CutterGained, seat, 0)
	}
}

func (s *State) borrowLife(seat int) {
	if lender, found := s.Lender(seat); found {
		s.Players[lender].Lives--
		s.Players[seat].Lives++
		s.spawnPlayer(seat)
		s.emitAt(LifeBorrowed, seat, lender)
	}
}

// Lender is the partner that a seat with no lives left would take one from, by pressing fire.
func (s *State) Lender(seat int) (lender int, found bool) {
	player := &s.Players[seat]
	if !s.Rules.Player.BorrowsLives || player.Lives > 0 || player.left || s.Phase != Battle {
		return 0, false
	}
	most := int16(0)
	for partner := range s.Seats {
		spare := s.Players[partner].Lives - 1
		if s.Tanks[partner].Life == Dying {
			spare--
		}
		if spare > most {
			lender, most = partner, spare
		}
	}
	return lender, most > 0
}
