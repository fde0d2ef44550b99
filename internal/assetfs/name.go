package assetfs

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// ErrNotUTF8 is wrapped by the error for a name or a text in another encoding.
var ErrNotUTF8 = errors.New("is not UTF-8")

// Composed returns name with its letters and accents joined. macOS writes them apart in the names of files,
// and tools copy those into their own.
func Composed(name string) string { return norm.NFC.String(name) }

// Fold returns the same text for all spellings of a file's name: in any letter case, with accents joined or apart.
func Fold(name string) string {
	if !utf8.ValidString(name) {
		return name // lowering it would make all such bytes alike
	}
	return strings.ToLower(Composed(name))
}

// IsASCII reports whether name has no letter that could be written in two ways.
func IsASCII(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf })
}

// CheckName refuses a name that is not UTF-8, since nothing says which encoding it is in.
func CheckName(name string) error {
	if utf8.ValidString(name) {
		return nil
	}
	return fmt.Errorf("the name %+.80q %w; save the file that holds it as UTF-8", name, ErrNotUTF8)
}
