package event

import "github.com/ccx-go/engine/ccx/geom"

// The kinds of input that carry typing. They reach the game as [Text], and only while a [TextFocus] is editing.
const (
	// InputText is finished text, which replaces the selection. TextRange is as Range in [TextTyped].
	InputText InputKind = iota + 16
	// InputTextComposing is what an input method has so far. TextRange is as Range in [TextComposing].
	InputTextComposing
	// InputTextDismissed says that the player put the soft keyboard away.
	InputTextDismissed
)

// TextKind is what a [Text] reports.
type TextKind uint8

// The kinds of text event.
const (
	// TextTyped is finished text. It ends any composition, and replaces the selection. It also replaces Range, which is
	// in bytes from the caret once the selection is gone: {-3, 0} corrects the three bytes before it.
	TextTyped TextKind = iota
	// TextComposing is unfinished text to show at the caret, in place of the last. Range is the bytes of it that the
	// input method has selected.
	TextComposing
	// TextDismissed says that the player put the soft keyboard away, so editing should end.
	TextDismissed
)

// Text is the notification of typing, for whatever sent the last [TextFocus]. It comes before the tick's other input.
type Text struct {
	Kind  TextKind
	Text  string
	Range [2]int
}

// Copy is the notification that puts text on the player's clipboard, such as a code to share. It does not wait.
// A browser allows it only just after a tap or a key, and a replay does nothing.
type Copy struct{ Text string }

// Paste is the notification by which a text field that is being edited asks for the clipboard. In a later tick, up to
// 64 KiB of it come as [TextTyped], unless editing has ended by then.
type Paste struct{}

// TextFocus is the notification by which a text field asks the Director for typing, which brings up the input method
// and the soft keyboard. Send it whenever a part of it changes, and send the zero value when done.
type TextFocus struct {
	// Editing asks for [Text] notifications.
	Editing bool
	// Secret keeps the text, and the keys that type it, out of recordings.
	Secret bool
	// Caret is where an input method should show its choices, in scene coordinates.
	Caret geom.Rect
	// Before and After are the text on either side of the selection, which input methods predict from.
	// For a secret, give a "*" for each letter.
	Before, After string
}
