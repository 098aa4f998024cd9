// Package profile keeps the player's settings, progress and local scores. It knows no game and no other package of
// ours: keys are any text the caller likes.
//
// Every change is a new small record under a name of its own, and a record is never rewritten. It is removed only
// once better ones are safely stored, so windows that share a profile need no lock and lose none of each other's work.
// Whatever is wrong with the store, the profile goes on working from memory and reports a [Trouble].
package profile

import (
	"strings"
	"time"
)

// Profile is one window's view of the player's profile. It is used from one goroutine. Reads come from memory, and
// writes reach the store in the background.
type Profile struct {
	store    store
	tables   tables          // everything this window knows, stored or not
	seen     map[string]bool // names of the records that need no reading
	bundles  *bundles
	writer   *writer
	troubles *troubles
}

// Score is one line of a high-score table.
type Score struct {
	Points, Stage int
	When          time.Time

	// Run, if set, names the match. One that is left and taken up again keeps only its best line.
	Run string
}

// Open reads the profile from the platform's store: the gamebox folder in the user's config folder, or GAMEBOX_HOME,
// or the browser's local storage.
func Open() *Profile {
	return open(platformStore())
}

// InMemory returns an empty profile that is forgotten when it closes.
func InMemory() *Profile {
	return open(newMemoryStore())
}

func open(s store) *Profile {
	p := &Profile{store: s, tables: tables{}, seen: map[string]bool{}, troubles: &troubles{}}
	p.bundles = &bundles{store: s, troubles: p.troubles}
	p.writer = &writer{store: s, bundles: p.bundles, troubles: p.troubles, stored: tables{}}
	p.Refresh()
	return p
}

// Close waits until every change has been stored, or has failed to be.
func (p *Profile) Close() {
	p.writer.flush()
}

// TakeTrouble returns the next problem to tell the player of. Each is returned once.
func (p *Profile) TakeTrouble() (Trouble, bool) {
	return p.troubles.take()
}

// Text returns a setting, or fallback if it was never set.
func (p *Profile) Text(key, fallback string) string {
	if r, ok := p.tables.first(kindText, key); ok {
		return string(r.Text)
	}
	return fallback
}

// SetText changes a setting; among windows the last change wins. Setting the value that this window already has is
// no change, so it does not undo another window's.
func (p *Profile) SetText(key, value string) {
	if r, ok := p.tables.first(kindText, key); !ok || string(r.Text) != value {
		p.add(record{Kind: kindText, Key: exact(key), Text: exact(value)})
	}
}

// Number returns a setting, or fallback if it was never set.
func (p *Profile) Number(key string, fallback int) int {
	if r, ok := p.tables.first(kindNumber, key); ok {
		return r.Value
	}
	return fallback
}

// SetNumber changes a setting, as [Profile.SetText] does.
func (p *Profile) SetNumber(key string, value int) {
	if r, ok := p.tables.first(kindNumber, key); !ok || r.Value != value {
		p.add(record{Kind: kindNumber, Key: exact(key), Value: value})
	}
}

// Furthest returns the highest stage reached, or 0.
func (p *Profile) Furthest(key string) int {
	r, _ := p.tables.first(kindFurthest, key)
	return r.Value
}

// Reach notes a stage reached. [Profile.Furthest] only rises.
func (p *Profile) Reach(key string, stage int) {
	if stage > p.Furthest(key) {
		p.add(record{Kind: kindFurthest, Key: exact(key), Value: stage})
	}
}

// Total adds up [Profile.Furthest] over the keys that begin with a prefix.
func (p *Profile) Total(prefix string) (total int) {
	for id, table := range p.tables {
		if id.kind == kindFurthest && strings.HasPrefix(id.key, prefix) {
			total += table[0].Value
		}
	}
	return total
}

// Best returns the lowest value noted, such as a stage's best time.
func (p *Profile) Best(key string) (value int, ok bool) {
	r, ok := p.tables.first(kindBest, key)
	return r.Value, ok
}

// Improve notes a value. [Profile.Best] only falls.
func (p *Profile) Improve(key string, value int) {
	if best, ok := p.Best(key); !ok || value < best {
		p.add(record{Kind: kindBest, Key: exact(key), Value: value})
	}
}

// Scores returns a board's top ten, best first; of two equal scores the earlier is the better.
func (p *Profile) Scores(board string) []Score {
	var scores []Score
	for _, r := range p.tables[tableID{kindScore, board}] {
		scores = append(scores, Score{Points: r.Value, Stage: r.Stage, When: r.When, Run: string(r.Text)})
	}
	return scores
}

// AddScore enters a score and returns its rank, from 1, or 0 if it missed the table.
func (p *Profile) AddScore(board string, s Score) (rank int) {
	// Round(0) drops the monotonic reading, which would order scores differently here than in another window.
	return p.add(record{
		Kind: kindScore, Key: exact(board), Value: s.Points, Stage: s.Stage, When: s.When.Round(0), Text: exact(s.Run),
	})
}

func (p *Profile) add(r record) (rank int) {
	r.name = newName(r.Kind)
	r.Serial = time.Now().UnixMicro()
	for _, known := range p.tables[r.table()] {
		// A change must follow those already seen, even if the clock was put back.
		r.Serial = max(r.Serial, known.Serial+1)
	}
	rank, beaten := p.tables.add(r)
	if rank > 0 {
		p.seen[r.name] = true
		p.writer.save(r, beaten)
	}
	return rank
}
