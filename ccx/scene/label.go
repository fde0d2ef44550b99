package scene

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Label is a node that shows text, centred on its position. Its content size follows the text.
// The zero value is ready to use, with the default font at size 24.
type Label struct {
	Node
	text    render.Text
	blend   render.Blend
	typing  schedule.Handle
	typed   func() // the done of Typewrite
	isLabel bool
}

// NewLabel returns a label that shows text in font. A nil font is the default one.
func NewLabel(text string, font *render.Font) *Label {
	l := new(Label)
	l.outer = l
	l.text.SetString(text)
	l.SetFont(font)
	return l
}

// AsNode returns the embedded Node.
func (l *Label) AsNode() *Node {
	if !l.isLabel {
		l.isLabel = true
		l.centreByDefault().AddPainter(Painter{
			Text:            func() (*render.Lettering, render.Blend) { return l.text.Lettering(), l.blend },
			AppendResources: l.text.AppendResources,
		})
		l.AddLifecycle(Lifecycle{Enter: l.followStage, Reload: l.followStage})
	}
	return &l.Node
}

func (l *Label) followStage() {
	l.text.SetContext(l.stage.textContext)
	l.fit()
}

func (l *Label) fit() {
	n := l.AsNode()
	n.SetContentSize(l.text.Size())
	n.Redraw()
}

// Anchor returns the anchor, which in a label starts at the centre.
func (l *Label) Anchor() geom.Vec2 { return l.AsNode().anchor }

// Text returns the text as it is shown, with its messages translated.
func (l *Label) Text() string { return l.text.String() }

// SetText sets the text. It makes no garbage once its words and digits have been seen, so it may be called on every tick.
func (l *Label) SetText(text string) {
	if l.text.SetString(text) {
		l.fit()
	}
}

// Spans returns a copy of the spans, if the text was last set by SetSpans.
func (l *Label) Spans() []render.Span { return l.text.Spans() }

// SetSpans sets the text to the spans joined, each with its own look, or as a picture or a link.
func (l *Label) SetSpans(spans ...render.Span) {
	l.text.SetSpans(spans...)
	l.fit()
}

// Markup returns what SetMarkup was given, if the text was last set by that.
func (l *Label) Markup() string { return l.text.Markup() }

// SetMarkup sets the text to spans written in the tags of Cocos's RichText, as [render.Text.SetMarkup] does.
func (l *Label) SetMarkup(assets render.MarkupAssets, text string) error {
	changed, err := l.text.SetMarkup(assets, text)
	if changed {
		l.fit()
	}
	return err
}

// Font returns the font.
func (l *Label) Font() *render.Font { return l.text.Font() }

// SetFont sets the font, which the label retains from entering until cleanup.
func (l *Label) SetFont(font *render.Font) {
	l.text.SetFont(font)
	l.fit()
}

// Style returns the style.
func (l *Label) Style() render.TextStyle { return l.text.Style() }

// SetStyle sets the box, alignment, spacing, colour, outline and shadow. The node's own colour multiplies them all.
func (l *Label) SetStyle(style render.TextStyle) {
	l.text.SetStyle(style)
	l.fit()
}

// Blend returns how the label combines with what is under it.
func (l *Label) Blend() render.Blend { return l.blend }

// SetBlend sets how the label combines with what is under it.
func (l *Label) SetBlend(blend render.Blend) { l.blend = blend; l.Redraw() }

// Letters returns the number of letters as a reader counts them: an accented letter, a flag and a newline are one each.
func (l *Label) Letters() int { return l.text.Letters() }

// LetterBounds returns the place of letter i in the label's coordinates.
func (l *Label) LetterBounds(i int) geom.Rect { return l.text.LetterBounds(i) }

// Lines returns the lines from the top, after wrapping.
func (l *Label) Lines() []render.Line { return l.text.Lines() }

// OnLink calls f when a span that has a link is tapped. It panics on nil.
func (l *Label) OnLink(f func(link string)) schedule.Handle {
	l.checkGiven("function", f != nil)
	return l.OnTap(func(t event.Touch) {
		if link := l.text.LinkAt(l.ConvertToNodeSpace(t.Position)); link != "" {
			f(link)
		}
	})
}

// Revealed returns the number of letters that show.
func (l *Label) Revealed() int { return l.text.Revealed() }

// Reveal shows only the first n letters, where they stand in the whole text, and stops [Label.Typewrite].
// A negative n shows all. Showing all skips the typing, and so calls its done.
func (l *Label) Reveal(n int) {
	done, wasTyping := l.typed, l.typing.Active()
	l.typing.Cancel()
	l.typed = nil
	l.text.Reveal(n)
	l.Redraw()
	if wasTyping && (n < 0 || n >= l.Letters()) {
		call(done)
	}
}

// Typewrite hides the text, reveals it letter by letter, and then calls done if that is not nil.
// Cancelling the handle, or typing anew, leaves done uncalled. It panics unless the rate is above 0.
func (l *Label) Typewrite(lettersPerSecond float64, done func()) schedule.Handle {
	if !(lettersPerSecond > 0) {
		panic(fmt.Sprintf("scene: Typewrite at %v letters a second; the rate must be above 0", lettersPerSecond))
	}
	l.typing.Cancel()
	l.Reveal(0)
	l.typed = done
	due := 1e-9 // so that rounding never makes a letter a tick late
	l.typing = l.ScheduleUpdate(0, func(dt float64) {
		due += dt * lettersPerSecond
		if due >= float64(l.Letters()) {
			l.Reveal(-1)
		} else if int(due) != l.Revealed() {
			l.text.Reveal(int(due))
			l.Redraw()
		}
	})
	return l.typing
}
