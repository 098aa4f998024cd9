package canvas

import (
	"errors"
	"fmt"
	"strings"
)

// A sheet is text. Each sprite is a heading and rows of palette letters, with "." for clear:
//
//	# A comment.
//	sprite spark
//	.n. n.n      frames stand side by side,
//	nmn .m.
//	.n. n.n
//	             or under a blank line
//	sprite cold-spark = spark flipx swap:mn>wx
//
// The second form derives a sprite from an earlier one, by any of flipx, flipy,
// transpose (which keeps the light at the top left), swap:FROM>TO and solid:LETTER.

const clearLetter = '.'

// grid is one frame, a palette letter a pixel.
type grid struct {
	width, height int
	letters       []byte
}

func (g grid) at(x, y int) byte { return g.letters[y*g.width+x] }

func newGrid(width, height int, letter func(x, y int) byte) grid {
	g := grid{width, height, make([]byte, 0, width*height)}
	for y := range height {
		for x := range width {
			g.letters = append(g.letters, letter(x, y))
		}
	}
	return g
}

// sheetParser adds the sprites of one sheet to those of the sheets before it.
type sheetParser struct {
	sprites map[string][]grid
	name    string // the sprite being read
	open    int    // how many of its last frames the next row continues
}

func parseSheet(text string, sprites map[string][]grid) error {
	p := sheetParser{sprites: sprites}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := p.line(strings.Fields(line)); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return p.finish()
}

func (p *sheetParser) line(words []string) error {
	switch {
	case len(words) == 0:
		p.open = 0
		return nil
	case words[0][0] == '#':
		return nil
	case words[0] == "sprite":
		return p.heading(words[1:])
	}
	return p.row(words)
}

func (p *sheetParser) finish() error {
	if p.name != "" && len(p.sprites[p.name]) == 0 {
		return fmt.Errorf("sprite %s has no rows", p.name)
	}
	return nil
}

func (p *sheetParser) heading(words []string) error {
	if err := p.finish(); err != nil {
		return err
	}
	if len(words) != 1 && (len(words) < 3 || words[1] != "=") {
		return errors.New(`want "sprite NAME" or "sprite NAME = OTHER CHANGES"`)
	}
	p.name, p.open = words[0], 0
	if p.sprites[p.name] != nil {
		return fmt.Errorf("sprite %s is already defined", p.name)
	}
	if len(words) == 1 {
		return nil
	}
	if p.sprites[words[2]] == nil {
		return fmt.Errorf("no earlier sprite is named %s", words[2])
	}
	for _, frame := range p.sprites[words[2]] {
		for _, change := range words[3:] {
			var err error
			if frame, err = frame.changed(change); err != nil {
				return err
			}
		}
		p.sprites[p.name] = append(p.sprites[p.name], frame)
	}
	return nil
}

func (p *sheetParser) row(parts []string) error {
	if p.name == "" {
		return errors.New("a row comes before any sprite heading")
	}
	if p.open == 0 {
		p.open = len(parts)
		for _, part := range parts {
			p.sprites[p.name] = append(p.sprites[p.name], grid{width: len(part)})
		}
	}
	if len(parts) != p.open {
		return fmt.Errorf("the row has %d frames, the one above %d", len(parts), p.open)
	}
	frames := p.sprites[p.name]
	for i, part := range parts {
		frame := &frames[len(frames)-p.open+i]
		if len(part) != frame.width {
			return fmt.Errorf("the row is %d wide, the one above %d", len(part), frame.width)
		}
		if err := checkLetters(part); err != nil {
			return err
		}
		frame.letters = append(frame.letters, part...)
		frame.height++
	}
	return nil
}

func checkLetters(letters string) error {
	for _, letter := range letters {
		if letter != clearLetter && (int(letter) >= len(inks) || inks[letter].A == 0) {
			return fmt.Errorf("%q is not a palette letter", letter)
		}
	}
	return nil
}

func (g grid) changed(change string) (grid, error) {
	verb, argument, _ := strings.Cut(change, ":")
	from, to, _ := strings.Cut(argument, ">")
	if err := checkLetters(from + to); err != nil {
		return g, err
	}
	switch {
	case change == "flipx":
		return newGrid(g.width, g.height, func(x, y int) byte { return g.at(g.width-1-x, y) }), nil
	case change == "flipy":
		return newGrid(g.width, g.height, func(x, y int) byte { return g.at(x, g.height-1-y) }), nil
	case change == "transpose":
		return newGrid(g.height, g.width, func(x, y int) byte { return g.at(y, x) }), nil
	case verb == "swap" && len(from) == len(to):
		return newGrid(g.width, g.height, func(x, y int) byte {
			if i := strings.IndexByte(from, g.at(x, y)); i >= 0 {
				return to[i]
			}
			return g.at(x, y)
		}), nil
	case verb == "solid" && len(argument) == 1 && from == argument:
		return newGrid(g.width, g.height, func(x, y int) byte {
			if g.at(x, y) == clearLetter {
				return clearLetter
			}
			return from[0]
		}), nil
	}
	return g, fmt.Errorf("%q is not a change that a sheet can make", change)
}
