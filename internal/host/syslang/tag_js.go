package syslang

import (
	"syscall/js"
)

// Tag returns a BCP 47 tag such as "pt-BR", or "" if the system names none.
func Tag() string {
	if navigator := js.Global().Get("navigator"); navigator.Truthy() && navigator.Get("language").Truthy() {
		return navigator.Get("language").String()
	}
	return ""
}
