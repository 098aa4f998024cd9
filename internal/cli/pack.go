package cli

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"log"
	"os"

	"gamebox/internal/server"
	"gamebox/internal/server/wasmbuild"
)

type packCommand struct {
	File    filePath  `arg:"" help:"The program to write."`
	Program *filePath `placeholder:"FILE" help:"A build of the same source for another machine (default: this one)."`
	Replace bool      `help:"Overwrite the file if there is one."`
}

func (*packCommand) Help() string {
	return `The copy serves the browser version on a machine that has no Go, or too little memory to build it.

Examples:

	gamebox pack gamebox-server
	GOARCH=arm64 CGO_ENABLED=0 go build -o arm ./cmd/gamebox && gamebox pack gamebox-server --program arm`
}

func (c *packCommand) Run(ctx context.Context, env *Env) error {
	if info, err := os.Stat(string(c.File)); err == nil && !info.Mode().IsRegular() {
		return c.File.fault(errors.New("name a file to write, such as gamebox-server"))
	} else if err == nil && !c.Replace {
		return c.File.fault(errors.New("there is a file of that name; choose another, or add --replace"))
	}
	own, _ := os.Executable() // with none, reading fails
	from := or(c.Program, filePath(own))
	program, err := os.ReadFile(string(from))
	if err != nil {
		return from.fault(err)
	}
	if _, err := buildinfo.Read(bytes.NewReader(program)); err != nil {
		return from.fault(errors.New("it is not a Go program"))
	}
	build, err := wasmbuild.Get(ctx, env.Sources, server.ProgressLog(log.New(env.Stderr, "", 0)))
	if err == nil {
		program, err = wasmbuild.Attach(program, env.Sources, build)
	}
	if err != nil {
		return fmt.Errorf("cannot build the browser version: %w", err)
	}
	if err := c.File.write(program); err != nil {
		return err
	}
	if err := os.Chmod(string(c.File), 0o755); err != nil { //nolint:gosec // It is a program.
		return c.File.fault(err)
	}
	return env.say("%s has the browser version inside (%.0f MB). It is all that a host needs.",
		c.File, float64(len(program))/1e6)
}
