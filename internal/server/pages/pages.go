// Package pages renders the leaderboards, the gallery, replays and the players' profiles as plain web pages. They are
// public and read-only, with no script and no cookie, and every link is relative. It names no game: art is handed in.
package pages

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"html/template"
	"net/http"
	"strings"

	"golang.org/x/text/language"

	"gamebox/internal/api"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/server/call"
	"gamebox/internal/server/gallery"
	"gamebox/internal/server/ranking"
	"gamebox/internal/sim"
)

const contentPolicy = "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

//go:embed templates
var files embed.FS

// Look is what the pages borrow from the client. Without it they name games by their ids, and have no pictures.
type Look struct {
	Games map[string]Names                  // by id
	Art   func() (map[string][]byte, error) // by file name; called once, when first needed

	// Thumbnail draws a level of a game, as a PNG file. It is called for one at a time.
	Thumbnail func(game string, level *sim.Level) []byte

	// Picture draws a tick of a replay likewise, and gives up with the cause if its context ends.
	Picture func(ctx context.Context, match *replay.Replay, tick int, language locale.Language) ([]byte, error)
}

// Names are what players call a game, and each of its modes.
type Names struct {
	Title locale.Text
	Modes map[string]locale.Text

	ScoreText func(mode string, score int) locale.Text // may be nil, or give no text, for the plain number
}

type site struct {
	*ranking.Service
	look Look

	levels     *gallery.Service
	thumbnails thumbnails
	pictures   *pictures
}

// Serve adds the pages to a mux.
func Serve(mux *http.ServeMux, scores *ranking.Service, levels *gallery.Service, look Look) {
	s := &site{Service: scores, look: look, levels: levels, pictures: newPictures()}
	index := s.handle("index", s.index)
	mux.Handle("GET /leaderboards", index)
	mux.Handle("GET /leaderboards/{$}", index)
	mux.Handle("GET /leaderboards/{game}", s.handle("board", s.board))
	today := s.handle("index", s.dailyIndex)
	mux.Handle("GET /daily", today)
	mux.Handle("GET /daily/{$}", today)
	mux.Handle("GET /daily/{game}", s.handle("board", s.dailyBoard))
	mux.Handle("GET /players/{name}", s.handle("player", s.player))
	list := s.handle("gallery", s.gallery)
	mux.Handle("GET /gallery", list)
	mux.Handle("GET /gallery/{$}", list)
	mux.Handle("GET /gallery/{id}", s.handle("level", s.level))
	mux.HandleFunc("GET /gallery/{id}/"+thumbnailName, s.thumbnail)
	mux.Handle("GET /"+api.ReplayPages+"{id}", s.handle("replay", s.replay))
	mux.HandleFunc("GET /"+api.ReplayPages+"{id}/"+pictureName, s.picture)
	mux.Handle("GET /art/{name}", s.art())
}

// visit is one request for a page.
type visit struct {
	*http.Request
	language locale.Language
	root     string // leads from the page to the game
}

func (v *visit) t(english, chinese string) string { return locale.T(english, chinese).In(v.language) }

// page is what the layout needs. Each page's own data embeds it.
type page struct{ Title, Root string }

type troublePage struct {
	page
	Advice string
}

// parse makes a page's template in each language. In a template, {{t "English" "中文"}} picks one.
func parse(name string) (templates [len(locale.Text{})]*template.Template) {
	for i := range templates {
		v := visit{language: locale.Language(i)}
		templates[i] = template.Must(template.New("layout").Funcs(template.FuncMap{"t": v.t}).
			ParseFS(files, "templates/layout.html", "templates/"+name+".html"))
	}
	return templates
}

func (s *site) handle(name string, fill func(*visit) (any, error)) http.HandlerFunc {
	usual, trouble := parse(name), parse("trouble")
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{Request: r, language: preferred(r.Header.Get("Accept-Language"))}
		v.root = cmp.Or(strings.Repeat("../", strings.Count(r.URL.EscapedPath(), "/")-1), "./")
		var html bytes.Buffer
		data, err := fill(v)
		if err == nil {
			err = usual[v.language].Execute(&html, data)
		}
		status := http.StatusOK
		if err != nil {
			refusal := s.refusal(r, err)
			html.Reset()
			status, data = refusal.Status, troublePage{page{v.t("Sorry", "抱歉"), v.root}, refusal.In(v.language)}
			_ = trouble[v.language].Execute(&html, data) // it has only text to show
		}
		header := guard(w)
		header.Set("Content-Type", "text/html; charset=utf-8")
		header.Set("Cache-Control", "no-cache")
		header.Set("Vary", "Accept-Language")
		w.WriteHeader(status)
		_, _ = w.Write(html.Bytes())
	}
}

func (s *site) refusal(r *http.Request, err error) *api.Error {
	refusal := call.RefusalFor(err)
	if refusal == api.ErrServer && r.Context().Err() == nil {
		s.Log.Error("a page failed", "page", r.Pattern, "error", err)
	}
	return refusal
}

func guard(w http.ResponseWriter) http.Header {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	return header
}

// preferred is the language that an Accept-Language header likes best.
func preferred(header string) locale.Language {
	const longest = 512
	tags, _, _ := language.ParseAcceptLanguage(header[:min(len(header), longest)]) // with none, English
	for _, tag := range tags {
		base, _ := tag.Base()
		if spoken := locale.Match(base.String()); spoken.Tag() == base.String() {
			return spoken
		}
	}
	return locale.English
}
