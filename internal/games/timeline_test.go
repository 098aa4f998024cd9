package games

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// straightPlay is the start of a golden replay, and the hash at each of its ticks.
type straightPlay struct {
	game   *sim.Game
	replay *replay.Replay
	hashes []uint64
}

func playStraight(t *testing.T, name string) straightPlay {
	const ticks = 1500
	p := startGolden(t, name)
	s := straightPlay{game: goldens[name].game, replay: p.Replay, hashes: []uint64{p.State.Hash()}}
	for len(s.hashes) <= ticks && !p.Done() {
		p.Advance(1, nil)
		s.hashes = append(s.hashes, p.State.Hash())
	}
	s.replay.Log, s.replay.Result = s.replay.Log.Until(len(s.hashes)-1), p.State.Result()
	return s
}

func (s straightPlay) expect(t *rapid.T, what string, line *replay.Timeline, tick int) {
	if line.Tick() != tick || line.State.Hash() != s.hashes[tick] {
		t.Fatalf("%s tick %d gave tick %d, or another state than straight play", what, tick, line.Tick())
	}
}

// record plays the replay's inputs into a timeline, as a player would, from where it stands until a tick.
func (s straightPlay) record(line *replay.Timeline, until int) {
	for cursor := (replay.Cursor{}); cursor.Tick < until; {
		if inputs := cursor.Next(&s.replay.Log, s.replay.Setup.Seats); cursor.Tick > line.Tick() {
			line.Step(inputs, nil)
		}
	}
}

func (s straightPlay) open(t *rapid.T, r *replay.Replay) *replay.Timeline {
	line, err := replay.Open(s.game, r, nil)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func seek(line *replay.Timeline, tick, slice int) {
	for line.Seek(tick); line.Tick() != tick && !line.Advance(slice); {
	}
}

func TestSeekingRewindingAndResumingGiveTheStateOfStraightPlay(t *testing.T) {
	var plays []straightPlay
	for _, name := range slices.Sorted(maps.Keys(goldens)) {
		plays = append(plays, playStraight(t, name))
	}
	for _, game := range Playable {
		own := slices.DeleteFunc(slices.Clone(plays), func(s straightPlay) bool { return s.game != game })
		t.Run(game.ID, rapid.MakeCheck(func(t *rapid.T) {
			s := own[rapid.IntRange(0, len(own)-1).Draw(t, "replay")]
			ticks := rapid.IntRange(0, len(s.hashes)-1)
			tick, other := ticks.Draw(t, "tick"), ticks.Draw(t, "other")
			early, late := min(tick, other), max(tick, other)

			line := s.open(t, s.replay)
			for _, goal := range []int{other, tick, early} {
				seek(line, goal, rapid.IntRange(1, 500).Draw(t, "slice"))
				s.expect(t, "seeking", line, goal)
			}

			// Something else happens and is saved, and then is taken back.
			for i := range rapid.IntRange(0, 300).Draw(t, "detour") {
				input := sim.Input{Held: sim.Held{Buttons: sim.Buttons(i % 128)}}
				line.Step(slices.Repeat([]sim.Input{input}, s.replay.Setup.Seats), nil)
			}
			line.Parts()
			line.Seek(early)
			s.expect(t, "rewinding to", line, early)
			s.record(line, late)
			s.expect(t, "playing on to", line, late)

			suspended, err := replay.Join(line.Parts())
			if err != nil {
				t.Fatal(err)
			}
			line = s.open(t, suspended)
			if seek(line, late, 1000); !line.Advance(1) || line.Flaw() != nil {
				t.Fatalf("the suspended game does not end at %d: %v", late, line.Flaw())
			}
			s.expect(t, "resuming at", line, late)
			last := min(late+60, len(s.hashes)-1)
			s.record(line, last)
			s.expect(t, "playing on from a resumption to", line, last)
		}))
	}
}
