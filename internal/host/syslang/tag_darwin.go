package syslang

import (
	"os/exec"
	"regexp"
)

// Tag returns a BCP 47 tag such as "pt-BR", or "" if the system names none.
// An app started from the Finder has no LANG.
func Tag() string {
	list, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output()
	return regexp.MustCompile(`[A-Za-z][\w-]*`).FindString(string(list))
}
