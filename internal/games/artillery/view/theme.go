package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

var (
	white = canvas.White
	gold  = canvas.Gold[2]
	dim   = canvas.Steel[2]
	dark  = canvas.Night[0]
)

// theme is the colours of a kind of map. Ramps run from shadow to light.
type theme struct {
	sky   [3]canvas.Color // from the top down
	haze  canvas.Color    // laid over the horizon, so that nobody takes it for ground
	sun   string
	stars bool

	cover [4]canvas.Color // grass, sand or snow
	soil  [5]canvas.Color
}

var themes = [maps.Themes]theme{
	maps.Meadow: {
		sky:  [3]canvas.Color{canvas.Blue[2], canvas.Blue[3], canvas.Blue[4]},
		haze: canvas.Blue[4].Alpha(0.42), sun: "sun",
		cover: [4]canvas.Color(canvas.Green[1:]),
		soil:  canvas.Clay,
	},
	maps.Desert: {
		sky:  [3]canvas.Color{canvas.Violet[1], canvas.Red[4], canvas.Gold[3]},
		haze: canvas.Red[4].Alpha(0.45), sun: "sun",
		cover: [4]canvas.Color{canvas.Gold[0], canvas.Gold[1], canvas.Gold[2], canvas.Gold[3]},
		soil:  [5]canvas.Color{canvas.Red[0], canvas.Clay[1], canvas.Gold[0], canvas.Clay[3], canvas.Clay[4]},
	},
	maps.Snow: {
		sky:  [3]canvas.Color{canvas.Night[1], canvas.Blue[0], canvas.Violet[2]},
		haze: canvas.Blue[0].Alpha(0.5), sun: "moon", stars: true,
		cover: [4]canvas.Color{canvas.Blue[2], canvas.Blue[4], white, white},
		soil:  [5]canvas.Color{canvas.Night[1], canvas.Steel[0], canvas.Steel[1], canvas.Steel[2], canvas.Blue[4]},
	},
}

// The colours of the seats. Partners get warm or cool ones alike.
var (
	seatColors = [sim.MaxSeats]canvas.Color{canvas.Red[3], canvas.Blue[3], canvas.Green[3], canvas.Violet[3]}
	teamColors = [sim.MaxSeats]canvas.Color{canvas.Red[3], canvas.Red[4], canvas.Blue[3], canvas.Blue[4]}
)

func colorOf(s *artillery.State, seat int) canvas.Color {
	if s.Teams {
		return teamColors[seat]
	}
	return seatColors[seat]
}

// along is the colour a share of the way through a gradient.
func along(stops []canvas.Color, share float32) canvas.Color {
	at := min(max(share, 0), 0.999) * float32(len(stops)-1)
	from, to := stops[int(at)], stops[int(at)+1]
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*(at-float32(int(at)))) }
	return canvas.Color{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}
