package locale

import (
	"fmt"
	"reflect"
	"strconv"

	"github.com/ccx-go/engine/internal/text/message"
)

// countName is the argument that chooses the plural form.
const countName = "Count"

// Text returns a string that stands for a message. A label or a widget that is given it shows the message in the game's
// language, from when it enters a running scene. The string may be joined to others, and may be an argument of a message.
//
// No text from a player can be mistaken for it. It is not UTF-8, and lasts for one run of the game:
// to print, save, cut or otherwise change it, use [Service.Translate] first.
func Text(id string, args ...Arg) string {
	plain := make([]message.Arg, len(args))
	for i, a := range args {
		plain[i] = message.Arg{Name: a.name, Value: a.value}
	}
	return message.Reference(id, plain...)
}

// Arg is a value for a message to show.
type Arg struct{ name, value string }

// Number is any kind of number.
type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

// With is the argument that a message shows as {{.Name}}, if name is "Name". A value with a String method is shown by that.
func With[T Number | ~string](name string, value T) Arg {
	if named, ok := any(value).(fmt.Stringer); ok {
		return Arg{name, named.String()}
	}
	return Arg{name, format(reflect.ValueOf(value))}
}

// Count is the argument that chooses a message's plural form. The message shows it as {{.Count}}.
func Count[T Number](n T) Arg { return Arg{countName, format(reflect.ValueOf(n))} }

// format never writes an exponent, as package fmt would for a score of a million.
func format(v reflect.Value) string {
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'f', -1, v.Type().Bits())
	}
	return v.String()
}
