package locale

import "testing"

func FuzzParseFile(f *testing.F) {
	f.Add([]byte(`{"a": "{{.Name}}", "b": {"one": "x", "other": "y"}, "c": {"d": null}}`))
	f.Add([]byte(`[{"id": "a", "translation": {"other": "<<.X>>"}, "leftDelim": "<<", "rightDelim": ">>"}]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := parseFile("en.json", data); (file == nil) == (err == nil) {
			t.Errorf("got %v and %v", file, err)
		}
	})
}
