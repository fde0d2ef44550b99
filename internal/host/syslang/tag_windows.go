package syslang

import (
	"golang.org/x/sys/windows"
)

// Tag returns a BCP 47 tag such as "pt-BR", or "" if the system names none.
func Tag() string {
	if tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME); len(tags) > 0 {
		return tags[0]
	}
	return ""
}
