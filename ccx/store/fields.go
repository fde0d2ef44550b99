package store

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"unicode"
)

// A field is a member of a struct as encoding/json names it.
type field struct {
	name   string
	index  []int
	tagged bool
	omits  bool // encoding/json would leave its zero out
	quoted bool // it is written inside a string
	hidden bool // another field has its name
}

// fieldCache holds the fields of the struct types seen so far.
type fieldCache map[reflect.Type][]field

func (c fieldCache) of(t reflect.Type) []field {
	fields, ok := c[t]
	if !ok {
		fields = appendFields(nil, []reflect.Type{t}, nil)
		for i := range fields {
			f := &fields[i]
			f.hidden = slices.ContainsFunc(fields, f.yieldsTo)
		}
		c[t] = fields
	}
	return fields
}

// appendFields lists the fields of the last type of within, which the others embed.
func appendFields(fields []field, within []reflect.Type, at []int) []field {
	for member := range within[len(within)-1].Fields() {
		tag := member.Tag.Get("json")
		name, rest, _ := strings.Cut(tag, ",")
		if strings.ContainsFunc(name, isBarredFromNames) {
			name = ""
		}
		t, index := member.Type, slices.Concat(at, member.Index)
		if t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		embeds := member.Anonymous && t.Kind() == reflect.Struct
		switch {
		case tag == "-" || !member.IsExported() && !embeds:
		case embeds && name == "":
			if !slices.Contains(within, t) {
				fields = appendFields(fields, append(within, t), index)
			}
		default:
			options := strings.Split(rest, ",")
			fields = append(fields, field{
				name: cmp.Or(name, member.Name), index: index, tagged: name != "",
				omits:  slices.Contains(options, "omitempty") || slices.Contains(options, "omitzero"),
				quoted: slices.Contains(options, "string") && isScalar(t) && !writesItself(t),
			})
		}
	}
	return fields
}

func isBarredFromNames(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r)
}

// yieldsTo follows Go's rule for embedding, with a tag breaking a tie.
func (f *field) yieldsTo(other field) bool {
	if other.name != f.name || slices.Equal(other.index, f.index) {
		return false
	}
	if len(other.index) != len(f.index) {
		return len(other.index) < len(f.index)
	}
	return other.tagged || !f.tagged
}

func isScalar(t reflect.Type) bool { return isNumberOrBool(t) || t.Kind() == reflect.String }

func isNumberOrBool(t reflect.Type) bool {
	return t.Kind() >= reflect.Bool && t.Kind() <= reflect.Float64
}

func isReference(t reflect.Type) bool {
	return slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Map, reflect.Slice, reflect.Interface}, t.Kind())
}

func hasMethodsOf[I any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[I]())
}

func writesItself(t reflect.Type) bool {
	return hasMethodsOf[json.Marshaler](t) || hasMethodsOf[encoding.TextMarshaler](t)
}

func readsItself(t reflect.Type) bool {
	return hasMethodsOf[json.Unmarshaler](t) || hasMethodsOf[encoding.TextUnmarshaler](t)
}

// copyOf returns a shallow copy that can be set, and whose methods on a pointer can be called.
func copyOf(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// rawMap returns a pointer to an empty map with the keys of t and values that are JSON.
// The rules for keys are then those of encoding/json.
func rawMap(t reflect.Type) reflect.Value {
	return copyOf(reflect.MakeMap(reflect.MapOf(t.Key(), reflect.TypeFor[json.RawMessage]()))).Addr()
}
