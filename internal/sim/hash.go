package sim

import (
	"unsafe"

	"github.com/cespare/xxhash/v2"
)

// Hash hashes the memory of a value. T must be made of sized integers and booleans
// with no padding, which simtest.Flat checks. Every target of ours is little-endian.
func Hash[T any](value *T) uint64 {
	return xxhash.Sum64(unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value)))
}

// HashAll is Hash for the elements of a slice.
func HashAll[T any](list []T) uint64 {
	size := len(list) * int(unsafe.Sizeof(list[0]))
	return xxhash.Sum64(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(list))), size))
}
