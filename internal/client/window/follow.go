package window

import (
	"context"
	"time"

	"gamebox/internal/client/screens"
)

const followEvery = 300 * time.Millisecond

// source is a player's file. Its methods wait, so they are not for the frame's goroutine.
type source interface {
	read() screens.File

	// stamp changes when the file is saved. It is zero while the file cannot be seen.
	stamp() stamp
}

type stamp struct{ size, savedAt int64 }

// offer opens a file, and follows it in place of the last.
func (w *window) offer(file source) {
	seen, first := file.stamp(), file.read()
	w.later(func() {
		w.app.Open(first)
		w.follow(file, seen)
	})
}

// follow opens a file again each time that it is saved. An editor may save in several steps, so it
// waits until the file has stood still between two looks.
func (w *window) follow(file source, opened stamp) {
	if w.stopFollowing != nil {
		w.stopFollowing()
	}
	ctx, stop := context.WithCancel(w.ctx)
	w.stopFollowing = stop
	go func() {
		for last := opened; ctx.Err() == nil; time.Sleep(followEvery) {
			now := file.stamp()
			if now == last && now != opened && now != (stamp{}) {
				saved := file.read()
				opened = now
				w.later(func() { w.app.Reopen(saved) })
			}
			last = now
		}
	}()
}
