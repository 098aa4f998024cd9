package e2e

import (
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// The first waves hardly fire, so grazes alone cannot come to 500 points.
var shotDown = regexp.MustCompile(`^Thunder: ([5-9]\d\d|\d{4,}) points`)

func awaitKills(t *testing.T, p *page, steer func(left bool)) {
	t.Helper()
	left := false
	until(t, "some kills", func() (string, bool) {
		left = !left
		steer(left)
		return p.title(), shotDown.MatchString(p.title())
	})
}

func TestKeysShootDownEnemiesInThunder(t *testing.T) {
	t.Parallel()
	p := openBrowser(t)
	p.visit(serve(t, "serve", "--listen", "127.0.0.1:0"))
	press(p, "ArrowRight")
	for _, title := range []string{"Home", "Thunder -", "How to play"} {
		p.settle()
		expect(t, p, title)
		press(p, "Enter")
	}
	expect(t, p, "Thunder: 0 points")
	p.down("Z")
	awaitKills(t, p, func(left bool) {
		key := "ArrowRight"
		if left {
			key = "ArrowLeft"
		}
		p.down(key)
		p.settle()
		p.up(key)
	})
	p.shoot("thunder-browser")
	p.up("Z")
	press(p, "Escape")
	expect(t, p, "Paused")
}

func TestOneThumbShootsDownEnemiesInThunder(t *testing.T) {
	t.Parallel()
	p := openPhone(t, serve(t, "serve", "--listen", "127.0.0.1:0"))
	p.choose("Thunder", "Thunder -")
	p.choose("1 player", "How to play")
	p.choose("Start", "Thunder: 0 points")
	p.touch([2]float32{195, 500})
	awaitKills(t, p.page, func(left bool) {
		finger := &input.TouchPoint{X: 235, Y: 500, ID: new(0.0)}
		if left {
			finger.X = 155
		}
		call(p.page, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{finger},
		})
		p.settle()
	})
	p.shoot("thunder-phone-browser")
	p.touch()
	if zoom := evaluate[float64](p.page, "visualViewport.scale + scrollY"); zoom != 1 {
		t.Errorf("dragging zoomed or scrolled the page: %v", zoom)
	}
	p.tap(380, 12)
	expect(t, p, "Paused")
}
