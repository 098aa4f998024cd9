package view

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/dodge/bot"
	"gamebox/internal/games/shooter"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var game = dodge.NewGame(bot.New)

// match is a state in front of a view, with an ear for what the view plays.
type match struct {
	canvas *canvas.Canvas
	view   *view
	state  *dodge.State
	frame  cabinet.Frame

	played     []string
	music, hum string
}

func (m *match) Play(name string)  { m.played = append(m.played, name) }
func (m *match) Music(name string) { m.music = name }
func (m *match) Hum(name string)   { m.hum = name }

func newMatch(t *testing.T, options sim.Options) *match {
	t.Helper()
	state := simtest.Start[*dodge.State](t, game, options)
	m := &match{canvas: canvas.New(worldfont.Glyph), state: state}
	m.view, m.frame.Area = newView(m.canvas, m).(*view), canvas.Rect{W: 640, H: 360}
	return m
}

func (m *match) step(input sim.Input) {
	var events sim.Events
	m.state.Step(slices.Repeat([]sim.Input{input}, m.state.Seats), &events)
	m.view.Update(m.state, events)
}

func (m *match) draw() painter {
	m.canvas.Begin(640, 360)
	m.view.Draw(m.canvas, m.state, &m.frame)
	return m.view.paint(m.canvas, m.state, &m.frame)
}

func TestTimesReadAsSecondsAndHundredths(t *testing.T) {
	for ticks, want := range map[int]string{
		0: "0.00 s", 3: "0.05 s", 3599: "59.98 s", 3600: "60.00 s", 7230: "120.50 s",
	} {
		if got := scoreText(dodge.Classic, ticks).In(locale.English); got != want {
			t.Errorf("%d ticks read %q, want %q", ticks, got, want)
		}
	}
}

func TestEachVerdictBeginsAtItsSecond(t *testing.T) {
	m := newMatch(t, sim.Options{})
	at := func(ticks int) locale.Text {
		m.state.Planes[0].Down, m.state.Planes[0].Ticks = true, int32(ticks)
		return verdict(m.state, 0)
	}
	for i, v := range verdicts[1:] {
		if ticks := v.from * sim.TicksPerSecond; at(ticks) != v.text || at(ticks-1) != verdicts[i].text {
			t.Errorf("around %d s come %q and %q", v.from, at(ticks-1), at(ticks))
		}
	}
}

func TestAWinningRunAndALosingOneUseEveryScore(t *testing.T) {
	used := map[string]bool{}
	for _, skilled := range []bool{true, false} {
		m := newMatch(t, sim.Options{Seed: 3})
		pilot := game.NewBot(sim.Hard, 0, 3)
		for !m.state.Over() {
			var input sim.Input
			if skilled && m.state.Clock < 3660 {
				input = pilot.Input(m.state)
			}
			if !skilled && m.state.Clock%40 == 39 {
				input.Buttons = dodge.MissileButton
			}
			m.step(input)
			used[m.music], used[m.hum] = true, true
			if flying := m.state.Phase == dodge.Flying; flying != (m.music == "theme") {
				t.Fatalf("in phase %d the music is %q", m.state.Phase, m.music)
			}
		}
		for _, name := range m.played {
			used[name] = true
		}
		if lost := slices.Contains(m.played, "loss"); lost == skilled || m.hum != "" {
			t.Errorf("a run of %d ticks played the loss: %v, and hums %q", m.state.Clock, lost, m.hum)
		}
	}
	files, err := fs.Glob(Cabinet(game).Sounds, "*.chip")
	if err != nil || len(files) != len(used)-1 {
		t.Errorf("the scores are %q, and those used %v: %v", files, used, err)
	}
	for _, file := range files {
		if !used[strings.TrimSuffix(file, ".chip")] {
			t.Errorf("%s is never played", file)
		}
	}
}

func TestAHitThatARollbackTakesBackLeavesNoWreckAndNoSilence(t *testing.T) {
	m := newMatch(t, sim.Options{Mode: dodge.LastStanding, Seats: 2})
	m.frame.Unsettled = 8
	for m.state.Phase == dodge.Ready {
		m.step(sim.Input{})
	}
	m.draw()
	predicted := m.state.Clone().(*dodge.State)
	predicted.Phase, predicted.PhaseTicks = dodge.Ending, 7
	plane := &predicted.Planes[1]
	plane.Down, plane.DownTicks = true, 7
	m.view.Update(predicted, nil)
	if m.view.wrecked(plane) || m.music != "theme" {
		t.Errorf("wrecked: %v, with music %q", m.view.wrecked(plane), m.music)
	}
	if plane.DownTicks++; !m.view.wrecked(plane) {
		t.Error("a settled hit leaves no wreck")
	}
}

func TestTheEndingNamesTheWinnerOrADraw(t *testing.T) {
	m := newMatch(t, sim.Options{Mode: dodge.LastStanding, Seats: 3})
	m.state.Planes[0].Down, m.state.Planes[2].Down = true, true
	p := m.draw()
	if text, _ := p.ending(); text != winnerTexts[1] {
		t.Errorf("with the second plane left it says %q", text)
	}
	m.state.Planes[1].Down = true
	if text, _ := p.ending(); text != drawText {
		t.Errorf("with none left it says %q", text)
	}
}

func TestAPlaneShowsEveryBankInOrder(t *testing.T) {
	frames := newMatch(t, sim.Options{}).view.art.planes[0]
	var shown canvas.Frames
	for bank := int32(-shooter.MaxBank); bank <= shooter.MaxBank; bank++ {
		shown = append(shown, banked(frames, &dodge.Plane{Ship: shooter.Ship{Bank: bank}}))
	}
	if !slices.Equal(slices.Compact(shown), frames) {
		t.Errorf("the frames shown are %v", shown)
	}
}

func TestTheSeaIsDarkAtEveryHour(t *testing.T) {
	m := newMatch(t, sim.Options{})
	for _, clock := range []int32{0, 1800, 3599, 3700} {
		m.state.Clock = clock
		p := m.draw()
		m.canvas.Begin(fieldSize, fieldSize)
		p.sea(field)
		pixels, total, brightest := m.canvas.Render().Pix, 0, 0
		for pixel := range slices.Chunk(pixels, 4) {
			light := (3*int(pixel[0]) + 6*int(pixel[1]) + int(pixel[2])) / 10
			total, brightest = total+light, max(brightest, light)
		}
		if mean := total / (fieldSize * fieldSize); mean > 75 || brightest > 210 {
			t.Errorf("at tick %d the sea's light is %d, and up to %d, where a bullet's is 255", clock, mean, brightest)
		}
	}
}
