package sound

import (
	"encoding/binary"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
)

const tankScores = "../../games/tank/view/sounds"

// newMixer adds Tanks and two low triangles, so smooth that any click stands out.
func newMixer(t testing.TB) *Mixer {
	t.Helper()
	const voice = "voice v triangle volume=50 sustain=100\n"
	m := New()
	if err := m.Load("tank", os.DirFS(tankScores)); err != nil {
		t.Fatal(err)
	}
	err := m.Load("test", fstest.MapFS{
		"tone.chip":  {Data: []byte(voice + "a: @v c2:8")},
		"short.chip": {Data: []byte(voice + "a: @v e2:4 r:60")},
		"notes.txt":  {Data: []byte("not a score")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// listen returns the next samples, left and right in turn.
func listen(m *Mixer, millis int) []float64 {
	raw := make([]byte, millis*SampleRate/1000*FrameBytes)
	_, _ = m.Read(raw)
	samples := make([]float64, len(raw)/4)
	for i := range samples {
		samples[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:])))
	}
	return samples
}

func loudest(samples []float64) float64 {
	return max(slices.Max(samples), -slices.Min(samples))
}

func TestTheShellAndTanksHaveTheirSounds(t *testing.T) {
	m := newMixer(t)
	for prefix, names := range map[string]string{
		"shell/": "theme move select back deny pause record",
		"tank/": `theme start win victory loss shot enemy-shot brick steel cancel armour shield enemy-down player-down
			base-down stun spawn item-appear star grenade helmet clock shovel life slide tally bonus engine`,
	} {
		for name := range strings.FieldsSeq(names) {
			if !m.Has(prefix + name) {
				t.Errorf("no %s%s", prefix, name)
			}
		}
	}
}

func TestAnUnknownNameIsSilence(t *testing.T) {
	m := newMixer(t)
	m.Play("test/notes")
	m.Music("test/notes")
	m.Hum("test/notes")
	if m.Has("test/notes") || loudest(listen(m, 50)) != 0 {
		t.Error("it is known, or heard")
	}
}

func TestABadScoreIsNamedWithItsLine(t *testing.T) {
	err := New().Load("toy", fstest.MapFS{"bad.chip": {Data: []byte("\ntempo fast")}})
	if err == nil || !strings.HasPrefix(err.Error(), "toy/bad.chip: line 2: tempo") {
		t.Errorf("got %v", err)
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	m := newMixer(t)
	m.Music("tank/theme")
	m.Hum("tank/engine")
	for _, millis := range []int{700, 17, 33, 120, 1500} {
		for name := range m.sounds {
			m.Play(name)
		}
		if got := loudest(listen(m, millis)); got > ceiling+1e-4 || got < ceiling/4 {
			t.Errorf("the peak is %v", got)
		}
	}
}

func TestAnEffectNeverPilesUpOnItself(t *testing.T) {
	once, many := newMixer(t), newMixer(t)
	once.Play("test/tone")
	for range 20 {
		many.Play("test/tone")
	}
	single := listen(once, 200)
	if !slices.Equal(single, listen(many, 200)) {
		t.Error("twenty in a tick differ from one")
	}
	for range 60 {
		many.Play("test/tone")
		if got := loudest(listen(many, 17)); got > 1.7*loudest(single) {
			t.Fatalf("one a tick peaks at %.2f, and one alone at %.2f", got, loudest(single))
		}
	}
}

func TestAJingleIsRenderedAsItIsHeardAndOnlyOnce(t *testing.T) {
	m := newMixer(t)
	m.Play("tank/victory")
	first := listen(m, 20)
	jingle := m.sounds["tank/victory"]
	if len(jingle.blocks) != 10 {
		t.Errorf("20 ms rendered %d blocks", len(jingle.blocks))
	}
	listen(m, 9000)
	m.Play("tank/victory")
	if len(jingle.blocks) != jingle.score.Blocks() {
		t.Error("it was not kept")
	}
	for i, again := range listen(m, 20) {
		if math.Abs(again-first[i]) > 1e-4 {
			t.Fatalf("the second play differs at sample %d", i)
		}
	}
}

func TestLoopsRepeatIgnoreTheirOwnNameAndFadeOut(t *testing.T) {
	for _, loop := range []func(*Mixer, string){(*Mixer).Music, (*Mixer).Hum} {
		left, asked := newMixer(t), newMixer(t)
		loop(left, "test/tone")
		for range 5 {
			loop(asked, "test/tone")
			if !slices.Equal(listen(left, 500), listen(asked, 500)) {
				t.Fatal("the same name changed the sound")
			}
		}
		loop(asked, "")
		if loudest(listen(asked, 300)[SampleRate/25:]) < 0.1 {
			t.Error("it stopped dead, or had not looped")
		}
		if loudest(listen(asked, 50)) != 0 {
			t.Error("it did not stop")
		}
	}
}

func TestPauseHoldsLoopsButNotEffects(t *testing.T) {
	m := newMixer(t)
	m.Music("test/short")
	m.Hum("test/short")
	listen(m, 100)
	m.Pause(true)
	listen(m, 20)
	if loudest(listen(m, 1000)) != 0 {
		t.Error("the pause is not silent")
	}
	m.Play("shell/pause")
	if loudest(listen(m, 1000)) < 0.1 {
		t.Error("no effect during the pause")
	}
	m.Pause(false)
	// The note had 400 of its 500 ms to go.
	if loudest(listen(m, 460)) < 0.1 || loudest(listen(m, 100)) > 0.01 {
		t.Error("the note did not carry on from where it was")
	}
}

func TestVolumesAreSeparate(t *testing.T) {
	level := func(start func(*Mixer, string), music, effects int) float64 {
		m := newMixer(t)
		m.SetVolumes(music, effects)
		start(m, "test/tone")
		return loudest(listen(m, 100))
	}
	for setting, want := range map[int]float64{-3: 0, 0: 0, 5: 0.177, 10: 0.5, 99: 0.5} {
		for _, got := range []float64{
			level((*Mixer).Music, setting, 2), level((*Mixer).Play, 2, setting), level((*Mixer).Hum, 2, setting),
		} {
			if math.Abs(got-want) > want/50 {
				t.Errorf("volume %d gives %.3f, want %.3f", setting, got, want)
			}
		}
	}
}

func TestNoChangeClicks(t *testing.T) {
	m := newMixer(t)
	var heard []float64
	for _, change := range []func(){
		func() { m.Music("test/tone") },
		func() { m.Music("test/short") },
		func() { m.Music("test/tone") },
		func() { m.Pause(true) },
		func() { m.Play("test/tone") },
		func() { m.Play("test/tone") },
		func() { m.Pause(false) },
		func() { m.Hum("test/tone") },
		func() { m.SetVolumes(0, 0) },
		func() { m.SetVolumes(10, 10) },
		func() { m.Hum("") },
	} {
		change()
		heard = append(heard, listen(m, 47)...)
	}
	for i := Channels; i < len(heard); i++ {
		if jump := math.Abs(heard[i] - heard[i-Channels]); jump > 0.025 {
			t.Fatalf("a jump of %.3f at %d ms", jump, i/Channels*1000/SampleRate)
		}
	}
}

func TestReadsOfAnySizeGiveTheSameStream(t *testing.T) {
	whole, pieces := New(), New()
	whole.Music("shell/theme")
	pieces.Music("shell/theme")
	want, got := make([]byte, 9000), make([]byte, 9000)
	_, _ = whole.Read(want)
	for piece := range slices.Chunk(got, 13) {
		_, _ = pieces.Read(piece)
	}
	if !slices.Equal(got, want) {
		t.Error("they differ")
	}
}

func TestNothingPilesUpWithNoDevice(t *testing.T) {
	m := newMixer(t)
	for range 100 {
		m.Play("tank/shot")
		m.Hum("tank/engine")
		m.Hum("test/tone")
	}
	if len(m.effects) != 1 || len(m.hum.tracks) != 1 {
		t.Errorf("%d effects and %d hums", len(m.effects), len(m.hum.tracks))
	}
}

func TestTheDeviceMayReadWhileTheGamePlays(t *testing.T) {
	m := newMixer(t)
	var device sync.WaitGroup
	device.Go(func() {
		for range 200 {
			listen(m, 5)
		}
	})
	for range 200 {
		m.Music("")
		m.Music("tank/theme")
		m.Play("tank/shot")
	}
	device.Wait()
	if loudest(listen(m, 100)) < 0.1 {
		t.Error("silence")
	}
}

// battle returns a function that plays a sixtieth of a second: theme, engine and six effects a second.
func battle(t testing.TB) func() {
	m := newMixer(t)
	m.Music("tank/theme")
	m.Hum("tank/engine")
	effects := []string{"tank/shot", "tank/brick", "tank/enemy-shot", "tank/steel", "tank/shot", "tank/enemy-down"}
	buffer := make([]byte, SampleRate/60*FrameBytes)
	tick := 0
	return func() {
		if tick%10 == 0 {
			m.Play(effects[tick/10%len(effects)])
		}
		tick++
		_, _ = m.Read(buffer)
	}
}

func TestABattleAllocatesNothing(t *testing.T) {
	tick := battle(t)
	allocations := testing.AllocsPerRun(1, func() {
		for range 180 {
			tick()
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkBattle(b *testing.B) {
	tick := battle(b)
	for b.Loop() {
		tick()
	}
}

func BenchmarkSilence(b *testing.B) {
	m := New()
	buffer := make([]byte, SampleRate/60*FrameBytes)
	for b.Loop() {
		_, _ = m.Read(buffer)
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		newMixer(b)
	}
}
