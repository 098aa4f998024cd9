package stages

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// CampaignStages is how many stages are built in.
const CampaignStages = 3

//go:embed campaign/*.txt patterns/*.xml
var files embed.FS

var bossTitles = [Kinds]locale.Text{
	Barracuda: locale.T("Barracuda", "梭鱼号"), Leviathan: locale.T("Leviathan", "利维坦"),
	Scorpion: locale.T("Scorpion", "铁蝎"), Foundry: locale.T("Foundry", "移动熔炉"),
	Nighthawk: locale.T("Nighthawk", "夜鹰"), Halo: locale.T("Halo", "天环"),
}

// Title is a boss's or a mid-boss's name.
func (k Kind) Title() locale.Text { return bossTitles[k] }

func builtInPattern(name string) (xml string, ok bool) {
	data, err := files.ReadFile("patterns/" + name + ".xml")
	return string(data), err == nil
}

func builtInStages() []*draft {
	var drafts []*draft
	names, _ := fs.Glob(files, "campaign/*.txt") // only a malformed pattern fails
	for _, name := range names {
		text, _ := files.ReadFile(name) // it is in the binary
		drafts = append(drafts, split(string(text), 1)...)
	}
	return drafts
}

// Campaign returns the built-in stages, in order. Callers must not change them.
var Campaign = sync.OnceValue(func() (levels []sim.Level) {
	for _, d := range builtInStages() {
		levels = append(levels, d.level())
	}
	return levels
})

// Practice returns each built-in stage, followed by each of its bosses alone. Callers must not change them.
var Practice = sync.OnceValue(func() (levels []sim.Level) {
	for i, d := range builtInStages() {
		levels = append(levels, Campaign()[i])
		for kind := range Kinds {
			if text := d.bossAlone(kind); text != "" {
				levels = append(levels, split(text, 1)[0].level())
			}
		}
	}
	return levels
})

// bossAlone is the text of a stage that holds only one boss of this one, or empty if it has no such boss.
func (d *draft) bossAlone(kind Kind) (text string) {
	for _, row := range d.rows {
		if row.Kind != kind || !kind.IsBoss() {
			continue
		}
		if title := kind.Title(); text == "" {
			text = fmt.Sprintf("stage %s | %s\nscenery %s\nfrom %d\n",
				title[locale.English], title[locale.Chinese], sceneryNames[d.scenery], row.Time/sim.TicksPerSecond)
		}
		text += d.lines[row.line-d.first] + "\n"
	}
	return text
}

// Patterns returns the built-in patterns: the bosses' in the order that they are met, and then the waves'.
// Callers must not change them.
var Patterns = sync.OnceValue(func() (levels []sim.Level) {
	var names []string
	drafts := builtInStages()
	for _, ofBoss := range []bool{true, false} {
		for _, d := range drafts {
			for _, row := range d.rows {
				xml, ok := builtInPattern(row.pattern)
				if ok && row.Kind.IsBoss() == ofBoss && !slices.Contains(names, row.pattern) {
					names, levels = append(names, row.pattern), append(levels, patternLevel(xml))
				}
			}
		}
	}
	return levels
})
