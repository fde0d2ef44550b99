//go:build !ios

package clipboard

import (
	"os"
	"os/exec"
	"strings"
)

type desktop struct{}

// command asks for UTF-8, since an app that the Finder started has no locale, and would get Mac Roman.
func command(path string, args ...string) *exec.Cmd {
	cmd := exec.Command(path, args...)
	cmd.Env = append(os.Environ(), "LANG=en_US.UTF-8", "LC_ALL=en_US.UTF-8")
	return cmd
}

func (*desktop) write(text string) error {
	cmd := command("/usr/bin/pbcopy")
	cmd.Stdin = strings.NewReader(text)
	return cmd.Run()
}

func (*desktop) read(done func(string)) error {
	text, err := command("/usr/bin/pbpaste", "-Prefer", "txt").Output()
	if err == nil {
		done(string(text))
	}
	return err
}

func (*desktop) close() {}
