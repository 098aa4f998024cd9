package clip

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/replay"
)

// Slice is some work for Advance that takes a fraction of a millisecond, unless a frame is painted in it.
const Slice = 100

// Make does a whole export, for a caller with a goroutine to spare. Between slices it lets others have the processor.
func Make(
	ctx context.Context, c *canvas.Canvas, cabinets []cabinet.Cabinet, recorded *replay.Replay, o Options,
) ([]byte, error) {
	at := slices.IndexFunc(cabinets, func(cab cabinet.Cabinet) bool { return cab.Game.ID == recorded.Setup.Game })
	if at < 0 {
		return nil, fmt.Errorf("this Gamebox has no game %q", recorded.Setup.Game)
	}
	e, err := Start(c, &cabinets[at], recorded, o)
	if err != nil {
		return nil, err
	}
	for !e.Advance(Slice) {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		runtime.Gosched()
	}
	return e.File()
}
