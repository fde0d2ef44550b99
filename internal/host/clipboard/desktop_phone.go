//go:build android || ios

package clipboard

import "errors"

// desktop stands in on a phone, whose clipboard only the shell can reach.
type desktop struct{}

var errNoShell = errors.New("on a phone it needs the shell, or a Clipboard in the Director's Host")

func (*desktop) write(string) error      { return errNoShell }
func (*desktop) read(func(string)) error { return errNoShell }
func (*desktop) close()                  {}
