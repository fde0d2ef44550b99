package gallery

import (
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// cardGrid covers an area with cards, row by row from the top.
type cardGrid struct {
	parent        *scene.Node
	area          geom.Rect
	columns, rows int
}

// add returns the card at an index. Its title stands at the bottom.
func (g cardGrid) add(index int, title string) *scene.ColorRect {
	w, h := g.area.W/float64(g.columns), g.area.H/float64(g.rows)
	card := scene.NewColorRect(geom.Size{W: w - 4, H: h - 4}, color.RGBA{44, 50, 80, 255})
	card.SetCascadeColor(false)
	card.SetName(title)
	card.SetPosition(geom.V(g.area.X+(float64(index%g.columns)+0.5)*w, g.area.Y+g.area.H-(float64(index/g.columns)+0.5)*h))
	card.AddChild(caption(title, 10, geom.V(w/2-2, 8)))
	g.parent.AddChild(card)
	return card
}

func wholePage() geom.Rect { return geom.R(0, 0, pageSize.W, pageSize.H).Inset(2) }

// aboveTitle is the middle of the room that a card's title leaves.
func aboveTitle(card *scene.ColorRect) geom.Vec2 {
	return geom.V(card.ContentSize().W/2, card.ContentSize().H/2+7)
}

// exhibits fills a grid of four by two.
type exhibits struct {
	root  *scene.Node
	count int
}

// add puts nodes, built about (0, 0), in the next cell.
func (e *exhibits) add(title string, nodes ...scene.Noder) {
	middle := geom.V(80+160*float64(e.count%4), 250-160*float64(e.count/4))
	e.count++
	cell := scene.NewNode()
	cell.SetPosition(middle)
	cell.AddChild(nodes...)
	e.root.AddChild(cell, caption(title, 12, middle.Sub(geom.V(0, 76))))
}
