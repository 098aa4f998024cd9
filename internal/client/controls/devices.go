// Package controls turns keys, pads, fingers and the mouse into what menus and games ask for.
//
// It is handed a snapshot of the devices each tick, and knows no window and no game.
package controls

import "gamebox/internal/sim"

// Key is a key's position, named for what a US keyboard has there: "W", "ArrowUp", "Comma".
type Key string

// Devices is what the player is doing in one tick. A tap shorter than a tick counts as held in that tick.
type Devices struct {
	Keys    []Key // held
	Pressed []Key // of those, the ones that went down in this tick
	Pads    []Pad

	Pointers       []Pointer // fingers, and the mouse while its button is down
	MouseX, MouseY float32   // in device pixels
	Wheel          float32   // notches, positive away from the player

	Unfocused bool // the window is in the background, or was since the last tick
}

// Pad is a gamepad.
type Pad struct {
	ID             int
	Buttons        sim.Buttons // the cross, and south, east and west as A, B and C
	Start          bool
	Shoulder       bool    // the left one, or its trigger
	StickX, StickY float32 // from -1 to 1
}

// Pointer is a finger on the screen, or the mouse with its button down.
type Pointer struct {
	ID           int
	Touch        bool
	X, Y         float32 // in device pixels
	Began, Ended bool    // in this tick; a quick tap is both
	Cancelled    bool    // it ended because the system took it over
	DX, DY       float32 // how far it has moved since it began, if that was in this tick
}

const (
	stickDeadZone = 0.45 // for directions
	aimDeadZone   = 0.2  // for a game that reads the stick itself

	// A stick's lesser axis counts once it is this share of the greater: eight equal sectors.
	diagonalShare = 0.414
)

// tilt reads an offset from the middle of a stick or a cross as directions, and names the stronger.
func tilt(x, y, deadZone float32) (held, stronger sim.Buttons) {
	if x*x+y*y < deadZone*deadZone {
		return 0, 0
	}
	across, along := sim.Right, sim.Down
	if x < 0 {
		across, x = sim.Left, -x
	}
	if y < 0 {
		along, y = sim.Up, -y
	}
	if x > y {
		across, along, x, y = along, across, y, x
	}
	if x > y*diagonalShare {
		return along | across, along
	}
	return along, along
}
