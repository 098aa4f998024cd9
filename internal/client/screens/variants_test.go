package screens_test

import (
	"fmt"
	"testing"

	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/games"
	"gamebox/internal/locale"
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
					t.Errorf("%s at %v: the guest sees %s, and there is no room for %q", name, size, guest.RoomMode(), cut)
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
