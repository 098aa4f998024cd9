package pages_test

import (
	"bytes"
	"fmt"
	"html"
	"image/png"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/games/views"
	"gamebox/internal/poster"
	"gamebox/internal/server"
	"gamebox/internal/server/gallery/gallerytest"
	"gamebox/internal/server/pages"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

func TestTheGalleryShowsALevelAsTextWithAPictureAndAWayToPlayIt(t *testing.T) {
	var drawn atomic.Int32
	draw := poster.Thumbnails(views.Cabinets())
	s := servertest.Start(t, server.Config{Games: games.All, Look: pages.Look{
		Art: func() (map[string][]byte, error) { return poster.Files(views.Cabinets()) },
		Thumbnail: func(game string, level *sim.Level) []byte {
			drawn.Add(1)
			return draw(game, level)
		},
	}})
	const title = `"><script>x</script>`
	ada := s.Register("小明 Li")
	id := gallerytest.Publish(t, ada, games.Sokoban, 3, title).ID
	own := fmt.Sprint("gallery/", id)
	for _, path := range []string{"gallery", "gallery/?sort=liked&game=sokoban&search=" + url.QueryEscape(title), own} {
		page := read(t, s, path, "zh", 200)
		if strings.Contains(page, "<script") || !strings.Contains(html.UnescapeString(page), "<bdi>"+title) {
			t.Errorf("%s does not show the title as text: %s", path, page)
		}
		base, _ := url.Parse("/behind/a/proxy/" + path)
		for _, match := range reference.FindAllStringSubmatch(page, -1) {
			link, _ := base.Parse(html.UnescapeString(match[1]))
			inside, relative := strings.CutPrefix(link.RequestURI(), "/behind/a/proxy/")
			if !relative || inside != "" && s.Guest.Send("GET", inside, nil, nil).Status != 200 {
				t.Errorf("%s leads to %s", path, link)
			}
		}
	}
	play := fmt.Sprintf(`href="../%s%d"`, api.GalleryFragment, id)
	if !strings.Contains(read(t, s, own, "", 200), play) {
		t.Error("no button plays it")
	}
	picture, err := png.Decode(bytes.NewReader(s.Guest.Send("GET", own+"/thumbnail.png", nil, nil).Body))
	if err != nil || picture.At(0, 0) == picture.At(104, 104) || drawn.Load() != 1 {
		t.Errorf("the thumbnail is blank, or was drawn %d times: %v", drawn.Load(), err)
	}
	servertest.Must(ada, api.RemoveLevel, api.LevelID{ID: id})
	read(t, s, own, "", 404)
	read(t, s, "gallery/x", "", 404)
	if reply := s.Guest.Send("GET", own+"/thumbnail.png", nil, nil); reply.Status != 404 {
		t.Errorf("the thumbnail of a removed level gives %d", reply.Status)
	}
}
