package screens

import (
	"strings"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/archive"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func (a *App) Archive() *archive.Archive   { return a.archive }
func (a *App) MatchState() sim.State       { return a.match.feed.state() }
func (a *App) MatchReplay() *replay.Replay { return a.match.feed.replay() }
func (a *App) MatchView() cabinet.View     { return a.match.view }
func (a *App) RewindButton() canvas.Rect   { return a.match.rewindButton }

func (a *App) WhenText(when, now time.Time) string { return a.whenText(when, now) }
func (a *App) DeskHint() string                    { return a.match.feed.(*playback).hint.text }
func (a *App) SeatName(seat int) string            { return a.seatName(a.match.frame.Seats[seat], seat) }
func (a *App) ThumbnailsDrawn() int                { return len(a.thumbnails.done) }

// Said is the passing messages that wait, and the notice that is open.
func (a *App) Said() string {
	var said []string
	for _, toast := range a.toasts {
		said = append(said, toast.text)
	}
	if n, open := a.top().(*notice); open {
		said = append(said, n.paragraphs...)
	}
	return strings.Join(said, "\n")
}
