package pages

import (
	"net/http"
	"sync"

	"gamebox/internal/server/ranking"
	"gamebox/internal/server/store"
)

const thumbnailName = "thumbnail.png"

// thumbnails remembers the levels' pictures. A level never changes, and its id is never used again.
type thumbnails struct {
	recentFiles[int64]
	drawing sync.Mutex // anyone may ask for one, so that work gets one processor at most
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
