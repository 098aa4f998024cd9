package profile

import (
	"strings"
	"syscall/js"
	"testing"
)

// Node has no local storage, so the tests bring their own. As in a browser, its items are its own keys.
const (
	workingStorage = `{value: Object.create({
		getItem(key) { return Object.hasOwn(this, key) ? this[key] : null },
		setItem(key, value) { this[key] = value },
		removeItem(key) { delete this[key] },
	})}`
	fullStorage    = `{value: Object.create({setItem() { throw new Error("QuotaExceededError") }})}`
	blockedStorage = `{get() { throw new Error("SecurityError") }}`
	missingStorage = `{value: null}`
)

func useStorage(descriptor string) {
	js.Global().Call("eval",
		`Object.defineProperty(globalThis, "localStorage", {configurable: true, ...`+descriptor+`})`)
}

func TestTwoTabsShareLocalStorage(t *testing.T) {
	useStorage(workingStorage)
	a, b := Open(), Open()
	a.Reach("坦克", 9)
	b.Reach("坦克", 4)
	a.Close()
	p := reopen(b)
	want(t, "furthest", p.Furthest("坦克"), 9)
	want(t, "records", len(names(t, p.store)), 1)
	wantTroubles(t, p)
}

func TestADamagedItemIsSetAsideAndOtherPagesItemsAreLeft(t *testing.T) {
	useStorage(workingStorage)
	storage := js.Global().Get("localStorage")
	storage.Call("setItem", "theirs"+recordSuffix, "theirs")
	storage.Call("setItem", itemPrefix+"ours"+recordSuffix, "garbage")
	wantTroubles(t, Open(), Trouble{Damaged, "localStorage"})
	items := js.Global().Get("JSON").Call("stringify", storage).String()
	want(t, items, strings.HasPrefix(items, `{"theirs.record":"theirs","gamebox/ours.record.`), true)
	want(t, items, strings.HasSuffix(items, `.damaged":"garbage"}`), true)
}

func TestBlockedOrFullStorageStillLetsYouPlay(t *testing.T) {
	for _, descriptor := range []string{fullStorage, blockedStorage, missingStorage} {
		useStorage(descriptor)
		p := Open()
		p.Reach("k", 3)
		p.Close()
		want(t, "furthest", p.Furthest("k"), 3)
		wantTroubles(t, p, Trouble{Unwritable, "localStorage"})
	}
}
