package chip

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
)

// render returns the left channel.
func render(s *Synth, blocks int) []float64 {
	samples := make([]float64, 0, blocks*BlockFrames)
	var block Block
	for range blocks {
		s.Render(&block)
		for _, frame := range block {
			samples = append(samples, float64(frame.Left))
		}
	}
	return samples
}

func rms(samples []float64) float64 {
	sum := 0.0
	for _, s := range samples {
		sum += s * s
	}
	return math.Sqrt(sum / float64(len(samples)))
}

// strength is the RMS of the part of the samples that has the given frequency.
func strength(samples []float64, hz float64) float64 {
	var sum complex128
	for i, s := range samples {
		sum += cmplx.Rect(s, 2*math.Pi*hz*float64(i)/SampleRate)
	}
	return cmplx.Abs(sum) * math.Sqrt2 / float64(len(samples))
}

func largestJump(samples []float64) float64 {
	jump := 0.0
	for i := 1; i < len(samples); i++ {
		jump = max(jump, math.Abs(samples[i]-samples[i-1]))
	}
	return jump
}

// secondOf returns the second second of a held note.
func secondOf(t *testing.T, voice, note string) []float64 {
	t.Helper()
	score := mustParse(t, "voice v "+voice+" sustain=100\na: @v "+note+":32")
	return render(score.Once(), 2*BlocksPerSecond)[SampleRate:]
}

func TestNotesSoundAtTheirPitch(t *testing.T) {
	for _, c := range []struct {
		voice, note string
		hz          float64
	}{
		{"triangle", "a4", 440},
		{"pulse", "a2", 110},
		{"triangle", "c4", 261.63},
		{"triangle drop=24", "a4", 440},
		{"triangle arp=0,12 arptime=1000", "a4", 880},
		{"triangle slide=1000", "a4", topHz},
	} {
		samples := secondOf(t, c.voice, c.note)
		if share := strength(samples, c.hz) / rms(samples); share < 0.89 {
			t.Errorf("%s %s has only %.2f of its level at %v Hz", c.voice, c.note, share, c.hz)
		}
	}
}

func TestAThinHighPulseHasNoAliasesAndNoOffset(t *testing.T) {
	samples := secondOf(t, "pulse duty=12 cutoff=20000", "a6")
	total := math.Pow(rms(samples), 2)
	stray := total
	for hz := 1760.0; hz < SampleRate/2; hz += 1760 {
		stray -= math.Pow(strength(samples, hz), 2)
	}
	if decibels := 10 * math.Log10(math.Abs(stray)/total); decibels > -50 {
		t.Errorf("%.0f dB of the note lies off its harmonics", decibels)
	}
}

func TestNotesRestsAndLoopsDoNotClick(t *testing.T) {
	score := mustParse(t, `tempo 333
		voice loud triangle volume=100 sustain=100 release=1
		voice soft triangle volume=10 sustain=100 pan=90
		a: @loud c2 e2 r
		loop
		a: @soft g2 @loud d2 r f2`)
	// A ramp over one block moves 0.010 a sample, and these triangles 0.008.
	for _, synth := range []*Synth{score.Once(), score.Loop()} {
		if jump := largestJump(render(synth, 4*score.Blocks())); jump > 0.02 || jump == 0 {
			t.Errorf("the largest jump is %.3f", jump)
		}
	}
}

func TestALoopSoundsLikeTheScoreWrittenOutWithoutItsIntroduction(t *testing.T) {
	const head = "tempo 150\necho 1\nvoice v pulse sustain=50 release=300 echo=50\na: @v c4 d4\nb: @v c3:2\n"
	const body = "a: e4:1 g4:3\nb: r:1 c3:3\n"
	looped := mustParse(t, head+"loop\n"+body)
	written := mustParse(t, head+body+body+body)
	blocks := written.blocks - 1
	if !slices.Equal(render(looped.Loop(), blocks), render(written.Once(), blocks)) {
		t.Error("they differ")
	}
}

func TestTheEnvelopeRisesFallsHoldsAndReleases(t *testing.T) {
	score := mustParse(t, "voice v triangle attack=100 decay=100 sustain=50 gate=50 release=100\na: @v a5:8")
	samples := render(score.Once(), score.Blocks())
	full := rms(secondOf(t, "triangle", "a5"))
	for millis, want := range map[int]float64{50: 0.5, 98: 0.96, 400: 0.5, 700: 0} {
		at := millis * SampleRate / 1000
		if got := rms(samples[at-110:at+110]) / full; math.Abs(got-want) > 0.05 {
			t.Errorf("at %d ms the level is %.2f, want %.2f", millis, got, want)
		}
	}
}

func TestStreamingAllocatesNothing(t *testing.T) {
	synth := shippedScores(t)["tank/theme"].Loop()
	var block Block
	allocations := testing.AllocsPerRun(1, func() {
		for range 5 * BlocksPerSecond {
			synth.Render(&block)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// BenchmarkTheme renders a sixtieth of a second for each operation.
func BenchmarkTheme(b *testing.B) {
	synth := shippedScores(b)["tank/theme"].Loop()
	var block Block
	owed := 0
	for b.Loop() {
		for owed += SampleRate / 60; owed > 0; owed -= BlockFrames {
			synth.Render(&block)
		}
	}
}
