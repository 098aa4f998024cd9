package view

import (
	"strconv"
	"strings"

	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const maxWrapped = 64

var (
	dim   = canvas.Steel[2]
	white = canvas.White
	gold  = canvas.Gold[2]
)

func ink(color canvas.Color, align canvas.Align) canvas.Style {
	return canvas.Style{Color: color, Shadow: canvas.Night[0], Align: align}
}

func bigInk(color canvas.Color, zoom float32) canvas.Style {
	style := ink(color, canvas.Middle)
	style.Zoom = zoom
	return style
}

func (p *painter) say(text locale.Text) string { return text.In(p.frame.Language) }

// number draws n in place of the # in a short form, or after a form with none.
// The text is built on the stack, which holds 32 bytes.
func (p *painter) number(form string, n int, x, y float32, style canvas.Style) {
	var buffer [32]byte
	before, after, _ := strings.Cut(form, "#")
	text := strconv.AppendInt(append(buffer[:0], before...), int64(n), 10)
	p.Text(string(append(text, after...)), x, y, style)
}

// duration draws ticks as minutes and seconds, with tenths where two times are compared.
func (p *painter) duration(ticks int, tenths bool, x, y float32, style canvas.Style) {
	var buffer [32]byte
	seconds := ticks / sim.TicksPerSecond
	text := strconv.AppendInt(buffer[:0], int64(seconds/60), 10)
	text = append(text, ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
	if tenths {
		text = append(text, '.', byte('0'+ticks*10/sim.TicksPerSecond%10))
	}
	p.Text(string(text), x, y, style)
}

type wrapping struct {
	text  string
	width float32
	lines int
}

// wrap breaks text into at most so many lines, cutting the last short if need be.
func (p *painter) wrap(text string, width float32, most int) []string {
	key := wrapping{text, width, most}
	lines, ok := p.wrapped[key]
	if !ok {
		if lines = p.Font.Wrap(text, width); len(lines) > most {
			rest := text
			for _, line := range lines[:most-1] {
				_, rest, _ = strings.Cut(rest, line)
			}
			lines = append(lines[:most-1], p.Font.Fit(strings.TrimSpace(rest), width))
		}
		if len(p.wrapped) >= maxWrapped {
			clear(p.wrapped)
		}
		p.wrapped[key] = lines
	}
	return lines
}

// paragraph draws text in the middle of r, on as many lines as fit.
func (p *painter) paragraph(text string, r canvas.Rect, color canvas.Color) {
	lines := p.wrap(text, r.W, max(int(r.H/canvas.LineHeight), 1))
	y := canvas.Round(r.MidY() - float32(len(lines))*canvas.LineHeight/2)
	for i, line := range lines {
		p.Text(line, r.MidX(), y+float32(i)*canvas.LineHeight, ink(color, canvas.Middle))
	}
}

func numberWidth(n int) float32 {
	const digitWidth = 7
	width := float32(digitWidth)
	for ; n >= 10; n /= 10 {
		width += digitWidth
	}
	return width
}
