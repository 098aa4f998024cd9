//go:build !js

package window

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"gamebox/internal/client/screens"
	"gamebox/internal/userfile"
)

func (w *window) takeDrop() {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() {
			file := diskFile{dropped, "?"}
			if entries, _ := fs.ReadDir(dropped, "."); len(entries) > 0 {
				file.name = entries[0].Name()
			}
			w.offer(file)
		}()
	}
}

func (w *window) followPath(path string) {
	if path != "" {
		file := diskFile{os.DirFS(filepath.Dir(path)), filepath.Base(path)}
		w.follow(file, file.stamp())
	}
}

type diskFile struct {
	folder fs.FS
	name   string
}

func (f diskFile) stamp() stamp {
	info, err := fs.Stat(f.folder, f.name)
	if err != nil || !info.Mode().IsRegular() {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

func (f diskFile) read() screens.File {
	file, err := f.folder.Open(f.name)
	if err != nil {
		return screens.File{Name: f.name, Err: err}
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return screens.File{Name: f.name, Err: errors.New("it is a folder; drop one file from it")}
	}
	data, err := userfile.Read(file)
	return screens.File{Name: f.name, Data: data, Err: err}
}
