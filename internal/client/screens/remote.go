package screens

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/online"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	// Catching up takes this much of each frame, in slices of so many ticks, so that the page stays alive.
	catchUpBudget     = 12 * time.Millisecond
	catchUpSliceTicks = 240

	figuresEveryTicks = sim.TicksPerSecond / 2
)

// remote is a room's match.
type remote struct {
	session *online.Session
	match   *netcode.Predictor
	seats   []int
	own     []netcode.OwnInput
	rated   bool
	warned  bool                          // of the countdown under way
	audited bool                          // for achievements
	players [sim.MaxSeats]protocol.Member // as last seen in each seat

	deepest int // rollback, since the figures were last written
	figures string
}

func (r *remote) state() sim.State       { return r.match.State }
func (r *remote) replay() *replay.Replay { return r.match.Replay() }

func (r *remote) leave(a *App) {
	a.keepOnline(r.replay(), r.seats)
	r.audit(a)
}

// ownSeats keeps its last answer once the match is over, when the room's seats are the next match's.
func (r *remote) ownSeats() []int {
	if room := &r.session.Room; room.Playing && !r.match.Ended() {
		r.rated = room.Rated
		for i, seat := range room.Seats {
			if seat.Member != 0 {
				r.players[i] = r.session.Member(seat.Member)
			}
		}
		r.seats = slices.DeleteFunc(r.session.AppendOwnSeats(r.seats[:0]), func(seat int) bool {
			return seat >= r.match.Seats()
		})
	}
	return r.seats
}

func (r *remote) dress(a *App, frame *cabinet.Frame) {
	frame.Seats, frame.Unsettled, frame.Tagged = r.appendSeats(a, frame.Seats[:0]), r.match.Unsettled(), true
}

func (r *remote) appendSeats(a *App, seats []cabinet.Seat) []cabinet.Seat {
	for seat := range r.match.Seats() {
		who := seatOf(r.match.Handovers(), seat, sim.MaxTicks)
		if who.Name != "" {
			who.Name = a.markGuest(who.Name, r.players[seat].Registered || r.players[seat].ID == 0)
		}
		seats = append(seats, who)
	}
	return seats
}

func (r *remote) step(a *App, own []sim.Input, covered bool, events *sim.Events) bool {
	s := r.session
	r.own = r.own[:0]
	for i, input := range own {
		r.own = append(r.own, netcode.OwnInput{Seat: r.seats[i], Input: input})
	}
	for began := time.Now(); s.Match == r.match; {
		s.Advance(r.own, catchUpSliceTicks, events)
		r.own, r.deepest = r.own[:0], max(r.deepest, r.match.Rollback)
		if _, behind := r.match.CatchingUp(); !behind || s.Status == online.Ended || time.Since(began) > catchUpBudget {
			break
		}
	}
	for _, event := range *events {
		if len(r.seats) > 0 && s.Preview.File == "" {
			a.openLevel(a.match.cab.Game, r.match.Setup(), event)
		}
	}
	if r.figures == "" || a.tick%figuresEveryTicks == 0 {
		r.figures = fmt.Sprintf(a.t("%d ms · rollback %d · delay %d", "%d ms · 回滚 %d · 延迟 %d"),
			s.Clock.RoundTrip().Milliseconds(), r.deepest, s.Clock.DelayTicks())
		if r.deepest = 0; r.rated {
			r.figures = a.UI.T(ratedLabel) + " · " + cmp.Or(r.absence(a), r.figures)
		}
	}
	if r.warnOfResuming(a, covered); !covered {
		a.watchChatKeys()
	}
	return true
}

// absence explains, for as long as it lasts, why a rated match's seat stands idle.
func (r *remote) absence(a *App) string {
	for _, player := range r.players {
		if player.Away {
			return fmt.Sprintf(a.t("%s is away", "%s 暂离"), player.Nick)
		}
	}
	return ""
}

func (r *remote) label(a *App) string {
	if len(r.seats) == 0 {
		return a.t("watching", "观战中")
	}
	return fmt.Sprintf(a.t("online as %dP", "联机 %dP"), r.seats[0]+1)
}

func (r *remote) overlay(a *App, area canvas.Rect) {
	u := a.UI
	share, behind := r.match.CatchingUp()
	switch interruption := a.interruption(r.session); {
	case behind && r.session.Status != online.Reconnecting:
		u.Banner(area, a.t("Catching up", "正在同步"), share)
	case r.session.Countdown() > 0:
		above := area // the players need to see where they stand
		u.Banner(above.CutTop(area.H/3), interruption, -1)
	case interruption != "":
		u.Banner(area, interruption, -1)
	case r.match.Waiting():
		u.Banner(area, a.t("Waiting for the server", "等待服务器响应")+a.dots(), -1)
	}
	if len(r.seats) == 0 {
		u.Tag(area, a.t("Watching · ", "观战 · ")+r.figures, ui.Quiet)
	} else {
		u.Tag(area, r.figures, ui.Quiet)
	}
}

func (r *remote) pause(a *App) screen {
	s := r.session
	menu := &pauseMenu{title: locale.T("The match goes on", "对局仍在进行")}
	menu.waits = func() bool { return s.Room.Paused }
	if len(r.seats) == 0 && slices.ContainsFunc(s.Room.Seats, func(seat protocol.Seat) bool { return seat.Bot }) {
		menu.first = append(menu.first, entry{"icon-bot", takeSeatLabel, a.takeSeat})
	}
	menu.first = append(menu.first, entry{"icon-bubble", phrasesLabel, func() {
		a.pop()
		a.push(&phrasePicker{})
	}}, entry{"icon-two", locale.T("Room and chat", "房间与聊天"), func() {
		a.push(&roomScreen{overPlay: true})
	}})
	label, allowed := locale.T("End the match", "结束本局"), s.IsHost()
	warning := locale.T("It ends for everyone, with no winner.", "本局将对所有人结束，不分胜负。")
	if r.rated {
		label, allowed, warning = locale.T("Resign", "认输"), len(r.seats) > 0, ratedLossText
	}
	if allowed {
		menu.last = append(menu.last, entry{"icon-restart", label, func() {
			a.confirm(label, a.UI.T(warning), func() { s.Send(&protocol.Stop{}) })
		}})
	}
	menu.last = append(menu.last, entry{"icon-exit", leaveLabel, a.confirmLeaving})
	return menu
}

func (r *remote) ending(a *App) *results {
	s := r.session
	// A match that ended while the player was out of the room never says so itself.
	if !r.match.Finished() && (r.match.Ended() || s.Room.Playing) {
		return nil
	}
	r.audit(a)
	results := &results{
		result: r.replay().Result, seats: r.appendSeats(a, nil), leave: locale.T("Room", "返回房间"),
	}
	results.news = func() string {
		if i := slices.IndexFunc(s.Room.Members, func(m protocol.Member) bool { return m.Ready }); i >= 0 {
			return fmt.Sprintf(a.t("%s wants a rematch", "%s 想再来一局"), s.Room.Members[i].Nick)
		}
		for _, player := range r.players {
			if now := s.Member(player.ID); now.ID != player.ID || now.Away {
				return fmt.Sprintf(a.t("%s has left", "%s 已离开"), player.Nick)
			}
		}
		return ""
	}
	if r.rated {
		results.ratings = func(column *canvas.Rect) { a.ratingChanges(column, results.seats) }
	}
	if len(r.seats) > 0 {
		results.againLabel = locale.T("Rematch", "再来一局")
		results.again = func(a *App) {
			s.Send(&protocol.Ready{Ready: true, Rated: r.rated})
			a.quitMatch()
		}
	}
	return results
}
