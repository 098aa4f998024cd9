package pages

import "sync"

const recentBytes = 8 << 20

// recentFiles keeps the files used most lately: between recentBytes of them and twice as many.
type recentFiles[K comparable] struct {
	mu           sync.Mutex
	newer, older map[K][]byte
	newerBytes   int
}

func (f *recentFiles[K]) get(key K) []byte {
	f.mu.Lock()
	file, old := f.newer[key], f.older[key]
	f.mu.Unlock()
	if file == nil && old != nil {
		f.put(key, old)
		return old
	}
	return file
}

func (f *recentFiles[K]) put(key K, file []byte) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.newerBytes += len(file); f.newer == nil || f.newerBytes > recentBytes {
		f.newer, f.older, f.newerBytes = map[K][]byte{}, f.newer, len(file)
	}
	f.newer[key] = file
}
