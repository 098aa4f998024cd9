package screens

import (
	"slices"
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/shelf"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const packWidth = 440

var addLevelLabel = locale.T("Add levels", "添加关卡")

// packScreen puts a pack's levels in order.
type packScreen struct {
	base
	cab      *cabinet.Cabinet
	id       string
	made     string // the name that it was given, if it is new
	pictures cabinet.View
}

func (a *App) newPack(cab *cabinet.Cabinet) {
	name := a.shelf.FreeName(cab.Game.ID, a.t("My pack", "我的关卡包"))
	pack, err := a.shelf.Put(shelf.Item{Game: cab.Game.ID, Kind: shelf.Pack, Name: name})
	if err != nil {
		a.tellNoRoom()
		return
	}
	a.push(&packScreen{cab: cab, id: pack.ID, made: name, pictures: cab.NewView(a.Canvas, cabinet.Silence{})})
}

func (p *packScreen) pack(a *App) shelf.Item {
	pack, _ := a.shelf.Get(p.id)
	return pack
}

// closed leaves nothing behind of a new pack that was only looked at.
func (p *packScreen) closed(a *App) {
	if pack := p.pack(a); len(pack.Parts) == 0 && pack.Name == p.made {
		a.shelf.Delete(p.id)
	}
}

func (p *packScreen) name(a *App) string { return p.pack(a).Name }

func (p *packScreen) setParts(a *App, parts []string) {
	pack := p.pack(a)
	pack.Parts = parts
	if _, err := a.shelf.Put(pack); err != nil {
		a.tellNoRoom()
	}
}

func (p *packScreen) show(a *App) {
	u, pack := a.UI, p.pack(a)
	dialog := ui.Dialog{Title: u.C.Font.Fit(pack.Name, longestHeading), Width: packWidth}
	if pack.ID == "" || u.Dialog(dialog, func(column *canvas.Rect) {
		a.buttonRows(column, []entry{
			{"edit-new", addLevelLabel, func() { a.push(&packPicker{packScreen: p}) }},
			{"icon-keyboard", renameLabel, func() { a.askToRename(myLevel{Item: pack, cab: p.cab}) }},
		}, 2)
		if len(pack.Parts) == 0 {
			u.Paragraph(column, a.t("A pack plays its levels one after another, and is shared as one file.",
				"关卡包会按顺序连续游玩其中的关卡，并可作为一个文件分享。"), ui.Centered(ui.Quiet))
		}
		for n := range pack.Parts {
			p.row(a, u.Row(column), slices.Clone(pack.Parts), n)
		}
	}) {
		a.pop()
	}
}

func (p *packScreen) row(a *App, row canvas.Rect, parts []string, n int) {
	u := a.UI
	part, _ := a.shelf.Get(parts[n])
	buttons := row.CutRight(3*row.H + 3*ui.Gap)
	buttons.CutLeft(ui.Gap)
	inside, edits := u.Entry(row, itemID(n))
	u.Label(inside.CutLeft(ui.IconWidth), strconv.Itoa(n+1), ui.Bright)
	levels, err := a.shelf.Levels(p.cab.Game, part)
	if err != nil {
		levels = []sim.Level{{Err: err}}
	}
	a.drawLevel(p.pictures, &levels[0], inside.CutLeft(row.H).Inset(2, 2))
	inside.CutLeft(ui.Gap)
	if u.Label(inside, u.C.Font.Fit(a.itemName(p.cab, part), inside.W), ui.Plain); edits {
		a.editKept(p.cab, part)
	}
	for i, move := range [...]struct {
		id, icon string
		to       int
	}{{"Earlier", "edit-up", n - 1}, {"Later", "edit-down", n + 1}} {
		off := move.to < 0 || move.to == len(parts)
		if u.Button(ui.Share(&buttons, 3-i), ui.Button{ID: move.id, N: n, Icon: move.icon, Off: off}) {
			parts[n], parts[move.to] = parts[move.to], parts[n]
			p.setParts(a, parts)
			u.FocusOn(ui.ID{Name: move.id, N: move.to})
		}
	}
	if u.Button(buttons, ui.Button{ID: "Take out", N: n, Icon: "edit-delete"}) {
		p.setParts(a, slices.Delete(parts, n, n+1))
	}
}

// packPicker adds levels to a pack in the order that they are chosen, and takes out one that is chosen again.
type packPicker struct {
	base
	packScreen *packScreen
}

func (*packPicker) name(a *App) string { return a.UI.T(addLevelLabel) }

func (k *packPicker) show(a *App) {
	u, p := a.UI, k.packScreen
	parts := slices.Clone(p.pack(a).Parts)
	items := a.shelf.List(p.cab.Game.ID)
	items = slices.DeleteFunc(items, func(item shelf.Item) bool { return item.Kind != shelf.Level })
	if u.Dialog(ui.Dialog{Title: k.name(a), Width: myLevelsWidth}, func(column *canvas.Rect) {
		hint := a.t("Choose them in the order of play.", "请按游玩顺序点选。")
		if len(items) == 0 {
			hint = a.t("Make a level first.", "请先制作一个关卡。")
		}
		u.Paragraph(column, hint, ui.Centered(ui.Quiet))
		shelfGrid(column, len(items), func(n int, r canvas.Rect) {
			at := slices.Index(parts, items[n].ID)
			switch chosen := a.shelfCard(r, itemID(n), p.cab, p.pictures, items[n]); {
			case chosen && at >= 0:
				p.setParts(a, slices.Delete(slices.Clone(parts), at, at+1))
			case chosen && p.takes(a, parts, items[n]):
				p.setParts(a, append(parts, items[n].ID))
			}
			if at >= 0 {
				u.Tag(r.Inset(3, 3), strconv.Itoa(at+1), ui.Bright)
				u.Icon("edit-good", r.CutRight(ui.IconWidth+ui.Gap))
			}
		})
	}) {
		a.pop()
	}
}

// takes reports whether a level may join a pack's others, and if not says why.
func (p *packScreen) takes(a *App, parts []string, item shelf.Item) bool {
	have, _ := a.shelf.Levels(p.cab.Game, p.pack(a))
	levels, _ := a.shelf.Levels(p.cab.Game, item)
	switch {
	case len(parts) == sim.MaxLevels:
		a.toast(a.t("The pack is full.", "关卡包已满。"))
	case len(have) > 0 && len(levels) > 0 && have[0].Mode != levels[0].Mode:
		a.toast(a.t("That level is for another mode than the pack's.", "该关卡的模式与关卡包不同。"))
	default:
		return true
	}
	return false
}
