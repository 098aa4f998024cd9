package screens

import (
	"fmt"
	"slices"

	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/cabinet"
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
	if err == nil && replay.Is(file.Data) {
		var recorded *replay.Replay
		if recorded, err = replay.Decode(file.Data); err == nil {
			err = a.Watch(recorded)
		}
	} else if err == nil {
		err = a.openLevels(file)
	}
	if err != nil {
		a.UI.Sound("deny")
		a.tell(a.t("Cannot open it", "无法打开"), file.Name+": "+err.Error(),
			a.t("Mend the file, or try another stage file or replay.", "请修正该文件，或换一个关卡文件或录像。"))
	}
}

func (a *App) openLevels(file File) error {
	var refusal error
	for _, cab := range a.cabinetsByNearness() {
		levels, err := userfile.Levels(cab.Game, file.Data, unicode.UTF8)
		if err != nil {
			if refusal == nil {
				refusal = err
			}
			continue
		}
		a.popTo(a.stack[0])
		menu := a.openGame(cab)
		menu.file, menu.levels = file.Name, levels
		menu.stage = 1 + slices.IndexFunc(levels, func(l sim.Level) bool { return l.Err == nil })
		a.toast(fmt.Sprintf(a.t("Opened %s", "已打开 %s"), file.Name))
		if userfile.Garbled(levels) >= 0 {
			a.toast(a.t("Its titles are not UTF-8. Save it as UTF-8 to read them.", "标题不是 UTF-8 编码，另存为 UTF-8 后才能正常显示。"))
		}
		return nil
	}
	return refusal
}

// cabinetsByNearness lists the games in the box, the one last opened first.
func (a *App) cabinetsByNearness() []*cabinet.Cabinet {
	var near []*cabinet.Cabinet
	for i := range a.cabinets {
		switch cab := &a.cabinets[i]; {
		case cab.Game == nil:
		case cab.Game.ID == a.profile.Text(lastGameKey, ""):
			near = slices.Insert(near, 0, cab)
		default:
			near = append(near, cab)
		}
	}
	return near
}

func (a *App) cabinetOf(game string) (*cabinet.Cabinet, error) {
	for _, cab := range a.cabinetsByNearness() {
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
	menu.recallStage(a)
	menu.difficulty, menu.overrides = plan.Options.Difficulty, plan.Options.Overrides
	if menu.levels = plan.Options.Levels; menu.levels != nil {
		menu.stage = max(plan.Options.Stage, 1)
	}
	a.begin(menu.choices, plan)
	return nil
}

// Watch plays a replay.
func (a *App) Watch(recorded *replay.Replay) error {
	cab, err := a.cabinetOf(recorded.Setup.Game)
	if err != nil {
		return err
	}
	player, err := replay.Play(cab.Game, recorded)
	if err != nil {
		return err
	}
	a.popTo(a.stack[0])
	a.showMatch(cab, &playback{player: player})
	return nil
}
