package cabinet

import "gamebox/internal/sim"

// Device is a kind of device.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Mouse
	Gamepad
	Touch
)

// Hands is what one player is doing in one tick, on whatever device. Its slices last only for the call.
type Hands struct {
	Held   sim.Buttons // includes a tap that began and ended within the tick; a tilted stick holds directions
	Newest sim.Buttons // of the directions held, the one pressed last

	// Presses has the button of each key that went down in this tick, in order, even if it was held in the last.
	Presses []sim.Buttons

	StickX, StickY float32 // from -1 to 1, and 0 near the middle; down is positive

	// The rest reaches only the first player at a screen, unless the game takes turns. Places are in the frame's units.

	// Keys went down in this tick and are bound to nothing. They are named by position: "Digit1", "Numpad1", "R".
	// The client keeps Escape, P and T for itself.
	Keys []string

	Pointers       []Pointer
	MouseX, MouseY float32
	MouseMoved     bool    // in this tick
	Wheel          float32 // notches, positive away from the player

	// Interrupted is set under a menu, and as the focus is lost. What is let go then was not let go on purpose.
	Interrupted bool
}

// Pointer is a finger, or the mouse with its left button down, that landed on none of the client's own controls.
type Pointer struct {
	ID           int
	Touch        bool
	X, Y         float32
	Began, Ended bool // in this tick; a quick tap is both. One may also vanish without ending, as when a menu opens

	// DX and DY are how far it has moved in the tick in which it began: a slow frame can hold a whole swipe.
	DX, DY float32
}
