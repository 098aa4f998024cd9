package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var difficultyLabel = locale.T("Difficulty", "难度")

var difficultyNames = sim.DifficultyLabels

var skillNames = [...]locale.Text{
	sim.Easy:   locale.T("Rookie", "新兵"),
	sim.Normal: locale.T("Veteran", "老兵"),
	sim.Hard:   locale.T("Ace", "王牌"),
}

// choices are what a player has picked on a game's menu. The profile remembers them.
type choices struct {
	cab        *cabinet.Cabinet
	mode       sim.Mode
	difficulty sim.Difficulty
	botSkill   sim.Difficulty
	stage      int // from 1

	file      string      // the name of the player's level file, if one is open
	levels    []sim.Level // its levels
	kept      string      // its id in My Levels, if it is there
	pack      bool        // it is a pack, whose levels lead on to each other in any mode
	overrides []sim.RuleLine
	published int64     // the one level's number in the gallery, if it has a leaderboard there
	day       daily.Day // of a daily challenge

	pictures cabinet.View // draws the levels
}

func (a *App) recallChoices(cab *cabinet.Cabinet) *choices {
	c := &choices{cab: cab, pictures: cab.NewView(a.Canvas, cabinet.Silence{})}
	var err error
	if c.mode, err = cab.Game.Mode(a.profile.Text(c.gameKey("mode"), "")); err != nil {
		c.mode = cab.Game.Modes[0]
	}
	// What does not parse comes back as Normal.
	c.difficulty, _ = sim.ParseDifficulty(a.profile.Text(c.gameKey("difficulty"), ""))
	c.botSkill, _ = sim.ParseDifficulty(a.profile.Text(c.gameKey("bot"), ""))
	c.recallFile(a)
	return c
}

func (c *choices) recallStage(a *App) {
	c.stage = max(min(a.profile.Number(c.stageKey(), 1), c.unlocked(a)), 1)
	if c.levels != nil && c.levels[c.stage-1].Err != nil {
		c.stage = 1 + slices.IndexFunc(c.levels, func(l sim.Level) bool { return l.Err == nil })
	}
}

// offer makes a stage the one that the menu offers next.
func (c *choices) offer(a *App, stage int) {
	if c.stage = stage; c.levels == nil || c.cab.Collects && c.file != "" || c.kept != "" {
		a.profile.SetNumber(c.stageKey(), stage)
	}
}

func (c *choices) stageKey() string {
	if c.levels != nil {
		return c.gameKey("stage-of/" + cmp.Or(c.kept, c.file))
	}
	return c.modeKey("stage")
}

func (c *choices) remember(a *App) {
	a.profile.SetText(c.gameKey("mode"), c.mode.ID)
	a.profile.SetText(c.gameKey("difficulty"), c.difficulty.String())
	a.profile.SetText(c.gameKey("bot"), c.botSkill.String())
	if c.cab.Collects {
		a.profile.SetText(c.gameKey("file"), c.kept)
	}
	c.offer(a, c.stage)
}

func (c *choices) gameKey(name string) string { return c.cab.Game.ID + "/" + name }

func (c *choices) modeKey(name string) string { return c.gameKey(c.mode.ID + "/" + name) }

// allLevels are the open file's, or else the mode's own.
func (c *choices) allLevels() []sim.Level {
	if c.levels != nil {
		return c.levels
	}
	return c.cab.Game.LevelsOf(c.mode)
}

// unlocked is how many levels can be chosen: all of a file's, or as far as the player has come.
func (c *choices) unlocked(a *App) int {
	if c.levels != nil || c.mode.Levels == sim.AnyOne {
		return len(c.allLevels())
	} else if c.mode.Levels == sim.Made {
		return sim.MaxLevels
	}
	return min(max(a.profile.Furthest(furthestKey(c.cab.Game.ID, c.mode.ID)), 1), len(c.allLevels()))
}

func (c *choices) options(seats int) sim.Options {
	return sim.Options{
		Mode: c.mode.ID, Difficulty: c.difficulty, Seats: seats,
		Levels: c.levels, Stage: c.stage, Overrides: c.overrides,
	}
}

// modeRows, difficultyRow and the like draw a choice, and report whether it changed.
func (c *choices) modeRows(a *App, column *canvas.Rect) bool {
	switched, _ := c.switchLine()
	changed := pickMode(a, a.UI.Row(column), c.cab, c.cab.Game.Modes, &c.mode)
	if changed {
		c.dropRule(switched)
	}
	changed = pickVariant(a, column, c.cab.Game, &c.mode) || changed
	if changed && !c.fileSuitsMode() {
		c.closeFile(a)
	}
	return changed
}

func (c *choices) fileSuitsMode() bool {
	return c.levels != nil && c.cab.Game.ModeFor(c.levels, c.mode.ID) == c.mode.ID
}

// forCompany returns the choices, or if their mode is for one player, a copy in the first mode that takes more.
// It returns nil if the game has no such mode.
func (c *choices) forCompany(a *App) *choices {
	if c.mode.MaxSeats > 1 {
		return c
	}
	mode, found := c.cab.Game.ModeForTwo()
	if !found {
		return nil
	}
	other := *c
	other.mode = mode
	sameList := other.mode.Levels == sim.AnyOne && c.mode.Levels == sim.AnyOne && c.stage <= len(other.allLevels())
	if !other.fileSuitsMode() && (c.levels != nil || !sameList) {
		other.closeFile(a)
	}
	return &other
}

func pickMode(a *App, r canvas.Rect, cab *cabinet.Cabinet, modes []sim.Mode, mode *sim.Mode) bool {
	plain := sim.PlainMode(mode.ID)
	at := slices.IndexFunc(modes, func(m sim.Mode) bool { return m.ID == plain })
	next := a.UI.Pick(r, locale.T("Mode", "模式"), a.UI.T(cab.Modes[plain]), max(at, 0), len(modes))
	if next != at {
		*mode = modes[next]
	}
	return next != at
}

// pickVariant takes a row of the column only if the mode has variants.
func pickVariant(a *App, column *canvas.Rect, game *sim.Game, mode *sim.Mode) bool {
	before, found := game.VariantOf(mode.ID)
	if !found {
		return false
	}
	all := game.VariantsOf(mode.ID)
	at := a.UI.Pick(a.UI.Row(column), locale.T("Variant", "版本"), before.Label(), slices.Index(all, before), len(all))
	mode.ID = all[at].ID()
	return all[at] != before
}

// useFile offers a file's levels.
func (c *choices) useFile(a *App, name string, levels []sim.Level) {
	c.file, c.levels, c.kept, c.pack = name, levels, "", false
	c.mode, _ = c.cab.Game.Mode(c.cab.Game.ModeFor(levels, c.mode.ID))
	c.recallStage(a)
}

func (c *choices) closeFile(a *App) {
	c.file, c.levels, c.kept, c.pack = "", nil, "", false
	c.recallStage(a)
}

func (c *choices) difficultyRow(a *App, r canvas.Rect) bool {
	return stepDifficulty(a, r, difficultyLabel, &c.difficulty, &difficultyNames)
}

func stepDifficulty(a *App, r canvas.Rect, label locale.Text, d *sim.Difficulty, names *[3]locale.Text) bool {
	step := a.UI.Stepper(r, label, a.UI.T(names[*d]))
	*d = sim.Difficulties[ui.Cycle(slices.Index(sim.Difficulties[:], *d), step, len(sim.Difficulties))]
	return step != 0
}

// stageCard shows the chosen level's picture and title, and reports whether it was chosen.
func (c *choices) stageCard(a *App, r canvas.Rect) bool {
	u, level := a.UI, &c.allLevels()[c.stage-1]
	focused, chosen := u.Target(ui.ID{Name: "Stage"}, r)
	u.Well(r)
	if focused {
		u.Ring(r)
	}
	text := r.Inset(5, 5)
	a.drawLevel(c.pictures, level, text.CutLeft(text.H))
	text.CutLeft(8)
	text = text.Center(text.W, 3*canvas.LineHeight+ui.Gap)
	heading := text.CutTop(canvas.LineHeight)
	title := u.T(level.Title)
	if title == "" && c.file != "" {
		title = a.t("File: ", "文件：") + c.file
	}
	u.Label(text.CutTop(canvas.LineHeight), title, ui.Plain)
	if badge, earned := c.badge(a, level); earned {
		u.Picture(badge.Sprite, heading.CutRight(badge.Sprite.W), canvas.White)
		u.Label(text.CutBottom(canvas.LineHeight), u.T(badge.Name), ui.Good)
	} else {
		u.Label(text.CutBottom(canvas.LineHeight), a.t("Choose a stage...", "选择关卡..."), ui.Quiet)
	}
	u.Label(heading, c.stageName(a, c.stage), ui.Bright)
	if chosen {
		u.Sound("select")
	}
	return chosen
}

func (a *App) drawLevel(pictures cabinet.View, level *sim.Level, r canvas.Rect) {
	if level.Err != nil {
		a.UI.Icon("icon-warning", r)
		return
	}
	pen := a.Canvas.Save()
	pictures.DrawLevel(a.Canvas, level, r)
	a.Canvas.Restore(pen)
}

func (c *choices) stageName(a *App, stage int) string {
	if c.day != 0 && c.mode.Levels == sim.Made {
		return a.UI.T(dailyLabel) // the number is only how hard a level to make
	}
	return a.stageName(c.cab, c.mode.ID, stage, c.levels != nil)
}

// stageName is what a game calls a level of a mode or of a file, or "" if the mode has none.
func (a *App) stageName(cab *cabinet.Cabinet, modeID string, stage int, ofFile bool) string {
	if mode, _ := cab.Game.Mode(modeID); mode.Levels == sim.NoLevels {
		return ""
	}
	if cab.LevelName != nil && !ofFile {
		if name := a.UI.T(cab.LevelName(modeID, stage)); name != "" {
			return name
		}
	}
	return fmt.Sprintf(a.t("Stage %d", "第 %d 关"), stage)
}

func (a *App) scoreText(cab *cabinet.Cabinet, mode string, score int) string {
	if cab.ScoreText != nil {
		if text := a.UI.T(cab.ScoreText(mode, score)); text != "" {
			return text
		}
	}
	return strconv.Itoa(score)
}
