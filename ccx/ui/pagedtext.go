package ui

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

const (
	usualTypingSpeed = 40 // letters a second
	usualPageLines   = 3
	usualPageEms     = 22
)

// PagedText is a panel that types a long text, such as a character's speech, one page at a time.
// A tap on it, Enter, Space or the bottom face button calls [PagedText.Advance]. Add it to open it. After the last page it
// removes itself, and can be opened again. It ignores the pause of a tree that it is in.
//
// A form feed, "\f", starts a new page. When the language, the theme or the size changes, the text is paged anew
// and goes on from the same place.
type PagedText struct {
	Widget
	title             // of the page on show
	whole render.Text // never arranged
	done  func()
	speed float64

	pages    []textPage
	page     int
	bookmark textPlace // where the last turn of a page led
	typed    float64   // the share of the page that shows
}

// NewPagedText returns a panel of that size. A side of 0 follows the font, which gives three lines. done is called once the
// panel has closed itself, whether the text was read or skipped. Under a theme whose Panel is the zero Skin, it has no margins.
func NewPagedText(size geom.Size, text string, done func()) *PagedText {
	p := &PagedText{done: done, speed: usualTypingSpeed}
	p.whole.SetSpans(render.Span{Text: text})
	p.attach(&p.Widget, "")
	p.init(kind{
		measure: p.measurePages, paint: p.paintPage, step: p.typeOn, resources: p.whole.AppendResources,
		press: p.pressKey, holdsFocus: true, hasNoRing: true,
		watch: func() {}, // a holder of the focus is looked for among the watchers
	})
	p.SetContentSize(size)
	p.SetIgnoreTreePause(true)
	p.onClick(p.confirm)
	p.AddLifecycle(scene.Lifecycle{Enter: func() { p.wantsFocus = true }, Cleanup: p.rewind})
	return p
}

// Text returns the page on show, whether or not it has been typed.
func (p *PagedText) Text() string { return p.text.String() }

// SetText starts again with another text.
func (p *PagedText) SetText(text string) { p.SetSpans(render.Span{Text: text}) }

// Spans returns a copy of the whole text, as it was given.
func (p *PagedText) Spans() []render.Span { return p.whole.Spans() }

// SetSpans starts again with the spans joined.
func (p *PagedText) SetSpans(spans ...render.Span) {
	p.whole.SetSpans(spans...)
	p.rewind()
}

// Markup returns what SetMarkup was given, if the text was last set by that.
func (p *PagedText) Markup() string { return p.whole.Markup() }

// SetMarkup starts again with spans written in the tags of Cocos's RichText, as [render.Text.SetMarkup] takes them.
func (p *PagedText) SetMarkup(assets render.MarkupAssets, text string) error {
	_, err := p.whole.SetMarkup(assets, text)
	if err == nil {
		p.rewind()
	}
	return err
}

// Speed returns the letters typed in a second.
func (p *PagedText) Speed() float64 { return p.speed }

// SetSpeed sets the letters typed in a second, at first 40. With 0, pages show at once. It panics if negative or not finite.
func (p *PagedText) SetSpeed(lettersPerSecond float64) {
	mustBeNonNegative("typing at %v letters a second", lettersPerSecond)
	p.speed = lettersPerSecond
	p.reveal(p.typed)
}

// Page returns the index of the page on show.
func (p *PagedText) Page() int { return p.page }

// NumPages returns the number of pages, which is at least 1.
func (p *PagedText) NumPages() int { return len(p.pages) }

// Typing reports whether some of the page has yet to show.
func (p *PagedText) Typing() bool { return p.typed < 1 }

// Advance shows the rest of the page if that is still being typed. Otherwise it turns the page, or closes after the last.
func (p *PagedText) Advance() {
	switch {
	case p.Parent() == nil:
	case p.Typing():
		p.reveal(1)
	case p.page+1 < len(p.pages):
		p.bookmark, p.typed = p.pages[p.page+1].start, 0
		p.show(p.page + 1)
	default:
		p.Skip()
	}
}

// Skip closes the panel at once and calls done, unless it is closed already.
func (p *PagedText) Skip() {
	if p.Parent() == nil {
		return
	}
	p.RemoveFromParent()
	if p.done != nil {
		p.done()
	}
}

func (p *PagedText) confirm() {
	p.announce()
	p.Advance()
}

// pressKey keeps the arrows and Tab too, or the focus would wander off unseen.
func (p *PagedText) pressKey(key ebiten.Key) bool {
	if isConfirm(key) {
		p.confirm()
	}
	return isConfirm(key) || key == ebiten.KeyTab || arrow(key) != geom.Vec2{}
}

func (p *PagedText) rewind() {
	p.bookmark, p.typed = textPlace{}, 0
	p.fit()
}

func (p *PagedText) margin() geom.Vec2 {
	if !p.theme.Panel.draws() {
		return geom.Vec2{}
	}
	return geom.V(p.em(1), p.em(0.7))
}

// room returns where the text goes in a panel of that size.
func (p *PagedText) room(size geom.Size) geom.Rect {
	margin := p.margin()
	return geom.R(margin.X, margin.Y, max(1, size.W-2*margin.X), max(1, size.H-2*margin.Y))
}

func (p *PagedText) measurePages() geom.Size {
	lines := usualPageLines*p.Font().LineHeight() + (usualPageLines-1)*p.ownStyle.LineSpacing
	natural := geom.Size{W: p.em(usualPageEms) + 2*p.margin().X, H: max(lines, 1) + 2*p.margin().Y}
	room := p.room(p.sizeFor(natural))

	p.restyle()
	style := p.text.Style()
	style.Box, style.Shrink = geom.Size{W: room.W}, false
	p.text.SetStyle(style)
	p.whole.SetContext(p.context)
	p.whole.SetFont(p.Font())
	p.pages = paginate(&p.text, p.whole.Spans(), room.H)
	page := 0
	for page+1 < len(p.pages) && p.pages[page+1].start.compare(p.bookmark) <= 0 {
		page++
	}
	p.show(page)
	return natural
}

func (p *PagedText) show(page int) {
	p.page = page
	p.text.SetSpans(p.pages[page].spans...)
	p.reveal(p.typed)
	p.wake()
}

func (p *PagedText) reveal(typed float64) {
	letters := p.text.Letters()
	if p.speed == 0 || letters == 0 {
		typed = 1
	}
	// The small excess is so that rounding never makes a letter a tick late.
	shown := min(int(typed*float64(letters)+1e-6), letters)
	if shown == letters {
		typed = 1
	}
	if shown != p.text.Revealed() || typed == 1 {
		p.Redraw()
	}
	p.typed = typed
	p.text.Reveal(shown)
}

func (p *PagedText) typeOn(dt float64) bool {
	if p.Typing() && !p.Paused() && shown(&p.Node) {
		p.reveal(p.typed + dt*p.speed/float64(p.text.Letters()))
	}
	return p.Typing()
}

func (p *PagedText) paintPage(c *render.Canvas, r geom.Rect) {
	p.theme.Panel.draw(c, r)
	drawText(c, &p.text, p.room(r.Size()), geom.V(0, 1-float64(p.ownStyle.VAlign)/2))
	if !p.Typing() {
		p.paintArrow(c, geom.V(r.W-cmp.Or(p.margin().X, p.em(1))/2-p.em(0.15), p.em(0.4)))
	}
}

// paintArrow draws the sign that the panel waits for the player, from its tip upwards.
func (p *PagedText) paintArrow(c *render.Canvas, tip geom.Vec2) {
	height := p.em(0.3)
	if c.PixelPerfect() {
		for row := 0.0; row < height; row++ {
			c.FillRect(snapped(c, geom.R(tip.X-row-1, tip.Y+row, 2*row+2, 1)), p.theme.Hint)
		}
		return
	}
	var vertices [3]render.Vertex
	for i, corner := range [3]geom.Vec2{tip, tip.Add(geom.V(height, height)), tip.Add(geom.V(-height, height))} {
		vertices[i] = render.Vertex{X: float32(corner.X), Y: float32(corner.Y), Color: colorOf(p.theme.Hint)}
	}
	c.DrawTriangles(nil, vertices[:], []uint32{0, 1, 2}, render.Style{})
}
