package view

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// ear notes what a view plays.
type ear struct {
	played     []string
	music, hum string
}

func (e *ear) Play(name string)  { e.played = append(e.played, name) }
func (e *ear) Music(name string) { e.music = name }
func (e *ear) Hum(name string)   { e.hum = name }

// everyEvent has each event that sounds, from a player and from an enemy, each item, and each phase with a jingle.
func everyEvent() (events []sim.Event) {
	for kind := range tank.RoundEnded + 1 {
		if kind != tank.PhaseBegan && kind != sim.StageBegan && kind != sim.LevelOpened {
			events = append(events, sim.Event{Kind: kind}, sim.Event{Kind: kind, Source: tank.FirstEnemy})
		}
	}
	for item := range tank.ItemKinds {
		events = append(events, sim.Event{Kind: tank.ItemTaken, Value: item})
	}
	for _, phase := range []tank.Phase{tank.Curtain, tank.Losing, tank.Victory} {
		events = append(events, sim.Event{Kind: tank.PhaseBegan, Source: int(phase)})
	}
	return append(events, sim.Event{Kind: tank.RoundEnded, Value: tank.NoTeam})
}

func TestEveryEventHasAScoreAndEveryScoreAUse(t *testing.T) {
	var heard ear
	m := newMatch(t, sim.Options{}, &heard)
	used := map[string]bool{}
	for range 400 {
		m.step()
		used[heard.music], used[heard.hum] = true, true
	}
	newMatch(t, sim.Options{Mode: tank.ModeVersus}, &heard).play(200)
	used[heard.music] = true
	delete(used, "")
	for _, event := range everyEvent() {
		heard.played = nil
		m.view.Update(m.state, []sim.Event{event, event})
		if len(heard.played) != 1 {
			t.Fatalf("two of %+v in a tick play %q, want one score", event, heard.played)
		}
		used[heard.played[0]] = true
	}
	files, err := fs.Glob(Cabinet(game).Sounds, "*.chip")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(file, ".chip")
		if !used[name] {
			t.Errorf("nothing plays %s", file)
		}
		delete(used, name)
	}
	for name := range used {
		t.Errorf("there is no score named %s", name)
	}
}

func TestLoopsFollowTheState(t *testing.T) {
	var heard ear
	m := newMatch(t, sim.Options{}, &heard)
	m.play(10)
	if !slices.Equal(heard.played, []string{"start"}) || heard.music != "" {
		t.Errorf("the first curtain sounds like %+v", heard)
	}
	m.play(300)

	var joined ear
	late := newView(m.canvas, &joined)
	m.state.Tanks[0].Life, m.state.Tanks[0].Moving = tank.Alive, true
	late.Update(m.state, nil)
	if len(joined.played) != 0 || joined.music != "theme" || joined.hum != "engine" {
		t.Errorf("joining a battle sounds like %+v", joined)
	}
	m.state.Phase = tank.Tally
	late.Update(m.state, nil)
	if joined.music != "" || joined.hum != "" {
		t.Errorf("the tally sounds like %+v", joined)
	}
}
