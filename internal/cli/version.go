package cli

import "runtime/debug"

// Version overrides what the toolchain recorded: -ldflags "-X gamebox/internal/cli.Version=v1.2.3".
var Version string

func version() string {
	if Version != "" {
		return Version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
