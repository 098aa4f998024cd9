package screens

import (
	"gamebox/internal/client/controls"
	"gamebox/internal/locale"
)

// Platform is what the screens ask of the desktop or the browser.
type Platform interface {
	Traits() Traits
	SetTitle(string)

	// KeyLabel is what the player's keyboard has printed on a key, or "" if the layout does not say.
	KeyLabel(controls.Key) string

	Fullscreen() bool
	SetFullscreen(bool)

	// PickFile asks the player for a file, which later arrives through App.Open.
	PickFile()

	// SaveFile gives the player a file, overwriting none, and says where it went.
	SaveFile(name string, data []byte) (place string, err error)

	// Copy and Paste use the clipboard without waiting for it. They call done on the App's goroutine.
	Copy(text string, done func(error))
	Paste(done func(text string, err error))

	// Share offers a link to the player's other apps, if the traits say that it can.
	Share(link string)

	// KeepAwake stops the screen from dimming, where that can be asked for. Repeating it costs little.
	KeepAwake(on bool)

	// These three are for a browser. ShowRoom puts a room's code, or none, in the page's address,
	// so that reloading comes back to it. Visit leaves for another server's page.
	// ReloadOnce fetches the game afresh and reports true, unless it has just tried that.
	ShowRoom(code string)
	Visit(link string)
	ReloadOnce() bool
}

// Traits are what a platform is like. They do not change.
type Traits struct {
	Language      locale.Language // the system's
	Browser       bool            // it has a file picker, and cannot quit
	Touch         bool            // fingers are its main way of pointing
	CanFullscreen bool
	CanShare      bool

	Server string // in a browser, the one that the page came from
	Tab    string // tells this window from others on its profile, and outlasts a reload
}
