package wasmbuild

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	buildSuffix = ".build"
	partSuffix  = ".part"

	keptBuilds     = 3         // so that two versions in use do not push each other out
	abandonedAfter = time.Hour // no server takes this long to write a build
)

// cache is the path of a folder, or empty if the user has none. A build is one file, renamed into place: a SHA-256
// and the gob it covers. So servers share the folder without a lock, and damage is noticed.
type cache string

func userCache() cache {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return cache(filepath.Join(folder, "gamebox", "wasm"))
}

func (c cache) path(name string) string {
	return filepath.Join(string(c), name)
}

// files returns those with the suffix, the most recently used first.
func (c cache) files(suffix string) []fs.FileInfo {
	entries, _ := os.ReadDir(string(c))
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), suffix) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return files
}

// load returns a sound build whose key starts with prefix.
func (c cache) load(prefix string) (Build, bool) {
	for _, file := range c.files(buildSuffix) {
		if !strings.HasPrefix(file.Name(), prefix) {
			continue
		}
		data, err := os.ReadFile(c.path(file.Name()))
		if build, ok := decodeBuild(data); err == nil && ok {
			_ = os.Chtimes(c.path(file.Name()), time.Time{}, time.Now())
			return build, true
		}
	}
	return Build{}, false
}

func decodeBuild(data []byte) (build Build, ok bool) {
	if len(data) < sha256.Size {
		return Build{}, false
	}
	sum, body := [sha256.Size]byte(data), data[sha256.Size:]
	ok = sum == sha256.Sum256(body) && gob.NewDecoder(bytes.NewReader(body)).Decode(&build) == nil
	return build, ok
}

func encodeBuild(build Build) ([]byte, error) {
	var body bytes.Buffer
	err := gob.NewEncoder(&body).Encode(build)
	sum := sha256.Sum256(body.Bytes())
	return slices.Concat(sum[:], body.Bytes()), err
}

func (c cache) save(key string, build Build) error {
	data, err := encodeBuild(build)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(c), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(c), "*"+partSuffix)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), c.path(key+buildSuffix))
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	c.prune()
	return nil
}

// prune cannot hurt a running server, which holds its build in memory.
func (c cache) prune() {
	for i, file := range c.files(buildSuffix) {
		if i >= keptBuilds {
			_ = os.Remove(c.path(file.Name()))
		}
	}
	for _, file := range c.files(partSuffix) {
		if time.Since(file.ModTime()) > abandonedAfter {
			_ = os.Remove(c.path(file.Name()))
		}
	}
}
