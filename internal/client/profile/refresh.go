package profile

import (
	"errors"
	"io/fs"
)

// maxListings bounds a refresh while another window writes without pause.
const maxListings = 8

// Refresh picks up what other windows have stored, and tries again to store what could not be. It reads only the
// records it has not met, and never waits for a write.
func (p *Profile) Refresh() {
	defer p.writer.retry()
	p.bundles.refresh()
	unreadable := map[string]int{} // failures by name
	for listing := range maxListings {
		names, err := p.store.list(recordSuffix)
		if err != nil {
			p.troubles.report(Unwritable, p.store.place())
			return
		}
		// A listing is no snapshot: it can miss both a record being removed and the one replacing it.
		if changed := p.readNew(names, unreadable); !changed && listing > 0 {
			return
		}
	}
}

// readNew reports whether the store is worth listing again.
func (p *Profile) readNew(names []string, unreadable map[string]int) (changed bool) {
	for _, name := range names {
		if p.seen[name] || unreadable[name] > 1 {
			continue
		}
		changed = true
		data, err := p.store.read(name)
		switch {
		case err == nil:
			p.seen[name] = true
			p.accept(name, data)
		case !errors.Is(err, fs.ErrNotExist):
			// The record may be sound, so it stays where it is. One failure is not reported, since Windows
			// refuses to open a file that another window is removing.
			unreadable[name]++
			if unreadable[name] > 1 {
				p.troubles.report(Damaged, p.store.place())
			}
		}
	}
	return changed
}

func (p *Profile) accept(name string, data []byte) {
	r, err := decode(name, data)
	switch {
	case err == nil:
		p.tables.add(r)
		p.writer.noteStored(r)
	case errors.Is(err, errNewer):
		p.troubles.report(Newer, p.store.place())
	default:
		// If it cannot be moved it is just as safe in place: no name is written twice.
		_ = p.store.setAside(name)
		p.troubles.report(Damaged, p.store.place())
	}
}
