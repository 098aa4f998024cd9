package wasmbuild

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const hashBytes = 12

type sourceFile struct {
	name string
	data []byte
}

// readSources returns the files in order of name, without tests and their data.
func readSources(sources fs.FS) ([]sourceFile, error) {
	var files []sourceFile
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir() || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		data, err := fs.ReadFile(sources, name)
		files = append(files, sourceFile{name, data})
		return err
	})
	return files, err
}

// hashSources covers the way of building too, since this package is among the sources.
func hashSources(files []sourceFile) string {
	var list []byte
	for _, file := range files {
		list = fmt.Appendf(list, "%q %x\n", file.name, sha256.Sum256(file.data))
	}
	return shortHash(list)
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:hashBytes])
}

func writeSources(folder string, files []sourceFile) error {
	for _, file := range files {
		path := filepath.Join(folder, filepath.FromSlash(file.name))
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, file.data, 0o600); err != nil {
			return err
		}
	}
	return nil
}
