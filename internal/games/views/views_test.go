package views

import (
	"fmt"
	"io/fs"
	"testing"
	"unicode/utf8"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func TestTextsAreShortAndTranslated(t *testing.T) {
	eachCabinet(t, func(t *testing.T, cab *cabinet.Cabinet) {
		check := func(what string, most int, texts ...locale.Text) {
			for _, text := range texts {
				for _, words := range text {
					if n := utf8.RuneCountInString(words); n == 0 || n > most {
						t.Errorf("%s %q should have 1 to %d characters in each language", what, text, most)
					}
				}
			}
		}
		check("the title", 14, cab.Title)
		for _, mode := range cab.Game.Modes {
			guide := cab.Guide(mode.ID)
			check("the mode "+mode.ID, 16, cab.Modes[mode.ID])
			check("the goal", 140, guide.Goal)
			check("the difficulty", 70, guide.Difficulties[:]...)
			check("the action", 7, guide.Actions...)
			for _, tips := range [][]cabinet.Tip{guide.Tips, guide.TouchTips} {
				for _, tip := range tips {
					check("the tip", 7, tip.Name)
					check("the tip", 28, tip.How)
				}
			}
		}
		for _, sign := range newStand(cab, cabinet.Silence{}).view.Legend() {
			if check("the sign", 14, sign.Name); sign.Sprite.W == 0 {
				t.Errorf("the sign %q has no picture", sign.Name)
			}
		}
	})
}

func TestDemosAreTrueReplays(t *testing.T) {
	eachCabinet(t, func(t *testing.T, cab *cabinet.Cabinet) {
		recorded := newStand(cab, cabinet.Silence{}).startDemo(t, cab).Replay
		if err := replay.Verify(cab.Game, recorded); err != nil {
			t.Error(err)
		}
		if seconds := recorded.Log.Ticks / sim.TicksPerSecond; seconds < 15 {
			t.Errorf("the demo lasts only %d s", seconds)
		}
	})
}

func TestDemosAndLevelsStayInTheirSquare(t *testing.T) {
	eachCabinet(t, func(t *testing.T, cab *cabinet.Cabinet) {
		s := newStand(cab, cabinet.Silence{})
		player := s.startDemo(t, cab)
		player.Advance(400, nil)
		for i, side := range []float32{52, 74, 134, 208} {
			on, square := screens[i], canvas.Rect{X: 21, Y: 33, W: side, H: side}
			s.begin(on)
			s.view.DrawDemo(s.canvas, player.State, square)
			s.checkInside(t, on, square)
			for _, mode := range cab.Game.Modes {
				levels := cab.Game.LevelsOf(mode)
				for i := range levels {
					s.view.DrawLevel(s.canvas, &levels[i], square)
				}
			}
			s.view.DrawLevel(s.canvas, &sim.Level{}, square)
			s.checkInside(t, on, square)
		}
	})
}

func TestNoPartOfTheAreaIsLeftBlack(t *testing.T) {
	eachCabinet(t, func(t *testing.T, cab *cabinet.Cabinet) {
		s := newStand(cab, cabinet.Silence{})
		player := s.startDemo(t, cab)
		player.Advance(400, nil)
		s.view.Update(player.State, nil)
		for _, on := range []screen{
			{"wide", 700, 400, 1, canvas.Rect{X: 13, Y: 7, W: 651, H: 377}},
			{"tall", 320, 700, 1, canvas.Rect{X: 13, Y: 7, W: 293, H: 651}},
		} {
			s.draw(on, player.State)
			picture, area := s.canvas.Render(), on.onDevice(on.area)
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					if c := picture.RGBAAt(x, y); c.R|c.G|c.B == 0 {
						t.Fatalf("%s: nothing is drawn at %d, %d", on.name, x, y)
					}
				}
			}
		}
	})
}

// ear notes the scores that a view asks for.
type ear map[string]bool

func (e ear) Play(name string)  { e[name] = true }
func (e ear) Music(name string) { e[name] = true }
func (e ear) Hum(name string)   { e[name] = true }

// Bots play each mode in front of a view, which is shown every size, language and device in turn.
func TestEveryModeIsShownInsideItsAreaAndNeverChanged(t *testing.T) {
	eachCabinet(t, func(t *testing.T, cab *cabinet.Cabinet) {
		heard := ear{"theme": true}
		for _, mode := range cab.Game.Modes {
			for seats := mode.MinSeats; seats <= mode.MaxSeats; seats++ {
				t.Run(fmt.Sprint(mode.ID, seats), func(t *testing.T) {
					newStand(cab, heard).watchBots(t, cab.Game, sim.Options{Mode: mode.ID, Seats: seats, Seed: 1})
				})
			}
		}
		delete(heard, "")
		for name := range heard {
			if _, err := fs.Stat(cab.Sounds, name+".chip"); err != nil {
				t.Errorf("the sound %s has no score", name)
			}
		}
	})
}

func (s *stand) watchBots(t *testing.T, game *sim.Game, options sim.Options) {
	const ticks, drawEvery = 1500, 7
	setup, err := game.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	bots, inputs := make([]sim.Bot, setup.Seats), make([]sim.Input, setup.Seats)
	for seat := range bots {
		bots[seat] = game.NewBot(sim.Normal, seat, setup.Seed)
	}
	s.frame.Seats = longNames[:setup.Seats]
	random := sim.Random(1)
	for tick := 0; tick < ticks && !state.Over(); tick++ {
		for seat, bot := range bots {
			inputs[seat] = bot.Input(state)
		}
		s.events = s.events[:0]
		state.Step(inputs, &s.events)
		hash := state.Hash()
		s.view.Update(state, s.events)
		s.view.Input(state, 0, fumble(&random))
		if tick%drawEvery == 0 || state.Over() {
			on := screens[random.Below(len(screens))]
			s.frame.Language, s.frame.Device = locale.Language(random.Below(2)), cabinet.Device(random.Below(4))
			s.frame.Calm = random.OneIn(2)
			s.draw(on, state)
			s.view.DrawDemo(s.canvas, state, on.area.Center(100, 100))
			s.checkInside(t, on, on.area)
		}
		if state.Hash() != hash {
			t.Fatalf("tick %d: the view changed the state", state.Tick())
		}
	}
}

// fumble is hands that do anything, anywhere.
func fumble(random *sim.Random) cabinet.Hands {
	x, y := float32(random.Below(900)-50), float32(random.Below(900)-50)
	hands := cabinet.Hands{Held: sim.Buttons(random.Below(128)), MouseX: x, MouseY: y, MouseMoved: random.OneIn(2)}
	if random.OneIn(2) {
		hands.Pointers = []cabinet.Pointer{{
			ID: random.Below(2), Touch: random.OneIn(2), X: x, Y: y, Began: random.OneIn(2), Ended: random.OneIn(3),
		}}
	}
	return hands
}
