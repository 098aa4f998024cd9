package screens

import (
	"gamebox/internal/api"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
)

// openReplayLink plays the replay that a link names, and reports whether the text had such a link.
func (a *App) openReplayLink(text string) bool {
	link, found := protocol.ParseReplayLink(text)
	if found {
		a.followLink(link.Server, api.ReplayPlay(link.ID, link.Tick), func() {
			a.interrupt(func() { a.watchStoredAt(link.ID, link.Tick) })
		})
	}
	return found
}

// watchStored fetches a replay from the Club's server, and plays it.
func (a *App) watchStored(id string) { a.watchStoredAt(id, 0) }

func (a *App) watchStoredAt(id string, tick int) {
	await(a, api.GetReplay, api.ReplayName{ID: id}, func(file api.File) {
		stored, err := replay.Decode(file)
		if err != nil {
			a.failed(api.ErrDamagedRun.With(err.Error()))
			return
		}
		cab, line, err := a.openTimeline(stored)
		if err != nil {
			a.failed(api.ErrDamagedRun.With(err.Error()))
			return
		}
		show := func() {
			p := a.showPlayback(cab, line, "")
			p.stored = protocol.ReplayLink{Server: a.club.server, ID: id}
			if p.seek(a, tick); tick >= line.Length() {
				p.pauseAt(a, tick)
			}
		}
		if a.match != nil {
			a.interrupt(show) // the Club was opened from a room's match, which must not just vanish
		} else {
			show()
		}
	})
}
