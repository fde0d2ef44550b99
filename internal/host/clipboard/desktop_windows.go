package clipboard

import (
	"errors"
	"strings"
	"syscall"

	"github.com/atotto/clipboard"
)

type desktop struct{}

// write leaves out NUL, which would end the text, and on which the library panics.
func (*desktop) write(text string) error {
	return clipboard.WriteAll(strings.ReplaceAll(text, "\x00", ""))
}

func (*desktop) read(done func(string)) error {
	text, err := clipboard.ReadAll()
	if err != nil && !errors.Is(err, syscall.Errno(0)) { // which says that the clipboard holds no text
		return err
	}
	done(text)
	return nil
}

func (*desktop) close() {}
