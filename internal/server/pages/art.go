package pages

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"net/http"
	"path"
	"sync"
	"time"
)

const styleName = "pages.css"

// art serves the style sheet, and the pictures and letters that it names.
func (s *site) art() http.HandlerFunc {
	style, _ := files.ReadFile("templates/" + styleName) // it is embedded
	borrowed := sync.OnceValue(func() map[string][]byte {
		if s.look.Art == nil {
			return nil
		}
		art, err := s.look.Art()
		if err != nil {
			s.Log.Error("the pages have no art", "error", err)
		}
		return art
	})
	return func(w http.ResponseWriter, r *http.Request) {
		name, file, header := r.PathValue("name"), style, guard(w)
		if name == styleName {
			header.Set("Content-Type", "text/css; charset=utf-8")
		} else if file = borrowed()[name]; file == nil {
			http.NotFound(w, r)
			return
		} else {
			header.Set("Content-Type", http.DetectContentType(file))
		}
		serveCached(w, r, file)
	}
}

func serveCached(w http.ResponseWriter, r *http.Request, file []byte) {
	w.Header().Set("Cache-Control", "public, max-age=3600")
	w.Header().Set("ETag", fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(file)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file))
}

func (v *visit) picture(game string) string { return v.root + path.Join("art", "game-"+game+".png") }
