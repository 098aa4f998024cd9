package window

import (
	"math/rand/v2"
	"strconv"
	"syscall/js"
	"time"

	"gamebox/internal/protocol"
)

const (
	tabItem      = "gamebox-tab"
	reloadedItem = "gamebox-reloaded"

	// A page that still does not match the server this soon after reloading would only reload for ever.
	reloadGuard = 5 * time.Minute
)

var location = page.Get("location")

// pageLink is the page's own address.
func pageLink() protocol.Link {
	link, _ := protocol.ParseLink(location.Get("origin").String() + location.Get("pathname").String())
	return link
}

// followLinks enters the room in the page's address, now and whenever that changes.
func (p *platform) followLinks() {
	follow := func() {
		if hash := location.Get("hash").String(); hash != "" {
			p.app.Join(hash)
		}
	}
	follow()
	listen(page, "hashchange", func(js.Value) { go p.later(follow) })
}

func (p *platform) ShowRoom(code string) {
	address := location.Get("pathname").String() + location.Get("search").String()
	if code != "" {
		address += "#" + protocol.ShowCode(code)
	}
	page.Get("history").Call("replaceState", nil, "", address)
}

func (p *platform) Visit(link string) { location.Call("assign", link) }

// ReloadOnce gets past the cache because the page is always revalidated, and names the game by its content.
func (p *platform) ReloadOnce() bool {
	last, _ := strconv.ParseInt(tabText(reloadedItem), 10, 64)
	now := strconv.FormatInt(time.Now().Unix(), 10)
	if time.Since(time.Unix(last, 0)) < reloadGuard || !setTabText(reloadedItem, now) {
		return false
	}
	location.Call("reload")
	return true
}

func tabName() string {
	name := tabText(tabItem)
	if name == "" {
		name = strconv.FormatUint(rand.Uint64(), 36)
		setTabText(tabItem, name)
	}
	return name
}

// tabStorage lasts as long as the tab. Where the browser forbids storage, even naming it throws.
func tabStorage(method string, args ...any) (value js.Value, ok bool) {
	defer func() { ok = recover() == nil }()
	return page.Get("Reflect").Call("get", page, "sessionStorage").Call(method, args...), true
}

func tabText(item string) string {
	if value, ok := tabStorage("getItem", item); ok && value.Truthy() {
		return value.String()
	}
	return ""
}

func setTabText(item, text string) bool {
	_, ok := tabStorage("setItem", item, text)
	return ok
}
