// Package shelf is My Levels: the levels, packs and opened files that a player keeps in the profile.
// It names no game and draws nothing.
//
// Each item is a record under an id of its own, so windows that share a profile lose none of each other's.
package shelf

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"gamebox/internal/client/profile"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

const (
	prefix     = "shelf/"
	itemPrefix = prefix + "item/"
	winPrefix  = prefix + "win/"

	// BrowserRoom is the shelf's share of the 5 MB or so that a browser gives a page: progress must still fit.
	BrowserRoom = 2 << 20

	// AnyRoom is no limit.
	AnyRoom = math.MaxInt
)

// ErrNoRoom says that the shelf is full. What it held is unchanged.
var ErrNoRoom = errors.New("there is no room to keep it")

// Kind is what an item is.
type Kind uint8

// The kinds.
const (
	Level      Kind = iota // one level, which the editor changes in place
	Pack                   // other items, in a chosen order
	Collection             // a file of several levels, as it was opened
)

// Item is one thing on the shelf.
type Item struct {
	ID   string `json:"-"`
	Game string
	Kind Kind
	Name string

	// Text is a file in the game's format; a pack's is made from its parts. Work in progress may not be playable.
	Text string

	Parts   []string `json:",omitempty"` // a pack's items, by id
	Draft   string   `json:",omitempty"` // the editor's own form of a level that Text cannot hold
	Changed time.Time
}

// Shelf is one window's view of My Levels.
type Shelf struct {
	profile *profile.Profile
	room    int
	read    map[string]*unpacked // by id, so that screens may ask in every frame

	lastChange time.Time
}

type unpacked struct {
	record string
	item   Item

	parsed string // the text that levels and err are of
	levels []sim.Level
	err    error

	draft    *workshop.Draft
	draftErr error
}

// New returns the shelf in a profile, which may take up to room bytes of it.
func New(p *profile.Profile, room int) *Shelf {
	return &Shelf{profile: p, room: room, read: map[string]*unpacked{}}
}

// List returns a game's items, or with "" every game's, the last changed first.
func (s *Shelf) List(game string) []Item {
	var items []Item
	keys, _ := s.profile.Texts(itemPrefix)
	for _, key := range keys {
		if item, found := s.Get(strings.TrimPrefix(key, itemPrefix)); found && (game == "" || item.Game == game) {
			items = append(items, item)
		}
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Or(b.Changed.Compare(a.Changed), cmp.Compare(a.ID, b.ID)) })
	return items
}

// Get returns an item. A pack comes without the parts that have been deleted.
func (s *Shelf) Get(id string) (item Item, found bool) {
	if item, found = s.stored(id); !found || item.Kind != Pack {
		return item, found
	}
	var parts, texts []string
	for _, partID := range item.Parts {
		if part, kept := s.stored(partID); kept {
			parts, texts = append(parts, partID), append(texts, strings.TrimRight(part.Text, "\n")+"\n")
		}
	}
	item.Parts, item.Text = parts, strings.Join(texts, "\n")
	return item, true
}

func (s *Shelf) stored(id string) (Item, bool) {
	record := s.profile.Text(itemPrefix+id, "")
	if known := s.read[id]; known != nil && known.record == record {
		return known.item, true
	}
	delete(s.read, id)
	item := Item{ID: id}
	if record == "" || json.Unmarshal(s.profile.Data(itemPrefix+id), &item) != nil {
		return Item{}, false
	}
	s.read[id] = &unpacked{record: record, item: item}
	return item, true
}

// Put keeps an item, and returns it as kept. One with no id is new, and gets one.
func (s *Shelf) Put(item Item) (Item, error) {
	if item.ID == "" {
		item.ID = fmt.Sprintf("%016x", rand.Uint64()) //nolint:gosec // Unique, not secret.
	}
	// Every change has a time of its own, however coarse the clock, since Revise goes by it.
	if item.Changed = time.Now(); !item.Changed.After(s.lastChange) {
		item.Changed = s.lastChange.Add(time.Microsecond)
	}
	s.lastChange = item.Changed
	kept := item
	if kept.Kind == Pack {
		kept.Text = ""
	}
	data, err := json.Marshal(kept)
	if err != nil {
		return item, err
	}
	if err := s.write(itemPrefix+item.ID, data); err != nil {
		return item, err
	}
	item, _ = s.Get(item.ID)
	return item, nil
}

// Keep puts a file of so many levels on the shelf, unless it is there already.
func (s *Shelf) Keep(game, name, text string, levels int) (Item, error) {
	for _, item := range s.List(game) {
		if item.Kind != Pack && item.Text == text {
			return item, nil
		}
	}
	item := Item{Game: game, Name: s.FreeName(game, name), Text: text}
	if levels > 1 {
		item.Kind = Collection
	}
	return s.Put(item)
}

// FreeName is a name, numbered if one of the game's items has it already.
func (s *Shelf) FreeName(game, name string) string {
	var taken []string
	for _, item := range s.List(game) {
		taken = append(taken, item.Name)
	}
	return Numbered(name, taken)
}

// Numbered is a name, with a number after it if it is taken.
func Numbered(name string, taken []string) string {
	free := name
	for n := 2; slices.Contains(taken, free); n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	return free
}

// Delete forgets an item and its winning run. A pack's parts stay.
func (s *Shelf) Delete(id string) {
	s.profile.SetData(itemPrefix+id, nil, 0)
	s.profile.SetData(winPrefix+id, nil, 0)
}

func (s *Shelf) write(key string, data []byte) error {
	_, used := s.profile.Texts(prefix)
	if !s.profile.SetData(key, data, s.room-(used-len(s.profile.Text(key, "")))) {
		return ErrNoRoom
	}
	return nil
}
