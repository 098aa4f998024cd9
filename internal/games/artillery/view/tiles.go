package view

import (
	"math/bits"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery/maps"
)

// shape is the pixels of a tile that are ground: a byte a row, from the top, with the left in its lowest bit.
type shape uint64

const (
	wholeTile  = ^shape(0)
	leftColumn = shape(0x0101010101010101)
	topRow     = shape(0xff)
)

// corners are cut from ground that sticks out and added to hollows, which turns stairs into slopes.
var corners = [4]struct {
	dx, dy int
	pixels shape
}{{-1, -1, 0x0103070f}, {1, -1, 0x80c0e0f0}, {-1, 1, 0x0f070301 << 32}, {1, 1, 0xf0e0c080 << 32}}

func (s shape) has(x, y int) bool { return s>>(y*tileSize+x)&1 != 0 }

func (g *ground) shape(column, row int) shape {
	tile, s := g.layout.Left(&g.standing, column, row), shape(0)
	if tile == maps.Permanent {
		return wholeTile
	}
	for _, c := range corners {
		beside := g.layout.Left(&g.standing, column+c.dx, row)
		beyond := g.layout.Left(&g.standing, column, row+c.dy)
		if tile == maps.Empty && beside == maps.Breakable && beyond == maps.Breakable ||
			tile == maps.Breakable && beside == maps.Empty && beyond == maps.Empty {
			s |= c.pixels
		}
	}
	if tile == maps.Breakable {
		return ^s
	}
	return s
}

func (g *ground) blasted(column, row int) bool {
	return g.layout.Solid.Has(column, row) && !g.standing.Has(column, row)
}

func (g *ground) paint(column, row int) {
	var pixels [tileSize][tileSize]canvas.Color
	switch here := g.shape(column, row); {
	case g.layout.Permanent.Has(column, row):
		g.paintStone(&pixels, column, row)
	case here != 0:
		g.paintSoil(&pixels, here, column, row)
	}
	left, top := column*tileSize, row*tileSize
	for y := range pixels {
		line := g.bitmap.Pixels.Pix[g.bitmap.Pixels.PixOffset(left, top+y):][:4*tileSize]
		for x, c := range &pixels[y] {
			line[4*x], line[4*x+1], line[4*x+2], line[4*x+3] = c.R, c.G, c.B, c.A
		}
	}
	// Setting two corners tells the renderer of the whole tile.
	const last = tileSize - 1
	g.bitmap.Set(left, top, pixels[0][0])
	g.bitmap.Set(left+last, top+last, pixels[last][last])
}

func (g *ground) paintSoil(pixels *[tileSize][tileSize]canvas.Color, here shape, column, row int) {
	const last = tileSize - 1
	look := &themes[g.layout.Theme]
	above, twoAbove := g.shape(column, row-1), g.shape(column, row-2)
	below, left, right := g.shape(column, row+1), g.shape(column-1, row), g.shape(column+1, row)
	inner := (here<<1&^leftColumn | left>>last&leftColumn) & (here>>1&^(leftColumn<<last) | right&leftColumn<<last) &
		(here<<tileSize | above>>(last*tileSize)) & (here>>tileSize | below&topRow<<(last*tileSize))
	shaded := ^(here>>(3*tileSize) | below<<(5*tileSize))
	burns := g.burns(column, row)

	if inner&above&twoAbove&^shaded&^burns == wholeTile {
		// Most tiles are deep in the ground, where there is only texture.
		for y := range pixels {
			for x, tone := range g.soil[(row*tileSize+y)%textureHeight][column*tileSize%textureWidth:][:tileSize] {
				pixels[y][x] = look.soil[tone]
			}
		}
		return
	}
	for x := range tileSize {
		mapX, depth := column*tileSize+x, 0
		for y := -2 * tileSize; y < tileSize; y++ {
			if !([...]shape{twoAbove, above, here})[y>>3+2].has(x, y&last) {
				depth = 0
				continue
			}
			if depth++; y < 0 {
				continue
			}
			mapY, cover := row*tileSize+y, coverDepths[mapX%len(coverDepths)]
			tone := int(g.soil[mapY%textureHeight][mapX%textureWidth])
			if burns.has(x, y) || shaded.has(x, y) {
				tone--
			}
			// Nothing grows on a surface that a blast laid bare.
			if depth <= cover+2 && (burns.has(x, y) || g.blasted(column, (mapY-depth)>>3)) {
				cover, tone = -2, min(tone, 1)
			}
			switch color := &pixels[y][x]; {
			case !inner.has(x, y) && depth <= cover:
				*color = look.cover[0]
			case !inner.has(x, y):
				*color = look.soil[0]
			case depth <= 2 && cover > 0:
				*color = look.cover[3]
			case depth < cover-1:
				*color = look.cover[2]
			case depth <= cover:
				*color = look.cover[1]
			case depth <= cover+2:
				*color = look.soil[1]
			default:
				*color = look.soil[max(tone, 0)]
			}
		}
	}
}

// coverDepths is how far grass, sand or snow hangs down, along the ground.
var coverDepths = [...]int{6, 7, 8, 8, 7, 5, 5, 6, 7, 6, 5, 6, 8, 9, 9, 8, 6, 5, 6, 7, 7, 6, 5}

// burns is the pixels of a tile that lie near a blasted one, with a ragged edge.
func (g *ground) burns(column, row int) (burnt shape) {
	for i := range 9 {
		dx, dy := i%3-1, i/3-1
		if !g.blasted(column+dx, row+dy) {
			continue
		}
		for todo := ^burnt; todo != 0; todo &= todo - 1 {
			pixel := bits.TrailingZeros64(uint64(todo))
			x, y := pixel%tileSize-dx*tileSize-tileSize/2, pixel/tileSize-dy*tileSize-tileSize/2
			if reach := 9 + (x+y)&1*2; x*x+y*y < reach*reach {
				burnt |= 1 << pixel
			}
		}
	}
	return burnt
}

// paintStone lays permanent tiles as riveted blocks, two tiles long, which no theme's soil resembles.
func (g *ground) paintStone(pixels *[tileSize][tileSize]canvas.Color, column, row int) {
	const last = tileSize - 1
	stone := func(dx, dy int) bool { return g.layout.Permanent.Has(column+dx, row+dy) }
	begins, ends := (column+row)%2 == 0 || !stone(-1, 0), (column+row)%2 == 1 || !stone(1, 0)
	for y := range tileSize {
		for x := range tileSize {
			color := canvas.Night[4]
			switch {
			case y == last || x == last && ends || x == 0 && !stone(-1, 0) || y == 0 && !stone(0, -1):
				color = canvas.Night[1]
			case y == 1 && !stone(0, -1), y == 3 && x == 3 && begins:
				color = canvas.Steel[2]
			case y == 0 || x == 0 && begins:
				color = canvas.Steel[1]
			case y == last-1 || x == last-1 && ends, y == 4 && x == 4 && begins:
				color = canvas.Night[3]
			}
			pixels[y][x] = color
		}
	}
}

const textureWidth, textureHeight = 128, 96

// texture is soil that repeats, as tones of a theme's ramp: wavy strata, with pebbles.
type texture [textureHeight][textureWidth]uint8

func (t *texture) generate() {
	const strata = "222222222222222222a33b222222222222222222222c1c22"
	const pebbles = 68
	for x := range textureWidth {
		slow, _ := effects.Turn(float32(x) / textureWidth)
		quick, _ := effects.Turn(float32(3*x) / textureWidth)
		for y := range textureHeight {
			// A letter is a dithered edge of a stratum.
			switch tone := strata[(y+int(8+4*slow+2*quick))%len(strata)]; {
			case tone <= '9':
				t[y][x] = tone - '0'
			case (x+y)%2 == 0:
				t[y][x] = 2
			default:
				t[y][x] = [...]uint8{3, 3, 1}[tone-'a']
			}
		}
	}
	kinds := [...][]string{{".443.", "43331", "33311", ".111."}, {"43", "31"}, {"11"}, {".43", "331", "11."}, {"3"}}
	for i := range pebbles {
		left, top := effects.Scatter(i, 1), effects.Scatter(i, 2)
		for y, line := range kinds[i%len(kinds)] {
			for x, tone := range line {
				if tone != '.' {
					t[(top+y)%textureHeight][(left+x)%textureWidth] = uint8(tone - '0')
				}
			}
		}
	}
}
