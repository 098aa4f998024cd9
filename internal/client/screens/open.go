package screens

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/shelf"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

// File is one that the player dropped on the window or picked.
type File struct {
	Name string
	Data []byte
	Err  error // why it could not be read
}

// Open shows a replay, or offers a file's levels on the menu of the game that can play them.
func (a *App) Open(file File) {
	err := file.Err
	if a.keptAs = (shelf.Item{}); err == nil && replay.Is(file.Data) {
		var recorded *replay.Replay
		if recorded, err = replay.Decode(file.Data); err == nil {
			err = a.openReplay(recorded)
		}
	} else if err == nil {
		err = a.openLevels(a.legible(file))
	}
	if errors.Is(err, replay.ErrNewer) {
		a.tellNewer(file.Name + ": " + err.Error())
	} else if err != nil {
		a.UI.Sound("deny")
		a.tell(a.t("Cannot open it", "无法打开"), file.Name+": "+a.causeOf(err),
			a.t("Mend the file, or try another stage file or replay.", "请修正该文件，或换一个关卡文件或录像。"))
	}
}

// legible guesses at an encoding only for a reader of Chinese: other text can pass for GBK.
func (a *App) legible(file File) File {
	if a.UI.Language == locale.Chinese {
		file.Data = userfile.FromGBK(file.Data)
	}
	return file
}

func (a *App) openLevels(file File) error {
	var refusal error
	for _, cab := range a.cabinetsByNearness() {
		if cab.Game.ReadLevels == nil {
			continue
		}
		levels, err := userfile.Levels(cab.Game, file.Data, unicode.UTF8)
		if err != nil {
			if refusal == nil {
				refusal = err
			}
			continue
		}
		if s := a.network.session; s != nil && s.IsHost() && !s.Room.Playing && s.Room.Game == cab.Game.ID {
			a.shareLevels(file.Name, levels)
		} else if l, open := a.makingLevels(); open && cab.Editor != nil {
			l.receive(a, cab, file, levels)
		} else {
			a.interrupt(func() {
				menu := a.openGame(cab)
				if menu.useFile(a, file.Name, levels); cab.Collects {
					a.keptAs = a.collect(cab, file, levels)
					menu.useKept(a, a.keptAs, levels)
				}
				menu.remember(a)
			})
		}
		if bad := slices.IndexFunc(levels, func(l sim.Level) bool { return l.Err != nil }); bad >= 0 {
			a.toast(a.UI.T(locale.Textf("Stage %d cannot be played: %v", "第 %d 关无法游玩：%v", bad+1, levels[bad].Err)))
		}
		if userfile.Garbled(levels) >= 0 {
			a.toast(a.t("Its titles are not UTF-8. Save it as UTF-8 to read them.", "标题不是 UTF-8 编码，另存为 UTF-8 后才能正常显示。"))
		}
		return nil
	}
	return refusal
}

// Reopen takes a level file that has been saved again. If it is still open, a match on it starts over.
func (a *App) Reopen(file File) {
	menu, open := findScreen[*gameMenu](a)
	name := cmp.Or(a.keptAs.Name, file.Name)
	if !open || menu.file != name || menu.kept != a.keptAs.ID {
		return
	}
	var levels []sim.Level
	err := file.Err
	if file = a.legible(file); err == nil {
		levels, err = userfile.Levels(menu.cab.Game, file.Data, unicode.UTF8)
	}
	if a.hurryToast(); err != nil {
		a.UI.Sound("deny")
		a.toast(file.Name + ": " + a.causeOf(err))
		return
	}
	a.toast(fmt.Sprintf(a.t("Reloaded %s", "已重新载入 %s"), file.Name))
	stage := menu.stage
	if menu.useFile(a, name, levels); a.keptAs.ID != "" {
		a.keptAs = a.recollect(a.keptAs, file, levels)
		menu.useKept(a, a.keptAs, levels)
	}
	if stage <= len(levels) && levels[stage-1].Err == nil {
		menu.stage = stage
	}
	if a.match != nil {
		if l, isLocal := a.match.feed.(*local); isLocal && !l.isChallenge() {
			l.reload(a, menu.choices)
		}
	}
}

// cabinetsByNearness lists the games in the box, the room's or else the one last opened first.
func (a *App) cabinetsByNearness() []*cabinet.Cabinet {
	var near []*cabinet.Cabinet
	nearest := a.profile.Text(lastGameKey, "")
	if s := a.network.session; s != nil && s.InRoom() {
		nearest = s.Room.Game
	}
	for i := range a.cabinets {
		if cab := &a.cabinets[i]; cab.Game.ID == nearest {
			near = slices.Insert(near, 0, cab)
		} else {
			near = append(near, cab)
		}
	}
	return near
}

func (a *App) cabinetOf(game string) (*cabinet.Cabinet, error) {
	for _, cab := range a.playable() {
		if cab.Game.ID == game {
			return cab, nil
		}
	}
	return nil, fmt.Errorf("this Gamebox has no game %q", game)
}

// Play goes straight into a game, with its menu behind.
func (a *App) Play(game string, plan Plan) error {
	cab, err := a.cabinetOf(game)
	if err != nil {
		return err
	}
	plan.Options.Seats = len(plan.Players)
	menu := a.openGame(cab)
	if menu.mode, err = cab.Game.Mode(plan.Options.Mode); err != nil {
		return err
	}
	menu.closeFile(a)
	a.keptAs = shelf.Item{}
	menu.difficulty, menu.overrides = plan.Options.Difficulty, plan.Options.Overrides
	if menu.levels = plan.Options.Levels; menu.levels != nil {
		menu.file, menu.stage = plan.File, max(plan.Options.Stage, 1)
	}
	if a.followServer(a.clubServer()); a.signedIn() && playsForRank(menu.choices, &plan) {
		a.readyTicket(menu.choices, plan.Options.Stage)
		a.push(&launching{choices: menu.choices, plan: plan})
	} else {
		a.begin(menu.choices, plan)
	}
	return nil
}
