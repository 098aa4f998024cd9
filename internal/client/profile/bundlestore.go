package profile

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// A bundle is several items of the store, whose names begin with its id:
//
//	ID.SUM.piece  a part, in base64, named for its hash. A CRC would be the same for all files that end in their own
//	ID.bundle     a text record that holds the index. It is written after the parts, and removed before them
//	ID.seal       empty
const (
	pieceSuffix = ".piece"
	indexSuffix = ".bundle"
	sealSuffix  = ".seal"
)

type index struct {
	Bundle
	Sums []uint64 // of the parts, in order
}

func pieceName(id string, sum uint64) string { return fmt.Sprintf("%s.%016x%s", id, sum, pieceSuffix) }

func (s *bundles) readIndex(id string) (index, error) {
	data, err := s.store.read(id + indexSuffix)
	if errors.Is(err, fs.ErrNotExist) {
		return index{}, ErrGone
	} else if err != nil {
		return index{}, err
	}
	x := index{Bundle: Bundle{ID: id}}
	r, err := decode(id, data)
	if errors.Is(err, errDamaged) || err == nil && json.Unmarshal([]byte(r.Text), &x) != nil {
		err = ErrDamaged
	}
	return x, err
}

func (s *bundles) readParts(x index) (parts [][]byte, err error) {
	for _, sum := range x.Sums {
		text, err := s.store.read(pieceName(x.ID, sum))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		part, undecoded := base64.RawStdEncoding.AppendDecode(nil, text)
		if err != nil || undecoded != nil || xxhash.Sum64(part) != sum {
			return nil, ErrDamaged
		}
		parts = append(parts, part)
	}
	return parts, nil
}

func (s *bundles) busy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.waiting) > 0
}

// work tries once each removal, or each other errand. It runs on the writer's goroutine.
func (s *bundles) work(removals bool) {
	s.mu.Lock()
	errands := slices.Clone(s.waiting)
	s.mu.Unlock()
	var failure error
	for _, e := range errands {
		switch {
		case e.removal != removals || e.Spare && errors.Is(failure, errFull):
			continue
		case e.removal:
			s.erase(e.ID)
		default:
			if err := s.write(e); err != nil {
				failure = err
				s.troubles.failed(err, s.store.place())
				continue
			}
		}
		for _, id := range e.replaces {
			s.erase(id)
		}
		s.mu.Lock()
		s.waiting = slices.DeleteFunc(s.waiting, func(other *errand) bool { return other == e })
		s.mu.Unlock()
	}
}

// write leaves the store with a bundle as it was or as it is to be, and nothing of the other.
func (s *bundles) write(e *errand) error {
	old, err := s.readIndex(e.ID)
	next := e.index
	if e.parts == nil {
		if next.Sums = old.Sums; err != nil {
			return nil //nolint:nilerr // There is nothing left to relabel.
		}
	}
	if err := s.writeAll(next, e.parts); err != nil {
		s.removePieces(e.ID, next.Sums, old.Sums)
		return err
	}
	s.removePieces(e.ID, old.Sums, next.Sums)
	if e.Sealed && e.parts != nil {
		return s.put(e.ID+sealSuffix, nil, &e.Bundle)
	}
	return nil
}

func (s *bundles) writeAll(x index, parts [][]byte) error {
	for i, part := range parts {
		// The store is asked, since another window may have removed what this one wrote.
		if name := pieceName(x.ID, x.Sums[i]); !s.store.has(name) {
			if err := s.put(name, base64.RawStdEncoding.AppendEncode(nil, part), &x.Bundle); err != nil {
				return err
			}
		}
	}
	text, err := json.Marshal(x)
	if err != nil {
		return err
	}
	data, err := record{Kind: kindText, Text: exact(text)}.encode()
	if err != nil {
		return err
	}
	return s.put(x.ID+indexSuffix, data, &x.Bundle)
}

// A piece that cannot be removed does no harm.
func (s *bundles) removePieces(id string, sums, except []uint64) {
	for _, sum := range sums {
		if !slices.Contains(except, sum) {
			_ = s.store.remove(pieceName(id, sum))
		}
	}
}

// erase reports whether it removed a bundle's index.
func (s *bundles) erase(id string) bool {
	_ = s.store.remove(id + sealSuffix) // most have none
	err := s.store.remove(id + indexSuffix)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.troubles.failed(err, s.store.place())
		return false
	}
	// By name and not by the index, which would miss what a crash left.
	pieces, _ := s.store.list(pieceSuffix)
	for _, name := range pieces {
		if strings.HasPrefix(name, id+".") {
			_ = s.store.remove(name)
		}
	}
	return err == nil
}

// put writes an item, of a bundle or with nil a record. While storage is full it drops spare bundles.
func (s *bundles) put(name string, data []byte, of *Bundle) error {
	if len(data) > maxRecordBytes {
		return errors.New("it is too large")
	}
	err := s.store.write(name, data)
	if !errors.Is(err, errFull) {
		return err
	}
	for _, spare := range s.spares(of) {
		if s.erase(spare.ID) {
			s.forget(spare.ID)
			s.troubles.report(Crowded, s.store.place())
		}
		if err = s.store.write(name, data); !errors.Is(err, errFull) {
			break
		}
	}
	return err
}

// spares are the bundles that may make way for one, the oldest first. The store knows of other windows' pins.
func (s *bundles) spares(of *Bundle) []Bundle {
	all := s.stored()
	s.mu.Lock()
	defer s.mu.Unlock()
	all = slices.DeleteFunc(all, func(b Bundle) bool {
		changing := slices.ContainsFunc(s.waiting, func(e *errand) bool { return e.ID == b.ID && !e.removal })
		return !b.Spare || changing || of != nil && of.Spare && b.When.After(of.When)
	})
	slices.SortFunc(all, func(a, b Bundle) int { return a.When.Compare(b.When) })
	return all
}
