// Package packed compresses a file once, in each encoding that browsers take. It knows nothing of HTTP or of what the
// file holds.
package packed

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"math/bits"
	"slices"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"
)

const (
	// Quality 7 works about as fast as gzip does beside it. Quality 10 saves a further tenth and takes
	// 15 times as long, which is worth it only on the game itself, whose packing is cached.
	quickQuality, thoroughQuality = 7, 10
	thoroughFromBytes             = 8 << 20

	// The encoder takes memory for its whole window, so that is no larger than the file.
	leastWindowBits, mostWindowBits = 16, 24

	chunkBytes = 256 << 10 // compressed between looks at the context
)

// File is a file ready to be served. The plain bytes are not kept: they are several times as many, and seldom wanted.
type File struct {
	Hash         string // of the plain file; safe in a URL
	Size         int    // of the same
	Brotli, Gzip []byte
}

// Pack compresses plain. It fails only if ctx ends.
func Pack(ctx context.Context, plain []byte) (File, error) {
	var brotlied, gzipped bytes.Buffer
	var both errgroup.Group
	both.Go(func() error {
		window := min(max(bits.Len(uint(len(plain))), leastWindowBits), mostWindowBits)
		options := brotli.WriterOptions{Quality: quickQuality, LGWin: window}
		if len(plain) >= thoroughFromBytes {
			options.Quality = thoroughQuality
		}
		return compress(ctx, brotli.NewWriterOptions(&brotlied, options), plain)
	})
	both.Go(func() error {
		w, err := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
		if err != nil {
			return err
		}
		return compress(ctx, w, plain)
	})
	if err := both.Wait(); err != nil {
		return File{}, err
	}
	sum := sha256.Sum256(plain)
	return File{hex.EncodeToString(sum[:8]), len(plain), brotlied.Bytes(), gzipped.Bytes()}, nil
}

func compress(ctx context.Context, w io.WriteCloser, plain []byte) error {
	for chunk := range slices.Chunk(plain, chunkBytes) {
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := w.Write(chunk); err != nil {
			return err
		}
	}
	return w.Close()
}
