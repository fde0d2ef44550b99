package pool

import (
	"fmt"
	"reflect"
)

// FreeList recycles values such as bullets. The zero value is ready to use, from one goroutine.
type FreeList[T any] struct {
	// New makes a value when none is free. If it is nil, Get uses new(T).
	New func() *T

	free      []*T
	isFree    map[*T]bool
	nodeField []int // where T embeds its node, once that has been looked up
}

// Get returns a value as it was when it was put back, or a new one.
func (l *FreeList[T]) Get() *T {
	if last := len(l.free) - 1; last >= 0 {
		value := l.free[last]
		l.free[last] = nil
		l.free = l.free[:last]
		delete(l.isFree, value)
		return value
	}
	if l.New != nil {
		return l.New()
	}
	return new(T)
}

// Put hands a value back. It panics if the value is already free, since two users would then share it.
// A node that was cleaned up with its parent leaves that parent, which may be added to a scene again.
func (l *FreeList[T]) Put(value *T) {
	if l.isFree[value] {
		panic(fmt.Sprintf("pool: this %T is already in the free list; Put it once for each Get", value))
	}
	if l.isFree == nil {
		l.isFree = map[*T]bool{}
	}
	l.isFree[value] = true
	l.free = append(l.free, value)
	if node, ok := any(value).(interface{ DetachIfCleanedUp() }); ok && !l.lacksNode(value) {
		node.DetachIfCleanedUp()
	}
}

// lacksNode reports whether a nil pointer stands before the node, as in a new value that embeds a *scene.Sprite.
func (l *FreeList[T]) lacksNode(value *T) bool {
	outer := reflect.ValueOf(value).Elem()
	if outer.Kind() != reflect.Struct {
		return true
	}
	if l.nodeField == nil {
		field, _ := outer.Type().FieldByName("Node")
		l.nodeField = append([]int{}, field.Index...)
	}
	node, err := outer.FieldByIndexErr(l.nodeField)
	return err != nil || node.Kind() == reflect.Pointer && node.IsNil()
}

// Len returns the number of free values.
func (l *FreeList[T]) Len() int { return len(l.free) }
