package stages

import (
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/sim"
)

const (
	dart     = "1 100 -20 dart straight "
	oneShot  = "<bulletml>\n<action label=\"top\"><fire><bullet label=\"mine\"/></fire></action>\n</bulletml>\n"
	sample   = "stage Raid #2 | 突袭\nscenery desert\n1:02.5 100 -20 wasp dive aimed count=2 gap=0.5 step=10 drop=bomb\n"
	examples = "../../../../examples/stages/"
)

func read(t *testing.T, text string) *Stage {
	t.Helper()
	levels, err := Read(text)
	if err != nil || levels[0].Err != nil {
		t.Fatal(err, levels)
	}
	stage, err := Parse(levels[0].Text)
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

func TestARowBecomesAFileOfEnemies(t *testing.T) {
	stage := read(t, sample)
	want := []Entry{{Time: 3750, X: 100}, {Time: 3780, X: 110, Drop: Bomb}}
	if !slices.Equal(stage.Entries, want) || stage.Title[0] != "Raid #2" || stage.Scenery != Desert {
		t.Errorf("got %+v", stage)
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := read(t, sample)
	for name, text := range map[string]string{
		"windows":  "\ufeff" + strings.ReplaceAll(sample, "\n", " \r\n\r\n"),
		"old mac":  strings.ReplaceAll(sample, "\n", "\r"),
		"tabs":     strings.ReplaceAll(sample, " ", "\t"),
		"capitals": strings.ReplaceAll(strings.ToUpper(sample), "RAID", "Raid"),
		"loose":    strings.NewReplacer("=", " = ", "scenery", "Scenery:", "1:02.5", "time x y\n62.50").Replace(sample),
		"comments": "# mine\n" + strings.ReplaceAll(sample, "\n", " # note\n"),
	} {
		if got := read(t, text); got.Title != clean.Title || !reflect.DeepEqual(got.Rows, clean.Rows) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestFaultsNameTheirLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"My stage\n" + dart + "-":                             `line 1: "my" is not a time`,
		"\n" + dart:                                           "line 2: a row needs",
		"1:75 1 1 dart straight -":                            `line 1: time is "1:75"`,
		"1 9999 1 dart straight -":                            `line 1: x is "9999"; it must be a whole number`,
		"1 1 1 ufo straight -":                                `line 1: there is no enemy "ufo"; choose from dart,`,
		"1 1 1 dart zigzag -":                                 `line 1: there is no path "zigzag"`,
		dart + "-\n\n" + dart + "nova":                        `line 3: there is no pattern "nova"`,
		dart + "../campaign/x":                                "line 1: there is no pattern",
		dart + "- cuont=2":                                    `line 1: there is no option "cuont"`,
		dart + "- count=2 count=3":                            "line 1: count is given twice",
		dart + "- speed=0":                                    "line 1: speed is 0",
		dart + "- count=9 step=400":                           "line 1: count and step",
		"1 100 -20 wasp hover -":                              "line 1: x and y are where this enemy stays",
		"1 100 100 halo dive -":                               "line 1: a boss's path",
		"1 100 100 halo sway - mirror":                        "line 1: a boss comes alone",
		"1 100 100 halo sway - name=Nova health=9":            "line 1: name takes the rest",
		"stage A\nscenery moon":                               `line 2: there is no scenery "moon"`,
		"stage A\nfrom 2\n" + dart + "-":                      "line 1: the stage has no row",
		"pattern a\n" + oneShot + "pattern A":                 `line 5: line 1 has a pattern "a" already`,
		dart + "a\npattern a\n<bulletml>\n<fier/></bulletml>": "line 4:",
		dart + "a\npattern a\n<bulletml></bulletml>":          "line 2: the pattern has no action",
		"<bulletml>\n<action>\n<wait>1+</wait></action>":      "line 3:",
		strings.Repeat(dart+"-\n", maxRows+1):                 "line 2001: a stage has at most",
		dart + "a\npattern a\n<bulletml>":                     "line 2: the pattern has no closing",
	} {
		levels, err := Read(text)
		if err != nil || levels[0].Err == nil || !strings.HasPrefix(levels[0].Err.Error(), want) {
			t.Errorf("%.60q: got %v, %v; want %s", text, err, levels[0].Err, want)
		}
	}
}

func TestAFileThatAsksForTooMuchIsRefused(t *testing.T) {
	_, err := Read(strings.Repeat("stage\n"+strings.Repeat(dart+"- count=100 mirror\n", 99), 9))
	if err == nil || err.Error() != "line 507: the stages have more than 100000 enemies in all" {
		t.Error(err)
	}
}

func TestOneBadStageLeavesTheOthersPlayable(t *testing.T) {
	levels, err := Read(sample + "stage B\nwhat\n" + sample)
	if err != nil || len(levels) != 3 || levels[0].Err != nil || levels[2].Err != nil || levels[1].Err == nil {
		t.Fatal(levels, err)
	}
	if !strings.HasPrefix(levels[1].Err.Error(), "line 5:") {
		t.Error(levels[1].Err)
	}
}

func TestASetupsStageNeverBorrowsABuiltInPattern(t *testing.T) {
	if _, err := Parse(sample); err == nil {
		t.Error("a stage without its pattern was accepted")
	}
}

func TestAStagesOwnPatternWinsOverABuiltInOne(t *testing.T) {
	stage := read(t, dart+"aimed\npattern aimed\n<!--\nStage one's\n-->\n"+oneShot)
	if len(stage.Patterns) != 1 || stage.Patterns[0].Kinds()[0].Label != "mine" {
		t.Errorf("got %v", stage.Patterns)
	}
}

func TestTheCampaignIsWhole(t *testing.T) {
	names, _ := fs.Glob(files, "patterns/*.xml")
	if len(Campaign()) != CampaignStages || len(Practice()) != 3*CampaignStages || len(Patterns()) != len(names) {
		t.Fatalf("%d stages, %d practice levels, %d patterns used", len(Campaign()), len(Practice()), len(Patterns()))
	}
	for _, level := range Campaign() {
		stage, attacks, last := read(t, level.Text), map[Class]int{}, int32(0)
		for _, row := range stage.Rows {
			if attacks[Builds[row.Kind].Class]++; row.Kind.IsBoss() && row.Name[1] == "" {
				t.Errorf("%v: an attack has no Chinese name", level.Title)
			}
		}
		for _, entry := range stage.Entries {
			if entry.Time-last > 4*sim.TicksPerSecond {
				t.Errorf("%v: nothing enters between ticks %d and %d", level.Title, last, entry.Time)
			}
			last = entry.Time
		}
		if attacks[MidBoss] == 0 || attacks[Boss] < 3 {
			t.Errorf("%v: rows by class are %v", level.Title, attacks)
		}
	}
}

func TestNoBuiltInBulletHasTheColourOfTheShipsOwnFire(t *testing.T) {
	for _, level := range Patterns() {
		if strings.Contains(level.Text, `label="blue-`) {
			t.Errorf("%v fires blue bullets", level.Title)
		}
	}
}

func TestTheExampleReads(t *testing.T) {
	text, err := os.ReadFile(examples + "thunder-fireworks.txt")
	if err != nil {
		t.Fatal(err)
	}
	if stage := read(t, string(text)); stage.Attacks(len(stage.Rows)-2) != 2 {
		t.Error("its boss has not two attacks")
	}
}

// FuzzRead holds that whatever reads as playable starts, and reads the same once converted.
func FuzzRead(f *testing.F) {
	f.Add(sample + sample)
	f.Add(oneShot)
	f.Add("from 1\n1 9 9 halo sway a name=A|B\n1 9 9 halo weave - size=3\npattern a\n" + oneShot)
	f.Fuzz(func(t *testing.T, text string) {
		levels, _ := Read(text)
		for _, level := range levels {
			if level.Err != nil {
				continue
			}
			parse := Parse
			if level.Mode == PatternMode {
				parse = ParsePattern
			}
			if _, err := parse(level.Text); err != nil {
				t.Fatal(err)
			}
			if again, err := Read(level.Text); err != nil || len(again) != 1 || again[0].Text != level.Text {
				t.Fatalf("read again: %v, %v", again, err)
			}
		}
	})
}
