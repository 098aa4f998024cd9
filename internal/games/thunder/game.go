// Package thunder is the rules of Thunder, a vertical shooter: three stages of waves, a mid-boss and a boss.
//
// It knows no screen, sound or device. Bots and views read a State's fields and never write them.
package thunder

// ID is the game's name on the command line and in replays.
const ID = "thunder"

// The modes.
const (
	Arcade   = "arcade"
	Practice = "practice" // three levels to a stage: all of it, its mid-boss, its boss
	Pattern  = "pattern"  // one BulletML pattern to dodge, with no death
)
