package window

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"gamebox/internal/client/controls"
	"gamebox/internal/sim"
)

// devices takes a snapshot of the input each tick, into reused memory.
type devices struct {
	now    controls.Devices
	keys   []ebiten.Key
	padIDs []ebiten.GamepadID
}

func (d *devices) read(p *platform) controls.Devices {
	now := &d.now
	now.Keys, now.Pressed, now.Pads = now.Keys[:0], now.Pressed[:0], now.Pads[:0]
	d.keys = inpututil.AppendPressedKeys(d.keys[:0])
	for _, key := range d.keys {
		// These stand for either of a pair, and the real key is listed too.
		if key == ebiten.KeyAlt || key == ebiten.KeyControl || key == ebiten.KeyShift || key == ebiten.KeyMeta {
			continue
		}
		now.Keys = append(now.Keys, controls.Key(key.String()))
		if inpututil.IsKeyJustPressed(key) {
			now.Pressed = append(now.Pressed, controls.Key(key.String()))
		}
	}
	d.padIDs = ebiten.AppendGamepadIDs(d.padIDs[:0])
	for _, id := range d.padIDs {
		now.Pads = append(now.Pads, readPad(id))
	}
	p.readPointing(now)
	return *now
}

var standardButtons = [...]ebiten.StandardGamepadButton{
	ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom,
	ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftRight,
	ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight,
	ebiten.StandardGamepadButtonRightLeft,
}

func readPad(id ebiten.GamepadID) controls.Pad {
	pad := controls.Pad{ID: int(id)}
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		// A pad that the mapping database lacks most often numbers its controls this way.
		pad.StickX, pad.StickY = float32(ebiten.GamepadAxisValue(id, 0)), float32(ebiten.GamepadAxisValue(id, 1))
		pad.Start = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton9)
		pad.Shoulder = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton4)
		for button := range ebiten.GamepadButton3 {
			if ebiten.IsGamepadButtonPressed(id, button) {
				pad.Buttons |= sim.A << button
			}
		}
		return pad
	}
	pad.StickX = float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal))
	pad.StickY = float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
	pad.Start = ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButtonCenterRight)
	pad.Shoulder = ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButtonFrontTopLeft) ||
		ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButtonFrontBottomLeft)
	for action, button := range standardButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, button) {
			pad.Buttons |= 1 << action
		}
	}
	return pad
}

// keyLabels remembers what the layout prints on each key, since in a browser asking waits on the page.
type keyLabels map[controls.Key]string

// KeyLabel implements screens.Platform.
func (l keyLabels) KeyLabel(key controls.Key) string {
	label, known := l[key]
	if !known {
		var code ebiten.Key
		if code.UnmarshalText([]byte(key)) == nil {
			label = ebiten.KeyName(code)
		}
		l[key] = label
	}
	return label
}
