package levelcode_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"gamebox/internal/games"
	"gamebox/internal/games/thunder"
	"gamebox/internal/levelcode"
	"gamebox/internal/locale"
)

var sample = levelcode.Pack{
	Game: "sokoban", Mode: "classic", Title: "两个 <b>", Text: "#######\n#@ $ .#\n#######\nTitle: First\n",
}

func encode(t testing.TB, p levelcode.Pack) string {
	t.Helper()
	code, err := levelcode.Encode(p)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func wrap(text string, width int, between string) string {
	var lines []string
	for ; len(text) > width; text = text[width:] {
		lines = append(lines, text[:width])
	}
	return strings.Join(append(lines, text), between)
}

func TestEveryBuiltInLevelAndPackSurvivesACode(t *testing.T) {
	plain := regexp.MustCompile(`^GBL1[0-9A-Za-z]+$`)
	for _, game := range games.All {
		for _, mode := range game.Modes {
			levels := game.LevelsOf(mode)
			for _, count := range []int{min(len(levels), 1), len(levels)} {
				// A BulletML file holds one pattern.
				if count == 0 || count > 1 && mode.ID == thunder.Pattern {
					continue
				}
				code := encode(t, levelcode.Of(game.ID, mode.ID, "", levels[:count]...))
				p, err := levelcode.Decode(code)
				if err != nil || !plain.MatchString(code) || p.Game != game.ID || p.Mode != mode.ID {
					t.Fatalf("%s %s: %v in %.40s", game.ID, mode.ID, err, code)
				}
				t.Logf("%s %s: %d levels in %d letters", game.ID, mode.ID, count, len(code))
				read, err := game.ReadLevels(p.Text)
				if err != nil || len(read) != count {
					t.Fatalf("%s %s: %d of %d levels: %v", game.ID, mode.ID, len(read), count, err)
				}
				for i, level := range read {
					if strings.TrimSpace(level.Text) != strings.TrimSpace(levels[i].Text) {
						t.Errorf("%s %s: level %d changed", game.ID, mode.ID, i+1)
					}
				}
			}
		}
	}
}

func TestACodeReadsHoweverItWasPasted(t *testing.T) {
	code := encode(t, sample)
	link := levelcode.Link("https://play.example.org/box/", code)
	wide := strings.Map(func(r rune) rune { return r - '!' + '！' }, code)
	for name, text := range map[string]string{
		"clean":             code,
		"wrapped":           wrap(code, 20, "\r\n"),
		"in groups":         wrap(code, 2, " "),
		"quoted mail":       "> " + wrap(code, 30, "\n> "),
		"hyphenated":        wrap(code, 30, "-\n"),
		"zero-width spaces": "\uFEFF" + wrap(code, 10, "\u200B"),
		"web page":          wrap(code, 30, "<br>"),
		"quotes":            "“" + code + "”",
		"markup":            "**`" + code + "`**",
		"sentence":          "Go try " + code + " and tell me",
		"glued on":          code + "thanks",
		"Chinese sentence":  "试试这关：" + code + "，很难。",
		"wide letters":      wide,
		"link":              link,
		"link in a line":    "See (<" + link + ">).",
		"wrapped link":      wrap(link, 25, "\n"),
		"escaped link":      levelcode.Link("http://a/", wrap(code, 30, "%20")),
		"redirected link":   "https://a/?to=http%3A%2F%2Fb%2F%23level%3D" + code + "&x=1",
		"after a preview":   link[:60] + "… " + link,
	} {
		if p, err := levelcode.Decode(text); err != nil || p != sample || !levelcode.In(text) {
			t.Errorf("%s: %v, %+v", name, err, p)
		}
	}
}

func TestABadCodeIsRefusedWithItsCause(t *testing.T) {
	code := encode(t, sample)
	for _, test := range []struct {
		text string
		want error
	}{
		{"", levelcode.ErrNone},
		{"GBL1.", levelcode.ErrNone},
		{"http://a/#K7QM-2XRD", levelcode.ErrNone},
		{code[:len(code)-1], levelcode.ErrCutOff},
		{code[:40] + "… and so on, for as long as you like, and then longer still than that, too", levelcode.ErrCutOff},
		{"http://a/#level=GB", levelcode.ErrCutOff},
		{"http://a/#level=", levelcode.ErrCutOff},
		{"http://a/#level=" + code[5:], levelcode.ErrDamaged},
		{strings.ToLower(code), levelcode.ErrRecased},
		{code[:20] + "00000" + code[25:], levelcode.ErrDamaged},
		{"GBL2" + code[4:], levelcode.ErrNewer},
		{"GBL1zzz" + code[7:], levelcode.ErrTooLarge},
	} {
		_, err := levelcode.Decode(test.text)
		if !errors.Is(err, test.want) || locale.Cause(test.want)[locale.Chinese] == "" {
			t.Errorf("%q: %v, not %v", test.text, err, test.want)
		}
	}
}

func TestNoSlipOfOneLetterPasses(t *testing.T) {
	code := encode(t, sample)
	for at := range len(code) {
		other := "x"
		if code[at] == 'x' {
			other = "y"
		}
		for _, text := range []string{code[:at] + other + code[at+1:], code[:at] + code[at+1:] + " " + other} {
			if _, err := levelcode.Decode(text); err == nil {
				t.Errorf("%s passes for %s", text, code)
			}
		}
	}
}

func TestTooMuchMakesNoCode(t *testing.T) {
	random, noise := rand.New(rand.NewPCG(1, 1)), make([]byte, levelcode.MaxLetters)
	for i := range noise {
		noise[i] = byte(' ' + random.IntN(95))
	}
	for _, text := range []string{string(noise), strings.Repeat("#", levelcode.MaxTextBytes+1)} {
		if _, err := levelcode.Encode(levelcode.Pack{Text: text}); !errors.Is(err, levelcode.ErrTooLarge) {
			t.Errorf("%d bytes: %v", len(text), err)
		}
	}
	most := levelcode.Pack{Game: "g", Text: strings.Repeat("#", levelcode.MaxTextBytes)}
	if p, err := levelcode.Decode(encode(t, most)); err != nil || p != most {
		t.Errorf("at the limit: %v", err)
	}
}

func TestASmallCodeCannotInflatePastTheLimit(t *testing.T) {
	code, err := levelcode.Seal(make([]byte, 16*levelcode.MaxTextBytes))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := levelcode.Decode(code); !errors.Is(err, levelcode.ErrTooLarge) {
		t.Errorf("%d letters: %v", len(code), err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encode(f, sample))
	f.Add("See " + wrap(levelcode.Link("http://a/", encode(f, sample)), 30, "\n> "))
	f.Fuzz(func(t *testing.T, text string) {
		// Sealed, the text also gets past the checksum.
		sealed, _ := levelcode.Seal([]byte(text))
		for _, text := range []string{text, sealed} {
			p, err := levelcode.Decode(text)
			if errors.Is(err, levelcode.ErrNone) == levelcode.In(text) {
				t.Fatalf("In disagrees with %v", err)
			}
			if err != nil {
				continue
			}
			if again, err := levelcode.Decode(encode(t, p)); err != nil || again != p {
				t.Fatalf("%+v came back as %+v: %v", p, again, err)
			}
		}
	})
}
