package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/replay"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// With no moment chosen, the picture is from two thirds through, or this far in if that is sooner.
const latestCoverTick = 2 * 60 * sim.TicksPerSecond

type replayPage struct {
	page
	Picture      string
	Links        replayLinks
	Moment, From string // as a clock shows it, and the link that plays from there; empty if none was chosen
	Facts        string
	Seats        []seatRow

	Role   string  // what Sender did
	Sender *person // nil for an online match, whose accounts are in their seats
	Note   string

	// For a chat's preview, which needs whole addresses.
	Preview struct{ Title, Text, Address, Picture string }
}

// person has a link and a face only if the server knows them for an account.
type person struct{ Name, Link, Avatar string }

type seatRow struct {
	person
	Outcome        sim.Outcome
	Verdict, Score string
	place          int
}

// moment is the tick that a page's address names, within a replay of some length. It is 0 for none.
func (v *visit) moment(ticks int) int {
	tick, _ := strconv.Atoi(v.URL.Query().Get("tick")) // a mangled link still shows the replay
	return min(max(tick, 0), ticks)
}

func pictured(moment, ticks int) int { return cmp.Or(moment, min(ticks*2/3, latestCoverTick)) }

func (s *site) replay(v *visit) (any, error) {
	id := v.PathValue("id")
	file, err := s.ReplayFile(v.Context(), id)
	if err != nil {
		return nil, err
	}
	match, err := s.Unpack(file)
	if err != nil {
		return nil, err
	}
	setup, moment := &match.Setup, v.moment(match.Log.Ticks)
	p := &replayPage{page: page{s.gameName(v, setup.Game), v.root}, Links: v.replay(id), Facts: s.facts(v, match)}
	picture := fmt.Sprintf("%s/%s?tick=%d&lang=%s",
		api.ReplayPage(id, 0), pictureName, pictured(moment, match.Log.Ticks), v.language.Tag())
	if p.Picture = v.root + picture; moment > 0 {
		p.Moment, p.From = sim.Clock(moment), v.root+api.ReplayPlay(id, moment)
	}
	p.Seats = s.seats(v, match)
	if err := s.credit(v, p, id); err != nil {
		return nil, err
	}
	slices.SortStableFunc(p.Seats, func(a, b seatRow) int { return a.place - b.place })
	server := s.Address(call.ReachedAt(v.Request))
	p.Preview.Address, p.Preview.Picture = server+api.ReplayPage(id, moment), server+picture
	p.preview(v)
	return p, nil
}

func (s *site) facts(v *visit, match *replay.Replay) string {
	setup := &match.Setup
	facts := []string{
		s.boardName(v, sim.Board{Game: setup.Game, Mode: setup.Mode, Difficulty: setup.Difficulty}),
		sim.Clock(match.Log.Ticks),
	}
	if match.Assisted {
		facts = append(facts, v.t("assisted", "有辅助"))
	}
	return strings.Join(facts, v.t(", ", "，"))
}

func (s *site) seats(v *visit, match *replay.Replay) (rows []seatRow) {
	for seat, standing := range match.Result {
		name, bot := replay.Occupant(match.Handovers, seat, match.Log.Ticks)
		unnamed, score := v.t("Player %d", "玩家 %d"), ""
		if bot {
			unnamed = v.t("Bot %d", "电脑 %d")
		}
		if read := s.look.Games[match.Setup.Game].ScoreText; read != nil {
			score = read(match.Setup.Mode, standing.Score).In(v.language)
		}
		outcome := match.Result.Outcome(seat)
		rows = append(rows, seatRow{
			person{Name: cmp.Or(name, fmt.Sprintf(unnamed, seat+1))},
			outcome, sim.OutcomeLabels[outcome].In(v.language),
			cmp.Or(score, strconv.Itoa(standing.Score)), standing.Place,
		})
	}
	return rows
}

// credit adds what the server itself knows of who played a replay, or sent it.
func (s *site) credit(v *visit, p *replayPage, id string) error {
	holders, err := s.DB.HoldersOf(v.Context(), id)
	if err != nil {
		return err
	}
	parts, err := s.DB.MatchParts(v.Context(), id)
	if err != nil || len(parts) > 0 {
		p.creditMatch(v, parts, holders)
		return err
	}
	if len(holders) == 0 {
		return nil
	}
	p.Sender = &person{holders[0].Name, v.playerLink(holders[0].Name), v.root + api.AvatarPath(holders[0].Avatar)}
	switch {
	case holders[0].Shared:
		shared, err := s.DB.SharedReplay(v.Context(), id)
		p.Role = v.t("Shared by", "分享者")
		p.Note = fmt.Sprintf(v.t("The server has played this replay to its result, and knows who shared it. "+
			"The names, stages and rules in it are the sender's word. It is kept until %s.",
			"服务器已按录像重算出这个结果，也能确认分享者；其中的名字、关卡和规则均由分享者提供，未经核实。录像保留至 %s。"),
			time.UnixMilli(shared.Sent).AddDate(0, 0, api.SharedDays).UTC().Format(time.DateOnly))
		return err
	case holders[0].Ranked:
		p.Role, p.Seats[0].person = v.t("A ranked run by", "排位挑战者"), *p.Sender
	default:
		p.Role = v.t("Sent with a level by", "关卡作者")
	}
	return nil
}

func (p *replayPage) creditMatch(v *visit, parts []store.MatchPart, holders []store.Holder) {
	p.Note = v.t("This server refereed the match. A name that leads to no profile is a guest's or a bot's.",
		"本场对局由本服务器裁判。没有个人主页链接的名字属于游客或电脑。")
	for _, part := range parts {
		if part.Name == "" || part.Seat >= len(p.Seats) {
			continue
		}
		who := person{Name: part.Name, Link: v.playerLink(part.Name)}
		if i := slices.IndexFunc(holders, func(h store.Holder) bool { return h.Name == part.Name }); i >= 0 {
			who.Avatar = v.root + api.AvatarPath(holders[i].Avatar)
		}
		p.Seats[part.Seat].person = who
	}
}

// preview names only accounts, since a chat shows it without the page's warning.
func (p *replayPage) preview(v *visit) {
	p.Preview.Title = fmt.Sprintf(v.t("A replay of %s", "%s 录像"), p.Title)
	if p.Moment != "" {
		p.Preview.Title += fmt.Sprintf(v.t(", at %s", "（%s）"), p.Moment)
	}
	var parts, scores []string
	if p.Sender != nil {
		parts = append(parts, p.Role+" "+p.Sender.Name)
	}
	for _, seat := range p.Seats {
		if p.Sender == nil && seat.Link != "" {
			seat.Score = seat.Name + " " + seat.Score
		}
		scores = append(scores, seat.Score)
	}
	p.Preview.Text = strings.Join(append(parts, p.Facts, p.Seats[0].Verdict+": "+strings.Join(scores, " / ")), " · ")
}
