package network

import "testing"

func FuzzParseContentRange(f *testing.F) {
	for _, seed := range []string{"bytes 0-9/10", "Bytes 5-5/*", "bytes */10", "bytes 0-9223372036854775807/*"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, total, ok := parseContentRange(text); ok && (s.first < 0 || s.end <= s.first || total != -1 && total < s.end) {
			t.Errorf("%q is %+v of %d", text, s, total)
		}
	})
}
