package protocol

import (
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/sim"
)

func TestAReplaysLinkIsFoundInEachOfItsForms(t *testing.T) {
	const box = "https://box.example/games/"
	for text, want := range map[string]ReplayLink{
		api.ReplayPlay("ab2", 0):                            {"", "ab2", 0},
		box + api.ReplayPlay("ab2", 90):                     {box, "ab2", 90},
		box + api.ReplayPage("ab2", 90):                     {box, "ab2", 90},
		box + "api/replays/ab2.gbr":                         {box, "ab2", 0},
		box + "replays/AB2?from=chat&tick=7\r\n":            {box, "ab2", 7},
		box + "replays/ab2?tick=99999999999999999999":       {box, "ab2", sim.MaxTicks},
		"看这个：" + box + "replays/ab2?tick=5，太强了":             {box, "ab2", 5},
		"Look (" + box + "replays/ab2). And not at &tick=4": {box, "ab2", 0},
		box + "replays/":                                    {},
		box + "#K7QM-2XRD":                                  {},
		"/replays/match.gbr":                                {},
		"":                                                  {},
	} {
		if got, found := ParseReplayLink(text); got != want || found != (want.ID != "") {
			t.Errorf("%q gives %+v, want %+v", text, got, want)
		}
	}
}

func FuzzParseReplayLink(f *testing.F) {
	f.Add("see http://box.example/replays/ab2?tick=5")
	f.Fuzz(func(t *testing.T, text string) {
		link, _ := ParseReplayLink(text)
		if link.Tick < 0 || strings.ContainsAny(link.ID, "/?#.") ||
			link.Server != "" && !strings.HasSuffix(link.Server, "/") {
			t.Errorf("%q gives %+v", text, link)
		}
	})
}
