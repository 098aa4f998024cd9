package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/games/thunder/stages"
)

// The scenery is tinted well down, so that bullets and enemies read first.
var (
	seaTint    = canvas.Color{R: 44, G: 92, B: 150, A: 255}
	deepTint   = canvas.Color{R: 34, G: 66, B: 124, A: 255}
	coastTint  = canvas.Color{R: 140, G: 156, B: 172, A: 255}
	fleetTint  = canvas.Color{R: 104, G: 128, B: 166, A: 255}
	sandTint   = canvas.Color{R: 146, G: 104, B: 72, A: 255}
	gorgeTint  = canvas.Color{R: 156, G: 150, B: 170, A: 255}
	rimTint    = canvas.Color{R: 186, G: 182, B: 196, A: 255}
	plantTint  = canvas.Color{R: 150, G: 142, B: 146, A: 255}
	nightTint  = canvas.Color{R: 136, G: 130, B: 170, A: 255}
	cloudTint  = canvas.Color{R: 44, G: 46, B: 88, A: 255}
	moonlit    = canvas.Color{R: 68, G: 72, B: 122, A: 255}
	planetTint = canvas.Color{R: 92, G: 104, B: 140, A: 255}
	mist       = canvas.White.Alpha(0.2)
	shade      = canvas.Night[0].Alpha(0.16)
)

const (
	middle    = fieldWidth / 2
	factoryAt = 5400 // where the canyon ends
	openSeaAt = 3000
	cloudsAt  = 1700 // in ticks, as are the next three
	landGone  = 3300
	orbitAt   = 4300
	inOrbit   = 5200 // clear of the last cloud
	bays      = 26   // how far the coast winds
)

// sceneries lists each one's layers, the lowest first.
var sceneries = [stages.Sceneries][]layer{
	stages.Coast: {
		{form: ground, sprite: "sea", tint: seaTint, sway: 3, out: openSeaAt + fadeFor},
		{form: ground, sprite: "sea", tint: deepTint, sway: 3, in: openSeaAt},
		{form: ground, sprite: "crests", tint: canvas.Blue[3].Alpha(0.35), pace: 1.15, sway: 9},
		{sprite: "carrier", tint: coastTint, x: middle},
		{form: bank, sprite: "shore", tint: coastTint, from: 60, to: openSeaAt, x: 102, spread: bays},
		{form: bank, sprite: "shore", tint: coastTint, from: 900, to: 2300, x: 84, spread: bays, side: right},
		{form: ashore, sprite: "hamlet", tint: coastTint, from: 620, to: 2600, gap: 310, x: 8, spread: bays},
		{form: ashore, sprite: "lighthouse", tint: coastTint, from: 780, to: 2500, gap: 1560, x: 62, spread: bays},
		{sprite: "isle", tint: coastTint, from: 2900, to: 5000, gap: 610, x: 6, spread: 12},
		{sprite: "isle", tint: coastTint, from: 2500, to: 5000, gap: 470, x: 444, spread: 12},
		{sprite: "vessel", tint: fleetTint, from: 4300, pace: 0.8, gap: 230, x: 34, spread: 16, side: both},
		{sprite: "cloud", tint: shade, from: 700, gap: 330, x: middle, spread: 220, zoom: 2},
		{sprite: "cloud", tint: mist, from: 900, pace: 2.2, gap: 620, x: middle, spread: 240, zoom: 2},
	},
	stages.Desert: {
		{form: ground, sprite: "sand", tint: sandTint, to: factoryAt},
		{sprite: "rock", tint: gorgeTint, to: factoryAt - 60, gap: 58, x: middle, spread: 190},
		{form: bank, sprite: "cliff", tint: gorgeTint, from: 100, to: factoryAt, x: 76, spread: 20, side: both},
		{form: bank, sprite: "cliff", tint: rimTint, pace: 1.3, from: 500, to: 6700, x: 56, spread: 20, side: both},
		{form: ground, sprite: "floor", tint: plantTint, from: factoryAt},
		{form: column, sprite: "belt", tint: plantTint, pace: 1.5, x: 112},
		{sprite: "works", tint: plantTint, from: factoryAt + 60, gap: 112, x: 44, side: both},
		{form: column, sprite: "pipes", tint: plantTint, pace: 1.3, x: 4},
		{form: ground, sprite: "rampart", tint: plantTint, from: factoryAt - 10, to: factoryAt},
		{sprite: "cloud", tint: canvas.Clay[3].Alpha(0.12), pace: 2.6, gap: 520, x: middle, spread: 220, zoom: 2},
	},
	stages.Sky: {
		{form: ground, sprite: "stars", tint: canvas.White, pace: 0.2, in: orbitAt - fadeFor},
		{sprite: "nebula", tint: nightTint, pace: 0.1, gap: 330, x: middle, spread: 150, zoom: 2, in: orbitAt},
		{form: ground, sprite: "stars", tint: nightTint, pace: 0.7, from: -57, in: orbitAt},
		{sprite: "moon", tint: nightTint, pace: 0.02, from: 490, x: 370, in: orbitAt},
		{sprite: "earth", tint: planetTint, pace: 0.012, from: 50, x: middle, zoom: 2, in: orbitAt},
		{sprite: "station", tint: planetTint, pace: 0.4, from: 2600, gap: 800, x: middle, spread: 170},
		{form: ground, sprite: "lowland", tint: nightTint, pace: 0.4, out: landGone},
		{sprite: "city", tint: nightTint, pace: 0.4, gap: 150, x: 110, spread: 70, side: both, out: landGone},
		{sprite: "cloud", tint: cloudTint, pace: 0.9, to: 2200, gap: 170, x: middle, spread: 230},
		{sprite: "cloud", tint: cloudTint, from: cloudsAt, to: orbitAt + 300, gap: 26, x: 110, spread: 130, side: both},
		{sprite: "cloud", tint: moonlit, pace: 2, from: 2500, to: 9400, gap: 90, x: 10, spread: 70, side: both},
		{sprite: "cloud", tint: nightTint.Alpha(0.16), pace: 4, to: 19000, gap: 700, x: middle, spread: 220, zoom: 3},
	},
}
