package clipboard

import (
	"log"
	"strings"
	"syscall/js"
)

// textArea is the ID of the hidden element that has the page's focus while Ebitengine takes text.
const textArea = "ebitengine-textinput"

// System is the browser's clipboard. The zero value is ready.
type System struct {
	// pastedItself says that the browser has handed the text over by itself since the pointer was last used.
	// It does so for the keys that paste, and then needs no permission.
	pastedItself bool
}

// Write puts text on the clipboard. A browser allows that only just after a tap or a key.
func (s *System) Write(text string) {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		await(clipboard.Call("writeText", text), func(js.Value) {})
		return
	}
	// A page that did not come by HTTPS has only the older way.
	stop := listen("copy", func(e js.Value) {
		e.Call("preventDefault")
		e.Get("clipboardData").Call("setData", "text/plain", text)
	})
	defer stop()
	if !js.Global().Get("document").Call("execCommand", "copy").Truthy() {
		log.Print("ccx: the clipboard: the browser refused the copy")
	}
}

// Read calls done with the text on the clipboard, if the player allows it and Intercept has not already had it.
func (s *System) Read(done func(text string)) {
	switch clipboard := js.Global().Get("navigator").Get("clipboard"); {
	case s.pastedItself:
	case clipboard.Truthy() && clipboard.Get("readText").Truthy():
		await(clipboard.Call("readText"), func(text js.Value) { done(shortString(text)) })
	default:
		log.Print("ccx: the clipboard: this page can paste only by keyboard; serve it by HTTPS")
	}
}

// Intercept keeps the browser from cutting, copying, pasting and undoing in Ebitengine's text area, where each would
// happen a second time. What the browser would have pasted goes to pasted.
func (s *System) Intercept(pasted func(text string)) (stop func()) {
	inTextArea := func(name string, f func(e js.Value)) func() {
		return listen(name, func(e js.Value) {
			if id := e.Get("target").Get("id"); id.Type() == js.TypeString && id.String() == textArea {
				f(e)
			}
		})
	}
	prevent := func(e js.Value) { e.Call("preventDefault") }
	stops := []func(){
		inTextArea("cut", prevent), inTextArea("copy", prevent),
		inTextArea("paste", func(e js.Value) {
			prevent(e)
			s.pastedItself = true
			pasted(shortString(e.Get("clipboardData").Call("getData", "text/plain")))
		}),
		inTextArea("beforeinput", func(e js.Value) {
			if strings.HasPrefix(e.Get("inputType").String(), "history") {
				prevent(e)
			}
		}),
		listen("pointerdown", func(js.Value) { s.pastedItself = false }),
	}
	return func() {
		s.pastedItself = false
		for _, stop := range stops {
			stop()
		}
	}
}

// Close has nothing to let go of.
func (s *System) Close() {}

// shortString cuts a text before it is copied into Go's memory.
func shortString(text js.Value) string {
	return js.Global().Get("String").Get("prototype").Get("slice").Call("call", text, 0, MaxBytes+1).String()
}

// listen does nothing outside a page.
func listen(name string, f func(e js.Value)) (stop func()) {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return func() {}
	}
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	})
	document.Call("addEventListener", name, listener, true)
	return func() {
		document.Call("removeEventListener", name, listener, true)
		listener.Release()
	}
}

func await(promise js.Value, then func(js.Value)) {
	var kept, broken js.Func
	settle := func(f func(js.Value)) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			kept.Release()
			broken.Release()
			f(args[0])
			return nil
		})
	}
	kept = settle(then)
	broken = settle(func(why js.Value) { log.Print("ccx: the clipboard: ", js.Global().Call("String", why).String()) })
	promise.Call("then", kept, broken)
}
