//go:build !js

package profile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

var errNoFolder = errors.New("the user has no config folder")

// folderStore is the path of a folder with a file for each record. It is empty if the user has no config folder.
type folderStore string

func platformStore() store {
	if home := os.Getenv("GAMEBOX_HOME"); home != "" {
		return folderStore(home)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return folderStore("")
	}
	return folderStore(filepath.Join(config, "gamebox"))
}

func (f folderStore) place() string {
	if f == "" {
		return "GAMEBOX_HOME" // what the player can set to mend it
	}
	return string(f)
}

func (f folderStore) path(name string) string {
	return filepath.Join(string(f), name)
}

func (f folderStore) list(suffix string) ([]string, error) {
	if f == "" {
		return nil, errNoFolder
	}
	entries, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), suffix) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (f folderStore) has(name string) bool {
	_, err := os.Stat(f.path(name))
	return err == nil
}

func (f folderStore) read(name string) ([]byte, error) {
	info, err := os.Stat(f.path(name))
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errDamaged // opening a pipe would wait for ever
	}
	file, err := os.Open(f.path(name))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxRecordBytes+1))
	return data, errors.Join(err, file.Close())
}

func (f folderStore) write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(f), "*.part")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), f.path(name))
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	f.syncNames()
	return nil
}

// syncNames makes a new record outlast a power cut before the one it beats is removed. Not every system can.
func (f folderStore) syncNames() {
	if folder, err := os.Open(string(f)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func (f folderStore) remove(name string) error {
	return os.Remove(f.path(name))
}

func (f folderStore) setAside(name string) error {
	return os.Rename(f.path(name), f.path(asideName(name)))
}
