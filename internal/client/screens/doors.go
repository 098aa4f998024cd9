package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/hall"
	"gamebox/internal/client/ui"
	cupview "gamebox/internal/cup/view"
	"gamebox/internal/locale"
)

// door is a way from the home screen to somewhere other than a cabinet.
// Its other functions may be nil, and those that count are called in every frame.
type door struct {
	icon  string
	label locale.Text
	open  func(*App)

	shown  func(*App) bool
	unread func(*App) int            // a red badge
	streak func(*App) int            // a flame, with a count of days
	done   func(*App) (done, of int) // a green count

	// waiting makes the door the sign on the wall, which shows only while this names something.
	waiting func(*App) string
}

// grandDoors lead to the box's features. Their icons are in ui/art/tiles.txt.
func grandDoors() []door {
	return []door{
		{icon: "door-continue", label: continueLabel, open: (*App).openContinue, waiting: (*App).lastSuspended},

		{icon: "door-party", label: cupview.Title, open: (*App).openCup},

		{icon: "door-daily", label: locale.T("Daily", "每日挑战"), open: (*App).openDaily,
			streak: (*App).streak, done: (*App).doneToday},

		{icon: "door-workshop", label: workshopLabel, open: (*App).openWorkshop},

		{icon: "door-theatre", label: theatreLabel, open: (*App).openTheatre},

		{icon: "door-achievements", label: achievementsLabel, open: (*App).openAchievements},
	}
}

func plainDoors() []door {
	return []door{
		{icon: "icon-online", label: locale.T("Join", "加入"), open: (*App).askForLink},
		{icon: "icon-two", label: clubLabel, open: (*App).openClub, unread: (*App).clubUnread},
		{icon: "icon-settings", label: settingsLabel, open: func(a *App) { a.push(&settingsScreen{}) }},
		// This names the other language in its own words, for someone who cannot read this one.
		{icon: "icon-language", label: locale.T("中文", "English"), open: (*App).switchLanguage},
		{icon: "icon-exit", label: exitLabel, open: (*App).exit, shown: (*App).canExit},
	}
}

func (a *App) switchLanguage() { a.setLanguage(1 - a.UI.Language) }

// dock is the home screen's doors.
type dock struct {
	sign  door
	doors []door
	grand int // how many of the first doors

	widths []float32
	places []canvas.Rect
}

func newDock(a *App) dock {
	var d dock
	for _, door := range grandDoors() {
		if door.waiting != nil {
			d.sign = door
		} else {
			d.add(a, door)
		}
	}
	d.grand = len(d.doors)
	for _, door := range plainDoors() {
		d.add(a, door)
	}
	return d
}

func (d *dock) add(a *App, door door) {
	if door.shown == nil || door.shown(a) {
		d.doors = append(d.doors, door)
	}
}

// waiting is what the sign on the wall offers, or "".
func (d *dock) waiting(a *App) string {
	if d.sign.waiting == nil {
		return ""
	}
	return d.sign.waiting(a)
}

func (d *dock) show(a *App, l hall.Layout, waiting string) {
	u := a.UI
	if waiting != "" {
		a.hall.Sign(u.C, l.Sign, a.tick)
		if u.Sign(l.Sign, ui.Tile{Icon: d.sign.icon, Label: d.sign.label, Grand: true}, waiting) {
			d.sign.open(a)
		}
	}
	d.widths = d.widths[:0]
	for _, door := range d.doors {
		d.widths = append(d.widths, u.C.Font.Width(u.T(door.label)))
	}
	d.places = l.Doors(d.places[:0], d.widths)
	for i, door := range d.doors {
		if u.Tile(d.places[i], ui.Tile{Icon: door.icon, Label: door.label, Grand: i < d.grand}) {
			door.open(a)
		}
		if door.unread != nil {
			u.Badge(d.places[i], door.unread(a))
		}
		if door.done != nil {
			done, of := door.done(a)
			u.Tally(d.places[i], done, of)
		}
		if door.streak != nil {
			u.Streak(d.places[i], door.streak(a))
		}
	}
}
