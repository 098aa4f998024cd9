// Package cabinet is the contract between the client and the look, sound and controls of a game.
//
// It names no game and knows no window, device or network.
package cabinet

import (
	"io/fs"

	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

// Cabinet is one game as the home screen offers it.
type Cabinet struct {
	Title locale.Text
	Game  *sim.Game

	Goal         locale.Text            // a sentence or two, for the first-start card
	Modes        map[string]locale.Text // each mode's name, by its id
	Difficulties [3]locale.Text         // a short line on what each changes, by sim.Difficulty
	Actions      []locale.Text          // what A, B and C do, as far as the game uses them

	// Guides holds what is said differently in a mode, by its id.
	Guides map[string]Guide

	// Tips are further lines for the card, such as how to aim. TouchTips, if any, replace all its controls on a phone.
	Tips, TouchTips []Tip

	Deck DeckKind

	Round Round // if the game has one

	// QuickRetry has the result screen take a press at once, for a game of short runs with no button to hammer.
	QuickRetry bool

	// TakesTurns gives every key, pad and pointer to each player at a screen. The view acts only on the seat's turn.
	TakesTurns bool

	// These may be nil. LevelName replaces "Stage N", and ScoreText the plain number, where they return any text.
	// Verdict is a line for a seat on the result screen.
	LevelName func(mode string, number int) locale.Text
	ScoreText func(mode string, score int) locale.Text
	Verdict   func(state sim.State, seat int) locale.Text

	// Editor, if the game has one, is its part of the level editor. Its View is then an Easel.
	Editor *workshop.Kit

	// Collects keeps the level files that the player opens, in the profile.
	Collects bool

	// Moments are the events that a replay's seek bar marks, besides the start of each stage.
	Moments []Moment

	Achievements Achievements

	// Lead, which may be nil, replaces the difference in points between a player and a ghost at one tick.
	Lead func(own sim.State, ghost Ghost) Lead

	// DailyNote, which may be nil, is a few words to keep in sight during the daily challenge.
	DailyNote func(sim.State) locale.Text

	// CommandName, which may be nil, says in a word what a command does, where a replay shows the players' inputs.
	CommandName func(sim.Command) locale.Text

	// Switches are the game's own settings, under Tools in the pause menu. Each is on until the player turns it off.
	Switches []locale.Text

	// The size in pixels of an exported GIF, if at 640 by 360 the view would have to shrink its art.
	ClipWidth, ClipHeight int

	Demo   []byte // a replay of bots playing
	Sounds fs.FS  // the *.chip scores; "theme" also plays on the game's menu

	// NewView returns a view for one match. Its sprites go in the canvas's atlas.
	NewView func(*canvas.Canvas, Sound) View
}

// Tip is a line of the card: what, in a word of at most 7 letters, and how, in at most 28.
type Tip struct{ Name, How locale.Text }

// DeckKind is which touch controls the client puts beside the field.
type DeckKind uint8

// The decks. Fingers that land elsewhere reach the view, as Hands.Pointers.
const (
	CrossAndButtons DeckKind = iota
	ButtonsOnly              // one for each action
	NoDeck
)

// View shows one match. It reads states and never writes them.
//
// A state may be replaced between calls, by a rollback or a seek, so whatever lasts is drawn
// from the state alone. The view keeps only passing effects, which events start.
type View interface {
	// Update runs once for each tick shown, with the events that it has not yet been given.
	Update(state sim.State, events []sim.Event)

	// Draw fills the frame's area with the field and the HUD.
	Draw(c *canvas.Canvas, state sim.State, frame *Frame)

	// DrawDemo fills a small square, such as a cabinet's monitor, with the action and no HUD.
	DrawDemo(c *canvas.Canvas, state sim.State, area canvas.Rect)

	// DrawLevel fills a square with a picture of a whole level, for choosing one.
	DrawLevel(c *canvas.Canvas, level *sim.Level, area canvas.Rect)

	// Legend names the things that a newcomer must recognise, for the first-start card.
	Legend() []Sign

	// Input turns what a player is doing into their seat's input. It runs once a tick for each seat at this screen,
	// with empty hands under a menu. It may keep hover and selection, and use the layout of the last Draw.
	Input(state sim.State, seat int, hands Hands) sim.Input
}

// ModeLegend is a View with a legend for each mode that has a first-start card of its own.
type ModeLegend interface {
	LegendOf(mode string) []Sign
}

// RecordKeeper is a View of a game with personal bests on each level, which the profile keeps by sim.Level.Key.
// A level that is left half played is taken up when it is next chosen.
type RecordKeeper interface {
	// Feats measures a solo match that was won. The lowest of each measure is kept.
	Feats(state sim.State, seat int) []int

	// Badge sums up a level's bests, as a picture at most 16 units tall and a line of at most 26 letters.
	Badge(bests []int) Sign
}

// Toolbox is a View with entries under Tools in the pause menu, to which the client adds Paste.
type Toolbox interface {
	// Tools begins with the one that Ctrl+C stands for.
	Tools(state sim.State) []Tool

	// Paste offers the view text from the clipboard. If it does not take it, the text is opened as a level file.
	Paste(state sim.State, text string) (taken bool)
}

// Skipper is a View whose players can be out of a match before it is over.
type Skipper interface {
	// Skipping reports that they have asked for the result. The rest of a local match is then played at speed,
	// and of the ticks passed over the view gets only the Final events.
	Skipping() bool
}

// TopHeavy is a View whose top edge must stay in sight. The client's passing messages go below it.
type TopHeavy interface {
	// HUDBottom is where that part ended in the last Draw, in the frame's units.
	HUDBottom() float32
}

// Tool copies a text to the clipboard, or else calls Do. Either way the menu closes.
type Tool struct {
	Label locale.Text
	Copy  string
	Do    func()
}

// CornerSize is the side of the square at the top right of a frame's area where the
// client puts its pause button. A view leaves only background there.
const CornerSize = 28

// Frame is what a view needs to know besides the state.
type Frame struct {
	Area     canvas.Rect // in the canvas's units, at least 280 each way
	Language locale.Language
	Device   Device // the one last used, for wording hints
	Calm     bool   // the player asked for less shake and flashing
	Tagged   bool   // the client writes a line of text over the top left corner, as it does online and in a replay
	Daily    bool   // the match is the day's challenge

	Seats     []Seat
	HighScore int

	// BestTicks holds the player's best time for each of the setup's levels,
	// as it stood before this match. It is 0, or the list is short, where there is none.
	BestTicks []int

	Bests       []int // for a RecordKeeper: the level's, as they stood before this match, or nil
	SwitchedOff uint8 // bit n is Cabinet.Switches[n]

	// ShowControl, which may be nil, draws what an own seat presses for a button, or for sim.Directions.
	ShowControl func(r canvas.Rect, seat int, button sim.Buttons)

	// Unsettled is how many of the state's last ticks a rollback may yet take back; 0 offline.
	// A view announces a result only once it is older than that.
	Unsettled int
}

// Seat is who plays a seat.
type Seat struct {
	Name string // a nickname in any script; if empty, the view numbers the seat
	Bot  bool
	Own  bool // played at this screen
}

// Sign is a picture and its name.
type Sign struct {
	Sprite canvas.Sprite
	Name   locale.Text
}

// Sound plays a game's scores, named without folder or extension. "game/name" is another game's.
type Sound interface {
	Play(name string)

	// Music and Hum each loop one score. The same name again changes nothing, and "" stops it.
	Music(name string)
	Hum(name string)
}

// Silence is a Sound for demos and pictures.
type Silence struct{}

// Play implements Sound.
func (Silence) Play(string) {}

// Music implements Sound.
func (Silence) Music(string) {}

// Hum implements Sound.
func (Silence) Hum(string) {}
