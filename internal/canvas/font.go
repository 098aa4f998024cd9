package canvas

import (
	"embed"
	"strconv"
	"strings"
)

// Our own letters, as sprites named for their code points (U+0041), drawn in white.
//
//go:embed font/*.txt
var ownLetters embed.FS

const (
	// LineHeight is the distance between lines of text.
	LineHeight = 14

	// GlyphWidth and GlyphHeight bound a borrowed glyph.
	GlyphWidth, GlyphHeight = 12, 16

	borrowedRise = 1   // a borrowed glyph's box starts this far above the line
	cacheSize    = 512 // the side of the bitmap that holds borrowed glyphs
	cacheColumns = cacheSize / (GlyphWidth + 1)
	cacheSlots   = cacheColumns * (cacheSize / (GlyphHeight + 1))
)

// Glyph is a one-bit picture of a character. Bit 0 of a row is its leftmost pixel.
type Glyph struct {
	Width int
	Rows  [GlyphHeight]uint16
}

// GlyphSource supplies the characters that our own font lacks. It reports false
// while it cannot yet, as when the browser is still fetching it.
type GlyphSource func(r rune) (Glyph, bool)

// Font measures text and finds the sprite for each character.
type Font struct {
	ascii    [128]letter
	own      map[rune]letter
	borrowed map[rune]letter
	source   GlyphSource
	cache    *Bitmap
}

type letter struct {
	sprite        Sprite
	rise, advance float32
}

func newFont(atlas *Atlas, source GlyphSource) *Font {
	f := &Font{
		own: map[rune]letter{}, borrowed: map[rune]letter{},
		source: source, cache: NewBitmap(cacheSize, cacheSize),
	}
	for name, frames := range atlas.Load(ownLetters) {
		code, err := strconv.ParseInt(strings.TrimPrefix(name, "U+"), 16, 32)
		if err != nil {
			panic("canvas: the font has a sprite named " + name)
		}
		l := letter{sprite: frames[0], advance: frames[0].W + 1}
		if int(code) < len(f.ascii) {
			f.ascii[code] = l
		} else {
			f.own[rune(code)] = l
		}
	}
	return f
}

// Width is how wide one line of text is.
func (f *Font) Width(text string) float32 {
	var width float32
	for _, r := range text {
		width += f.letter(r).advance
	}
	return max(width-1, 0)
}

func (f *Font) letter(r rune) letter {
	if int(r) < len(f.ascii) && f.ascii[r].advance != 0 {
		return f.ascii[r]
	}
	if l, ok := f.own[r]; ok {
		return l
	}
	if l, ok := f.borrowed[r]; ok {
		return l
	}
	return f.borrow(r)
}

func (f *Font) borrow(r rune) letter {
	glyph, ok := f.source(r)
	slot := len(f.borrowed)
	if !ok || slot == cacheSlots {
		return letter{advance: GlyphWidth}
	}
	left, top := slot%cacheColumns*(GlyphWidth+1), slot/cacheColumns*(GlyphHeight+1)
	for y, row := range glyph.Rows {
		for x := range GlyphWidth {
			var ink Color
			if row>>x&1 != 0 {
				ink = White
			}
			f.cache.Set(left+x, top+y, ink)
		}
	}
	l := letter{
		sprite: f.cache.Sprite().Part(float32(left), float32(top), float32(glyph.Width), GlyphHeight),
		rise:   borrowedRise, advance: float32(glyph.Width),
	}
	f.borrowed[r] = l
	return l
}

// makeRoom empties a full cache. It runs between frames, when no quad points into it.
func (f *Font) makeRoom() {
	if len(f.borrowed) == cacheSlots {
		clear(f.borrowed)
	}
}
