package wasmbuild

import (
	"bytes"
	"testing"
	"testing/fstest"

	"gamebox/internal/server/packed"
)

func attached(t testing.TB, program []byte, wasm string) (carrier []byte, sourcesHash string) {
	t.Helper()
	sources := fstest.MapFS{"main.go": {Data: []byte(wasm)}}
	carrier, err := Attach(program, sources, Build{Wasm: packed.File{Gzip: []byte(wasm)}})
	if err != nil {
		t.Fatal(err)
	}
	return carrier, hashSources([]sourceFile{{"main.go", []byte(wasm)}})
}

func wasmIn(program []byte, sourcesHash string) string {
	build, _ := carriedBy(bytes.NewReader(program), int64(len(program)), sourcesHash)
	return string(build.Wasm.Gzip)
}

func TestAProgramCarriesOnlyASoundBuildOfItsOwnSources(t *testing.T) {
	first, firstHash := attached(t, []byte("program"), "one")
	second, secondHash := attached(t, first, "two")
	if wasmIn(first, firstHash) != "one" || wasmIn(second, secondHash) != "two" {
		t.Error("a build was lost")
	}
	if !bytes.HasPrefix(second, []byte("program")) || len(second) != len(first) {
		t.Errorf("packing again gives %q", second)
	}
	if wasmIn(first, secondHash) != "" {
		t.Error("it took a build of other sources")
	}
	for i := len("program"); i < len(first); i++ {
		damaged := bytes.Clone(first)
		if damaged[i] ^= 0x80; wasmIn(damaged, firstHash) != "" || wasmIn(first[:i], firstHash) != "" {
			t.Errorf("damage at byte %d went unnoticed", i)
		}
	}
}

func FuzzCarried(f *testing.F) {
	carrier, sourcesHash := attached(f, []byte("program"), "one")
	f.Add(carrier)
	f.Fuzz(func(t *testing.T, program []byte) {
		if wasm := wasmIn(program, sourcesHash); wasm != "" && wasm != "one" {
			t.Errorf("it found %q", wasm)
		}
	})
}
