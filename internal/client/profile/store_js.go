package profile

import (
	"io/fs"
	"strings"
	"syscall/js"
)

// itemPrefix keeps our items apart from those of other pages on the same host.
const itemPrefix = "gamebox/"

// browserStore keeps an item of local storage for each record.
type browserStore struct{}

func platformStore() store {
	return browserStore{}
}

// withStorage turns what the browser throws, when storage is blocked or full, into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			if err = thrown; thrown.Get("name").String() == "QuotaExceededError" {
				err = errFull
			}
		default:
			panic(thrown)
		}
	}()
	// Merely reading window.localStorage throws when it is blocked, and syscall/js catches only what a call throws.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return fs.ErrPermission
	}
	use(storage)
	return nil
}

func (browserStore) place() string {
	return "localStorage"
}

func (browserStore) list(suffix string) ([]string, error) {
	var names []string
	err := withStorage(func(storage js.Value) {
		keys := js.Global().Get("Object").Call("keys", storage)
		for i := range keys.Length() {
			name, ours := strings.CutPrefix(keys.Index(i).String(), itemPrefix)
			if ours && strings.HasSuffix(name, suffix) {
				names = append(names, name)
			}
		}
	})
	return names, err
}

func (browserStore) has(name string) (found bool) {
	err := withStorage(func(storage js.Value) { found = !storage.Call("getItem", itemPrefix+name).IsNull() })
	return err == nil && found
}

func (browserStore) read(name string) ([]byte, error) {
	var item js.Value
	if err := withStorage(func(storage js.Value) { item = storage.Call("getItem", itemPrefix+name) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (browserStore) write(name string, data []byte) error {
	return withStorage(func(storage js.Value) { storage.Call("setItem", itemPrefix+name, string(data)) })
}

func (b browserStore) remove(name string) error {
	if !b.has(name) {
		return fs.ErrNotExist
	}
	return withStorage(func(storage js.Value) { storage.Call("removeItem", itemPrefix+name) })
}

func (b browserStore) setAside(name string) error {
	return moveAside(b, name)
}
