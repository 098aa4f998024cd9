package effects

import (
	"strconv"
	"strings"

	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const maxWrapped = 64

// Ink is text with a shadow, for a card.
func Ink(color canvas.Color, align canvas.Align) canvas.Style {
	return canvas.Style{Color: color, Shadow: canvas.Night[0], Align: align}
}

// BigInk is Ink, centred and enlarged.
func BigInk(color canvas.Color, zoom float32) canvas.Style {
	return canvas.Style{Color: color, Shadow: canvas.Night[0], Align: canvas.Middle, Zoom: zoom}
}

// Outlined is centred text that reads over anything.
func Outlined(color canvas.Color, zoom float32) canvas.Style {
	return canvas.Style{Color: color, Outline: canvas.Night[0], Align: canvas.Middle, Zoom: zoom}
}

// Say is a text in the frame's language.
func (p *Painter) Say(text locale.Text) string { return text.In(p.Frame.Language) }

// Number draws n in place of the # in a short form, or after a form with none.
// The text is built on the stack, which holds 32 bytes.
func (p *Painter) Number(form string, n int, x, y float32, style canvas.Style) {
	var buffer [32]byte
	before, after, _ := strings.Cut(form, "#")
	text := strconv.AppendInt(append(buffer[:0], before...), int64(n), 10)
	p.Text(string(append(text, after...)), x, y, style)
}

// Duration draws ticks as minutes and seconds, with tenths where two times are compared.
func (p *Painter) Duration(ticks int, tenths bool, x, y float32, style canvas.Style) {
	var buffer [32]byte
	seconds := ticks / sim.TicksPerSecond
	text := strconv.AppendInt(buffer[:0], int64(seconds/60), 10)
	text = append(text, ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
	if tenths {
		text = append(text, '.', byte('0'+ticks*10/sim.TicksPerSecond%10))
	}
	p.Text(string(text), x, y, style)
}

// Lines remembers how texts were wrapped, so that drawing them again allocates nothing. Its zero value is ready.
type Lines struct{ wrapped map[wrapping][]string }

type wrapping struct {
	text  string
	width float32
	lines int
}

// Wrap breaks text into at most so many lines, cutting the last short if need be.
func (p *Painter) Wrap(text string, width float32, most int) []string {
	key := wrapping{text, width, most}
	lines, ok := p.Lines.wrapped[key]
	if !ok {
		if lines = p.Font.Wrap(text, width); len(lines) > most {
			rest := text
			for _, line := range lines[:most-1] {
				_, rest, _ = strings.Cut(rest, line)
			}
			lines = append(lines[:most-1], p.Font.Fit(strings.TrimSpace(rest), width))
		}
		if p.Lines.wrapped == nil || len(p.Lines.wrapped) >= maxWrapped {
			p.Lines.wrapped = map[wrapping][]string{}
		}
		p.Lines.wrapped[key] = lines
	}
	return lines
}

// Paragraph draws text in the middle of r, on as many lines as fit.
func (p *Painter) Paragraph(text string, r canvas.Rect, color canvas.Color) {
	lines := p.Wrap(text, r.W, max(int(r.H/canvas.LineHeight), 1))
	y := canvas.Round(r.MidY() - float32(len(lines))*canvas.LineHeight/2)
	for i, line := range lines {
		p.Text(line, r.MidX(), y+float32(i)*canvas.LineHeight, Ink(color, canvas.Middle))
	}
}

// NumberWidth is about how wide Number draws n, without its form.
func NumberWidth(n int) float32 {
	const digitWidth = 7
	width := float32(digitWidth)
	for ; n >= 10; n /= 10 {
		width += digitWidth
	}
	return width
}
