package controls

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/sim"
)

func fresh() *Controls { return &Controls{Bindings: DefaultBindings} }

func press(c *Controls, held ...Key) {
	c.Update(Devices{Keys: held, Pressed: held[len(held)-1:]})
}

func TestOnePlayerHasArrowsOrWASDWithZOrSpace(t *testing.T) {
	for key, want := range map[Key]sim.Buttons{
		"ArrowUp": sim.Up, "W": sim.Up, "A": sim.Left, "Z": sim.A, "Space": sim.A, "X": sim.B, "Q": 0,
	} {
		c := fresh()
		press(c, key)
		if got := c.Hands(0, 1).Held; got != want {
			t.Errorf("%s gives %b, want %b", key, got, want)
		}
	}
}

func TestTwoPlayersShareTheKeyboard(t *testing.T) {
	c, keys := fresh(), []Key{"W", "F", "ArrowLeft", "Enter", "Period"}
	c.Update(Devices{Keys: keys, Pressed: keys})
	first, second := c.Hands(0, 2).Held, c.Hands(1, 2).Held
	if first != sim.Up|sim.A || second != sim.Left|sim.A|sim.B {
		t.Errorf("the first holds %b and the second %b", first, second)
	}
}

func TestTheNewestDirectionIsTheLastOneStillHeld(t *testing.T) {
	c := fresh()
	press(c, "ArrowRight")
	press(c, "ArrowRight", "ArrowUp")
	press(c, "ArrowRight", "ArrowUp", "Z")
	if got := c.Hands(0, 1).Newest; got != sim.Up {
		t.Errorf("with both held, the newest is %b", got)
	}
	c.Update(Devices{Keys: []Key{"ArrowRight"}})
	if got := c.Hands(0, 1).Newest; got != sim.Right {
		t.Errorf("after letting go, the newest is %b", got)
	}
}

func TestLosingFocusReleasesEverything(t *testing.T) {
	c := fresh()
	press(c, "W")
	c.Update(Devices{Keys: []Key{"W"}, Pads: []Pad{{Buttons: sim.A}}, Unfocused: true})
	if hands := c.Hands(0, 1); hands.Held|hands.Newest != 0 || c.Menu.Confirm {
		t.Errorf("still holding %+v", hands)
	}
}

func TestAHeldDirectionRepeatsInMenusAfterADelay(t *testing.T) {
	c := fresh()
	press(c, "ArrowDown")
	var moves []int
	for tick := 1; tick <= 36; tick++ {
		if c.Update(Devices{Keys: []Key{"ArrowDown"}}); c.Menu.Move == sim.Down {
			moves = append(moves, tick)
		}
	}
	if want := []int{25, 30, 35}; !slices.Equal(moves, want) {
		t.Errorf("it repeated at %v, want %v", moves, want)
	}
}

func TestPluggingInAPadMovesNoOther(t *testing.T) {
	c, lone := fresh(), Pad{ID: 7, StickX: -1}
	c.Update(Devices{Pads: []Pad{lone}})
	if c.Hands(0, 2).Held != 0 || c.Hands(1, 2).Newest != sim.Left {
		t.Fatal("a lone pad should be the second player's")
	}
	c.Update(Devices{Pads: []Pad{{ID: 3, Buttons: sim.A}, lone}})
	if c.PadsAdded != 1 || c.Hands(0, 2).Held != sim.A || c.Hands(1, 2).Held != sim.Left {
		t.Errorf("the players hold %b and %b", c.Hands(0, 2).Held, c.Hands(1, 2).Held)
	}
}

func TestRebindingNeverLeavesAKeyWithTwoJobs(t *testing.T) {
	keys := []Key{"W", "S", "Z", "ArrowUp", "Comma", "Q", "Space", "Enter"}
	rapid.Check(t, func(t *rapid.T) {
		b := DefaultBindings
		for range rapid.IntRange(1, 12).Draw(t, "changes") {
			b.Bind(Hand(rapid.IntRange(0, Hands-1).Draw(t, "hand")), rapid.IntRange(0, Actions-1).Draw(t, "action"),
				rapid.SampledFrom(keys).Draw(t, "key"))
		}
		for hand, players := range [Hands]int{1, 2, 2} {
			for action, key := range b[hand] {
				player, button := b.lookup(key, players)
				if button != 1<<action || player != Hand(hand).player(players) {
					t.Fatalf("%s does not do its job in %v", key, b)
				}
			}
		}
		if ParseBindings(b.String()) != b {
			t.Fatalf("%v was not stored whole", b)
		}
	})
}

func FuzzParseBindings(f *testing.F) {
	f.Add(DefaultBindings.String())
	f.Add("W S")
	f.Fuzz(func(t *testing.T, text string) {
		if b := ParseBindings(text); ParseBindings(b.String()) != b {
			t.Errorf("%q does not survive being stored", text)
		}
	})
}

func TestTheDeckLiesOutsideTheFieldAndTakesTwoThumbs(t *testing.T) {
	for _, area := range []canvas.Rect{{W: 292, H: 633}, {W: 633, H: 292}, {W: 280, H: 560}, {W: 560, H: 280}} {
		var d Deck
		d.Arrange(area, cabinet.CrossAndButtons, 1)
		for _, control := range []canvas.Rect{d.Cross, d.Buttons[0]} {
			if shared := control.Intersect(d.Field); shared.W*shared.H > 0 || control.Intersect(area) != control {
				t.Errorf("in %v, %v is off the screen or on the field %v", area, control, d.Field)
			}
		}
		if min(d.Field.W, d.Field.H) < minField {
			t.Errorf("in %v the field is only %v", area, d.Field)
		}
		thumbs := []Pointer{
			{ID: 1, Touch: true, Began: true, X: d.Cross.MidX(), Y: d.Cross.Y + 4},
			{ID: 2, Touch: true, Began: true, X: d.Buttons[0].MidX(), Y: d.Buttons[0].MidY()},
		}
		if d.Update(thumbs, 1); d.Hands.Held != sim.Up|sim.A {
			t.Errorf("in %v two thumbs give %b", area, d.Hands.Held)
		}
		// A thumb that slides off the cross goes on steering.
		if d.Update([]Pointer{{ID: 1, Touch: true, X: area.W, Y: d.Cross.MidY()}}, 1); d.Hands.Held != sim.Right {
			t.Errorf("in %v a thumb that slid right gives %b", area, d.Hands.Held)
		}
	}
}
