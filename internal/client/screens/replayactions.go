package screens

import (
	"fmt"
	"strings"
	"unicode"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/archive"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
)

const maxMatchNameRunes = 32

// screening is a replay that the player has chosen, in the theatre's list or by watching it.
type screening struct {
	cab      *cabinet.Cabinet
	recorded *replay.Replay
	id       string    // in the archive, if it is kept
	watching *playback // nil in the list

	stored protocol.ReplayLink // if it came from a server
}

// replayAction is something to do with a replay. It runs over the list, or over the replay's pause menu.
type replayAction struct {
	icon    string
	label   locale.Text
	offered func(*screening, *App) bool // nil for always
	do      func(*screening, *App)
}

var watchLabel, deleteMatchLabel = locale.T("Watch", "观看"), locale.T("Delete", "删除")

func replayActions() []replayAction {
	return []replayAction{
		{"icon-play", watchLabel, (*screening).listed, (*screening).watch},
		{"icon-pad", continueLabel, (*screening).waits, (*screening).goOn},
		{"icon-ghost", raceLabel, (*screening).raceable, (*screening).race},
		{"reel-pin", locale.T("Keep and pin", "保存并固定"), (*screening).loose, (*screening).keep},
		{"reel-pin", locale.T("Pin", "固定"), (*screening).unpinned, (*screening).flipPin},
		{"reel-pin", locale.T("Unpin", "取消固定"), (*screening).pinned, (*screening).flipPin},
		{"reel-rename", locale.T("Rename", "重命名"), (*screening).kept, (*screening).rename},
		{"icon-file", locale.T("Export the file", "导出录像文件"), nil, (*screening).export},
		{"reel-camera", clipLabel, (*screening).watched, (*screening).clip},
		{"icon-link", shareReplayLabel, nil, (*screening).share},
		{"reel-delete", deleteMatchLabel, (*screening).listed, (*screening).delete},
	}
}

func (r *screening) entries(a *App) (entries []entry) {
	for _, action := range replayActions() {
		if action.offered == nil || action.offered(r, a) {
			entries = append(entries, entry{action.icon, action.label, func() { action.do(r, a) }})
		}
	}
	return entries
}

// tick is where the player has the replay: its start, in the list.
func (r *screening) tick() int {
	if r.watching == nil {
		return 0
	}
	return r.watching.aim()
}

// span is the ticks that the player has marked, if any.
func (r *screening) span() (from, to int, marked bool) {
	if p := r.watching; p != nil && p.marks == 2 {
		return p.from, p.to, true
	}
	return 0, r.recorded.Log.Ticks, false
}

func (r *screening) entry(a *App) archive.Entry {
	e, _ := a.archive.Get(r.id)
	return e
}

func (r *screening) listed(*App) bool     { return r.watching == nil }
func (r *screening) kept(a *App) bool     { return r.entry(a).ID != "" }
func (r *screening) loose(a *App) bool    { return !r.kept(a) }
func (r *screening) pinned(a *App) bool   { return r.entry(a).Pinned }
func (r *screening) unpinned(a *App) bool { return r.kept(a) && !r.pinned(a) }

func (r *screening) watch(a *App) { a.watchKept(r.entry(a)) }

func (r *screening) waits(a *App) bool { return r.listed(a) && isSuspended(r.entry(a)) }
func (r *screening) goOn(a *App)       { a.resume(&resuming{entry: r.entry(a)}) }

func (r *screening) keep(a *App) {
	e := archive.NewEntry()
	e.Pinned, r.id = true, e.ID
	a.archive.Keep(e, r.recorded, r.recorded.Parts())
	a.toast(a.t("It is in the theatre now", "已加入录像厅"))
}

// change alters the replay's entry, unless it has gone meanwhile.
func (r *screening) change(a *App, alter func(*archive.Entry)) {
	if e, kept := a.archive.Get(r.id); kept {
		alter(&e)
		a.archive.Change(e)
	}
}

func (r *screening) flipPin(a *App) { r.change(a, func(e *archive.Entry) { e.Pinned = !e.Pinned }) }

func (r *screening) rename(a *App) {
	a.ask(question{
		title: a.t("Rename", "重命名"), text: a.matchName(r.entry(a)), maxRunes: maxMatchNameRunes,
		answer: func(name string) string {
			r.change(a, func(e *archive.Entry) { e.Name = name })
			return ""
		},
	})
}

// fileName is the player's name for the replay, as far as every disk allows it, or else its game and date.
func (r *screening) fileName(a *App, extension string) string {
	e := r.entry(a)
	words := strings.FieldsFunc(e.Name, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	if len(words) == 0 {
		return datedName(r.recorded, e.When) + extension
	}
	return r.recorded.Setup.Game + "-" + strings.Join(words, "-") + extension
}

func (r *screening) export(a *App) { a.saveFile(r.fileName(a, replay.Extension), r.recorded.Encode()) }

func (r *screening) delete(a *App) {
	text := a.t("%s is deleted for good.", "“%s”将被永久删除。")
	if r.entry(a).Suspended != nil {
		text = a.t("%s is deleted for good, and cannot be continued.", "“%s”将被永久删除，无法再继续。")
	}
	a.confirm(deleteMatchLabel, fmt.Sprintf(text, a.matchName(r.entry(a))), func() { a.archive.Delete(r.id) })
}
