// Package wasmbuild compiles the browser version with the user's Go toolchain, and caches the result. It knows
// nothing of HTTP, and of the game only which package to compile.
package wasmbuild

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"gamebox/internal/server/packed"
)

// ErrNoGo means that nothing is cached and there is no toolchain to compile with.
var ErrNoGo = errors.New("the go command is not on the PATH")

// Build is the browser version.
type Build struct {
	Wasm    packed.File
	Runtime packed.File // wasm_exec.js, which must come from the toolchain that compiled Wasm
}

// Step is a part of the work.
type Step string

// The steps, in order. A cached build has none.
const (
	Preparing   Step = "preparing" // finding what to compile, and downloading any missing modules
	Compiling   Step = "compiling"
	Compressing Step = "compressing"
)

// Progress says how far the work has come.
type Progress struct {
	Step        Step
	Done, Total int // packages, while compiling
}

// Get returns the build of ./cmd/gamebox-wasm in sources, a whole module. It compiles only if this program carries
// none, and the user's cache folder has no sound one by this toolchain. It calls report from one goroutine at a time.
func Get(ctx context.Context, sources fs.FS, report func(Progress)) (Build, error) {
	files, err := readSources(sources)
	if err != nil {
		return Build{}, fmt.Errorf("reading the sources: %w", err)
	}
	builds := userCache()
	sourcesHash := hashSources(files)
	if build, ok := carried(sourcesHash); ok {
		return build, nil
	}
	program, err := exec.LookPath("go")
	if err != nil {
		if build, ok := builds.load(sourcesHash); ok {
			return build, nil
		}
		return Build{}, ErrNoGo
	}

	scratch, err := os.MkdirTemp("", "gamebox-wasm-")
	if err != nil {
		return Build{}, fmt.Errorf("making a folder to compile in: %w", err)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	module := filepath.Join(scratch, "module")
	if err := writeSources(module, files); err != nil {
		return Build{}, fmt.Errorf("unpacking the sources: %w", err)
	}
	tools, err := openToolchain(ctx, program, module, scratch)
	if err != nil {
		return Build{}, err
	}
	key := sourcesHash + "-" + tools.hash
	if build, ok := builds.load(key); ok {
		return build, nil
	}
	build, err := compileAndPack(ctx, tools, report)
	if err != nil {
		return Build{}, err
	}
	// Without a cache the only loss is that the next start compiles again.
	_ = builds.save(key, build)
	return build, nil
}

func compileAndPack(ctx context.Context, tools *toolchain, report func(Progress)) (Build, error) {
	runtime, err := os.ReadFile(filepath.Join(tools.root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Build{}, fmt.Errorf("the Go installation is incomplete: %w", err)
	}
	wasm, err := tools.compile(ctx, report)
	if err == nil {
		wasm, err = joinData(wasm)
	}
	if err != nil {
		return Build{}, err
	}
	report(Progress{Step: Compressing})
	var build Build
	if build.Wasm, err = packed.Pack(ctx, wasm); err != nil {
		return Build{}, err
	}
	build.Runtime, err = packed.Pack(ctx, runtime)
	return build, err
}
