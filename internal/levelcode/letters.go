package levelcode

import (
	"math/bits"
	"slices"
	"strings"
)

// Base 64 would be 3% shorter, but chat apps take its - and _ for markup, or for the end of a link.
const (
	alphabet   = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	base       = uint64(len(alphabet))
	blockBytes = 8
)

// lettersFor is how many letters a block of some bytes takes.
var lettersFor = [blockBytes + 1]int{0, 2, 3, 5, 6, 7, 9, 10, 11}

func isLetter(r rune) bool {
	return '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z'
}

func appendNumber(letters []byte, n uint64, width int) []byte {
	letters = append(letters, make([]byte, width)...)
	for i := range width {
		letters[len(letters)-1-i], n = alphabet[n%base], n/base
	}
	return letters
}

// number is the reverse of appendNumber, unless it overflows.
func number(letters []byte) (n uint64, ok bool) {
	for _, letter := range letters {
		high, low := bits.Mul64(n, base)
		sum, carry := bits.Add64(low, uint64(strings.IndexByte(alphabet, letter)), 0)
		if n = sum; high|carry != 0 {
			return 0, false
		}
	}
	return n, true
}

func spell(data []byte) (letters []byte) {
	for block := range slices.Chunk(data, blockBytes) {
		var n uint64
		for _, b := range block {
			n = n<<8 | uint64(b)
		}
		letters = appendNumber(letters, n, lettersFor[len(block)])
	}
	return letters
}

func unspell(letters []byte) (data []byte, ok bool) {
	for block := range slices.Chunk(letters, lettersFor[blockBytes]) {
		size := slices.Index(lettersFor[:], len(block))
		n, ok := number(block)
		if !ok || bits.Len64(n) > 8*size {
			return nil, false
		}
		for i := size - 1; i >= 0; i-- {
			data = append(data, byte(n>>(8*i)))
		}
	}
	return data, true
}
