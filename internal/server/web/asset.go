package web

import (
	"bytes"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"gamebox/internal/server/packed"
)

const (
	immutable  = "public, max-age=31536000, immutable"
	revalidate = "no-cache"

	downloadTimeout = 15 * time.Minute // enough for the game at 40 kbit/s
)

// mediaTypes is our own because package mime believes the Windows registry, where .js can be text/plain.
var mediaTypes = map[string]string{
	".bin":  "application/octet-stream",
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

type asset struct {
	name string
	packed.File
}

// url changes whenever the content does, so a browser may keep it for ever.
func (a asset) url() string {
	return "assets/" + a.Hash + "/" + a.name
}

func (a asset) serve(w http.ResponseWriter, r *http.Request, cacheControl string) {
	accepted := strings.Join(r.Header.Values("Accept-Encoding"), ",")
	body, tag := a.Plain(), a.Hash
	switch {
	case accepts(accepted, "br"):
		body, tag = bytes.NewReader(a.Brotli), a.Hash+"-br"
		w = encodedWriter{w, "br"}
	case accepts(accepted, "gzip"):
		body, tag = bytes.NewReader(a.Gzip), a.Hash+"-gzip"
		w = encodedWriter{w, "gzip"}
	case strings.Contains(r.Header.Get("Range"), ","):
		r = r.Clone(r.Context())
		r.Header.Del("Range") // each of several could have the file unpacked again
	}
	w.Header().Set("Content-Type", mediaTypes[path.Ext(a.name)])
	w.Header().Set("Cache-Control", cacheControl)
	w.Header().Set("ETag", `"`+tag+`"`)
	w.Header().Add("Vary", "Accept-Encoding")
	http.ServeContent(w, r, "", time.Time{}, body)
}

// encodedWriter names the encoding at the last moment: if http.ServeContent sees one, it omits Content-Length.
type encodedWriter struct {
	http.ResponseWriter
	encoding string
}

func (w encodedWriter) WriteHeader(code int) {
	if code == http.StatusOK || code == http.StatusPartialContent {
		w.Header().Set("Content-Encoding", w.encoding)
	}
	w.ResponseWriter.WriteHeader(code)
}

// accepts reports whether an Accept-Encoding header allows the encoding, by name or else by "*".
func accepts(header, encoding string) bool {
	byWildcard := false
	for item := range strings.SplitSeq(strings.ToLower(header), ",") {
		name, parameter, _ := strings.Cut(item, ";")
		allowed := true
		if weight, ok := strings.CutPrefix(strings.TrimSpace(parameter), "q="); ok {
			q, err := strconv.ParseFloat(weight, 64)
			allowed = err == nil && q > 0
		}
		switch strings.TrimSpace(name) {
		case encoding:
			return allowed
		case "*":
			byWildcard = allowed
		}
	}
	return byWildcard
}
