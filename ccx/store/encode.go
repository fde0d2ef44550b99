package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"unicode/utf8"
)

const (
	// deepestWalk ends the walk of a value that contains itself. No value that can be read back comes near it.
	deepestWalk = 40_000
	// largestExact is the last of the whole numbers that a float64 holds without a gap.
	largestExact = 1 << 53
)

var (
	errTooDeep = errors.New("it contains itself, or is nested too deeply to be read back; save a long chain as a slice")
	errNotUTF8 = errors.New("a string or map key is not UTF-8; save it as []byte")
)

// encode writes what encoding/json would, with two differences. It leaves no zero out, since Get takes a missing field
// for a new one. And it refuses what would come back changed.
func encode(v reflect.Value, fields fieldCache) ([]byte, error) {
	if !v.IsValid() {
		return []byte("null"), nil
	}
	if inner := reflect.Indirect(v); inner.IsValid() && isOpaque(inner.Type()) {
		return nil, opaqueError(inner.Type())
	}
	e := encoder{fields: fields}
	data, err := e.append(nil, copyOf(v))
	switch {
	case err != nil:
		return nil, err
	case !utf8.Valid(data):
		return nil, errNotUTF8
	case !json.Valid(slices.Concat([]byte("[["), data, []byte("]]"))): // as deep as it will lie in the save
		return nil, errTooDeep
	}
	if err := json.Unmarshal(data, reflect.New(v.Type()).Interface()); err != nil {
		return nil, fmt.Errorf("it could not be read back: %w", err)
	}
	return data, nil
}

func isOpaque(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.NumField() > 0 && !writesItself(t) &&
		!slices.ContainsFunc(reflect.VisibleFields(t), reflect.StructField.IsExported)
}

func opaqueError(t reflect.Type) error {
	return fmt.Errorf("%v has no exported field, so nothing of it would be saved; export its fields, or leave it out with the tag `json:\"-\"`", t)
}

type encoder struct {
	fields fieldCache
	depth  int
	// interfaces counts those that the value lies in, which give every number back as a float64.
	interfaces int
}

// append takes a value that can be addressed.
func (e *encoder) append(out []byte, v reflect.Value) ([]byte, error) {
	e.depth++
	defer func() { e.depth-- }()
	switch t := v.Type(); {
	case e.depth > deepestWalk:
		return nil, errTooDeep
	case writesItself(t) && v.CanInterface():
		return e.appendOwnForm(out, v)
	case isReference(t) && v.IsNil():
		return append(out, "null"...), nil
	case t.Kind() == reflect.Pointer:
		return e.append(out, v.Elem())
	case t.Kind() == reflect.Interface:
		e.interfaces++
		defer func() { e.interfaces-- }()
		return e.append(out, copyOf(v.Elem()))
	case t.Kind() == reflect.Struct:
		return e.appendStruct(out, v)
	case t.Kind() == reflect.Map:
		return e.appendMap(out, v)
	case (t.Kind() == reflect.Slice || t.Kind() == reflect.Array) && !e.needsNoLook(t.Elem()):
		return e.appendList(out, v)
	case e.interfaces > 0 && isInexact(v):
		return nil, fmt.Errorf("%v would come back from an interface as a rounded float64; give it a field of its own type", v)
	}
	return appendJSON(out, v)
}

// needsNoLook spares a long list of numbers a visit to each, and leaves []byte its base64.
func (e *encoder) needsNoLook(element reflect.Type) bool {
	return element.Kind() == reflect.Uint8 || isNumberOrBool(element) && e.interfaces == 0
}

func appendJSON(out []byte, v reflect.Value) ([]byte, error) {
	data, err := json.Marshal(v.Addr().Interface())
	if err == nil && v.Type() != reflect.TypeFor[json.RawMessage]() && hasReplacedBytes(data) {
		err = errNotUTF8
	}
	return append(out, data...), err
}

// hasReplacedBytes finds the escape that encoding/json writes for a byte that is not UTF-8. It writes a true U+FFFD as itself.
func hasReplacedBytes(data []byte) bool {
	return bytes.Contains(bytes.ReplaceAll(data, []byte(`\\`), nil), []byte(`\ufffd`))
}

func appendString(out []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return append(out, quoted...)
}

func isInexact(v reflect.Value) bool {
	return v.CanInt() && (v.Int() > largestExact || v.Int() < -largestExact) || v.CanUint() && v.Uint() > largestExact
}

// appendOwnForm refuses a struct that has inherited its form, as from an embedded time.Time, and so loses its other fields.
func (e *encoder) appendOwnForm(out []byte, v reflect.Value) ([]byte, error) {
	data, err := appendJSON(nil, v)
	if err != nil || v.Kind() != reflect.Struct {
		return append(out, data...), err
	}
	for member, embedded := range v.Fields() {
		if !member.Anonymous || !member.IsExported() || !writesItself(member.Type) {
			continue
		}
		if alone, _ := appendJSON(nil, embedded); !bytes.Equal(alone, data) {
			continue
		}
		for _, f := range e.fields.of(v.Type()) {
			if lost, err := v.FieldByIndexErr(f.index); err == nil && f.index[0] != member.Index[0] && !lost.IsZero() {
				return nil, fmt.Errorf("%v is written as the %v that it embeds, without %s; give that field a name", v.Type(), member.Type, f.name)
			}
		}
	}
	return append(out, data...), nil
}

func (e *encoder) appendStruct(out []byte, v reflect.Value) ([]byte, error) {
	fields := e.fields.of(v.Type())
	if len(fields) == 0 && !v.IsZero() && isOpaque(v.Type()) {
		return nil, opaqueError(v.Type())
	}
	out = append(out, '{')
	for _, f := range fields {
		member, err := v.FieldByIndexErr(f.index)
		switch {
		case err != nil: // it lies behind a nil pointer
			continue
		case f.hidden && member.IsZero():
			continue
		case f.hidden:
			return nil, fmt.Errorf("%v has two fields called %s; give one another name with a json tag", v.Type(), f.name)
		}
		out = append(appendString(out, f.name), ':')
		if out, err = e.appendField(out, f, member); err != nil {
			return nil, within(f.name, err)
		}
		out = append(out, ',')
	}
	return append(bytes.TrimSuffix(out, []byte(",")), '}'), nil
}

func (e *encoder) appendField(out []byte, f field, v reflect.Value) ([]byte, error) {
	longer, err := e.append(out, v)
	switch {
	case f.omits && v.IsZero() && (err != nil || writesItself(v.Type())):
		return append(out, "null"...), nil // a zero that was meant to be left out may have no form of its own
	case err == nil && f.quoted && !isNull(longer[len(out):]):
		return appendString(out, string(longer[len(out):])), nil
	}
	return longer, err
}

func (e *encoder) appendList(out []byte, v reflect.Value) ([]byte, error) {
	out = append(out, '[')
	for i := range v.Len() {
		longer, err := e.append(out, v.Index(i))
		if err != nil {
			return nil, within(i, err)
		}
		out = append(longer, ',')
	}
	return append(bytes.TrimSuffix(out, []byte(",")), ']'), nil
}

func (e *encoder) appendMap(out []byte, v reflect.Value) ([]byte, error) {
	raw := rawMap(v.Type()).Elem()
	for key, element := range v.Seq2() {
		data, err := e.append(nil, copyOf(element))
		if err != nil {
			return nil, within(key, err)
		}
		raw.SetMapIndex(key, reflect.ValueOf(json.RawMessage(data)))
	}
	return appendJSON(out, raw)
}

// within says in which field, element or entry an error lies.
func within[T string | int | reflect.Value](place T, err error) error {
	if err == errTooDeep { //nolint:errorlint // It is never wrapped, since its path would have thousands of steps.
		return err
	}
	return fmt.Errorf("%v: %w", place, err)
}
