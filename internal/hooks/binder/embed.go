package binder

import (
	"reflect"

	"github.com/ccx-go/engine/ccx/scene"
)

// A Slot is a nil pointer to a node that a game's class embeds, for the loader to fill.
type Slot struct{ field reflect.Value }

// SlotOf returns the slot of a class, if it has one.
func SlotOf(class scene.Noder) (slot Slot, ok bool) {
	value := reflect.Indirect(reflect.ValueOf(class))
	if value.Kind() != reflect.Struct {
		return Slot{}, false
	}
	for i := range value.NumField() {
		field := value.Field(i)
		if field.Kind() != reflect.Pointer || !field.CanSet() || !field.IsNil() || !value.Type().Field(i).Anonymous {
			continue
		}
		if _, isNode := field.Interface().(scene.Noder); isNode {
			return Slot{field}, true
		}
	}
	return Slot{}, false
}

// Fill puts a node in the slot. It reports false if that is for another type.
func (s Slot) Fill(node scene.Noder) bool {
	value := reflect.ValueOf(node)
	if value.Type() != s.field.Type() {
		return false
	}
	s.field.Set(value)
	return true
}
