package platform

import (
	"errors"
	"syscall/js"
)

func systemOpenURL(url string) error {
	// With "noopener", open returns null whether or not it was blocked.
	tab := js.Global().Call("open", "", "_blank")
	if !tab.Truthy() {
		return errors.New("the browser blocked the new tab; it allows one only just after a tap or key")
	}
	tab.Set("opener", js.Null())
	tab.Get("location").Set("href", url)
	return nil
}

// The alert waits for the end of the frame, since it stops the whole page.
func systemShowMessage(title, text string) error {
	js.Global().Call("setTimeout", js.Global().Get("alert").Call("bind", js.Global(), title+"\n\n"+text), 0)
	return nil
}
