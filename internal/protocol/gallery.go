package protocol

import (
	"strconv"
	"strings"

	"gamebox/internal/api"
)

// ParseGalleryLink finds, among other words, the link that plays a level of a gallery, or the address of its page.
// The server is empty if there is only a fragment.
func ParseGalleryLink(text string) (server string, id int64, found bool) {
	text = strings.Map(narrow, text)
	for _, mark := range [...]string{api.GalleryFragment, "/gallery/"} {
		before, after, _ := strings.Cut(text, mark)
		digits := len(after) - len(strings.TrimLeft(after, "0123456789"))
		id, err := strconv.ParseInt(after[:digits], 10, 64)
		if err != nil {
			continue
		}
		if link, err := ParseLink(before); before == "" || err == nil && link.Server != "" {
			return link.Server, id, true
		}
	}
	return "", 0, false
}
