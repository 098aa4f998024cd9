package cli

import (
	"context"
	"errors"
	"fmt"

	"gamebox/internal/server"
)

// anyFreePort is where the box is served when its usual address is taken.
const anyFreePort = "127.0.0.1:0"

// openBox opens the home screen: in a window, or else in the player's browser.
func openBox(ctx context.Context, env *Env, listen string) error {
	if err := env.Window(ctx, Launch{}); !errors.Is(err, ErrNoDisplay) {
		return err
	}
	env.warn("%v, so this serves the browser version", ErrNoDisplay)
	listened, err := serve(ctx, env, server.Config{Listen: listen})
	if !listened {
		_, err = serve(ctx, env, server.Config{Listen: anyFreePort})
	}
	return err
}

// openWindow opens a window. Where there can be none, it says what to do in the browser instead.
func openWindow(ctx context.Context, env *Env, launch Launch, instead string) error {
	err := env.Window(ctx, launch)
	if errors.Is(err, ErrNoDisplay) {
		return fmt.Errorf(`%w; run "gamebox serve", then %s in the browser`, ErrNoDisplay, instead)
	}
	return err
}
