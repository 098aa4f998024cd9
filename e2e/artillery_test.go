package e2e

import (
	"fmt"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gamebox/internal/games"
	"gamebox/internal/games/artillery"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// Points come only from hurting a rival.
var rivalHurt = regexp.MustCompile(`^Artillery: [1-9]\d* points`)

// chargeTime gives a power at which the first angle overshoots, so a hit needs the aim to have been lowered.
const chargeTime = 1200 * time.Millisecond

var artilleryFromHome = []string{"ArrowRight", "ArrowRight", "ArrowRight", "Enter"}

// startPointBlank starts two players on a map where a level shot hits at any power, however slow the machine.
func startPointBlank(p *page) {
	p.t.Helper()
	path, err := filepath.Abs("../examples/maps/point-blank.txt")
	if err != nil {
		p.t.Fatal(err)
	}
	step(p.t, p, "Home", artilleryFromHome...)
	expect(p.t, p, "Artillery -")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
	p.settle()
	step(p.t, p, "Artillery -", "ArrowDown", "Enter")
	step(p.t, p, "How to play", "Enter")
	expect(p.t, p, "Artillery: 0 points")
}

func untilAHit(p *page, try func()) {
	p.t.Helper()
	until(p.t, "a hit", func() (string, bool) {
		try()
		p.settle()
		return p.title(), rivalHurt.MatchString(p.title())
	})
}

func TestTheMouseAimsChargesAndHitsInArtillery(t *testing.T) {
	t.Parallel()
	p := openBrowser(t)
	p.visit(serve(t, "serve", "--listen", "127.0.0.1:0"))
	startPointBlank(p)
	// This place is on the last character's card, and then low on the field behind the rival.
	mouse := func(kind input.DispatchMouseEventType, button input.MouseButton) {
		call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, Button: button, X: 560, Y: 268})
	}
	mouse(input.DispatchMouseEventTypeMouseMoved, input.MouseButtonNone)
	untilAHit(p, func() {
		mouse(input.DispatchMouseEventTypeMousePressed, input.MouseButtonLeft)
		time.Sleep(chargeTime)
		mouse(input.DispatchMouseEventTypeMouseReleased, input.MouseButtonLeft)
	})
	p.shoot("artillery-mouse")
}

func TestTouchAimsChargesAndHitsInArtillery(t *testing.T) {
	t.Parallel()
	p := openPhone(t, serve(t, "serve", "--listen", "127.0.0.1:0")).page
	startPointBlank(p)
	sky, low, fire := [2]float32{300, 300}, &input.TouchPoint{X: 330, Y: 500, ID: new(0.0)}, [2]float32{310, 780}
	untilAHit(p, func() {
		// The drag begins on a character's card, too.
		p.touch(sky)
		p.settle()
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{low},
		})
		p.settle()
		p.touch()
		p.touch(fire)
		time.Sleep(chargeTime)
		p.touch()
	})
	p.shoot("artillery-touch")
}

// awaitArtillery repeats an action until the match that the referee has confirmed meets a condition.
func (s *spectator) awaitArtillery(wanted string, act func(), met func(*artillery.State) bool) {
	s.t.Helper()
	until(s.t, wanted, func() (string, bool) {
		act()
		s.Update()
		s.Advance(nil, sim.MaxTicks, nil)
		if s.Flush(); s.Match == nil {
			return fmt.Sprint(s.Failure), false
		}
		player, err := replay.Play(games.Artillery, s.Match.Replay())
		if err != nil {
			s.t.Fatal(err)
		}
		player.Advance(sim.MaxTicks, nil)
		state := player.State.(*artillery.State)
		return fmt.Sprintf("turn %d, phase %d", state.Turns, state.Phase), met(state)
	})
}

func TestTwoPagesPlayATurnEachOfArtillery(t *testing.T) {
	t.Parallel()
	pages := [2]*page{openBrowser(t), openBrowser(t)}
	server := serve(t, "serve", "--listen", "127.0.0.1:0")
	pages[0].visit(server)
	step(t, pages[0], "Home", artilleryFromHome...)
	link := pages[0].createRoomFrom("Artillery -", "Ada")
	pages[1].visit(link.String())
	pages[1].typeText("Bo")
	getReady(t, "Ada's room", pages[0], pages[1])

	spectator, wait := watch(t, server, link.Code), func() {}
	for seat, p := range pages {
		spectator.awaitArtillery("a choice", func() { press(p, "Z") }, func(s *artillery.State) bool {
			return s.Fighters[seat].Ready
		})
	}
	for seat, p := range pages {
		p.down("Z")
		spectator.awaitArtillery("a charge", wait, func(s *artillery.State) bool {
			return int(s.Turn) == seat && s.Charging() || s.Fighters[seat].Shots > 0
		})
		pages[1-seat].shoot(fmt.Sprint("artillery-online-", seat))
		p.up("Z")
		spectator.awaitArtillery("a shot", wait, func(s *artillery.State) bool { return s.Fighters[seat].Shots > 0 })
		if who := spectator.Match.ControllerOf(seat); who.Controller != replay.Human || spectator.Match.Desyncs > 0 {
			t.Errorf("seat %d is %+v, after %d desyncs", seat+1, who, spectator.Match.Desyncs)
		}
	}
}
