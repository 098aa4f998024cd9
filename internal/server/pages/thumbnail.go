package pages

import (
	"net/http"
	"sync"

	"gamebox/internal/server/ranking"
	"gamebox/internal/server/store"
)

const (
	thumbnailName = "thumbnail.png"

	// Those used most lately are kept: between this many bytes and twice as many.
	thumbnailBytesKept = 8 << 20
)

// thumbnails remembers the levels' pictures. A level never changes, and its id is never used again.
type thumbnails struct {
	drawing sync.Mutex // anyone may ask for one, so that work gets one processor at most

	mu           sync.Mutex
	newer, older map[int64][]byte
	newerBytes   int
}

func (t *thumbnails) get(id int64) []byte {
	t.mu.Lock()
	file, old := t.newer[id], t.older[id]
	t.mu.Unlock()
	if file == nil && old != nil {
		t.put(id, old)
		return old
	}
	return file
}

func (t *thumbnails) put(id int64, file []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.newerBytes += len(file); t.newer == nil || t.newerBytes > thumbnailBytesKept {
		t.newer, t.older, t.newerBytes = map[int64][]byte{}, t.newer, len(file)
	}
	t.newer[id] = file
}

func (s *site) thumbnailOf(r *http.Request, published store.Level) ([]byte, error) {
	t := &s.thumbnails
	if file := t.get(published.ID); file != nil {
		return file, nil
	}
	t.drawing.Lock()
	defer t.drawing.Unlock()
	if file := t.get(published.ID); file != nil || r.Context().Err() != nil {
		return file, r.Context().Err()
	}
	game, level, err := ranking.ReadLevel(s.Games, published)
	if err != nil {
		return nil, err
	}
	file := s.look.Thumbnail(game.ID, &level)
	t.put(published.ID, file)
	return file, nil
}

// thumbnail asks the database each time, so that a picture goes with its level.
func (s *site) thumbnail(w http.ResponseWriter, r *http.Request) {
	if s.look.Thumbnail == nil {
		http.NotFound(w, r)
		return
	}
	var file []byte
	level, err := s.published(&visit{Request: r})
	if err == nil {
		file, err = s.thumbnailOf(r, level)
	}
	if err != nil {
		refusal := s.refusal(r, err)
		http.Error(w, refusal.Text, refusal.Status)
		return
	}
	guard(w).Set("Content-Type", "image/png")
	serveCached(w, r, file)
}
