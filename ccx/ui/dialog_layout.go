package ui

import (
	"cmp"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// The widths at which a dialog's text wraps: by preference, and when it is too high for that.
const captionEms, wideCaptionEms = 20, 34

// largestPixelFont is the size up to which a font is taken for pixel art in any game.
const largestPixelFont = 10

// pane is a part of a dialog: a column that is as good as a plain box until it has to scroll.
type pane struct {
	ScrollView
	column *Box
}

func newPane() *pane {
	p := &pane{column: NewColumn()}
	p.isPane = true
	p.show(geom.Size{W: 1, H: 1}, p.column)
	return p
}

func (p *pane) need() geom.Size { return p.column.natural }

func (p *pane) resize(width, height float64) {
	p.column.stretch = width
	p.column.fit()
	p.SetVisible(len(p.column.cells) > 0)
	p.SetContentSize(geom.Size{W: max(width, 1), H: max(height, 1)})
	p.watch()
}

// dialogNeeds is all that a dialog's layout depends on and is not told of.
type dialogNeeds struct {
	room, body, foot, buttons geom.Size
	cells                     [2]int
}

func (d *Dialog) needs() dialogNeeds {
	cells := [2]int{len(d.body.column.cells), len(d.foot.column.cells)}
	return dialogNeeds{d.room(), d.body.need(), d.foot.need(), d.buttons.natural, cells}
}

// room returns the size of the safe area in the dialog's own units.
func (d *Dialog) room() geom.Size {
	if d.shared == nil {
		return geom.Size{W: math.MaxInt32, H: math.MaxInt32}
	}
	// Text must not flow anew while the dialog, or a layer that it is on, pops in or out.
	if canBeMeasured(&d.Node) {
		d.restingScale = geom.V(d.Scale())
	}
	scale := d.restingScale
	for n := d.Parent(); n != nil; n = n.Parent() {
		x, y := n.Scale()
		if !canBeMeasured(n) {
			x, y = max(math.Abs(x), 1), max(math.Abs(y), 1)
		}
		scale = geom.V(scale.X*x, scale.Y*y)
	}
	safe := d.Stage().SafeRect()
	return geom.Size{W: evenBelow(safe.W / math.Abs(scale.X)), H: evenBelow(safe.H / math.Abs(scale.Y))}
}

func evenBelow(length float64) float64 { return max(2, 2*math.Floor(length/2+1e-9)) }

// layOut fits the parts to the room: text wraps, buttons take more rows, and what is still too large scrolls.
func (d *Dialog) layOut() geom.Size {
	d.most = d.room()
	d.compact = d.most.W < d.em(14) || d.most.H < d.em(11)
	gap, padding := d.units(d.spacing), d.units(d.padding)
	outer := geom.Size{W: min(cmp.Or(d.chosen.W, d.most.W), d.most.W), H: min(cmp.Or(d.chosen.H, d.most.H), d.most.H)}
	inner := geom.Size{W: evenBelow(outer.W - 2*padding), H: evenBelow(outer.H - 2*padding)}
	// What fits may reach the edges of the screen. What has to be made to fit leaves a margin.
	margin := d.units(length{ems: 0.8})
	narrowed := evenBelow(inner.W - margin)

	for _, p := range [2]*pane{d.body, d.foot} {
		p.column.spacing, p.column.align, p.column.stretches = length{units: gap}, d.align, d.stretches
	}
	d.arrangeButtons(inner, narrowed)
	widest := min(d.em(captionEms), narrowed)
	d.wrapCaptions(widest, 0)
	if len(d.body.column.cells) > 0 && len(d.foot.column.cells) > 0 {
		inner.H -= gap
	}
	if d.body.need().H+d.foot.need().H > inner.H {
		widest = min(d.em(wideCaptionEms), narrowed)
		d.wrapCaptions(widest, 0)
	}

	width := max(d.body.need().W, d.foot.need().W)
	if width > inner.W {
		width = narrowed
	} else if d.stretches && d.chosen.W > 0 {
		width = inner.W
	}
	if d.body.need().W > width {
		// Beside content that scrolls sideways, the text stays in the part that shows first.
		d.body.column.align.X, d.body.column.stretches = 0, false
		d.wrapCaptions(widest, width)
	}
	body, foot := d.body.need().H, d.foot.need().H
	if body+foot > inner.H {
		body, foot = d.shareHeight(inner.H-margin, body, foot)
	}
	d.body.resize(width, body)
	d.foot.resize(width, foot)
	d.laidOutFor = d.needs()
	return d.arrange()
}

// wrapCaptions wraps the title and the message, and gives them a width unless that is 0.
func (d *Dialog) wrapCaptions(widest, width float64) {
	// Any other size would blur or distort the letters of a pixel font.
	keepsFontSize := d.theme.Font.Size() <= largestPixelFont || d.isPixelArt()
	for _, c := range d.captions {
		c.widest, c.keepsFontSize = widest, keepsFontSize
		c.SetContentSize(geom.Size{W: width})
	}
	d.body.column.fit()
}

// arrangeButtons puts as many buttons in a row as fit. A button that is too wide by itself wraps its text to narrowed.
func (d *Dialog) arrangeButtons(inner geom.Size, narrowed float64) {
	for child := range d.buttons.Children() {
		if b, ok := child.(*Button); ok {
			b.wrapAt(0)
			if b.natural.W > inner.W {
				b.wrapAt(narrowed)
			}
		}
	}
	count := d.buttons.NumChildren()
	setColumns := func(columns int) {
		d.buttons.stretches = columns < count
		d.buttons.SetColumns(columns)
	}
	setColumns(max(count, 1))
	for d.buttons.columns > 1 && d.buttons.natural.W > inner.W {
		setColumns(d.buttons.columns - 1)
	}
	// Three choices read better one above another than as two and one.
	if count == 3 && d.buttons.columns == 2 {
		setColumns(1)
		if d.buttons.natural.H > inner.H/2 {
			setColumns(2)
		}
	}
	d.foot.column.fit()
}

// shareHeight divides a height that is too small for both panes. The foot scrolls only if it would leave the body no room to be read.
func (d *Dialog) shareHeight(height, body, foot float64) (float64, float64) {
	if foot <= height-min(body, d.em(4), height/3) {
		return evenBelow(height - foot), foot
	}
	if body > height/2 {
		body = evenBelow(height / 2)
	}
	return body, evenBelow(height - body)
}

type caption struct {
	Widget
	text          render.Text
	widest        float64
	keepsFontSize bool
}

// Text lets a test find the caption.
func (c *caption) Text() string { return c.text.String() }

// newCaption returns centred text in the theme's font, times scale.
func newCaption(text string, scale float64) *caption {
	w := new(caption)
	w.text.SetString(text)
	w.init(kind{
		paint: func(c *render.Canvas, r geom.Rect) { drawText(c, &w.text, r, geom.V(0.5, 0.5)) },
		measure: func() geom.Size {
			w.style(&w.text)
			if !w.keepsFontSize {
				w.text.SetFont(w.theme.Font.WithSize(w.theme.Font.Size() * scale))
			}
			return wrapCentred(&w.text, w.widest)
		},
	})
	return w
}
