package cli

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/alecthomas/kong"
)

// decimal reads a flag's number. Kong's own reader takes 010 for octal, and -1 for another flag.
func decimal(ctx *kong.DecodeContext, target reflect.Value) error {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return errors.New("a number must follow")
	}
	if target.CanUint() {
		number, err := strconv.ParseUint(token.String(), 10, 64)
		if err != nil {
			return fmt.Errorf("%q is not a whole number from 0 to %d", token, uint64(math.MaxUint64))
		}
		target.SetUint(number)
		return nil
	}
	number, err := strconv.Atoi(token.String())
	if err != nil {
		return fmt.Errorf("%q is not a whole number, or is too large", token)
	}
	target.SetInt(int64(number))
	return nil
}
