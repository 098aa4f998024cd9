package screens_test

import (
	"fmt"
	"testing"

	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

func TestTheMenuOpensOnTheMainVariantAndEachKeepsItsOwnProgress(t *testing.T) {
	b := open(t, headless.Options{})
	b.Profile.Reach("tank/1990/furthest", 20)
	b.Profile.SetNumber("tank/1990/stage", 20)
	b.Tap("Tanks", "Mode", "Variant", "1 player", "Start")
	b.Wait(200)
	if setup := savedReplay(t, b).Setup; setup.Mode != "1990.i" || setup.FirstStage != 1 || len(setup.Levels) != 15 {
		t.Errorf("it played %s from stage %d, with %d stages", setup.Mode, setup.FirstStage, len(setup.Levels))
	}
}

func TestTheItemSwitchChangesOneRuleAndStaysWithItsMode(t *testing.T) {
	for extras, taps := range [][]string{{"Boat and axe", "Variant"}, {"Boat and axe", "Mode", "Mode", "Mode"}} {
		b := open(t, headless.Options{Width: 280, Height: 560})
		b.Tap("Tanks", "Mode")
		b.Tap(taps...)
		b.Tap("1 player", "Start")
		b.Wait(200)
		if got := savedReplay(t, b).Setup.Rules["item.extras"]; got != extras {
			t.Errorf("after %v, item.extras is %d", taps, got)
		}
	}
}

func TestTheResultOfFourRivalsShowsEveryButton(t *testing.T) {
	for _, size := range [][2]int{{1280, 720}, {844, 390}, {390, 844}} {
		b := open(t, headless.Options{Width: size[0], Height: size[1], Traits: screens.Traits{Touch: true}})
		brief := []sim.RuleLine{{Key: "round.to_win", Value: 1}, {Key: "round.ticks", Value: 600},
			{Key: "round.sudden_death_ticks"}}
		options := sim.Options{Mode: "versus", Seats: 4, Overrides: brief}
		if err := b.Play("tank", screens.Plan{Options: options, Players: make([]screens.Player, 4)}); err != nil {
			t.Fatal(err)
		}
		b.Wait(20)
		b.Tap("Start")
		b.Wait(1600)
		b.Shoot(fmt.Sprintf("result-of-four-%dx%d", size[0], size[1]))
		if len(b.UI.CutShort()) > 0 {
			t.Errorf("at %v there is no room for %q", size, b.UI.CutShort())
		}
		b.Tap("Menu")
		b.Locate(ui.ID{Name: "1 player"})
	}
}

func TestEveryVariantsLineFitsTheNarrowestMenu(t *testing.T) {
	for _, language := range []locale.Language{locale.English, locale.Chinese} {
		b := open(t, headless.Options{Width: 280, Height: 560, Traits: screens.Traits{Language: language}})
		b.Tap("Tanks", "Mode")
		for range games.Tank.Variants {
			if b.Tap("Variant"); len(b.UI.CutShort()) > 0 {
				t.Errorf("no room for %q", b.UI.CutShort())
			}
		}
	}
}

func TestARoomTakesTheHostsVariant(t *testing.T) {
	for _, size := range [][2]int{{560, 280}, {280, 560}} {
		withParty(t, games.All, func(p *party) {
			host := p.open("Ada", headless.Options{Width: size[0], Height: size[1]})
			p.choose(host, "Tanks", "Mode", "Variant", "Online", "Host on this network", "Copy link", "To the room")
			guest := p.join("Bo", host.Clipboard)
			look := func(name, mode string) {
				p.pass(60)
				host.Shoot(fmt.Sprintf("variants-%s-%dx%d", name, size[0], size[1]))
				if cut := host.UI.CutShort(); len(cut) > 0 || guest.RoomMode() != mode {
					t.Errorf("%s at %v: the guest sees %s; no room for %q", name, size, guest.RoomMode(), cut)
				}
			}
			look("room", "1990.i")
			p.choose(host, "Set up", "Variant")
			look("setup", "1990.j")
			p.choose(host, "Mode", "Back")
			look("versus", "versus")
		})
	}
}
