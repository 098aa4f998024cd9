package view

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/bot"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var game = thunder.NewGame(bot.New)

// ear notes every score that is asked for, and the tunes in order.
type ear struct {
	heard map[string]bool
	tunes []string
}

func (e *ear) Play(name string) { e.heard[name] = true }
func (e *ear) Hum(name string)  { e.heard[name] = true }
func (e *ear) Music(name string) {
	if e.heard[name] = true; len(e.tunes) == 0 || e.tunes[len(e.tunes)-1] != name {
		e.tunes = append(e.tunes, name)
	}
}

// flight is a match in front of a view, whose ships chase the oldest enemy and never dodge.
type flight struct {
	ear
	state  *thunder.State
	view   *view
	canvas *canvas.Canvas
	frame  cabinet.Frame
	events sim.Events
	held   [thunder.MaxSeats]sim.Buttons
}

var unhurt = []sim.RuleLine{{Key: "ship.damage"}}

func fly(t testing.TB, options sim.Options) *flight {
	t.Helper()
	setup, err := game.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	f := &flight{ear: ear{heard: map[string]bool{}}, state: state.(*thunder.State), canvas: canvas.New(worldfont.Glyph)}
	f.view, f.frame.Area = newView(game, f.canvas, &f.ear), canvas.Rect{W: 640, H: 360}
	f.held = [...]sim.Buttons{thunder.SpreadButton, thunder.BeamButton}
	return f
}

func (f *flight) step() {
	var inputs [thunder.MaxSeats]sim.Input
	for seat := range inputs {
		if inputs[seat].Buttons = f.held[seat]; len(f.state.Enemies()) > 0 {
			inputs[seat].X, inputs[seat].Y = int16(f.state.Enemies()[0].X>>16), 420
		}
	}
	f.events = f.events[:0]
	f.state.Step(inputs[:f.state.Seats], &f.events)
	f.view.Update(f.state, f.events)
}

func (f *flight) until(t testing.TB, done func() bool) {
	t.Helper()
	for !done() {
		if f.state.Over() {
			t.Fatal("the match ended first")
		}
		f.step()
	}
}

func (f *flight) draw() []canvas.Quad {
	f.canvas.Begin(1280, 720)
	f.canvas.Zoom(2)
	f.view.Draw(f.canvas, f.state, &f.frame)
	return f.canvas.Quads()
}

func TestTheWholeCampaignIsDrawnAndEachStageAndBossHasItsTune(t *testing.T) {
	f := fly(t, sim.Options{Seats: 2, Overrides: unhurt})
	var seen [stages.Kinds]bool
	for !f.state.Over() {
		if f.step(); f.state.Tick()%23 == 0 {
			f.frame.Language, f.frame.Calm = locale.Language(f.state.Tick()%2), f.state.Tick()%3 == 0
			f.draw()
			for _, e := range f.state.Enemies() {
				seen[e.Kind] = true
			}
		}
	}
	if kind := slices.Index(seen[:stages.Beacon], false); kind >= 0 {
		t.Errorf("no %s was drawn", stages.Builds[kind].Name)
	}
	tunes := slices.DeleteFunc(f.tunes, func(name string) bool { return name == "" })
	if got, want := strings.Join(tunes, " "), "theme boss canyon boss orbit boss"; got != want {
		t.Errorf("the tunes were %q, want %q", got, want)
	}
	for name := range strings.FieldsSeq("start warning boss-down win victory") {
		if !f.heard[name] {
			t.Errorf("%s was not heard", name)
		}
	}
}

func TestAThumbThatRestsThroughTheFlyInLeavesTheShipAtItsStart(t *testing.T) {
	touched, idle := fly(t, sim.Options{}), fly(t, sim.Options{})
	touched.draw()
	for tick := range 120 {
		touched.point(cabinet.Pointer{X: 300, Y: 200, Began: tick == 0})
		idle.point()
	}
	if got, want := touched.state.Ships[0].Ship, idle.state.Ships[0].Ship; got != want {
		t.Errorf("the ship is at %v, want %v", got, want)
	}
}

func TestEverySoundHasAScore(t *testing.T) {
	names := slices.Concat(itemSounds[:], deathSounds[:], jingles[:], stageTunes[:])
	for _, name := range eventSounds {
		names = append(names, name)
	}
	for _, name := range names {
		if _, err := fs.Stat(soundFiles, "sounds/"+name+".chip"); name != "" && err != nil {
			t.Error(err)
		}
	}
}

func TestEnemiesAreDrawnTheSizeThatShotsHit(t *testing.T) {
	a := loadArt(canvas.New(worldfont.Glyph).Atlas)
	for kind, build := range stages.Builds {
		s := a.enemies[kind].plain[0]
		if w, h := int32(s.W)-build.Width, int32(s.H)-build.Height; min(w, h) < 0 || max(w, h) > 8 {
			t.Errorf("%s is drawn %v by %v, and hit as %d by %d", build.Name, s.W, s.H, build.Width, build.Height)
		}
	}
}

// lit counts the quads that lighten the whole field.
func lit(quads []canvas.Quad) (count int) {
	for _, q := range quads {
		if q.X1-q.X0 > 600 && q.Y1-q.Y0 > 700 && q.Tint.R > 150 {
			count++
		}
	}
	return count
}

func TestABombFlashesTheFieldUnlessThePlayerAskedForCalm(t *testing.T) {
	f := fly(t, sim.Options{})
	f.until(t, func() bool { return f.state.Phase == thunder.Battle })
	f.held[0] = thunder.BombButton
	var flashes [2]int
	for f.step(); f.state.Ships[0].BombTicks > 0; f.step() {
		for i := range flashes {
			f.frame.Calm = i == 1
			flashes[i] += lit(f.draw())
		}
	}
	if flashes[0] == 0 || flashes[0] > bombGlareTicks || flashes[1] > 0 {
		t.Errorf("the field was lit for %d ticks, and when calm for %d", flashes[0], flashes[1])
	}
}

func TestAResultWaitsUntilNoRollbackCanTakeItBack(t *testing.T) {
	f := fly(t, sim.Options{Overrides: []sim.RuleLine{{Key: "ship.health", Value: 1}}})
	f.held[0] = 0
	f.until(t, func() bool { return f.state.Phase == thunder.Offer && f.state.PhaseTicks == 5 })
	settled := len(f.draw())
	if f.frame.Unsettled = 8; len(f.draw()) >= settled {
		t.Error("the offer shows while it may yet be taken back")
	}
}

func TestAPatternThatHitsABudgetIsNoted(t *testing.T) {
	levels, err := game.ReadLevels(`<bulletml><action label="top"><repeat><times>30000</times>
		<action><fire><bullet/></fire></action></repeat></action></bulletml>`)
	if err != nil {
		t.Fatal(err)
	}
	f := fly(t, sim.Options{Mode: thunder.Pattern, Levels: levels})
	noted := func() bool {
		f.canvas.Begin(fieldWidth, fieldHeight)
		p := f.view.paint(f.canvas, f.state, &f.frame)
		p.budgetNote(wholeField)
		return len(f.canvas.Quads()) > 0
	}
	if noted() {
		t.Error("there is a note before anything was fired")
	}
	f.step()
	if f.step(); !noted() {
		t.Error("there is no note")
	}
}

func TestLevelsArePicturedByTheirBossOrTheirBullets(t *testing.T) {
	v := fly(t, sim.Options{}).view
	var stars []stages.Kind
	for _, level := range game.BuiltIn(thunder.Practice)[:3] {
		stars = append(stars, v.preview(&level).star)
	}
	if want := []stages.Kind{stages.Leviathan, stages.Barracuda, stages.Leviathan}; !slices.Equal(stars, want) {
		t.Errorf("stage 1's levels show %v, want %v", stars, want)
	}
	for _, level := range game.BuiltIn(thunder.Pattern) {
		if len(v.preview(&level).bullets) == 0 {
			t.Errorf("the picture of %s has no bullets", level.Title[0])
		}
	}
}

// BenchmarkBusiestFrame draws the last boss on hard, against two ships, an op a frame.
func BenchmarkBusiestFrame(b *testing.B) {
	f := fly(b, sim.Options{Mode: thunder.Practice, Stage: 9, Seats: 2, Difficulty: sim.Hard, Overrides: unhurt})
	f.until(b, func() bool { return f.state.Fight.Attack == f.state.Fight.Attacks-1 && f.state.Fight.Ticks == 400 })
	b.ReportAllocs()
	for b.Loop() {
		f.view.Update(f.state, f.events)
		f.draw()
	}
	b.ReportMetric(float64(len(f.canvas.Quads())), "quads")
}

func BenchmarkLoadArt(b *testing.B) {
	for b.Loop() {
		loadArt(canvas.New(worldfont.Glyph).Atlas)
	}
}
