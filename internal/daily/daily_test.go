package daily_test

import (
	"testing"
	"time"

	"gamebox/internal/daily"
	"gamebox/internal/games"
	"gamebox/internal/sim"
)

func TestADayIsTheSameInEveryZone(t *testing.T) {
	evening := time.Date(2027, 1, 31, 20, 0, 0, 0, time.FixedZone("", -5*60*60))
	if day := daily.Of(evening); day.String() != "2027-02-01" || day.End().Sub(evening) != 23*time.Hour {
		t.Errorf("%v is in %v, which ends at %v", evening, day, day.End())
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"2027-01-31", "2027-02-30", "1970-01-01", "today", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if day, err := daily.Parse(text); err == nil && (day <= 0 || day.String() != text) {
			t.Errorf("%q reads as %v", text, day)
		}
	})
}

func TestEachDayHasItsOwnSeedAndAnotherStage(t *testing.T) {
	seeds := map[uint64]bool{}
	for _, game := range games.All {
		var last sim.Options
		for day := daily.Day(21000); day < 21014; day++ {
			o, err := day.Options(game)
			mode, _ := game.Mode(o.Mode)
			if err != nil || seeds[o.Seed] || o.Stage == last.Stage && mode.Levels != sim.NoLevels {
				t.Fatalf("%s on %v: seed %d, stage %d after %d: %v", game.ID, day, o.Seed, o.Stage, last.Stage, err)
			}
			if seeds[o.Seed], last = true, o; mode.Levels != sim.Made {
				setup, _ := day.Setup(game)
				if _, err := game.Start(setup); err != nil {
					t.Fatalf("%s on %v: %v", game.ID, day, err)
				}
			}
		}
	}
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	played := func(day daily.Day) bool { return day == 7 || day >= 10 && day <= 12 || day == 99 }
	for today, want := range map[daily.Day]int{9: 0, 11: 2, 12: 3, 13: 3, 14: 0} {
		if got := daily.Streak(today, played); got != want {
			t.Errorf("on day %d the streak is %d, want %d", today, got, want)
		}
	}
}
