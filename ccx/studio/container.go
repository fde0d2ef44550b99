package studio

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/format/studiofile"
)

func newContainer(p *part) scene.Noder {
	switch c := &p.Container; {
	case p.Class == studiofile.PageView:
		return newPageView(p)
	case p.Class != studiofile.Panel:
		return newScrollView(p)
	case c.Flow != studiofile.Free:
		box := newBox(c)
		dressPanel(box.AsNode(), p)
		return box
	}
	return scene.NewNode()
}

func newBox(c *studiofile.ContainerOptions) *ui.Box {
	box, align := ui.NewRow(), geom.V(0, c.Gravity)
	if c.Flow == studiofile.Column {
		box.SetColumns(1)
		align = geom.V(c.Gravity, 1)
	}
	box.SetAlign(align)
	box.SetSpacing(max(c.Spacing, 0))
	return box
}

func newPageView(p *part) *ui.PageView {
	view := ui.NewPageView(p.size(), nil, nil)
	view.SetIndicator(false)
	view.SetClipping(p.Container.Clip)
	view.AddLifecycle(scene.Lifecycle{Resize: func() {
		for _, page := range view.Pages() {
			page.AsNode().SetContentSize(view.ContentSize())
		}
	}})
	paintBackground(view.AsNode(), p)
	return view
}

func newScrollView(p *part) *ui.ScrollView {
	c := &p.Container
	var content scene.Noder = scene.NewNode()
	if c.Flow != studiofile.Free {
		content = newBox(c)
	}
	if p.Class == studiofile.ListView {
		numberItems(content.AsNode())
	}
	view := ui.NewScrollView(p.size(), content)
	switch {
	case !c.ScrollX:
		view.SetDirection(ui.Vertical)
	case !c.ScrollY:
		view.SetDirection(ui.Horizontal)
	}
	view.SetBounce(c.Bounce)
	view.SetIndicator(!c.NoBars)
	view.SetHidesBars(!c.BarsStay)
	view.SetClipping(c.Clip)
	// A box has a SetContentSize of its own, for which 0 has a meaning.
	sized := content.(interface{ SetContentSize(geom.Size) })
	fit := func() { sized.SetContentSize(p.innerSize(view.ContentSize())) }
	fit()
	view.AddLifecycle(scene.Lifecycle{Resize: fit})
	paintBackground(view.AsNode(), p)
	return view
}

// numberItems gives each item the z after the last, as Cocos does, unless it comes with one. A box goes by z.
func numberItems(list *scene.Node) {
	next := 0
	list.AddLifecycle(scene.Lifecycle{ChildAdded: func(item scene.Noder) {
		if n := item.AsNode(); n.LocalZ() == 0 {
			n.SetLocalZ(next)
			next++
		}
	}})
}

// innerSize returns the size of what a view scrolls over. A list's box gets a length of 0, which stands for that of its items.
func (p *part) innerSize(view geom.Size) geom.Size {
	switch c := &p.Container; {
	case p.Class != studiofile.ListView:
		return geom.Size{W: max(c.Inner.W, view.W), H: max(c.Inner.H, view.H)}
	case c.Flow == studiofile.Column:
		return geom.Size{W: view.W}
	}
	return geom.Size{H: view.H}
}

func dressPanel(n *scene.Node, p *part) {
	paintBackground(n, p)
	if p.Container.Clip {
		area := contentArea{n}
		n.AddWrapper(func(c *render.Canvas, contents func(*render.Canvas)) { c.Clip(area.Bounds(), contents) })
		n.AddHitClip(area)
	}
}

// contentArea is a node's content rectangle, whatever its size.
type contentArea struct{ node *scene.Node }

func (a contentArea) Bounds() geom.Rect {
	size := a.node.ContentSize()
	return geom.Rect{W: size.W, H: size.H}
}

func (a contentArea) Contains(p geom.Vec2) bool { return a.Bounds().Contains(p) }

// A background is the colour and the image behind a container's children. It is no node, so that those are all the file's.
type background struct {
	contentArea
	part *part
}

func paintBackground(n *scene.Node, p *part) {
	if p.image == nil && (p.Container.Fill == studiofile.NoFill || p.Container.From.A == 0) {
		return
	}
	b := &background{contentArea{n}, p}
	n.AddPainter(scene.Painter{Paint: b.paint, Bounds: b.imageRect, AppendResources: b.appendResources})
}

func (b *background) appendResources(list []pool.Counted) []pool.Counted {
	if b.part.image == nil {
		return list
	}
	return append(list, b.part.image.Texture())
}

// imageRect has an image that is not sliced in the middle, at its own size.
func (b *background) imageRect() geom.Rect {
	r := b.Bounds()
	if b.part.image == nil || b.part.Sliced {
		return r
	}
	size := b.part.image.Size()
	return geom.R((r.W-size.W)/2, (r.H-size.H)/2, size.W, size.H)
}

func (b *background) paint(c *render.Canvas) {
	if b.part.Container.Fill != studiofile.NoFill && !b.Bounds().Empty() {
		b.fill(c)
	}
	switch image, r := b.part.image, b.imageRect(); {
	case image == nil || r.Empty():
	case b.part.Sliced:
		c.DrawNineSlice(image, b.part.skin(image).Center, r, render.Style{})
	case b.part.Container.Clip: // a view clips only what it scrolls
		c.Clip(b.Bounds(), func(c *render.Canvas) { c.DrawFrame(image, geom.Translate(r.Min()), render.Style{}) })
	default:
		c.DrawFrame(image, geom.Translate(r.Min()), render.Style{})
	}
}

// fill runs a gradient from the corner or side that is furthest against its direction to the opposite one.
func (b *background) fill(c *render.Canvas) {
	options := &b.part.Container
	from, to, along := render.ColorOf(&options.From), render.ColorOf(&options.To), options.Along
	if options.Fill == studiofile.SolidFill {
		to = from
	}
	if along == (geom.Vec2{}) {
		along = geom.V(0, -1)
	}
	var corners [4]render.Vertex
	for i, corner := range [4]geom.Vec2{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}} {
		at := b.Bounds().At(corner.X, corner.Y)
		share := float32(0.5 + along.Dot(corner.Sub(geom.V(0.5, 0.5)))/(math.Abs(along.X)+math.Abs(along.Y)))
		corners[i].X, corners[i].Y = float32(at.X), float32(at.Y)
		for channel := range from {
			corners[i].Color[channel] = from[channel] + (to[channel]-from[channel])*share
		}
	}
	c.DrawTriangles(nil, corners[:], []uint32{0, 1, 2, 0, 2, 3}, render.Style{})
}
