package chip

import (
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

const plain = "voice v pulse\n"

func mustParse(t testing.TB, text string) *Score {
	t.Helper()
	score, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return score
}

var badScores = []struct{ text, want string }{
	{"", "line 1: the score ends with nothing to play"},
	{"# tune\n\ntempi 90", `line 3: "tempi" is not tempo`},
	{"tempo 0", "line 1: tempo must be a whole number from 30 to 1500"},
	{"a: r\ntempo 90", "line 2: the tempo must come before"},
	{"voice", "line 1: a voice needs a name"},
	{"voice v organ", "line 1: a voice needs a wave"},
	{"voice v pulse duty=99", "line 1: duty must be"},
	{"voice v pulse arp=0,x", "line 1: arp must be"},
	{"voice v pulse colour=1", `line 1: unknown setting "colour"`},
	{plain + plain, `line 2: voice "v" is already defined`},
	{plain + "a: c4", "line 2: choose a voice"},
	{plain + "a: @w", `line 2: unknown voice "w"`},
	{plain + "a: @v h4", `line 2: "h4" is not a note`},
	{plain + "a: @v c4:0", "line 2: a length must be"},
	{plain + "a: @v c4:16 | c4:15 |", "line 2: the bar line falls 15 steps into bar 2"},
	{"phrase p $p", `line 1: unknown phrase "p"`},
	{"phrase p r*64\nphrase q $p*64\nphrase s $q*64", "line 3: the score has more than 50000 words"},
	{"a: r:256*64", "line 1: the score is longer than 300 seconds"},
	{"a: r:4\nb: r:3\n# end", `line 2: channel "b" is 3 steps long but "a" is 4`},
	{"a: r:4\nb: r:3\nloop", `line 3: channel "b" is 3 steps long`},
	{"a: r\nloop\nb: r", `line 3: channel "b" is missing before the loop`},
	{"a: r\nloop\na: r\nloop", "line 4: loop stands alone"},
	{"a: r\nloop", "line 2: the score ends with nothing to play"},
	{"a:\nb:\nc:\nd:\ne:\nf:\ng:\nh:\ni:", "line 9: a score has at most 8 channels"},
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for _, bad := range badScores {
		if _, err := Parse(bad.text); err == nil || !strings.HasPrefix(err.Error(), bad.want) {
			t.Errorf("%q: got %v, want %s", bad.text, err, bad.want)
		}
	}
}

func TestShorthandMeansItsLongForm(t *testing.T) {
	const voices = plain + "voice drum noise note=c2\n"
	short := mustParse(t, voices+"phrase p c#4:2 r\na: @v $p*2 # twice\r\na: drum:4 e4 |")
	long := mustParse(t, voices+"a: @v db4:2 r:2 db4:2 r:2 @drum c2:4 @v e4:4")
	if !reflect.DeepEqual(short, long) {
		t.Errorf("got %v, want %v", short, long)
	}
}

func FuzzParse(f *testing.F) {
	for _, bad := range badScores {
		f.Add(bad.text)
	}
	f.Add("tempo 1500\necho 1\nvoice v pulse duty=5 sweep=25 slide=1000 drop=48 vibrato=1200 arp=0,36\n" +
		"voice d hiss note=b8 slide=-1000 gate=1\nphrase p @v c8:1 r\na: $p*2\nloop\na: d:12 |")
	oneLine := regexp.MustCompile(`^line \d+: .+$`)
	f.Fuzz(func(t *testing.T, text string) {
		score, err := Parse(text)
		if err != nil {
			if !oneLine.MatchString(err.Error()) {
				t.Fatalf("error %q names no line", err)
			}
			return
		}
		for _, sample := range render(score.Loop(), 200) {
			if !(math.Abs(sample) < 100) {
				t.Fatalf("sample %v", sample)
			}
		}
	})
}
