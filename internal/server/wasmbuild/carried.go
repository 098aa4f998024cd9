package wasmbuild

import (
	"bytes"
	"encoding/binary"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// A program can carry its build after its own end, where no loader looks: the build as
// the cache has it, its size, the hash of its sources, and this mark.
const (
	carriedMark  = "gamebox browser version\n"
	sizeBytes    = 8
	trailerBytes = int64(sizeBytes + 2*hashBytes + len(carriedMark))
)

// Attach returns a program that carries a build of its sources, in place of any that it had.
func Attach(program []byte, sources fs.FS, build Build) ([]byte, error) {
	files, err := readSources(sources)
	if err != nil {
		return nil, err
	}
	data, err := encodeBuild(build)
	if start, _, found := findCarried(bytes.NewReader(program), int64(len(program))); found {
		program = program[:start]
	}
	size := binary.LittleEndian.AppendUint64(nil, uint64(len(data)))
	return slices.Concat(program, data, size, []byte(hashSources(files)+carriedMark)), err
}

func findCarried(program io.ReaderAt, size int64) (start int64, sourcesHash string, found bool) {
	var trailer [trailerBytes]byte
	end := size - trailerBytes
	if _, err := program.ReadAt(trailer[:], end); err != nil {
		return 0, "", false
	}
	length := binary.LittleEndian.Uint64(trailer[:])
	sourcesHash, found = strings.CutSuffix(string(trailer[sizeBytes:]), carriedMark)
	return end - int64(length), sourcesHash, found && length <= uint64(end)
}

// carriedBy returns a program's build, if it has a sound one of these sources.
func carriedBy(program io.ReaderAt, size int64, sourcesHash string) (Build, bool) {
	start, hash, found := findCarried(program, size)
	if !found || hash != sourcesHash {
		return Build{}, false
	}
	data := make([]byte, size-trailerBytes-start)
	if _, err := program.ReadAt(data, start); err != nil {
		return Build{}, false
	}
	return decodeBuild(data)
}

// carried is this program's own build.
func carried(sourcesHash string) (Build, bool) {
	path, _ := os.Executable() // with none, nothing opens
	file, err := os.Open(path) //nolint:gosec // This program.
	if err != nil {
		return Build{}, false
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return Build{}, false
	}
	return carriedBy(file, info.Size(), sourcesHash)
}
