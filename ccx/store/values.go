package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"unicode/utf8"

	"github.com/ccx-go/engine/internal/savefile"
)

// Get returns the value saved under key, or fallback if there is none or it is not a T; OnError hears of the latter.
// In a struct, the fields that the save lacks keep the fallback's values, so a later version of a game can add fields.
func Get[T any](s *Service, key string, fallback T) T {
	data, ok := s.running().values[key]
	if !ok {
		return fallback
	}
	value, err := decodeOver(data, fallback)
	if err != nil && !decodeText(data, &value) {
		if !s.mismatched[key] {
			s.mismatched[key] = true
			s.reports = append(s.reports, fmt.Errorf("the value of %q is not a %T: %w", key, fallback, err))
		}
		return fallback
	}
	return value
}

// decodeText reads a number or a boolean that was imported from Cocos, which saves everything as text.
func decodeText(data []byte, value any) bool {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return false
	}
	data, ok := savefile.FromText(text)
	return ok && json.Unmarshal(data, value) == nil
}

// Set saves a copy of value under key. It does not wait for the disk, and fails, changing nothing, only for
// a value that could not be read back (NaN, an infinity, a func, a struct with no exported field)
// or that would take the save past 64 MB.
func Set[T any](s *Service, key string, value T) error {
	data, err := encode(value)
	if err == nil {
		err = s.running().put(savefile.Values{key: data})
	}
	if err != nil {
		return fmt.Errorf("saving %q: %w", key, err)
	}
	return nil
}

func encode(value any) ([]byte, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	// encoding/json writes deeper than it reads, and one such value would take the whole save with it.
	if !json.Valid(slices.Concat([]byte("[["), data, []byte("]]"))) {
		return nil, errors.New("it is nested too deeply to be read back; save a long chain as a slice")
	}
	switch v := reflect.Indirect(reflect.ValueOf(value)); v.Kind() {
	case reflect.String:
		if !utf8.ValidString(v.String()) {
			return nil, errors.New("the string is not UTF-8; save it as []byte")
		}
	case reflect.Struct:
		if string(data) == "{}" && v.NumField() > 0 && !slices.ContainsFunc(reflect.VisibleFields(v.Type()), reflect.StructField.IsExported) {
			return nil, fmt.Errorf("%T has no exported field, so nothing of it would be saved", value)
		}
	}
	return data, nil
}

// put stores all of values or none.
func (s *Service) put(values savefile.Values) error {
	size := s.size
	for key, data := range values {
		if old, ok := s.values[key]; ok {
			size -= savefile.Size(key, old)
		}
		size += savefile.Size(key, data)
	}
	if size > savefile.MaxBytes && size > s.size {
		return fmt.Errorf("the save would pass its limit of %d MB; keep large data in files under Dir", savefile.MaxBytes>>20)
	}
	s.size = size
	for key, data := range values {
		if !bytes.Equal(s.values[key], data) {
			s.noteChange()
		}
		s.values[key] = data
	}
	return nil
}

// Has reports whether a value is saved under key.
func (s *Service) Has(key string) bool { return s.running().values[key] != nil }

// Delete removes the value under key, if there is one.
func (s *Service) Delete(key string) {
	if s.Has(key) {
		s.size -= savefile.Size(key, s.values[key])
		s.noteChange()
		delete(s.values, key)
	}
}

// Keys returns every key, sorted.
func (s *Service) Keys() []string { return slices.Sorted(maps.Keys(s.running().values)) }
