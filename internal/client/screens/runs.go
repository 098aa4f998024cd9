package screens

import (
	"fmt"
	"slices"
	"strconv"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/sim"
)

const (
	// Unsent runs wait in the profile, in this much room for each server.
	unsentPrefix = "unsent/"
	unsentBytes  = 1 << 20

	sendRetryTicks = 15 * sim.TicksPerSecond

	// A run that is given up is played out for at most this long, to reach its end.
	forfeitTicks = 20 * sim.TicksPerSecond
)

// rankedRun is how a solo run stands with the leaderboards.
type rankedRun struct {
	key    string // in the profile, until the server has answered
	text   string // empty until the run ends
	ranked bool
}

func (a *App) unsentPrefix() string { return unsentPrefix + a.loginKey(a.club.server) + " " }

// submit queues the run, once. One that is given up ends as a forfeit, so that its score still counts.
func (l *local) submit(a *App) {
	r := l.run
	if r == nil || r.text != "" {
		return
	}
	run := l.replay()
	for tick := 0; run.Ticket != "" && tick < forfeitTicks && !l.recorder.Done(); tick++ {
		l.recorder.Step([]sim.Input{{Command: sim.Command{Kind: sim.Forfeit}}}, nil)
	}
	run = l.replay()
	board, err := l.choices.cab.Game.Board(run.Setup.Mode, run.Setup.Difficulty, run.Setup.FirstStage)
	if l.choices.published != 0 {
		board, err = sim.Board{Stage: 1}, nil // only a win counts
	} else if l.Day != 0 {
		board, err = sim.Board{}, nil
	}
	why := ""
	switch {
	case err != nil:
		why = a.t("a run ranks from stage 1.", "须从第 1 关开始。")
	case l.Spoiled:
		why = a.t("it did not resume exactly where it stopped.", "未能从中断处原样继续。")
	case run.Ticket == "" && !a.signedIn():
		why = a.t("log in at the Club first.", "请先到俱乐部登录。")
	case run.Ticket == "":
		why = a.t("it began with no ticket from the server.", "开局时未取得服务器的参赛凭证。")
	case run.Assisted:
		why = a.t("a hint or a rewind was used.", "使用了提示或回退。")
	case !board.Counts(run.Result, 0):
		why = a.t("there is no score to enter.", "没有可计入的成绩。")
	case !a.queueRun(r, run.Encode()):
		why = a.t("there is no room to keep the run.", "没有空间保存本局。")
	case !a.signedIn():
		r.text = a.t("This ranked run will be sent when you log in.", "本局计入排名，将在登录后提交。")
	default:
		r.text = a.t("Ranked run: sending it...", "本局计入排名，正在提交...")
	}
	if why != "" {
		r.text = a.t("Unranked: ", "不计排名：") + why
	}
}

// queueRun keeps a run under a key of this window's own, which is used again once it is free.
func (a *App) queueRun(r *rankedRun, file []byte) bool {
	keys, size := a.profile.Texts(a.unsentPrefix())
	for slot := 0; r.key == "" || slices.Contains(keys, r.key); slot++ {
		r.key = a.unsentPrefix() + a.platform.Traits().Tab + "/" + strconv.Itoa(slot)
	}
	a.scoring.latest, a.scoring.sendAt = r, 0
	return a.profile.SetData(r.key, file, unsentBytes-size)
}

// sendRuns sends the unsent runs one by one, the latest first, since the player is waiting for its rank.
func (a *App) sendRuns() {
	s := a.scoring
	if s.sending || a.tick < s.sendAt {
		return
	}
	s.sendAt = a.tick + sendRetryTicks
	keys, _ := a.profile.Texts(a.unsentPrefix())
	if keys = slices.DeleteFunc(keys, func(key string) bool { return s.others[key] }); len(keys) == 0 {
		return
	}
	r := s.latest
	if r == nil || !slices.Contains(keys, r.key) {
		r = &rankedRun{key: keys[0]}
	}
	s.sending = true
	call(a, api.SendRun, a.profile.Data(r.key), func(answer api.Ranked, failure *api.Error) {
		s.sending = false
		if failure != nil && (failure.Passing() || failure.Is(api.ErrHastyRun) || s != a.scoring) {
			r.text = a.t("This ranked run is kept, and will be sent later.", "本局已保存，稍后会自动提交。")
			return
		}
		if s.sendAt = 0; failure.Is(api.ErrOthersTicket) {
			s.others[r.key] = true
		} else {
			a.profile.SetData(r.key, nil, 0)
		}
		r.answered(a, answer, failure)
	})
}

func (r *rankedRun) answered(a *App, answer api.Ranked, failure *api.Error) {
	r.key, r.ranked = "", failure == nil
	switch {
	case failure != nil:
		r.text = a.t("Unranked: ", "不计排名：") + failure.In(a.UI.Language)
	case answer.Day != "":
		r.text = fmt.Sprintf(a.t("Ranked. Your best of the day is No. %d.", "已提交。你的最好成绩：当日第 %d 名。"), answer.Rank)
	case answer.Best:
		r.text = fmt.Sprintf(a.t("Ranked No. %d, and No. %d this week!", "总榜第 %d 名，本周第 %d 名！"),
			answer.Rank, answer.WeekRank)
	default:
		r.text = fmt.Sprintf(a.t("Ranked. Your best is No. %d, and No. %d this week.", "已提交。你的最好成绩：总榜第 %d 名，本周第 %d 名。"),
			answer.Rank, answer.WeekRank)
	}
	if a.match == nil && (answer.Best || failure != nil && !failure.Is(api.ErrOthersTicket)) {
		a.toast(a.t("An earlier run was sent. ", "之前的对局已提交。") + r.text)
	}
}

// show writes a line of the result screen. It keeps room for two, so that the buttons stay put when the answer comes.
func (r *rankedRun) show(u *ui.UI, column *canvas.Rect) {
	style, room := ui.Quiet, *column
	if r.ranked {
		style = ui.Good
	}
	u.Paragraph(&room, r.text, ui.Centered(style))
	column.CutTop(max(room.Y-column.Y, 2*canvas.LineHeight+ui.Gap))
}
