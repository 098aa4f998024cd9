package artillery

import "gamebox/internal/sim"

// An input means this, on the seat's own turn:
//
//   - Left and Right turn the fighter and then walk it, but not while it charges.
//   - X, if it is not 0, sets the angle: see AimAxis. While X is 0 the angle stays, and Up and Down adjust it.
//   - Y, if it is not 0, turns the fighter without walking: negative to the left. Left and Right come first.
//   - A, pressed during Aiming, charges; letting go fires. Aiming goes on while charging.
//
// While Picking, each press of Left or Right chooses another character, and a press of A confirms it.
const (
	// UseItem takes the Item in A. Using one again before the shot puts it back, unless it is Heal.
	UseItem = sim.FirstGameCommand + iota

	// Pick chooses the Character in A, and confirms it if B is not 0.
	Pick

	// Cancel ends a charge without a shot.
	Cancel
)

// AimAxis is the X that asks for an angle in degrees.
func AimAxis(angle int) int16 { return int16(min(max(angle, 0), MaxAngle) + 1) }
