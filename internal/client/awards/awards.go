// Package awards judges matches for achievements, and keeps the progress in the profile. It names no game, and
// draws nothing.
//
// Progress is records that only rise, one for each part of a count, so windows that share a profile lose none.
package awards

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/client/profile"
)

const keyPrefix = "achievement/"

// Award is an achievement, and the table that it is from.
type Award struct {
	*cabinet.Achievement
	Table *cabinet.Achievements
}

// Target is the progress that earns it.
func (a Award) Target() int { return max(a.Goal, 1) }

func (a Award) key() string { return keyPrefix + a.ID + "/" }

// Of lists a table's.
func Of(table *cabinet.Achievements) (awards []Award) {
	for i := range table.List {
		awards = append(awards, Award{&table.List[i], table})
	}
	return awards
}

// Book is one window's view of the player's achievements.
type Book struct {
	profile *profile.Profile
	unsaved map[string]int // a best count may rise many times a second, so it is stored as its match ends
	news    []Award
}

// New returns the book in a profile.
func New(p *profile.Profile) *Book { return &Book{profile: p, unsaved: map[string]int{}} }

// Progress is how far an achievement has come, up to its Target.
func (b *Book) Progress(a Award) int {
	if a.Part != nil {
		return min(b.profile.Total(a.key()), a.Target())
	}
	return min(max(b.profile.Furthest(a.key()), b.unsaved[a.key()]), a.Target())
}

// Earned reports whether it has come all the way.
func (b *Book) Earned(a Award) bool { return b.Progress(a) == a.Target() }

// TakeNews returns the next achievement that was just earned. Each is returned once.
func (b *Book) TakeNews() (news Award, any bool) {
	if len(b.news) == 0 {
		return news, false
	}
	news, b.news = b.news[0], b.news[1:]
	return news, true
}

// Save stores the progress that waits.
func (b *Book) Save() {
	for key, count := range b.unsaved {
		b.profile.Reach(key, count)
	}
	clear(b.unsaved)
}

func (b *Book) note(a Award, play *cabinet.Play, count int) {
	if count <= 0 || b.Earned(a) {
		return
	}
	if key := a.key(); a.Part != nil {
		b.profile.Reach(key+a.Part(play), count)
	} else {
		b.unsaved[key] = max(b.unsaved[key], count)
	}
	if b.Earned(a) {
		b.news = append(b.news, a)
		b.Save()
	}
}
