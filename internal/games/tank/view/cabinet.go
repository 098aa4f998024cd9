// Package view is the look, sound and controls of Tanks.
//
// It reads states and events and never writes them. It knows no window, device or client.
package view

import (
	"embed"
	"io/fs"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/tank/edit"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed sounds/*.chip
var soundFiles embed.FS

//go:embed demo.gbr
var demoReplay []byte

var title = locale.T("Tanks", "坦克大战")

// Cabinet offers Tanks on the home screen.
func Cabinet(game *sim.Game) cabinet.Cabinet {
	sounds, err := fs.Sub(soundFiles, "sounds")
	if err != nil {
		panic(err)
	}
	return cabinet.Cabinet{
		Title: title,
		Game:  game,
		Goal: locale.T(
			"Destroy every enemy tank and guard your base. Shoot a flashing tank to get an item.",
			"消灭所有敌方坦克，守住基地。击中闪烁的坦克会掉落道具。"),
		Modes:  modeNames,
		Guides: guides,
		Difficulties: [...]locale.Text{
			sim.Easy: locale.T(
				"Five lives, calmer enemies, no friendly fire, and retries.", "五条命，敌人较弱，不会误伤，失败可重来。"),
			sim.Normal: locale.T(
				"Three lives. Your shells can stun a partner or wreck the base.", "三条命。炮弹会击晕队友，也会打坏基地。"),
			sim.Hard: hardText,
		},
		Actions:      actions,
		LevelName:    levelName,
		Verdict:      verdict,
		Round:        partyRound,
		Demo:         demoReplay,
		Sounds:       sounds,
		Moments:      moments,
		Achievements: achievements,

		NewView: newView,
		Editor:  edit.Kit(),
	}
}
