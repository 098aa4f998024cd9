package screens

import (
	"fmt"
	"slices"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/awards"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	achievementsWidth = 560
	medalSide         = 30
	medalNoteWidth    = 170

	medalTicks  = 4 * sim.TicksPerSecond
	auditBudget = 4 * time.Millisecond
)

var achievementsLabel = locale.T("Achievements", "成就")

var medalSprites = [...]string{
	cabinet.Bronze: "medal-bronze", cabinet.Silver: "medal-silver", cabinet.Gold: "medal-gold",
}

// honours is the achievements on their way to the player.
type honours struct {
	audits []*awards.Audit
	earned []awards.Award // and yet to be announced in full

	ticks       int // that the first has been announced for
	cornerTicks int // left of the last one's medal, in play
}

// audit has an online match judged, once it is settled or left.
func (r *remote) audit(a *App) {
	if r.audited {
		return
	}
	r.audited = true
	match := r.replay()
	run := fmt.Sprintf("%s-%x", match.Setup.Game, match.Setup.Seed)
	if audit := a.awards.Audit(a.match.cab, match, run, slices.Clone(r.seats)); audit != nil {
		a.honours.audits = append(a.honours.audits, audit)
	}
}

func (a *App) finishAudits() {
	for _, audit := range a.honours.audits {
		audit.Advance(sim.MaxTicks)
	}
	a.honours.audits = nil
}

// inPlay reports whether anything drawn over the screen could hide the action.
func (a *App) inPlay() bool {
	if a.match == nil {
		return false
	}
	_, online := a.match.feed.(*remote)
	return a.top() == a.match || online && !a.match.ended
}

func (a *App) watchAchievements() {
	h := &a.honours
	if len(h.audits) > 0 && inSlices(auditBudget, h.audits[0].Advance) {
		h.audits = h.audits[1:]
	}
	h.cornerTicks = max(h.cornerTicks-1, 0)
	if award, earned := a.awards.TakeNews(); earned {
		if h.cornerTicks == 0 {
			a.UI.Sound("achievement")
		}
		h.earned, h.cornerTicks = append(h.earned, award), medalTicks
	}
	if len(h.earned) > 0 && !a.inPlay() && len(a.toasts) == 0 {
		if h.ticks++; h.ticks == medalTicks {
			h.earned, h.ticks = h.earned[1:], 0
		}
	}
}

// drawHonours shows a new medal. In play it takes the corner that every view leaves free, with its name beside it,
// under the line that a race's tag may fill. What it was for waits for a menu.
func (a *App) drawHonours() {
	u, h := a.UI, &a.honours
	switch {
	case len(h.earned) == 0:
	case a.inPlay():
		if h.cornerTicks > 0 {
			corner, award := a.match.pauseButton(a), h.earned[len(h.earned)-1]
			a.drawMedal(corner, award, true)
			name := u.T(award.Name)
			u.Tag(corner.Shift(-u.C.Font.Width(name)-2*ui.Gap, canvas.LineHeight+1), name, ui.Bright)
		}
	case len(a.toasts) == 0:
		defer u.C.Restore(u.C.Save())
		u.C.Fade(min(float32(medalTicks-h.ticks)/toastFadeTicks, 1))
		a.drawMedalNote(h.earned[0])
	}
}

func (a *App) drawMedalNote(award awards.Award) {
	u, heading := a.UI, a.t("Earned: ", "获得成就：")+a.UI.T(award.Name)
	lines, width := u.C.Font.Wrap(u.T(award.How), medalNoteWidth), u.C.Font.Width(heading)
	for _, line := range lines {
		width = max(width, u.C.Font.Width(line))
	}
	width += medalSide + 5*ui.Gap
	r := canvas.Rect{X: u.Area.Right() - width - ui.Gap, Y: ui.Gap, W: width}
	r.H = float32(1+len(lines))*canvas.LineHeight + 10
	u.C.Panel(u.Art.Sprite("toast"), r, 4, canvas.White)
	r = r.Inset(ui.Gap+2, 5)
	a.drawMedal(r.CutLeft(medalSide), award, true)
	u.Label(r.CutTop(canvas.LineHeight), heading, ui.Centered(ui.Bright))
	for _, line := range lines {
		u.Label(r.CutTop(canvas.LineHeight), line, ui.Centered(ui.Plain))
	}
}

func (a *App) drawMedal(r canvas.Rect, award awards.Award, earned bool) {
	tint := canvas.White
	if !earned {
		tint = canvas.Steel[1]
	}
	a.UI.Picture(a.UI.Art.Sprite(medalSprites[award.Medal]), r, tint)
	a.UI.Picture(a.Canvas.Atlas.Load(award.Table.Badges).Sprite(award.ID), r, tint)
}

// achievementsScreen lists them all, game by game.
type achievementsScreen struct {
	base
	groups      []awardGroup
	earned, all int
}

type awardGroup struct {
	title    locale.Text
	awards   []awards.Award
	progress []int
}

func (a *App) openAchievements() {
	s := &achievementsScreen{groups: []awardGroup{{title: locale.T("The box", "游戏厅"), awards: awards.Of(&awards.Box)}}}
	for _, cab := range a.playable() {
		s.groups = append(s.groups, awardGroup{title: cab.Title, awards: awards.Of(&cab.Achievements)})
	}
	for i := range s.groups {
		g := &s.groups[i]
		for _, award := range g.awards {
			g.progress = append(g.progress, a.awards.Progress(award))
			s.all, s.earned = s.all+1, s.earned+cabinet.If(a.awards.Earned(award), 1)
		}
	}
	a.push(s)
}

func (s *achievementsScreen) name(a *App) string { return a.UI.T(achievementsLabel) }

func (s *achievementsScreen) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: s.name(a), Width: achievementsWidth}, func(column *canvas.Rect) {
		total := column.CutTop(canvas.LineHeight)
		total.CutRight(ui.Gap)
		u.Label(total.CutRight(56), fmt.Sprintf("%d / %d", s.earned, s.all), ui.RightAligned(ui.Bright))
		u.Bar(total.Center(total.W, 6), float32(s.earned)/float32(s.all))
		for i := range s.groups {
			s.groups[i].show(a, column)
		}
	}) {
		a.pop()
	}
}

func (g *awardGroup) show(a *App, column *canvas.Rect) {
	u, across := a.UI, cardsAcross(a.UI)
	u.Label(column.CutTop(canvas.LineHeight+2*ui.Gap), u.T(g.title), ui.Named)
	for i := 0; i < len(g.awards); i += across {
		beside, lines := g.awards[i:min(i+across, len(g.awards))], 2
		for _, award := range beside {
			lines = max(lines, len(u.C.Font.Wrap(a.howToEarn(award), column.W/float32(across)-medalSide-4*ui.Gap)))
		}
		row := column.CutTop(float32(1+lines)*canvas.LineHeight + 3*ui.Gap)
		column.CutTop(ui.Gap)
		for j, award := range beside {
			a.awardCard(ui.Share(&row, across-j), award, g.progress[i+j])
		}
	}
}

func (a *App) awardCard(r canvas.Rect, award awards.Award, progress int) {
	u, earned := a.UI, progress == award.Target()
	focused, _ := u.Target(ui.ID{Name: award.ID}, r)
	if !u.InSight(r) {
		return
	}
	if u.Well(r); focused {
		u.Ring(r)
	}
	r = r.Inset(ui.Gap, ui.Gap+1)
	medal := r.CutLeft(medalSide)
	if r.CutLeft(ui.Gap); progress > 0 && !earned {
		u.Bar(medal.CutBottom(6).Inset(2, 1), float32(progress)/float32(award.Target()))
	}
	a.drawMedal(medal, award, earned)
	heading, style := r.CutTop(canvas.LineHeight), ui.Plain
	if earned {
		style = ui.Bright
		u.Icon("icon-done", heading.CutRight(ui.IconWidth))
	} else if award.Target() > 1 {
		count := fmt.Sprintf("%d/%d", progress, award.Target())
		u.Label(heading.CutRight(u.C.Font.Width(count)+ui.Gap), count, ui.Quiet)
	}
	u.Label(heading, u.T(award.Name), style)
	u.Paragraph(&r, a.howToEarn(award), ui.Quiet)
}

func (a *App) howToEarn(award awards.Award) string {
	if award.NotEasy {
		return a.UI.T(award.How) + a.t(" Not on Easy.", "简单难度除外。")
	}
	return a.UI.T(award.How)
}
