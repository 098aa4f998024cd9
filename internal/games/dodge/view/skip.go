package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/effects"
	"gamebox/internal/games/dodge"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// A press sooner after the hit than this was meant for a missile.
const lateMissileTicks = 15

// skip lets players who are out go to the result, past the explosion or the bots that fly on.
type skip struct {
	offered, taken bool
	firing         [sim.MaxSeats]bool
}

// Skipping implements cabinet.Skipper.
func (v *view) Skipping() bool { return v.skip.taken }

// follow offers it once nobody at this screen has anything left to do. Online there are others to wait for.
func (k *skip) follow(s *dodge.State, frame *cabinet.Frame) {
	decided := s.Phase == dodge.Ending && s.PhaseTicks >= lateMissileTicks
	k.offered = false
	for seat, who := range frame.Seats {
		if who.Own {
			if k.offered = !frame.Tagged && (decided || s.Planes[seat].DownTicks >= lateMissileTicks); !k.offered {
				return
			}
		}
	}
}

// listen takes a new press or touch, so that a thumb left down skips nothing.
func (k *skip) listen(seat int, hands cabinet.Hands) {
	firing := hands.Held.Has(dodge.MissileButton)
	touched := slices.ContainsFunc(hands.Pointers, func(p cabinet.Pointer) bool { return p.Began })
	k.taken = k.taken || k.offered && (touched || firing && !k.firing[seat])
	k.firing[seat] = firing
}

func (p *painter) offerSkip() {
	if !p.skip.offered || p.skip.taken || p.state.Phase != dodge.Flying {
		return
	}
	how := locale.T("Press Missile to skip to the result", "按导弹键直接看结果")
	if p.Frame.Device == cabinet.Touch {
		how = locale.T("Tap to skip to the result", "点按屏幕直接看结果")
	}
	p.Text(p.Say(how), fieldMiddle.X, fieldSize-40, effects.Outlined(gold, 1))
}
