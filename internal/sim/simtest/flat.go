package simtest

import (
	"fmt"
	"reflect"
)

// Flat reports why sim.Hash cannot be trusted with a T: padding, which holds any bytes at all,
// or a value that is not a sized integer or a boolean.
func Flat[T any]() error {
	t := reflect.TypeFor[T]()
	return flat(t, t.String())
}

func flat(t reflect.Type, name string) error {
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return nil
	case reflect.Array:
		return flat(t.Elem(), name+"[]")
	case reflect.Struct:
		end := uintptr(0)
		for field := range t.Fields() {
			if field.Offset != end {
				return fmt.Errorf("%s has %d bytes of padding before %s", name, field.Offset-end, field.Name)
			}
			if err := flat(field.Type, name+"."+field.Name); err != nil {
				return err
			}
			end += field.Type.Size()
		}
		if end != t.Size() {
			return fmt.Errorf("%s has %d bytes of padding at its end", name, t.Size()-end)
		}
		return nil
	default:
		return fmt.Errorf("%s is of kind %v, not a sized integer or a boolean", name, t.Kind())
	}
}
