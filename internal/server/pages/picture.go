package pages

import (
	"context"
	"errors"
	"hash/crc32"
	"net/http"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/server/call"
	"gamebox/internal/server/socket"
)

// Anyone may ask for any tick, and each plays the match up to it. So one picture is drawn at a time, for a limited
// time, with few waiting, and each address may have only so many drawn.
const (
	pictureName = "picture.png"

	maxPictureWait, maxPictureTime = 5 * time.Second, 10 * time.Second
	maxPicturesWaiting             = 16
	pictureBurst, pictureEvery     = 20, 3 * time.Second
	pictureTimePerTurn             = 250 * time.Millisecond // a slower one takes more of its address's turns
)

// pictureKey has the file's checksum, since the names in a match's replay follow its accounts.
// It leaves out the one that ends the file, with which every file would have the same.
type pictureKey struct {
	id       string
	checksum uint32
	tick     int
	language locale.Language
}

// pictures draws moments of stored replays.
type pictures struct {
	kept             recentFiles[pictureKey]
	turns            *call.Limiter[string]
	waiting, drawing chan struct{}
}

func newPictures() *pictures {
	return &pictures{
		turns:   call.NewLimiter[string](pictureBurst, pictureEvery),
		waiting: make(chan struct{}, maxPicturesWaiting), drawing: make(chan struct{}, 1),
	}
}

// get finds a picture, or has it drawn in its turn. It gives api.ErrTooFast if that would be past a limit.
func (p *pictures) get(r *http.Request, key pictureKey, draw func(context.Context) ([]byte, error)) ([]byte, error) {
	address := socket.AddressOf(r)
	if file := p.kept.get(key); file != nil {
		return file, nil
	} else if !p.turns.Allow(address) {
		return nil, api.ErrTooFast
	}
	select {
	case p.waiting <- struct{}{}:
		defer func() { <-p.waiting }()
	default:
		return nil, api.ErrTooFast
	}
	select {
	case p.drawing <- struct{}{}:
		defer func() { <-p.drawing }()
	case <-time.After(maxPictureWait):
		return nil, api.ErrTooFast
	case <-r.Context().Done():
		return nil, api.ErrTooFast
	}
	if file := p.kept.get(key); file != nil {
		return file, nil
	}
	ctx, cancel := context.WithTimeoutCause(r.Context(), maxPictureTime, api.ErrTooFast)
	defer cancel()
	began := time.Now()
	file, err := draw(ctx)
	for range time.Since(began) / pictureTimePerTurn {
		p.turns.Allow(address)
	}
	if err == nil {
		p.kept.put(key, file)
	}
	return file, err
}

// picture asks the database each time, so that a picture goes with its replay.
func (s *site) picture(w http.ResponseWriter, r *http.Request) {
	var (
		v     = &visit{Request: r, language: locale.Match(r.URL.Query().Get("lang")), root: "../../"}
		match *replay.Replay
		image []byte
	)
	file, err := s.ReplayFile(r.Context(), r.PathValue("id"))
	if err == nil {
		match, err = s.Unpack(file)
	}
	if err == nil && s.look.Picture != nil {
		tick := pictured(v.moment(match.Log.Ticks), match.Log.Ticks)
		key := pictureKey{r.PathValue("id"), crc32.ChecksumIEEE(file[:len(file)-crc32.Size]), tick, v.language}
		image, err = s.pictures.get(r, key, func(ctx context.Context) ([]byte, error) {
			return s.look.Picture(ctx, match, tick, v.language)
		})
	}
	switch {
	case err != nil && !errors.Is(err, api.ErrTooFast):
		refusal := s.refusal(r, err)
		http.Error(w, refusal.Text, refusal.Status)
	case image == nil:
		// The game's own picture stands in, this once.
		guard(w).Set("Location", v.picture(match.Setup.Game))
		w.Header().Set("Cache-Control", "no-store")
		w.WriteHeader(http.StatusTemporaryRedirect)
	default:
		guard(w).Set("Content-Type", "image/png")
		serveCached(w, r, image)
	}
}
