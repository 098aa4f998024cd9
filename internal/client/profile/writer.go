package profile

import (
	"slices"
	"sync"
)

// writer stores records in the order they were made and removes those they beat, on a goroutine that lives only
// while there is work.
type writer struct {
	store    store
	bundles  *bundles
	troubles *troubles
	working  sync.WaitGroup

	// stored holds only what is known to be in the store, so a record that failed to get there removes nothing.
	// It belongs to the goroutine.
	stored tables

	mu      sync.Mutex
	unsaved []record // oldest first; a record stays here until it is stored or beaten
	found   []record // read from the store, and not yet in stored
	asked   bool     // there is work that the goroutine has not seen
	running bool
}

// save queues r, in place of the record it beat if that one is still waiting.
func (w *writer) save(r record, beaten string) {
	w.dequeue(beaten)
	w.mu.Lock()
	w.unsaved = append(w.unsaved, r)
	w.mu.Unlock()
	w.retry()
}

func (w *writer) dequeue(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.unsaved = slices.DeleteFunc(w.unsaved, func(r record) bool { return r.name == name })
}

func (w *writer) noteStored(r record) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.found = append(w.found, r)
}

// retry has everything that is waiting tried once more.
func (w *writer) retry() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.asked = len(w.unsaved)+len(w.found) > 0 || w.bundles.busy()
	if w.asked && !w.running {
		w.running = true
		w.working.Go(w.work)
	}
}

func (w *writer) flush() {
	w.retry()
	w.working.Wait()
}

func (w *writer) work() {
	for {
		found, unsaved, ok := w.takeWork()
		if !ok {
			return
		}
		for _, r := range found {
			w.prune(r)
		}
		w.bundles.work(true) // first, since it makes room
		for _, r := range unsaved {
			if err := w.write(r); err != nil {
				w.troubles.failed(err, w.store.place())
				continue
			}
			w.dequeue(r.name)
			w.prune(r)
		}
		w.bundles.work(false)
	}
}

func (w *writer) takeWork() (found, unsaved []record, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.running = w.asked
	if !w.asked {
		return nil, nil, false
	}
	w.asked = false
	found = w.found
	w.found = nil
	return found, slices.Clone(w.unsaved), true
}

func (w *writer) write(r record) error {
	data, err := r.encode()
	if err != nil {
		return err
	}
	return w.bundles.put(r.name, data, nil)
}

// prune notes that r is in the store, and removes the record that this leaves with no place.
func (w *writer) prune(r record) {
	_, beaten := w.stored.add(r)
	if beaten == "" {
		return
	}
	data, err := w.store.read(beaten)
	if err != nil {
		return
	}
	// One that has become unreadable since it was read is no longer ours to remove.
	if _, err := decode(beaten, data); err == nil {
		// A beaten record that stays does no harm, and the next start tries again.
		_ = w.store.remove(beaten)
	}
}
