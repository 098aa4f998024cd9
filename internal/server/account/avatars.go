package account

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"sync"

	"gamebox/internal/api"
	"gamebox/internal/avatar"
	"gamebox/internal/canvas"
	"gamebox/internal/server/call"
)

var avatarFiles = sync.OnceValue(func() (files [api.Avatars]bytes.Buffer) {
	c := canvas.New(nil)
	for i := range files {
		sprite := avatar.Sprite(c.Atlas, i)
		c.Begin(int(sprite.W), int(sprite.H))
		c.Sprite(sprite, 0, 0)
		// Cut from the atlas, it keeps the clear ground that rendering would blacken.
		q := c.Quads()[0]
		cut := q.Bitmap.Pixels.SubImage(image.Rect(int(q.U0), int(q.V0), int(q.U1), int(q.V1)))
		_ = png.Encode(&files[i], cut) // a buffer cannot fail
	}
	return files
})

func serveAvatars(mux *call.Mux) {
	for i := range api.Avatars {
		mux.HandleFunc("GET /"+api.AvatarPath(i), func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "image/png")
			w.Header().Set("Cache-Control", "public, max-age=86400")
			file := avatarFiles()[i]
			_, _ = w.Write(file.Bytes())
		})
	}
}
