package store

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
)

// decodeOwnForm reads a type that has its own method for that. The method starts from those of the fallback's values
// that it cannot write through, and is not shown the members that it has refused for their type.
func (d decoder) decodeOwnForm(data []byte, v reflect.Value) (taken bool, first error) {
	for data != nil {
		value := withoutReferences(v)
		d.eachMissing(data, value, v, func(member, _ reflect.Value, leftOut bool) {
			if leftOut {
				member.SetZero()
			}
		})
		err := json.Unmarshal(data, value.Addr().Interface())
		if err == nil {
			d.eachMissing(data, value, v, restoreReferences)
			v.Set(value)
			return true, first
		}
		if decodeText(data, v) {
			return true, nil
		}
		if first == nil {
			first = err
		}
		wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
		if !ok {
			break
		}
		data = withoutMember(data, strings.Split(wrong.Field, "."))
	}
	return false, first
}

// eachMissing visits the fields of a struct, and of those within it, that data lacks. leftOut says that it may lack
// them for being zero. On the way it gives value its own copies of the structs that the fallback points to.
func (d decoder) eachMissing(data []byte, value, fallback reflect.Value, visit func(member, fallback reflect.Value, leftOut bool)) {
	members, ok := membersOf(data)
	if !ok {
		return
	}
	if value.Kind() == reflect.Pointer && !fallback.IsNil() && value.CanSet() {
		if value.IsNil() {
			value.Set(withoutReferences(fallback.Elem()).Addr())
		}
		value, fallback, d.behindReference = value.Elem(), fallback.Elem(), true
	}
	if value.Kind() != reflect.Struct {
		return
	}
	d.inOwnForm = d.inOwnForm || writesItself(value.Type())
	fields := d.fields.of(value.Type())
	for _, f := range fields {
		member, err := value.FieldByIndexErr(f.index)
		given, givenErr := fallback.FieldByIndexErr(f.index)
		if err != nil || givenErr != nil || f.hidden || !member.CanSet() {
			continue
		}
		if saved := memberFor(f, fields, members); saved != nil {
			d.eachMissing(saved, member, given, visit)
		} else {
			visit(member, given, f.omits && d.lacksZeros())
		}
	}
}

// restoreReferences gives a field that the method has left alone the whole of the fallback's value.
func restoreReferences(member, fallback reflect.Value, leftOut bool) {
	if !leftOut && reflect.DeepEqual(member.Interface(), withoutReferences(fallback).Interface()) {
		member.Set(fallback)
	}
}

// withoutMember removes the innermost member along a path of names, or returns nil if there is none.
// The path may also name embedded structs, which have no member.
func withoutMember(data []byte, path []string) []byte {
	members, _ := membersOf(data)
	for i, name := range path {
		if members[name] == nil {
			continue
		}
		members[name] = withoutMember(members[name], path[i+1:])
		if members[name] == nil {
			delete(members, name)
		}
		rest, _ := json.Marshal(members) // it was JSON a moment ago
		return rest
	}
	return nil
}

func withoutReferences(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copyPlainParts(copied, v)
	return copied
}

func copyPlainParts(to, from reflect.Value) {
	switch {
	case to.CanSet() && !holdsReference(to.Type()):
		to.Set(from)
	case to.Kind() == reflect.Struct:
		for i := range to.NumField() {
			copyPlainParts(to.Field(i), from.Field(i))
		}
	}
}

func holdsReference(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return holdsReference(t.Elem())
	case reflect.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(f reflect.StructField) bool { return holdsReference(f.Type) })
	}
	return isReference(t)
}
