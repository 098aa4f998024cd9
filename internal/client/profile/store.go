package profile

import (
	"errors"
	"fmt"
	"math/rand/v2"
)

var errFull = errors.New("the storage is full")

// store holds records by name. Its methods may be called from two goroutines, and by other windows, at once.
type store interface {
	// list returns the names that end in a suffix.
	list(suffix string) ([]string, error)
	has(name string) bool
	// read returns fs.ErrNotExist for a record that has gone. It may cut short one larger than maxRecordBytes.
	read(name string) ([]byte, error)
	// write stores an item whole or not at all. It returns errFull if a quota leaves no room.
	write(name string, data []byte) error
	// remove returns fs.ErrNotExist for an item that has gone.
	remove(name string) error
	// setAside keeps a record under asideName, where list does not see it.
	setAside(name string) error
	// place names the store to the player.
	place() string
}

// asideName differs every time, in case a damaged record comes back from a backup.
func asideName(name string) string {
	return fmt.Sprintf("%s.%08x.damaged", name, rand.Uint32()) //nolint:gosec // Unique, not secret.
}

// moveAside is setAside for a store that cannot rename.
func moveAside(s store, name string) error {
	data, err := s.read(name)
	if err != nil {
		return err
	}
	if err := s.write(asideName(name), data); err != nil {
		return err
	}
	return s.remove(name)
}
