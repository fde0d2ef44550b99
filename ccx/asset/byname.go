package asset

import (
	"iter"
	"maps"

	"github.com/ccx-go/engine/internal/assetfs"
)

// A byName is a map in which a name is found whether its accents are joined to their letters or apart.
// The zero value is empty.
type byName[T any] struct {
	values  map[string]T
	written map[string]string // by their composed form, the keys of values that differ from it
}

func (m *byName[T]) get(name string) (T, bool) {
	if value, ok := m.values[name]; ok {
		return value, true
	}
	name = assetfs.Composed(name)
	if written, ok := m.written[name]; ok {
		name = written
	}
	value, ok := m.values[name]
	return value, ok
}

func (m *byName[T]) set(name string, value T) {
	if m.values == nil {
		m.values, m.written = map[string]T{}, map[string]string{}
	}
	m.values[name] = value
	if composed := assetfs.Composed(name); composed != name {
		m.written[composed] = name
	}
}

// add is set for a name that is not there in this very spelling, and reports whether it was not.
func (m *byName[T]) add(name string, value T) bool {
	_, taken := m.values[name]
	if !taken {
		m.set(name, value)
	}
	return !taken
}

func (m *byName[T]) names() iter.Seq[string] { return maps.Keys(m.values) }
