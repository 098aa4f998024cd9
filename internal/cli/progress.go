package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"
)

const progressEvery = 200 * time.Millisecond

// progress is a line that rewrites itself on a terminal, and is silent anywhere else.
type progress struct{ terminal io.Writer }

func newProgress(out io.Writer) progress {
	if file, ok := out.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return progress{out}
		}
	}
	return progress{io.Discard}
}

// await shows a line until something is done, and then wipes it. It returns false if interrupted.
func (p progress) await(ctx context.Context, done <-chan struct{}, line func() string) bool {
	ticker, width := time.NewTicker(progressEvery), 0
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ticker.C:
			text := line()
			width = max(width, len(text))
			_, _ = fmt.Fprintf(p.terminal, "\r%-*s", width, text)
			continue
		case <-done:
		case <-ctx.Done():
		}
		break
	}
	if width > 0 {
		_, _ = fmt.Fprintf(p.terminal, "\r%*s\r", width, "")
	}
	return ctx.Err() == nil
}
