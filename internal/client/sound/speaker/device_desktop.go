//go:build !js

package speaker

import "github.com/ebitengine/oto/v3"

// attend waits for the device and reports whether it works. oto tells of a missing one only once it is ready.
func attend(device *oto.Context, ready, stopped <-chan struct{}) (release func(), ok bool) {
	select {
	case <-ready:
	case <-stopped:
		return nil, false
	}
	return func() { _ = device.Suspend() }, device.Err() == nil
}
