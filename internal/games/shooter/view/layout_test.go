package view

import (
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
)

var room = Room{Column: 100, Top: 44, Bottom: 30, FullTop: 90}

func TestAFieldAndItsHUDShareAnyAreaAndLeaveTheCorner(t *testing.T) {
	for w := float32(280); w < 1000; w += 37 {
		for h := float32(280); h < 1000; h += 41 {
			area := canvas.Rect{X: 20, Y: 10, W: w, H: h}
			l := Fit(area, 2, 450, 500, room)
			corner := canvas.Rect{X: area.Right() - cabinet.CornerSize, Y: area.Y, W: 99, H: cabinet.CornerSize}
			parts := []canvas.Rect{l.Field, l.Left, l.Right, l.Top, l.Bottom}
			for i, part := range parts {
				if shown := part.Intersect(area); shown.W*shown.H < part.W*part.H-1 {
					t.Fatalf("%v leaves %v", part, area)
				}
				for _, other := range append([]canvas.Rect{corner}, parts[:i]...) {
					if both := part.Intersect(other); both.W*both.H > 1 {
						t.Fatalf("in %v, %v covers %v", area, part, other)
					}
				}
			}
			if l.Right.W < room.Column-1 && (l.Top.H < room.Top || l.Bottom.H < room.Bottom-1) {
				t.Fatalf("in %v the HUD has too little: %+v", area, l)
			}
		}
	}
}

func TestPixelsAreWholeUnlessThatWastesTheScreen(t *testing.T) {
	for _, c := range []struct{ w, h, scale, fieldHeight, want float32 }{
		{640, 360, 2, 360, 2}, {640, 360, 3, 500, 2}, {640, 360, 2, 500, 1.44},
	} {
		l := Fit(canvas.Rect{W: c.w, H: c.h}, c.scale, 360, c.fieldHeight, room)
		if got := l.Zoom * c.scale; got < c.want-0.001 || got > c.want+0.001 || l.Arrangement != Flanked {
			t.Errorf("%+v: a pixel is %v wide, in arrangement %d", c, got, l.Arrangement)
		}
	}
}
