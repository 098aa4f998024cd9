package collection

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// In the samples, <A> and <B> stand for these.
const (
	boardA = "#####\n#@$.#\n#####\n"
	boardB = " ####\n##  #\n#.$@#\n#####\n"
)

var sample = strings.NewReplacer("<A>\n", boardA, "<B>\n", boardB).Replace

func read(t testing.TB, text string) *Collection {
	t.Helper()
	c, err := Read(sample(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return c
}

var titleStyles = map[string]string{
	"; Set\n\n; Copyright: me\n;\n; 1\n\n<A>\n\n; 2 'Two'\n\n<B>\n":       "1|2 'Two'",
	";one\n<A>\n\n\n;two\n<B>\n":                                          "one|two",
	";one\n<A>\n;two\n<B>\n":                                              "one|two",
	"; Set\n\n; About it.\n\n<A>\n; 1\n; Copyright: me\n\n<B>\n; 2\n":     "1|2",
	"<A>\n; 1\n<B>\n; 2\n":                                                "1|2",
	"<A>\n; 1\n":                                                          "1",
	"Title: Set\n\n<A>\nID: 7\nTitle: one\n\n<B>\nTITLE:two\n":            "one|two",
	"Title: one\n<A>\n\nTitle: two\nAuthor: me\n\n<B>\n":                  "one|two",
	";Level 1\n<A>\nTitle: one\n\n;Level 2\n<B>\nTitle: two\n":            "one|two",
	"1\n<A>\n~\n\n2\n<B>\n~\n":                                            "1|2",
	"Level 1\n'One'\n<A>\n\nLevel 2\n'Two'\n\n<B>\n":                      "Level 1|Level 2",
	"one\n\n<A>\n\n<B>\n":                                                 "one|",
	"<A>\nAuthor: me\n\n<B>\n":                                            "|",
	"<A>\n\nDull\n\n<B>\n":                                                "|Dull",
	"<A>\n\nR\n\n<B>\n":                                                   "|",
	"<A>\nComment: x\nTitle: no\n\nnor this\nComment_end:\n\n<B>\n":       "|",
	"<A>\nComment: never closed\nTitle: one\n\n<B>\nSet: Magic #41\n":     "one|",
	":: #####\n:: #@$.#\n::::\n\none\n<A>\n-----\n\n####\n\n*two*\n<B>\n": "one|*two*",
}

func TestTitlesAreFoundInEveryStyle(t *testing.T) {
	for text, want := range titleStyles {
		var titles []string
		for _, level := range read(t, text).Levels {
			if titles = append(titles, level.Title); level.Err != nil {
				t.Errorf("%q: %v", text, level.Err)
			}
		}
		if got := strings.Join(titles, "|"); got != want {
			t.Errorf("%q has titles %q, want %q", text, got, want)
		}
	}
}

var spellings = []string{
	"_####\n##--#\n#.$@#\n#####",
	"\ufeff ####  \r\n##  #\t\r\n#.$@#\r\n#####\r\n\x1a",
	" ####\r##\u00a0 #\r#.$@#\r#####\r",
	"\t ####\n\t##  #\n\t#.$@#\n\t#####",
	">  ####\n> ##  #\n> #.$@#\n> #####",
	" WWWW\nWW  W\nW.bpW\nWWWWW",
	"-4#|2#2-#|#.$@#|5#|",
	"-2(2#)\n##  #\n#.$@#|5#\n-----",
	`<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE SokobanLevels SYSTEM "x.dtd"><SokobanLevels>
	<LevelCollection><Level Id="R & D"><L> ####</L><L>##  #</L><L>#.$@#</L><L>#####</L></Level></LevelCollection>
	</SokobanLevels>`,
}

func TestEverySpellingGivesTheSameRows(t *testing.T) {
	for _, text := range spellings {
		levels := read(t, text).Levels
		if len(levels) != 1 || levels[0].Err != nil || strings.Join(levels[0].Rows, "\n")+"\n" != boardB {
			t.Errorf("%q gave %+v", text, levels)
		}
	}
}

func TestAnEmptyRowBelongsToABoardOnlyInsideIt(t *testing.T) {
	if rows := read(t, "--\n ##\n-\n<A>\n--\n").Levels[0].Rows; len(rows) != 5 || rows[1] != "" {
		t.Errorf("got %q", rows)
	}
}

var badLevels = map[string]string{
	"#####\n#@$.\n#####":     "open",
	"#####\n#@$.":            "open",
	"######\n#@$.@#\n######": "2 players",
	"######\n#@$$.#\n######": "unequal",
	"999(999(9#))|#@$.#|5#":  "run length is too long",
	"101#|#@$.#|5#":          "over the limit",
	"200(#|)#@$.#|5#":        "over the limit",
}

func TestOneBadLevelIsReportedAndTheRestLoad(t *testing.T) {
	for text, want := range badLevels {
		levels := read(t, "<A>\n\n"+text+"\n\n<B>\n").Levels
		if len(levels) != 3 || levels[0].Err != nil || levels[2].Err != nil {
			t.Fatalf("%q gave %+v", text, levels)
		}
		if got := fmt.Sprint(levels[1].Err); !strings.HasPrefix(got, "line 5: ") || !strings.Contains(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestABadFileIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "no level here",
		"Dear all,\n#####\n":                     "no level here",
		"<SokobanLevels>\n<Level><L>###":         "line 2: the XML is broken",
		strings.Repeat("#@#\n\n", MaxLevels+1):   "limit of 100000 levels",
		strings.Repeat("99(99#|)#@#\n\n", 4_000): "squares together",
	} {
		if _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %q", text, err, want)
		}
	}
}

const withRecords = `Collection: Ours
Author: Us
License: free to copy

Long
##############
#@$         .#
##############
Author: Me
; dull

Best 10/10
R1
0r

Solver: a guess

savegame
RRR*RR

Too far
10R ll
solution:
llll
Solution: 4-2d1l1,7-1d1l1

Backwards
[]rL
`

func TestRecordsAreKeptAndReplayed(t *testing.T) {
	c := read(t, withRecords)
	level := c.Levels[0]
	if !reflect.DeepEqual(c.About, About{"Ours", "Us", []string{"License: free to copy"}}) ||
		!reflect.DeepEqual(level.About, About{"Long", "Me", []string{"dull"}}) {
		t.Errorf("read %+v and %+v", c.About, level.About)
	}
	var got []string
	for _, record := range level.Records {
		moves, wins := level.Solution(record)
		got = append(got, fmt.Sprintf("%s %v %v %v", record.Title, moves, wins, record.Notes))
	}
	if want := []string{
		"Best 10/10 RRRRRRRRRR true [Solver: a guess]", "savegame  false []", "Too far RRRRRRRRRR true []",
		"solution:  false [Solution: 4-2d1l1,7-1d1l1]", "Backwards  false []",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

const withCredits = `<SokobanLevels><Title>Set</Title><Description>
Free to copy.

Dull
</Description><Url>example.org</Url><LevelCollection Copyright="Us">
<Level Id="1" Copyright="Me"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>`

func TestXMLKeepsItsCredits(t *testing.T) {
	c := read(t, withCredits)
	notes := []string{"Description: Free to copy.", "Dull", "Homepage: example.org", "Copyright: Us"}
	if !reflect.DeepEqual(c.About, About{"Set", "Us", notes}) ||
		c.Levels[0].Author != "Me" || c.Levels[0].Title != "1" {
		t.Errorf("read %+v and %+v", c.About, c.Levels[0].About)
	}
}

func samples() []string {
	all := append([]string{withRecords, withCredits, "<A>\n\n" + strings.Repeat("2(l)10Rr", 40)}, spellings...)
	for text := range titleStyles {
		all = append(all, text)
	}
	for text := range badLevels {
		all = append(all, text)
	}
	slices.Sort(all)
	return all
}

func TestWritingLosesNothing(t *testing.T) {
	for _, text := range samples() {
		c := read(t, text)
		if err := c.Differs(read(t, c.Text())); err != nil {
			t.Errorf("%q, written as %q: %v", text, c.Text(), err)
		}
		levels, _ := Levels(sample(text))
		var texts []string
		for _, level := range levels {
			if texts = append(texts, level.Text); !slices.Equal(read(t, level.Text).Levels[0].Rows, level.Rows) {
				t.Errorf("%q does not stand alone", level.Text)
			}
		}
		if joined := strings.Join(texts, "\n"); joined != c.Text() {
			t.Errorf("the levels' texts make %q, not %q", joined, c.Text())
		}
	}
}

func TestDiffersNoticesALoss(t *testing.T) {
	for _, lost := range []string{"Us", "free", "Long", "Me", "savegame", "guess", "llll", "  "} {
		if read(t, withRecords).Differs(read(t, strings.Replace(withRecords, lost, "", 1))) == nil {
			t.Errorf("losing %q made no difference", lost)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range samples() {
		f.Add(sample(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := Read(text)
		if err != nil || slices.ContainsFunc(c.Levels, func(l Level) bool { return l.Err != nil }) {
			return
		}
		again, err := Read(c.Text())
		if err != nil || len(again.Levels) != len(c.Levels) {
			t.Fatalf("%q came back with %v", c.Text(), err)
		}
		for i, level := range c.Levels {
			if other := again.Levels[i]; other.Err != nil || other.Board.Key() != level.Board.Key() {
				t.Fatalf("%q came back as %q", level.Rows, other.Rows)
			}
		}
	})
}

func BenchmarkRead10000Levels(b *testing.B) {
	text := strings.Repeat("; 1\n\n"+strings.Repeat("#", 19)+"\n#@                #\n"+
		strings.Repeat("#  $  ##  *  # .  #\n", 12)+strings.Repeat("#", 19)+"\nAuthor: Us\n\n", 10_000)
	for b.Loop() {
		if levels, err := Levels(text); err != nil || len(levels) != 10_000 {
			b.Fatal(len(levels), err)
		}
	}
}
