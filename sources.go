// Package gamebox carries the program's own source, so that an installed binary can compile the browser version after
// the checkout is gone. It holds no logic, and the browser version must not import it.
package gamebox

import "embed"

// Sources is the module as far as ./cmd/gamebox-wasm needs it. Files whose names start with a dot or an underscore
// are left out, so the game cannot embed any.
//
//go:embed go.mod go.sum cmd/gamebox-wasm internal
var Sources embed.FS
