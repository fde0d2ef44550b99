// Package clipboard reaches the text on the clipboard of a desktop or a browser, without ever making its caller wait.
package clipboard

import "unicode/utf8"

// MaxBytes is the most that a paste brings in.
const MaxBytes = 64 << 10

// Cut returns the start of text, up to MaxBytes and whole characters.
func Cut(text string) string {
	if len(text) <= MaxBytes {
		return text
	}
	end := MaxBytes
	for end > MaxBytes-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end]
}
