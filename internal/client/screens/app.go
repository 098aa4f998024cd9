// Package screens is the box as a player meets it: home, menus, matches and results.
//
// It draws on a canvas and is handed its input, so it runs with or without a window.
// It names no game: the cabinets are handed in.
package screens

import (
	"fmt"
	"slices"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/archive"
	"gamebox/internal/client/awards"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ghosts"
	"gamebox/internal/client/hall"
	"gamebox/internal/client/online"
	"gamebox/internal/client/profile"
	"gamebox/internal/client/shelf"
	"gamebox/internal/client/sound"
	"gamebox/internal/client/ui"
	cupview "gamebox/internal/cup/view"
	"gamebox/internal/locale"
)

// Config is what an App is made from.
type Config struct {
	Cabinets []cabinet.Cabinet
	Platform Platform
	Profile  *profile.Profile
	Glyphs   canvas.GlyphSource

	Dial  online.Dialer
	Fetch online.Fetcher

	// Host, where the box can run a server, starts one and returns its address on this machine.
	Host func() (address string, stop func(), err error)
}

// App is the whole client. It is used from one goroutine.
type App struct {
	Canvas *canvas.Canvas // after Update, the frame to show
	Mixer  *sound.Mixer
	UI     *ui.UI

	cabinets []cabinet.Cabinet
	cup      cabinet.Cabinet // made of those
	platform Platform
	profile  *profile.Profile
	shelf    *shelf.Shelf
	archive  *archive.Archive
	ghosts   *ghosts.Store
	awards   *awards.Book
	honours  honours
	settings settings
	controls controls.Controls
	hall     *hall.Hall
	network  network
	scoring  *scoring
	club     club
	circle   circle
	live     *online.Live // nil while none is wanted

	// The stack begins with home. A match shows, dimmed, behind any menus over it.
	stack []screen
	match *matchScreen

	thumbnails thumbnails

	keptAs shelf.Item // the file that was last opened, as My Levels has it, if it does

	clockError time.Duration // what the server's clock is ahead of this machine's

	tick      int
	warm      int // how many of the cabinets have warmed up
	wipeTicks int
	toasts    []toast
	title     string
	unfocused bool
	quitting  bool
}

// screen is one page of the box.
type screen interface {
	// show draws the screen and acts on the player's input. It may run several times in a
	// tick, with input only the first time, so whatever advances with time belongs in a ticker.
	show(a *App)

	// name goes in the window's title.
	name(a *App) string
	page() *ui.Page
}

// ticker is a screen that advances once a tick while it is on top.
type ticker interface{ advance(a *App) }

// closer is a screen that has something to end as it closes.
type closer interface{ closed(a *App) }

// base gives a screen its page.
type base struct{ ui.Page }

func (b *base) page() *ui.Page { return &b.Page }

// A frame is drawn again when it turns out stale, as when a dialog learns its height.
const maxPasses = 5

// New opens the box at its home screen.
func New(config Config) (*App, error) {
	a := &App{
		Canvas: canvas.New(config.Glyphs), Mixer: sound.New(),
		cabinets: config.Cabinets, platform: config.Platform, profile: config.Profile,
		network: network{dial: config.Dial, host: config.Host}, club: club{fetch: config.Fetch},
	}
	a.UI = ui.New(a.Canvas, &a.controls, func(name string) { a.Mixer.Play("shell/" + name) })
	a.hall = hall.New(a.Canvas.Atlas)
	a.cup = cupview.Cabinet(a.cabinets)
	for _, cab := range a.playable() {
		if err := a.Mixer.Load(cab.Game.ID, cab.Sounds); err != nil {
			return nil, fmt.Errorf("loading sounds: %w", err)
		}
	}
	if a.platform.Traits().Touch {
		a.controls.LastUsed, a.UI.Fingers = cabinet.Touch, true
	}
	if a.shelf = shelf.New(a.profile, shelf.AnyRoom); a.platform.Traits().Browser {
		a.shelf = shelf.New(a.profile, shelf.BrowserRoom)
	}
	a.archive, a.scoring = archive.New(a.profile), newScoring()
	a.ghosts, a.awards = ghosts.New(a.profile), awards.New(a.profile)
	a.loadSettings()
	a.stack = []screen{newHome(a)}
	return a, nil
}

// Update plays one tick in a window of the given size in device pixels, and draws it on the canvas.
func (a *App) Update(devices controls.Devices, width, height int) {
	a.tick++
	a.controls.Update(devices)
	a.UI.Resize(width, height)
	a.UI.ReadPointer()
	a.watchSurroundings()
	a.watchClub()
	a.watchNetwork()
	if a.controls.Menu.Any {
		a.wipeTicks = 0
	}
	if a.match != nil {
		a.match.run(a)
	} else if a.warm < len(a.cabinets) {
		a.warmUp()
	}
	if t, ok := a.top().(ticker); ok {
		t.advance(a)
	}
	a.watchAchievements()
	a.ageOverlays()
	for range maxPasses {
		if a.draw(); !a.UI.Stale {
			break
		}
	}
	a.flushNetwork()
	a.platform.KeepAwake(a.match != nil || a.network.code != "")
	if title := a.top().name(a); title != a.title {
		a.title = title
		a.platform.SetTitle(title + " - Gamebox")
	}
}

// warmUp uses a little of a menu's frame, so that no match or thumbnail takes many frames to open.
func (a *App) warmUp() {
	if step := a.cabinets[a.warm].Game.WarmUp; step == nil || step() {
		a.warm++
	}
}

func (a *App) draw() {
	top := a.top()
	a.UI.Begin(top.page())
	switch {
	case a.match != nil && top != a.match:
		a.match.draw(a)
		a.Canvas.Fill(a.UI.Area, canvas.Night[0].Alpha(0.6))
	case a.match == nil && len(a.stack) > 1:
		a.hall.Backdrop(a.Canvas, a.UI.Area)
	}
	top.show(a)
	a.UI.End()
	a.drawOverlays()
	a.drawHonours()
	a.UI.Stale = a.UI.Stale || a.top() != top
}

// watchSurroundings notices pads, the window's focus and the profile's troubles.
func (a *App) watchSurroundings() {
	if unfocused := a.controls.Devices.Unfocused; unfocused != a.unfocused {
		// Another window may have played on the same profile meanwhile.
		if a.unfocused = unfocused; !unfocused {
			a.profile.Refresh()
			a.followOtherWindows()
		}
	}
	if added := a.controls.PadsAdded; added > 0 {
		a.toast(a.t("Gamepad connected", "手柄已连接"))
	} else if added < 0 {
		a.toast(a.t("Gamepad disconnected", "手柄已断开"))
	}
	if trouble, ok := a.profile.TakeTrouble(); ok {
		if a.platform.Traits().Browser {
			trouble.Place = a.t("this browser's storage", "浏览器存储")
		}
		a.toast(fmt.Sprintf(a.UI.T(troubleTexts[trouble.Kind]), trouble.Place))
	}
	if a.controls.WasPressed("F11") {
		a.toggleFullscreen()
	}
}

var troubleTexts = map[profile.TroubleKind]locale.Text{
	profile.Damaged: locale.T(
		"Part of your profile is damaged. It was kept, in %s, and you can play on.",
		"部分存档已损坏。原文件保留在 %s，你可以继续游戏。"),
	profile.Unwritable: locale.T(
		"Cannot save to %s. You can play, but progress lasts only until you close the box.",
		"无法保存到 %s。你可以继续游戏，但关闭后进度会丢失。"),
	profile.Crowded: locale.T(
		"There was no room in %s, so the oldest replays were dropped. Pin those that you want to keep.",
		"%s已满，最早的录像已被清除。想保留的录像请先固定。"),
	profile.Full: locale.T(
		"Cannot save: %s is full. Delete some replays or levels, or new progress lasts only until you close the box.",
		"无法保存：%s已满。请删除一些录像或关卡，否则关闭后新的进度会丢失。"),
	profile.Newer: locale.T(
		"Part of your profile in %s is from a newer Gamebox. It was left as it is.",
		"%s 中的部分存档来自更新版本的 Gamebox，已原样保留。"),
}

// Quitting reports whether the player has asked to close the box.
func (a *App) Quitting() bool { return a.quitting }

// Close suspends a match under way, and waits for the profile to be stored.
// A page may only be reloading, so it keeps its place in a room; a window gives that up.
func (a *App) Close() {
	if s := a.network.session; s != nil && s.InRoom() && !a.platform.Traits().Browser {
		a.leaveRoom()
	}
	a.popTo(a.stack[0])
	a.finishAudits()
	a.closeLive()
	a.endHosting()
	a.profile.Close()
}

// CRT reports whether the player wants the look of an old monitor.
func (a *App) CRT() bool { return a.settings.crt }

func (a *App) top() screen { return a.stack[len(a.stack)-1] }

func (a *App) push(s screen) {
	a.stack = append(a.stack, s)
	if match, ok := s.(*matchScreen); ok {
		a.match = match
	}
}

func (a *App) pop() {
	if c, ok := a.top().(closer); ok {
		c.closed(a)
	}
	a.stack = a.stack[:len(a.stack)-1]
}

// remove takes a screen out from wherever it is, and reports whether it was open.
func (a *App) remove(s screen) bool {
	at := slices.Index(a.stack, s)
	if at >= 0 {
		a.stack = slices.Delete(a.stack, at, at+1)
	}
	return at >= 0
}

// popTo closes every screen over s.
func (a *App) popTo(s screen) {
	for a.top() != s && len(a.stack) > 1 {
		a.pop()
	}
}

// t is a phrase in the player's language.
func (a *App) t(english, chinese string) string { return a.UI.T(locale.T(english, chinese)) }
