package speaker

import "github.com/ebitengine/purego"

// quietenDriver stops ALSA from printing errors for each device it fails to open. The library stays loaded, so
// oto gets this same copy.
func quietenDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	purego.SyscallN(setHandler, purego.NewCallback(func() {}))
}
