package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/editor"
	"gamebox/internal/client/shelf"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	myLevelsWidth   = 520
	shelfCardHeight = 52
	shelfCardWidth  = 230 // at the least
)

var (
	myLevelsLabel = locale.T("My Levels", "我的关卡")
	workshopLabel = locale.T("Workshop", "工坊")
	newLevelLabel = locale.T("New level", "新建关卡")
	newPackLabel  = locale.T("New pack", "新建关卡包")
)

// myLevels lists what the player has made or opened, for one game.
type myLevels struct {
	base
	cab      *cabinet.Cabinet
	pictures cabinet.View
	workshop bool         // the game can be changed
	stages   *stageSelect // if the list was opened to choose what to play
}

func (a *App) newMyLevels(cab *cabinet.Cabinet) *myLevels {
	return &myLevels{cab: cab, pictures: cab.NewView(a.Canvas, cabinet.Silence{})}
}

// openWorkshop opens on the game last played, if that has an editor.
func (a *App) openWorkshop() {
	near := a.cabinetsByNearness()
	if i := slices.IndexFunc(near, func(cab *cabinet.Cabinet) bool { return cab.Editor != nil }); i >= 0 {
		l := a.newMyLevels(near[i])
		l.workshop, l.Focus = true, ui.ID{Name: newLevelLabel[locale.English]}
		a.push(l)
	}
}

// chooseFromMyLevels opens on the item in use.
func (a *App) chooseFromMyLevels(stages *stageSelect) {
	l := a.newMyLevels(stages.cab)
	inUse := slices.IndexFunc(a.shelf.List(l.cab.Game.ID), func(item shelf.Item) bool { return item.ID == stages.kept })
	if l.stages = stages; inUse >= 0 {
		l.Focus = itemID(inUse)
	}
	a.push(l)
}

func itemID(n int) ui.ID { return ui.ID{Name: "Item", N: n} }

func (l *myLevels) name(a *App) string {
	if l.workshop {
		return a.UI.T(workshopLabel)
	}
	return a.UI.T(myLevelsLabel)
}

func (l *myLevels) show(a *App) {
	u := a.UI
	back := u.Dialog(ui.Dialog{Title: l.name(a), Width: myLevelsWidth}, func(column *canvas.Rect) {
		if l.workshop {
			l.gameTabs(a, column)
		}
		l.buttons(a, column)
		items := a.shelf.List(l.cab.Game.ID)
		if len(items) == 0 {
			column.CutTop(2 * ui.Gap)
			u.Paragraph(column, a.t("Nothing here yet. What you make is kept here as you draw.",
				"这里还是空的。你制作的关卡会随时自动保存在这里。"), ui.Centered(ui.Quiet))
			column.CutTop(ui.Gap)
		}
		shelfGrid(column, len(items), func(n int, r canvas.Rect) { l.item(a, r, n, items[n]) })
	})
	if back {
		a.pop()
	}
}

func (l *myLevels) gameTabs(a *App, column *canvas.Rect) {
	var cabs []*cabinet.Cabinet
	for i := range a.cabinets {
		if a.cabinets[i].Editor != nil {
			cabs = append(cabs, &a.cabinets[i])
		}
	}
	at := slices.Index(cabs, l.cab)
	if next := a.UI.Pick(a.UI.Row(column), locale.T("Game", "游戏"), a.UI.T(l.cab.Title), at, len(cabs)); next != at {
		l.cab, l.pictures = cabs[next], cabs[next].NewView(a.Canvas, cabinet.Silence{})
		a.profile.SetText(lastGameKey, l.cab.Game.ID)
	}
}

func (l *myLevels) buttons(a *App, column *canvas.Rect) {
	entries := []entry{
		{"edit-new", newLevelLabel, func() { a.push(&newLevel{cab: l.cab, pictures: l.pictures}) }},
		{"edit-pack", newPackLabel, func() { a.newPack(l.cab) }},
		{"icon-file", openFileLabel, a.askForFile},
		{"edit-copy", pasteLabel, func() { a.pasteLevels(l.cab) }},
	}
	if l.stages != nil {
		entries[1] = entry{"icon-play", ourStagesLabel, func() {
			l.stages.closeFile(a)
			l.chosen(a)
		}}
	}
	a.buttonRows(column, entries, 4)
	if l.workshop && a.UI.Press(a.UI.Row(column), "icon-gallery", galleryLabel) {
		a.withServer(func() { a.openGallery(l.cab.Game.ID) })
	}
}

// buttonRows lays buttons out so many to a row, or two in a tall window.
func (a *App) buttonRows(column *canvas.Rect, entries []entry, across int) {
	if a.UI.Tall() {
		across = 2
	}
	for some := range slices.Chunk(entries, across) {
		row := a.UI.Row(column)
		for i, e := range some {
			if a.UI.Press(ui.Share(&row, len(some)-i), e.icon, e.label) {
				e.do()
			}
		}
	}
}

func (l *myLevels) item(a *App, r canvas.Rect, n int, item shelf.Item) {
	more := false
	if l.stages != nil {
		corner := r.CutRight(a.UI.RowHeight())
		r.CutRight(ui.Gap / 2)
		more = a.UI.Button(corner, ui.Button{ID: "More", N: n, Icon: "edit-more"})
	}
	switch chosen := a.shelfCard(r, itemID(n), l.cab, l.pictures, item); {
	case more || chosen && l.stages == nil:
		a.push(&levelMenu{level: myLevel{Item: item, cab: l.cab}, pictures: l.pictures})
	case chosen:
		if err := l.stages.openKept(a, item.ID); err != nil {
			a.tell(a.t("Cannot play it", "无法游玩"), item.Name+": "+a.causeOf(err))
		} else {
			l.chosen(a)
		}
	}
}

func (l *myLevels) chosen(a *App) {
	l.stages.remember(a)
	a.pop()
}

// closed brings the game's menu up to date with what has been edited or deleted.
func (l *myLevels) closed(a *App) {
	if menu, open := findScreen[*gameMenu](a); open && menu.kept != "" && menu.openKept(a, menu.kept) != nil {
		menu.closeFile(a)
	}
	if l.stages != nil {
		l.stages.turnTo(l.stages.stage)
	}
}

// shelfGrid takes the room for some cards from a column.
func shelfGrid(column *canvas.Rect, count int, card func(n int, r canvas.Rect)) {
	across := max(int(column.W/shelfCardWidth), 1)
	var row canvas.Rect
	for n := range count {
		if n%across == 0 {
			row = column.CutTop(shelfCardHeight)
			column.CutTop(ui.Gap)
		}
		card(n, ui.Share(&row, across-n%across))
	}
}

// shelfCard is an item's picture, name and state, and reports whether it was chosen.
func (a *App) shelfCard(r canvas.Rect, id ui.ID, cab *cabinet.Cabinet, pictures cabinet.View, item shelf.Item) bool {
	_, chosen := a.UI.Entry(r, id)
	if a.UI.InSight(r) {
		a.describeItem(r, cab, pictures, item)
	}
	return chosen
}

func (a *App) describeItem(r canvas.Rect, cab *cabinet.Cabinet, pictures cabinet.View, item shelf.Item) {
	u := a.UI
	r = r.Inset(3, 3)
	picture := r.CutLeft(r.H)
	r.CutLeft(2 * ui.Gap)
	levels, err := a.shelf.Levels(cab.Game, item)
	state, style, name := item.Changed.Local().Format("2006-01-02 15:04"), ui.Quiet, a.itemName(cab, item)
	switch {
	case item.Kind == shelf.Pack:
		state, style = fmt.Sprintf(a.t("Pack of %d", "关卡包，%d 关"), len(item.Parts)), ui.Named
	case item.Kind == shelf.Collection:
		state, style = fmt.Sprintf(a.t("File of %d", "文件，%d 关"), len(levels)), ui.Named
	case err != nil:
		state, style = a.t("Unfinished", "未完成"), ui.Warning
	}
	if err == nil {
		a.drawLevel(pictures, &levels[0], picture)
	} else if item.Kind != shelf.Level {
		u.Icon("edit-pack", picture)
	} else if d, err := a.shelf.Draft(cab.Game, cab.Editor, item); err == nil {
		editor.Picture(a.Canvas, pictures.(cabinet.Easel), d, picture)
	}
	r = r.Center(r.W, 2*canvas.LineHeight+ui.Gap)
	u.Label(r.CutTop(canvas.LineHeight), u.C.Font.Fit(name, r.W), ui.Plain)
	u.Label(r.CutBottom(canvas.LineHeight), state, style)
}
