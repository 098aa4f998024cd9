package maps

import (
	"slices"
	"strings"
	"testing"
)

const sample = "..........\n.S......S.\n###..#.###\n####@@####\n"

func mustParse(t *testing.T, text string) *Map {
	t.Helper()
	m, err := Parse(text, 1)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return m
}

func TestACoarseMapIsEnlargedUnlessItGivesAScale(t *testing.T) {
	if m := mustParse(t, sample); m.Columns != 80 || m.Rows != 32 || m.Starts[0] != (Place{96, 128}) {
		t.Errorf("%d by %d, with starts %v", m.Columns, m.Rows, m.Starts)
	}
	want := []string{"..........", ".A......B.", "###..#.###", "####@@####"}
	if got := mustParse(t, "scale: 1\n"+sample).rows(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestMapsReadAsPeopleSaveThem(t *testing.T) {
	digits := strings.NewReplacer(".", "0", "#", "1", "@", "2").Replace(sample)
	between := func(open, gap, end string) (text string) {
		for row := range strings.FieldsSeq(digits) {
			text += open + strings.Join(strings.Split(row, ""), gap) + end + "\n"
		}
		return text
	}
	want := mustParse(t, sample).rows()
	for _, text := range []string{
		digits, between("", ",", ""), between("", " ", ""), between("", "\t", ""), between("", ";", ";"),
		"[\n" + between("  [", ", ", "],") + "]", strings.ToLower(sample), "\ufeff" + sample,
		strings.ReplaceAll(sample, "\n", " \r\n"), strings.ReplaceAll(sample, "\n", "\r"),
		strings.ReplaceAll(sample, "\n", "\n\n"), "My map\n\n" + sample, "# Map 1\n// a note\n" + sample,
		"我的地图\n" + sample, "Title: Hill 2\nTHEME: Snow\n" + sample,
	} {
		if got := mustParse(t, text).rows(); !slices.Equal(got, want) {
			t.Errorf("%q was misread", text)
		}
	}
}

func TestUnletteredStartsGoFromTheOutsideIn(t *testing.T) {
	for text, want := range map[string]string{"S.S.S.S": "A.C.D.B", "S.B.A.S": "C.B.A.D", "d.c.b.a": "D.C.B.A"} {
		if got := mustParse(t, "scale: 1\n."+text+".\n#########").rows()[0]; got != "."+want+"." {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestBadMapsAreRefusedWithLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "line 1: no map here",
		"Dear diary":                        "line 1: no map here",
		"title: x\n.S..S.\n###...":          "line 2, column 5: start place S has no footing",
		".S..S.\n......":                    "line 1, column 2: start place S has no footing",
		"\n.S....\n######":                  "line 2: too few start places: the map has 1",
		"000000\n111111":                    "line 1: too few start places: the map has 0",
		".S..S.\n##?###":                    "line 2, column 3: unknown character '?'",
		"0,S,0,S\n1,1,3,1":                  "line 2, column 5: unknown character '3'",
		"xxxxxx\n.S..S.\n######":            "line 1, column 1: unknown character 'x'",
		"0,S,0,S\n1.0,1,1":                  "line 2: the row has both . and 0",
		".S..S.\n#####":                     "line 2: the row is 5 tiles wide, and the first is 6",
		".A..A.\n######":                    "line 1, column 5: there is already a start place A",
		".S.S.S.S.S.\n###########":          "line 1, column 10: too many start places",
		"scale: 1\n######\n#S#.S.\n######":  "line 3, column 2: start place S has no room",
		"theme: moon\n" + sample:            `line 1: "moon" is not a theme`,
		"them: snow\n" + sample:             `line 1: "them" is not a header`,
		"scale: 0\n" + sample:               "line 1: the scale is",
		"seed: soon":                        "line 1: the seed is",
		"seed: 4\n" + sample:                "line 2: a map with a seed is generated",
		strings.Repeat(".", MaxColumns+1):   "line 1, column 257: the row is over the limit",
		strings.Repeat("....\n", MaxRows+1): "line 129: the map has 129 rows",

		"scale: 16\n" + strings.Repeat(".\n", 9): "line 2: at scale 16 the map is 16 by 144 tiles",
	} {
		if _, err := Parse(text, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestAFileHoldsSeveralMapsAndOneFaultSpoilsOnlyItsOwn(t *testing.T) {
	levels, err := Read(sample + "\n" + sample + "\nseed: 3\n\nBroken\n.S.\n###\n\ntitle: Last\n" + sample)
	if err != nil || len(levels) != 5 {
		t.Fatalf("%d levels, %v", len(levels), err)
	}
	for i, level := range levels {
		if (level.Err != nil) != (level.Title[0] == "Broken") {
			t.Errorf("level %d: %v", i+1, level.Err)
		}
	}
}

// Whatever can be played must read the same from the text that Read gives for it.
func FuzzRead(f *testing.F) {
	for _, text := range []string{sample, "seed: match", "Hill\ntheme: snow\nscale: 2\n0,A,0,B\n1,1,2,1", "a: b"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		levels, _ := Read(text)
		for _, level := range levels {
			if level.Err != nil {
				continue
			}
			again, err := Read(level.Text + "\n\n" + level.Text)
			if err != nil || len(again) != 2 || again[1].Text != level.Text ||
				!slices.Equal(again[0].Rows, level.Rows) {
				t.Fatalf("%q does not read back: %v, %v", level.Text, again, err)
			}
		}
	})
}
