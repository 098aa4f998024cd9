//go:build !linux

package speaker

// quietenDriver has nothing to do: only ALSA prints its errors.
func quietenDriver() {}
