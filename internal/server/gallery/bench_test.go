package gallery_test

import (
	"fmt"
	"testing"

	"gamebox/internal/games"
	"gamebox/internal/games/views"
	"gamebox/internal/poster"
	"gamebox/internal/server"
	"gamebox/internal/server/gallery/gallerytest"
	"gamebox/internal/server/pages"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
)

const crowd = 100_000 // levels, by 2,000 authors

const (
	authorsSQL = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
		INSERT INTO players (name, name_key) SELECT 'p' || i, 'p' || i FROM n`

	// All are of Tanks but the first ten, which a list of Crates must find behind them.
	levelsSQL = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
		INSERT INTO levels (player_id, game, mode, title, words, likes, fingerprint, replay_id, created, code)
		SELECT 1 + i % 2000, CASE WHEN i <= 10 THEN 'sokoban' ELSE 'tank' END, 'classic',
			'The Moat of 护城河 ' || i, 'the moat of 护城河 ' || i, i * 7919 % 1000 / 20, 'f' || i, 'r', 0, $2 FROM n`
)

// BenchmarkCrowdedGallery times whole HTTP requests.
func BenchmarkCrowdedGallery(b *testing.B) {
	look := pages.Look{Thumbnail: poster.Thumbnails(views.Cabinets())}
	s := servertest.Start(b, server.Config{Games: games.All, Look: look})
	code := gallerytest.Code(b, games.Tank, games.Tank.BuiltIn("classic")[0])
	if err := s.DB.Write(b.Context(), func(tx store.Tx) (err error) {
		if _, err = tx.Exec(b.Context(), authorsSQL); err == nil {
			_, err = tx.Exec(b.Context(), levelsSQL, crowd, code)
		}
		return err
	}); err != nil {
		b.Fatal(err)
	}
	get := func(b *testing.B, path string) {
		if reply := s.Guest.Send("GET", path, nil, nil); reply.Status != 200 {
			b.Fatalf("%s: %s", path, reply.Body)
		}
	}
	for _, test := range [][2]string{
		{"newest", "api/levels"},
		{"newest, far down", "api/levels?after=0-100"},
		{"liked", "api/levels?sort=liked"},
		{"liked, far down", "api/levels?sort=liked&after=0-2000"},
		{"rare game", "api/levels?game=sokoban&sort=liked"},
		{"author", "api/levels?author=p7&game=tank&sort=liked"},
		{"common word", "api/levels?search=moat"},
		{"absent word", "api/levels?search=castle"},
		{"absent word, liked", "api/levels?search=castle&sort=liked&game=tank"},
		{"page", "gallery?sort=liked"},
		{"level's page", "gallery/500"},
		{"kept thumbnail", "gallery/500/thumbnail.png"},
	} {
		b.Run(test[0], func(b *testing.B) {
			for b.Loop() {
				get(b, test[1])
			}
		})
	}
	b.Run("new thumbnail", func(b *testing.B) {
		for id := crowd; b.Loop(); id-- {
			get(b, fmt.Sprintf("gallery/%d/thumbnail.png", id))
		}
	})
}
