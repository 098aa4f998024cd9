package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

// Sizes, in the canvas's units.
const (
	gap         = 3
	plateCorner = 3
	lineHeight  = canvas.LineHeight

	cardHeight, leastCard, mostCard = 38, 108, 176
	gaugeWidth, gaugeHeight         = 104, 50
	powerHeight, dialWidth          = 16, 76
	dialHeight                      = 40

	wideConsole, widestConsole = 560, 720 // from this width the buttons stand in one row
	tallArea                   = 520      // from this height they are large, and the minimap has its own strip
)

// button is one of the console's. The items come first, so that an item is its own button.
type button int

const (
	lookButton = button(artillery.ItemKinds) + iota
	leftButton
	rightButton
	lowerButton
	raiseButton
	fireButton
	buttonCount
)

// layout is where everything goes. It is the same for every device, so nothing moves when the player changes hands.
type layout struct {
	field canvas.Rect // the world, with the seats' cards over its sky
	stage canvas.Rect // the part of it below them

	cards       [sim.MaxSeats]canvas.Rect
	gauge       canvas.Rect // the clock and the wind
	chart       canvas.Rect // the minimap
	chartFloats bool        // over the field

	console, power, dial, stamina canvas.Rect
	buttons                       [buttonCount]canvas.Rect

	choices [artillery.Characters]canvas.Rect // while picking, instead of all the above
	prompt  canvas.Rect
	roster  canvas.Rect
}

// arrange lays out an area. If the client has put a tag at its top left, the cards start a line lower.
func arrange(area canvas.Rect, seats int, tagged bool) (l layout) {
	l.field = area
	if area.W >= wideConsole {
		l.consoleInARow()
	} else {
		l.consoleInAStack()
	}
	l.top(seats, tagged)
	l.picker(area)
	return l
}

func (l *layout) consoleInARow() {
	l.console = l.field.CutBottom(powerHeight + dialHeight + 3*gap + 1)
	r := l.console.Center(min(l.console.W, widestConsole), l.console.H).Inset(gap, gap)
	r.CutTop(1)
	unit := effects.Floor(r.W / 17)
	l.buttons[fireButton] = r.CutRight(2 * unit)
	r.CutRight(gap)
	l.power = r.CutTop(powerHeight)
	r.CutTop(gap)
	spread(r.CutLeft(2*unit+4*gap), l.buttons[leftButton:lowerButton])
	r.CutLeft(2 * gap)
	spread(r.CutRight(6*unit), l.buttons[:leftButton])
	l.aimRow(r, unit-gap)
}

func (l *layout) consoleInAStack() {
	tall := l.field.H >= tallArea
	items, thumbs := float32(36), float32(30)
	if tall {
		items, thumbs = 42, 58
	}
	l.console = l.field.CutBottom(powerHeight + dialHeight + items + thumbs + 5*gap + 1)
	r := l.console.Inset(gap, gap)
	r.CutTop(1)
	l.power = r.CutTop(powerHeight)
	r.CutTop(gap)
	l.aimRow(r.CutTop(dialHeight), 44)
	r.CutTop(gap)
	spread(r.CutTop(items), l.buttons[:leftButton])
	r.CutTop(gap)
	l.buttons[fireButton] = r.CutRight(effects.Floor(r.W * 0.45))
	r.CutRight(4 * gap)
	spread(r, l.buttons[leftButton:lowerButton])
	if tall {
		l.chart = l.field.CutBottom(min(effects.Floor(l.field.H/5), 110))
	}
}

func (l *layout) aimRow(r canvas.Rect, buttonWidth float32) {
	l.buttons[lowerButton] = r.CutLeft(buttonWidth)
	l.dial = r.CutLeft(dialWidth)
	l.buttons[raiseButton] = r.CutLeft(buttonWidth)
	l.stamina = r.Inset(2*gap, 0)
}

// spread shares a row equally, with gaps between.
func spread(r canvas.Rect, among []canvas.Rect) {
	step := (r.W + gap) / float32(len(among))
	for i := range among {
		among[i] = canvas.Rect{X: r.X + effects.Floor(float32(i)*step), Y: r.Y, W: effects.Floor(step) - gap, H: r.H}
	}
}

// top puts the cards either side of the gauge if they fit, and otherwise above it, two to a row.
func (l *layout) top(seats int, tagged bool) {
	r, half := l.field.Inset(gap, gap), (seats+1)/2
	if r.CutRight(cabinet.CornerSize); tagged {
		r.CutTop(lineHeight - 1)
	}
	l.gauge = canvas.Rect{X: canvas.Round(l.field.MidX() - gaugeWidth/2), Y: r.Y, W: gaugeWidth, H: gaugeHeight}
	if width := min((r.Right()-l.gauge.Right())/float32(half), mostCard); width >= leastCard {
		side := canvas.Rect{Y: r.Y, W: effects.Floor(width) * float32(half), H: cardHeight}
		spread(side.Shift(l.gauge.X-side.W, 0), l.cards[:half])
		spread(side.Shift(l.gauge.Right(), 0), l.cards[half:2*half])
	} else {
		for row := range half {
			spread(r.CutTop(cardHeight), l.cards[2*row:][:2])
			r.CutTop(1)
		}
		l.gauge.Y = r.Y + gap
	}
	l.stage = l.field
	l.stage.CutTop(l.cards[seats-1].Bottom() - l.field.Y)
	if l.chartFloats = l.chart.W == 0; l.chartFloats {
		width := min(effects.Floor(l.field.W/6), 150)
		l.chart = canvas.Rect{X: l.field.Right() - width - gap, Y: l.stage.Y + gap, W: width}
		l.chart.H = effects.Floor(width * 0.45)
	}
}

func (l *layout) picker(area canvas.Rect) {
	const mostWidth, mostHeight, promptHeight, rosterHeight = 150, 196, 44, 40
	across := len(l.choices)
	if area.W < wideConsole && area.H >= 400 {
		across /= 2
	}
	rows := len(l.choices) / across
	area = area.Inset(2*gap, 2*gap)
	height := min(effects.Floor((area.H-promptHeight-rosterHeight)/float32(rows)), mostHeight)
	r := area.Center(min(area.W, float32(across)*mostWidth), float32(rows)*height+promptHeight+rosterHeight)
	l.prompt = r.CutTop(promptHeight).Inset(cabinet.CornerSize, 0)
	l.roster = r.CutBottom(rosterHeight - gap)
	for row := range rows {
		spread(r.CutTop(height-gap), l.choices[row*across:][:across])
		r.CutTop(gap)
	}
}
