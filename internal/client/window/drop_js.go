package window

import (
	"syscall/js"

	"gamebox/internal/client/screens"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

// The page reports drops as they happen, and knows no paths.
func (w *window) takeDrop()         {}
func (w *window) followPath(string) {}

// pageFile is a file as it was when it was picked or dropped. Only a drop's entry can give it as it is now.
type pageFile struct{ file, entry js.Value }

// droppedFile must be called while the drop's event lasts.
func droppedFile(dropped js.Value) pageFile {
	f, items := pageFile{file: dropped.Get("files").Index(0)}, dropped.Get("items")
	for i := 0; i < items.Length() && !f.entry.Truthy(); i++ {
		f.entry = items.Index(i).Call("webkitGetAsEntry")
	}
	return f
}

// now is null if the file cannot be had afresh.
func (f pageFile) now() js.Value {
	if !f.entry.Truthy() || !f.entry.Get("isFile").Bool() {
		return js.Null()
	}
	// The entry's method takes the two callbacks of a promise's executor.
	file, err := await(page.Get("Promise").New(f.entry.Get("file").Call("bind", f.entry)))
	if err != nil {
		return js.Null()
	}
	return file
}

func (f pageFile) stamp() stamp {
	file := f.now()
	if !file.Truthy() {
		return stamp{}
	}
	return stamp{int64(file.Get("size").Float()), int64(file.Get("lastModified").Float())}
}

func (f pageFile) read() screens.File {
	picked := f.now()
	if !picked.Truthy() {
		picked = f.file
	}
	file := screens.File{Name: picked.Get("name").String(), Err: userfile.ErrTooLarge}
	if picked.Get("size").Float() <= sim.MaxFileBytes {
		file.Data, file.Err = readBody(picked)
	}
	return file
}
