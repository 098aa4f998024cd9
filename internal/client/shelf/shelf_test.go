package shelf_test

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/client/profile"
	"gamebox/internal/client/shelf"
	"gamebox/internal/games"
	"gamebox/internal/games/sokoban/edit"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

var kit, game = edit.Kit(), games.Sokoban

const corridor = "########\n#@ $  .#\n########\n"

func titled(title string) *workshop.Draft {
	d, _ := kit.Read(corridor)
	d.Title = locale.T(title, "")
	return d
}

func save(t *testing.T, s *shelf.Shelf, item shelf.Item, d *workshop.Draft) shelf.Item {
	t.Helper()
	item, err := s.Save(game, kit, item, d)
	if err != nil {
		t.Fatal(err)
	}
	return item
}

func names(s *shelf.Shelf) (all []string) {
	for _, item := range s.List("") {
		all = append(all, item.Name)
	}
	slices.Sort(all)
	return all
}

func TestTwoWindowsLoseNoneOfEachOthersWork(t *testing.T) {
	t.Setenv("GAMEBOX_HOME", t.TempDir())
	first, second := profile.Open(), profile.Open()
	one, other := shelf.New(first, shelf.AnyRoom), shelf.New(second, shelf.AnyRoom)
	shared := save(t, one, shelf.Item{}, titled("Twin"))
	save(t, other, shelf.Item{}, titled("Twin"))
	save(t, one, shared, titled("First's"))
	first.Close()
	second.Refresh()
	save(t, other, shared, titled("Second's"))
	second.Close()

	later := profile.Open()
	defer later.Close()
	if got := names(shelf.New(later, shelf.AnyRoom)); !slices.Equal(got, []string{"First's", "Second's", "Twin"}) {
		t.Errorf("kept %q", got)
	}
}

func TestADrawingThatNoFileCanHoldIsKept(t *testing.T) {
	p, d := profile.InMemory(), kit.Blanks[0].New()
	clear(d.Cells)
	d.Set(image.Pt(7, 7), edit.Crate)
	id := save(t, shelf.New(p, shelf.AnyRoom), shelf.Item{}, d).ID
	later := shelf.New(p, shelf.AnyRoom)
	item, _ := later.Get(id)
	if back, err := later.Draft(game, kit, item); err != nil || !back.Equal(d) {
		t.Errorf("got %v, %v", back, err)
	}
}

func TestAPackFollowsItsLevels(t *testing.T) {
	s := shelf.New(profile.InMemory(), shelf.AnyRoom)
	a, b := save(t, s, shelf.Item{}, titled("A")), save(t, s, shelf.Item{}, titled("B"))
	c := save(t, s, shelf.Item{}, titled("C"))
	pack, err := s.Put(shelf.Item{Game: game.ID, Kind: shelf.Pack, Parts: []string{c.ID, a.ID, b.ID}})
	if _, unplayable := s.Levels(game, pack); err != nil || unplayable != nil {
		t.Fatal(err, unplayable)
	}
	save(t, s, b, titled("D"))
	s.Delete(a.ID)
	pack, _ = s.Get(pack.ID)
	if levels, err := s.Levels(game, pack); len(levels) != 2 || levels[0].Title[0] != "C" || levels[1].Title[0] != "D" {
		t.Errorf("got %v, %v", levels, err)
	}
}

func TestAFullShelfRefusesAndKeepsWhatItHad(t *testing.T) {
	s := shelf.New(profile.InMemory(), 400)
	item := save(t, s, shelf.Item{}, titled("Small"))
	var noise strings.Builder
	for n := range 400 {
		noise.WriteRune(rune(0x4e00 + n*n%9973))
	}
	if _, err := s.Save(game, kit, item, titled(noise.String())); !errors.Is(err, shelf.ErrNoRoom) {
		t.Errorf("got %v", err)
	}
	if got := names(s); !slices.Equal(got, []string{"Small"}) {
		t.Errorf("kept %q", got)
	}
}
