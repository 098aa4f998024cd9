package poster

import (
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"gamebox/internal/canvas"
)

func TestTheFontReadsBackWithTheGamesLetters(t *testing.T) {
	c := canvas.New(nil)
	face, err := sfnt.Parse(trueType(c))
	if err != nil {
		t.Fatal(err)
	}
	for letter := firstLetter + 1; letter <= lastLetter; letter++ {
		index, _ := face.GlyphIndex(nil, letter)
		box, advance, err := face.GlyphBounds(nil, index, fixed.I(emPixels), font.HintingNone)
		if width := int(c.Font.Width(string(letter))); err != nil || box.Empty() || advance != fixed.I(width+1) {
			t.Errorf("%q, %d wide, has the box %v and the advance %v: %v", letter, width, box, advance, err)
		}
	}
}
