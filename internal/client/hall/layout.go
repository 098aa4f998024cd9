package hall

import (
	"math"

	"gamebox/internal/canvas"
)

const (
	beamHeight     = 10
	markerRoom     = 14 // clear wall above a cabinet, where the marker bounces
	landingHeight  = 26 // from the carpet of one storey to the cabinets of the next
	minHeader      = 58 // from the ceiling to the marker's room
	minFloor       = 12 // carpet in front of the cabinets
	floorBehind    = 14 // carpet between the wall and the cabinets' feet
	galleryHeight  = 56 // a row of posters and signs
	minCabinetWide = 90 // holds the longest title
	maxCabinetWide = 150
	maxGap         = 26
	modestLogo     = 380 // a wider one must leave some wall on each side
)

// Layout is where everything stands in the hall.
type Layout struct {
	Cabinets []canvas.Rect // in reading order
	Footer   canvas.Rect   // a strip along the bottom, left free for doors
	Sign     canvas.Rect   // on the wall, if one was asked for
	Carpet   canvas.Rect   // in front of the nearest cabinets

	area      canvas.Rect
	logo      canvas.Rect
	lettering lettering
	galleries []canvas.Rect // stretches of bare wall, to hang things on
	storeys   []storey      // from the top
}

// storey is a row of cabinets, with its own wall and carpet.
type storey struct {
	wall, floor canvas.Rect
	row         canvas.Rect // round its cabinets
}

// Arrange lays out the hall in an area of at least 560×280 or 280×560 units: one row of
// cabinets in a wide area, two storeys in a tall or squarish one. It allocates, so keep the
// result until the area changes.
func Arrange(area canvas.Rect, cabinets int, sign bool) Layout {
	l := Layout{area: area}
	doorRows := float32(1)
	if area.W < 560 {
		doorRows = 2
	}
	l.Footer = area.CutBottom(doorRows*doorRowHeight + 1)
	rows := 1
	if l.area.H >= 560 && l.area.W < 1.25*l.area.H {
		rows = 2
	}
	columns := max((cabinets+rows-1)/rows, 1)
	storeys := float32(rows)
	headroom := float32(minHeader)
	if sign && rows > 1 {
		headroom += signHeight + 2*signFrame
	}
	room := area.H - headroom - markerRoom - storeys*minFloor - (storeys-1)*landingHeight
	width, height, gap := cabinetSize(whole(area.W/float32(columns)), whole(room/storeys))
	spare := room - storeys*height
	floor := minFloor + whole(spare*0.36/storeys)
	header := area.CutTop(headroom + spare - storeys*(floor-minFloor))
	wall := header
	if headroom > minHeader {
		l.Sign = wall.CutBottom(headroom-minHeader).Center(signWidth+40, signHeight)
	}
	l.arrangeHeader(wall, sign && rows == 1)

	wallTop, top := header.Y, area.Y+markerRoom
	for row := range rows {
		count := min(columns, cabinets-row*columns)
		span := float32(count)*(width+gap) - gap
		s := storey{row: rect(whole(area.MidX()-span/2), top, span, height)}
		s.wall = rect(area.X, wallTop, area.W, s.row.Bottom()-floorBehind-wallTop)
		s.floor = rect(area.X, s.wall.Bottom(), area.W, floorBehind+floor)
		for i := range count {
			l.Cabinets = append(l.Cabinets, rect(s.row.X+float32(i)*(width+gap), top, width, height))
		}
		l.Carpet = rect(area.X, s.row.Bottom(), area.W, floor)
		l.storeys = append(l.storeys, s)
		wallTop, top = s.floor.Bottom(), s.floor.Bottom()+landingHeight
	}
	return l
}

// cabinetSize fits a cabinet with a square screen in a cell. Short of height, the base gives way first.
func cabinetSize(cellWidth, cellHeight float32) (width, height, gap float32) {
	const overWidth = headHeight + waistHeight - 2*screenInset - 2*screenCorner // height less width and base
	gap = max(2, whole((cellWidth-minCabinetWide)*0.4))
	width = min(cellWidth-gap, maxCabinetWide, cellHeight-overWidth-minBase)
	base := min(whole(width*0.42), cellHeight-overWidth-width)
	return width, width + overWidth + base, min(cellWidth-width, maxGap)
}

// arrangeHeader puts up the largest logo that fits, and gives the rest of the wall to galleries.
func (l *Layout) arrangeHeader(wall canvas.Rect, sign bool) {
	wall.CutTop(min(beamHeight+12, whole((wall.H-minHeader)/2)+4))
	widest := min(wall.W-16, max(wall.W*0.7, modestLogo))
	if sign {
		widest = min(widest, wall.W-2*signWidth)
	}
	for _, l.lettering = range letterings {
		if l.lettering.width <= widest && l.lettering.height <= wall.H {
			break
		}
	}
	rows := whole((wall.H - l.lettering.height) / galleryHeight)
	slack := whole((wall.H - l.lettering.height - rows*galleryHeight) / (rows + 1))
	band := wall.CutTop(l.lettering.height + slack)
	l.logo = band.Center(l.lettering.width, l.lettering.height)
	left := band.CutLeft(l.logo.X - band.X)
	if sign {
		l.Sign = left.Center(min(signWidth+20, left.W-2*signFrame-8), signHeight)
		left.W = 0
	}
	l.galleries = append(l.galleries, left, band.CutRight(band.Right()-l.logo.Right()))
	for range int(rows) {
		l.galleries = append(l.galleries, wall.CutTop(galleryHeight+slack))
	}
}

func whole(v float32) float32 { return float32(math.Floor(float64(v))) }
