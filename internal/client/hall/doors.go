package hall

import "gamebox/internal/canvas"

const (
	doorRowHeight = 37
	doorGap       = 2
	minDoorLabel  = 28 // a door is as wide as its label, or as a finger needs
	maxDoorMargin = 44
	signWidth     = 140
	signHeight    = 36
	signFrame     = 7 // holds the bulbs
)

// Doors appends to places where in the footer each door goes, given the widths of their labels.
func (l Layout) Doors(places []canvas.Rect, labels []float32) []canvas.Rect {
	footer := l.Footer.Inset(doorGap, 0)
	for rows := int(footer.H / doorRowHeight); rows > 0 && len(labels) > 0; rows-- {
		count, used := firstRow(labels, rows)
		row := footer.CutTop(doorRowHeight)
		row.CutTop(3)
		row.CutBottom(1)
		margin := min((row.W-used)/float32(count), maxDoorMargin)
		x := row.MidX() - (used+margin*float32(count))/2
		for _, label := range labels[:count] {
			next := x + max(label, minDoorLabel) + margin
			places = append(places, rect(whole(x)+doorGap/2, row.Y, whole(next)-whole(x)-doorGap, row.H))
			x = next
		}
		labels = labels[count:]
	}
	return places
}

// firstRow is how many labels make the fairest first of some rows, and the width that they need.
func firstRow(labels []float32, rows int) (count int, used float32) {
	const leastMargin = 8
	var share, taken float32
	for _, label := range labels {
		share += (max(label, minDoorLabel) + leastMargin) / float32(rows)
	}
	for _, label := range labels {
		label = max(label, minDoorLabel)
		if taken = used + float32(count)*leastMargin; count > 0 && taken+label/2 > share {
			break
		}
		count, used = count+1, used+label
	}
	return count, used
}

// Sign draws the lit frame round r, which is Layout.Sign.
func (h *Hall) Sign(c *canvas.Canvas, r canvas.Rect, tick int) {
	frame := r.Inset(-signFrame, -signFrame)
	shine(c, h.sheet.Sprite("glow"), frame.Inset(-24, -20), canvas.Gold[2].Alpha(0.06+0.05*swell(tick, glowTicks)))
	c.Fill(frame.Inset(1, 0), canvas.Night[0])
	c.Fill(frame.Inset(0, 1), canvas.Night[0])
	c.Fill(frame.Inset(1, 1), canvas.Red[1])
	h.chase(c, frame, frame.Y+2, r.Bottom()+1, tick)
}
