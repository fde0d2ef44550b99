//go:build !js && !windows && !darwin

package syslang

import (
	"cmp"
	"os"
	"strings"
)

// Tag returns a BCP 47 tag such as "pt-BR", or "" if the system names none.
func Tag() string {
	preferred, _, _ := strings.Cut(os.Getenv("LANGUAGE"), ":")
	locale := cmp.Or(preferred, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if end := strings.IndexAny(locale, ".@"); end >= 0 {
		locale = locale[:end] // pt_BR.UTF-8
	}
	if locale == "C" || locale == "POSIX" {
		return ""
	}
	return strings.ReplaceAll(locale, "_", "-")
}
