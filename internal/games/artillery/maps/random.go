package maps

import "gamebox/internal/sim"

// A random map's size, in tiles.
const (
	randomColumns = 112
	randomRows    = 52
)

// landscaper shapes the left half of a map and mirrors it, so that neither side is favoured.
type landscaper struct {
	*Map
	random  sim.Random
	surface [randomColumns / 2]int // the top row of the ground
	starts  [MaxStarts / 2]int     // columns
}

// features are what may stand in the middle.
var features = [...]func(*landscaper){
	(*landscaper).chasm, (*landscaper).island, (*landscaper).tower, (*landscaper).arch, (*landscaper).mound,
}

// Generate makes a map with four start places from a seed.
func Generate(seed uint64) *Map {
	l := landscaper{Map: &Map{Columns: randomColumns, Rows: randomRows, Random: true}, random: sim.Random(^seed)}
	l.Theme = Theme(l.random.Below(int(Themes)))
	l.starts[0] = l.between(18, 26)
	l.starts[1] = l.starts[0] + [...]int{-12, 13}[l.random.Below(2)]
	l.raiseHills()
	for range l.between(2, 4) {
		l.bury(l.between(4, 8), l.between(2, 3), Empty)
		l.bury(l.between(2, 4), l.between(1, 2), Permanent)
	}
	features[l.random.Below(len(features))](&l)
	for _, column := range l.starts {
		x, y := column*TileSize+TileSize/2, l.surface[column]*TileSize
		l.Starts = append(l.Starts, Place{x, y}, Place{l.Width() - x, y})
	}
	return l.Map
}

func (l *landscaper) between(low, high int) int { return low + l.random.Below(high-low+1) }

// raiseHills adds up a few waves, and levels the ground at each start place.
func (l *landscaper) raiseHills() {
	const level, ledge, shore = 33, 2, 5
	var waves [randomColumns / 2]int64
	for _, wave := range [...]struct{ length, height int }{{90, 6}, {44, 4}, {20, 1}} {
		length, height := l.between(wave.length*2/3, wave.length), l.between(wave.height/2+1, wave.height)
		phase := sim.Angle(l.random.Next())
		for column := range waves {
			waves[column] += int64(height) * sim.Sin(phase+sim.Turns(column, length))
		}
	}
	for column := range l.surface {
		like := column
		for _, start := range l.starts {
			if sim.Abs(column-start) <= ledge {
				like = start
			}
		}
		drop := max(shore-like, 0)
		l.surface[column] = level + int(waves[like]>>sim.TrigBits) + drop*drop/2
		l.block(column, column, l.surface[column], randomRows-1, Breakable)
	}
}

// bury puts a cave or a boulder well under the surface.
func (l *landscaper) bury(halfWidth, halfHeight int, tile Tile) {
	const cover = 6
	column, deepest := l.between(10, len(l.surface)-1), 0
	for near := column - halfWidth; near <= min(column+halfWidth, len(l.surface)-1); near++ {
		deepest = max(deepest, l.surface[near])
	}
	l.oval(column, deepest+cover+halfHeight+l.random.Below(3), halfWidth, halfHeight, tile)
}

const middle = randomColumns/2 - 1

func (l *landscaper) chasm() { l.oval(middle, randomRows/2, l.between(6, 10), randomRows, Empty) }

func (l *landscaper) mound() {
	l.oval(middle, l.surface[middle]+4, l.between(9, 12), l.between(12, 16), Breakable)
}

func (l *landscaper) island() {
	row, reach := l.surface[middle]-l.between(14, 18), l.between(8, 12)
	l.oval(middle, row, reach, 5, Breakable)
	l.block(middle-reach, middle, row-5, row-2, Empty)
	l.oval(middle, row+1, 2, 1, Permanent)
}

func (l *landscaper) tower() {
	top := l.surface[middle] - l.between(10, 16)
	l.block(middle-3, middle, top, randomRows-1, Breakable)
	l.block(middle-5, middle, top, top+1, Breakable)
	l.block(middle-5, middle-4, top-2, top, Breakable)
	l.block(middle, middle, top+5, randomRows-1, Permanent)
}

func (l *landscaper) arch() {
	l.mound()
	l.oval(middle, l.surface[middle]+1, 5, 5, Empty)
}

// block fills a rectangle of the left half, and its mirror image.
func (l *landscaper) block(left, right, top, bottom int, tile Tile) {
	for column := max(left, 0); column <= min(right, middle); column++ {
		for row := max(top, 0); row <= min(bottom, randomRows-1); row++ {
			l.set(column, row, tile)
			l.set(randomColumns-1-column, row, tile)
		}
	}
}

func (l *landscaper) oval(column, row, halfWidth, halfHeight int, tile Tile) {
	for dy := -halfHeight; dy <= halfHeight; dy++ {
		height := 2*halfHeight + 1
		reach := int(sim.Sqrt(int64((2*halfWidth+1)*(2*halfWidth+1)*(height*height-4*dy*dy)))) / (2 * height)
		l.block(column-reach, column+reach, row+dy, row+dy, tile)
	}
}
