package canvas

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
)

const atlasSize = 1024

// Atlas packs every sprite sheet into one bitmap, and another when that is full,
// so that a frame is a handful of draw calls.
type Atlas struct {
	bitmap *Bitmap
	white  Sprite
	sheets map[embed.FS]Sheet

	// Sprites go left to right on shelves, a pixel apart.
	x, y, shelfHeight int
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
	a := &Atlas{bitmap: NewBitmap(atlasSize, atlasSize), sheets: map[embed.FS]Sheet{}}
	a.white = a.pack(grid{width: 3, height: 3, letters: []byte("999999999")}).Part(1, 1, 1, 1)
	return a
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
	names := slices.Sorted(maps.Keys(grids))
	slices.SortStableFunc(names, func(x, y string) int { return grids[y][0].height - grids[x][0].height })
	sheet := make(Sheet, len(names))
	for _, name := range names {
		for _, g := range grids[name] {
			sheet[name] = append(sheet[name], a.pack(g))
		}
	}
	a.sheets[art] = sheet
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
	if a.x+g.width > atlasSize {
		a.x, a.y, a.shelfHeight = 0, a.y+a.shelfHeight+1, 0
	}
	if a.y+g.height > atlasSize {
		a.bitmap, a.x, a.y, a.shelfHeight = NewBitmap(atlasSize, atlasSize), 0, 0, 0
	}
	for y := range g.height {
		for x := range g.width {
			if letter := g.at(x, y); letter != clearLetter {
				a.bitmap.Set(a.x+x, a.y+y, inks[letter])
			}
		}
	}
	s := a.bitmap.Sprite().Part(float32(a.x), float32(a.y), float32(g.width), float32(g.height))
	a.x += g.width + 1
	a.shelfHeight = max(a.shelfHeight, g.height)
	return s
}
