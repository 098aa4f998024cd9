package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gamebox/internal/levelcode"
	"gamebox/internal/userfile"
)

var (
	errFolder   = errors.New("this is a folder, not a file")
	errNoFolder = errors.New("its folder does not exist")
)

// fileError names the file once, as the player did, and drops the system call.
func fileError(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// filePath is a file's name on the command line.
type filePath string

// Validate refuses the empty name that an unset shell variable gives.
func (p filePath) Validate() error {
	if p == "" {
		return errors.New("the file's name is empty")
	}
	return nil
}

func (p filePath) fault(err error) error { return fileError(p.String(), err) }

// isCode reports that a level's code or link was given in place of a file.
func (p filePath) isCode() bool {
	_, err := os.Stat(string(p))
	return err != nil && levelcode.In(string(p))
}

// String does not repeat a code, which may fill the screen.
func (p filePath) String() string {
	if p.isCode() {
		return "the code"
	}
	return string(p)
}

func (p filePath) read() ([]byte, error) {
	file, err := os.Open(string(p))
	if err != nil {
		return nil, p.fault(err)
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, p.fault(errFolder)
	}
	data, err := userfile.Read(file)
	if err != nil {
		return nil, p.fault(err)
	}
	return data, nil
}

// write leaves either the whole new file or whatever was there before.
func (p filePath) write(data []byte) error {
	path := string(p)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		err = replace(path, data, 0o666)
	case info.IsDir():
		err = errFolder
	case !info.Mode().IsRegular():
		// A rename would put a file in place of the pipe or device.
		err = os.WriteFile(path, data, 0)
	default:
		if path, err = filepath.EvalSymlinks(path); err == nil {
			err = replace(path, data, info.Mode().Perm())
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = errNoFolder
	}
	if err != nil {
		return p.fault(err)
	}
	return nil
}

func replace(path string, data []byte, mode fs.FileMode) error {
	// Unlike os.CreateTemp, this gives the file the permissions that the user's umask asks for.
	temporary := filepath.Join(filepath.Dir(path), ".gamebox-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}
