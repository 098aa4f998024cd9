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
	"slices"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"
)

const (
	// Quality 7 works about as fast as gzip does beside it. Quality 10 saves a further tenth and takes
	// 15 times as long, which is worth it only on the game itself, whose packing is cached.
	quickQuality, thoroughQuality = 7, 10
	thoroughFromBytes             = 8 << 20

	brotliWindowBits = 24

	chunkBytes = 256 << 10 // compressed between looks at the context
)

// File is a file ready to be served.
type File struct {
	Hash         string // of Plain; safe in a URL
	Plain        []byte
	Brotli, Gzip []byte
}

// Pack compresses plain, and keeps it. It fails only if ctx ends.
func Pack(ctx context.Context, plain []byte) (File, error) {
	var brotlied, gzipped bytes.Buffer
	var both errgroup.Group
	both.Go(func() error {
		options := brotli.WriterOptions{Quality: quickQuality, LGWin: brotliWindowBits}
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
	return File{hex.EncodeToString(sum[:8]), plain, brotlied.Bytes(), gzipped.Bytes()}, nil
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
