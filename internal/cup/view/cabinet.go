// Package view is the look, sound and controls of the party cup. Within a round they are that game's own.
//
// It reads states and events and never writes them. It names no game: the cabinets are handed in.
package view

import (
	"embed"
	"io/fs"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/cup"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed sounds/*.chip
var soundFiles embed.FS

// Title is what players call it.
var Title = locale.T("Party cup", "派对杯")

// Cabinet composes the cup, and its cabinet, from those of the games.
func Cabinet(cabinets []cabinet.Cabinet) cabinet.Cabinet {
	sounds, err := fs.Sub(soundFiles, "sounds")
	if err != nil {
		panic(err)
	}
	var games []*sim.Game
	parts := map[*sim.Game]*cabinet.Cabinet{}
	for i, cab := range cabinets {
		games, parts[cab.Game] = append(games, cab.Game), &cabinets[i]
	}
	return cabinet.Cabinet{
		Title: Title,
		Game:  cup.NewGame(games),
		Goal: locale.T(
			"Short rounds of every game in the box. Each place earns points, and the last round counts double.",
			"各款游戏轮番上阵，每轮按名次得分，最后一轮得分翻倍。"),
		Modes: map[string]locale.Text{
			cup.Short: locale.T("3 rounds", "3 轮"), cup.Full: locale.T("6 rounds", "6 轮"),
			cup.Marathon: locale.T("12 rounds", "12 轮"),
		},
		Difficulties: [...]locale.Text{
			sim.Easy:   locale.T("Every game is on easy.", "所有游戏均为简单难度。"),
			sim.Normal: locale.T("Every game is on normal.", "所有游戏均为普通难度。"),
			sim.Hard:   locale.T("Every game is on hard.", "所有游戏均为困难难度。"),
		},
		Moments: []cabinet.Moment{
			{Kind: cup.PhaseBegan, If: begins(cup.Playing), Name: locale.T("A new round", "新的一轮")},
			{Kind: cup.PhaseBegan, If: begins(cup.Podium), Tone: cabinet.Triumph, Name: podiumLabel},
		},
		Achievements: achievements,

		Deck:    cabinet.NoDeck,
		Sounds:  sounds,
		NewView: func(c *canvas.Canvas, sound cabinet.Sound) cabinet.View { return newView(parts, c, sound) },
	}
}

func begins(phase cup.Phase) func(sim.Event) bool {
	return func(e sim.Event) bool { return e.Source == int(phase) }
}
