package chip

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func shippedScores(t testing.TB) map[string]*Score {
	t.Helper()
	scores := map[string]*Score{}
	folders := map[string]string{"shell": "../client/sound/scores"}
	games, _ := filepath.Glob("../games/*/view/sounds")
	for _, folder := range games {
		folders[filepath.Base(filepath.Dir(filepath.Dir(folder)))] = folder
	}
	folders["cup"] = "../cup/view/sounds"
	for prefix, folder := range folders {
		files, err := filepath.Glob(folder + "/*.chip")
		if err != nil || len(files) == 0 {
			t.Fatalf("no scores in %s: %v", folder, err)
		}
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			name := prefix + "/" + strings.TrimSuffix(filepath.Base(file), ".chip")
			if scores[name], err = Parse(string(text)); err != nil {
				t.Fatalf("%s: %v", file, err)
			}
		}
	}
	return scores
}

func TestTunesKeepTheirKeyAndLength(t *testing.T) {
	const (
		fMajor = "f g a bb c d e"
		dMinor = "d e f g a bb c c#"
		dMajor = "d e f# g a b c#"
	)
	scores := shippedScores(t)
	for name, want := range map[string]struct {
		scale   string
		seconds float64
	}{
		"shell/theme":  {fMajor, 24 * 4 * 60.0 / 108},
		"shell/record": {fMajor, 2},
		"tank/theme":   {dMinor, 32 * 4 * 60.0 / 138},
		"tank/start":   {dMinor, 2},
		"tank/win":     {dMajor, 2},
		"tank/victory": {dMajor, 5},
		"tank/loss":    {dMinor, 3},
	} {
		score := scores[name]
		if got := float64(score.blocks-score.loopBlock) / BlocksPerSecond; math.Abs(got-want.seconds) > 0.5 {
			t.Errorf("%s lasts %.1f s, want %.1f", name, got, want.seconds)
		}
		var inKey [12]bool
		for letter := range strings.FieldsSeq(want.scale) {
			inKey[semitonesAboveC[letter]] = true
		}
		for _, n := range slices.Concat(score.channels...) {
			for _, offset := range append([]int{0}, n.voice.arpeggio...) {
				if n.voice.drumPitch == 0 && !inKey[(n.pitch+offset)%12] {
					t.Errorf("%s: pitch %d at block %d is out of key", name, n.pitch+offset, n.start)
				}
			}
		}
	}
}

func TestEverySoundIsCentredUnclippedAndEndsInSilence(t *testing.T) {
	for name, score := range shippedScores(t) {
		samples := render(score.Once(), score.Blocks())
		if peak := max(slices.Max(samples), -slices.Min(samples)); peak > 0.9 || peak < 0.05 {
			t.Errorf("%s peaks at %.2f", name, peak)
		}
		if offset := strength(samples, 0) / math.Sqrt2; offset > 0.005 {
			t.Errorf("%s is off centre by %.4f", name, offset)
		}
		if last := samples[len(samples)-1]; last != 0 {
			t.Errorf("%s ends at %v", name, last)
		}
	}
}

func TestEffectsStandAboveTheMusicAndTheEngineBelow(t *testing.T) {
	scores := shippedScores(t)
	// The RMS of the loudest 50 ms.
	loudness := func(name string) float64 {
		loudest := 0.0
		for window := range slices.Chunk(render(scores[name].Once(), scores[name].Blocks()), SampleRate/20) {
			loudest = max(loudest, rms(window))
		}
		return loudest
	}
	theme := scores["tank/theme"]
	music := rms(render(theme.Once(), theme.blocks))
	for name := range strings.FieldsSeq(`shot brick steel armour shield stun enemy-down player-down base-down
		item-appear star grenade helmet clock shovel life`) {
		if level := loudness("tank/" + name); level < 1.2*music {
			t.Errorf("%s at %.3f is lost in music at %.3f", name, level, music)
		}
	}
	for _, name := range []string{"enemy-shot", "engine"} {
		if level := loudness("tank/" + name); level > 0.8*music {
			t.Errorf("%s at %.3f is not under music at %.3f", name, level, music)
		}
	}
}

func TestLoopsJoinWithoutAClickOrAGapAndNeverClip(t *testing.T) {
	for name, score := range shippedScores(t) {
		if !strings.HasSuffix(name, "/theme") && name != "tank/engine" {
			continue
		}
		join := score.blocks * BlockFrames
		samples := render(score.Loop(), score.blocks+BlocksPerSecond)
		if jump := largestJump(samples[join-2 : join+2]); jump > 0.02 {
			t.Errorf("%s jumps by %.3f at its join", name, jump)
		}
		const near = SampleRate / 10
		for _, side := range [][]float64{samples[join-near : join], samples[join : join+near]} {
			if share := rms(side) / rms(samples); share < 0.3 || share > 2 {
				t.Errorf("%s is at %.2f of its usual level beside its join", name, share)
			}
		}
		if peak := max(slices.Max(samples), -slices.Min(samples)); peak > 0.9 {
			t.Errorf("%s peaks at %.2f", name, peak)
		}
	}
}

func TestTheExampleInTheDocsParses(t *testing.T) {
	page, err := os.ReadFile("../../docs/sound.md")
	if err != nil {
		t.Fatal(err)
	}
	mustParse(t, strings.Split(string(page), "```")[1])
}

func TestEverySoundStartsWithoutAClick(t *testing.T) {
	for name, score := range shippedScores(t) {
		if first := render(score.Once(), 1)[0]; math.Abs(first) > 0.01 {
			t.Errorf("%s starts at %.3f", name, first)
		}
	}
}
