package canvas

import (
	"embed"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"path"
	"slices"
)

const atlasSize = 1024

// Atlas packs sprite sheets into a few large bitmaps, so that a frame is a handful of draw calls.
// What one Load packs shares a bitmap, if any can hold it.
type Atlas struct {
	bitmap *Bitmap
	shelf  shelf
	white  Sprite // every bitmap has one in the same place
	sheets map[embed.FS]Sheet
}

// shelf is where the next sprite goes. They go left to right, a pixel apart.
type shelf struct{ x, y, height int }

// place takes room for a frame, and reports whether that is inside the bitmap.
func (s *shelf) place(g grid) (x, y int, fits bool) {
	if s.x+g.width > atlasSize {
		*s = shelf{y: s.y + s.height + 1}
	}
	x = s.x
	s.x, s.height = s.x+g.width+1, max(s.height, g.height)
	return x, s.y, s.y+g.height <= atlasSize
}

// Sheet holds loaded sprites by name.
type Sheet map[string]Frames

// Frames returns an animation. Names are written in the source, so an unknown one panics.
func (s Sheet) Frames(name string) Frames {
	frames, ok := s[name]
	if !ok {
		panic("canvas: no sprite named " + name)
	}
	return frames
}

// Sprite returns the first frame of an animation.
func (s Sheet) Sprite(name string) Sprite { return s.Frames(name)[0] }

func newAtlas() *Atlas {
	a := &Atlas{sheets: map[embed.FS]Sheet{}}
	a.addBitmap()
	return a
}

func (a *Atlas) addBitmap() {
	a.bitmap, a.shelf = NewBitmap(atlasSize, atlasSize), shelf{}
	a.bitmap.inAtlas = true
	a.white = a.pack(grid{width: 3, height: 3, letters: []byte("999999999")}).Part(1, 1, 1, 1)
}

// Load packs every .txt sheet in art, the first time it is asked to. The sheets
// are part of the program, so a malformed one panics.
func (a *Atlas) Load(art embed.FS) Sheet {
	if sheet, ok := a.sheets[art]; ok {
		return sheet
	}
	grids, err := readSheets(art)
	if err != nil {
		panic(err)
	}
	a.sheets[art] = a.packAll(grids)
	return a.sheets[art]
}

func (a *Atlas) packAll(grids map[string][]grid) Sheet {
	names := slices.Sorted(maps.Keys(grids))
	slices.SortStableFunc(names, func(x, y string) int { return grids[y][0].height - grids[x][0].height })
	fit := func(trial shelf) bool {
		for _, name := range names {
			for _, g := range grids[name] {
				if _, _, fits := trial.place(g); !fits {
					return false
				}
			}
		}
		return true
	}
	// Split over two bitmaps, a crowd of mixed sprites would take a draw call each.
	if !fit(a.shelf) && fit(shelf{}) {
		a.addBitmap()
	}
	sheet := make(Sheet, len(names))
	for _, name := range names {
		for _, g := range grids[name] {
			sheet[name] = append(sheet[name], a.pack(g))
		}
	}
	return sheet
}

func readSheets(art fs.FS) (map[string][]grid, error) {
	grids := map[string][]grid{}
	err := fs.WalkDir(art, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".txt" {
			return err
		}
		text, err := fs.ReadFile(art, name)
		if err == nil {
			err = parseSheet(string(text), grids)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
	return grids, err
}

func (a *Atlas) pack(g grid) Sprite {
	left, top, fits := a.shelf.place(g)
	if !fits {
		a.addBitmap()
		left, top, _ = a.shelf.place(g)
	}
	for y := range g.height {
		row := a.bitmap.Pixels.Pix[a.bitmap.Pixels.PixOffset(left, top+y):]
		for x, letter := range g.letters[y*g.width:][:g.width] {
			ink := inks[letter]
			*(*[4]uint8)(row[4*x:]) = [...]uint8{ink.R, ink.G, ink.B, ink.A}
		}
	}
	a.bitmap.changed = a.bitmap.changed.Union(image.Rect(left, top, left+g.width, top+g.height))
	return a.bitmap.Sprite().Part(float32(left), float32(top), float32(g.width), float32(g.height))
}
