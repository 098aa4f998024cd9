//go:build !js

package window

import (
	"errors"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"gamebox/internal/client/screens"
	"gamebox/internal/userfile"
)

func (w *window) takeDrop() {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() { w.offer(readFirst(dropped)) }()
	}
}

func readFirst(dropped fs.FS) screens.File {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		return screens.File{Name: "?", Err: errors.New("nothing readable was dropped")}
	}
	name := entries[0].Name()
	if entries[0].IsDir() {
		return screens.File{Name: name, Err: errors.New("it is a folder; drop one file from it")}
	}
	file, err := dropped.Open(name)
	if err != nil {
		return screens.File{Name: name, Err: err}
	}
	defer func() { _ = file.Close() }()
	data, err := userfile.Read(file)
	return screens.File{Name: name, Data: data, Err: err}
}
