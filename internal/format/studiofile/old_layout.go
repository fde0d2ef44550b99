package studiofile

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/jsontree"
)

// The layout types of a 1.x panel, after 0 for none.
const (
	oldColumn = 1 + iota
	oldRow
	oldRelative
)

// arrange turns a parent's layout type and its children's parameters into their rules.
func (r *oldReader) arrange(parent *Node, layoutType int, parameters []jsontree.Value) {
	switch {
	case !parent.Class.IsContainer():
		r.measureFromAnchor(parent)
	case parent.Class == ListView || parent.Class == PageView:
	case layoutType == oldColumn:
		flow(parent, Column, parameters)
	case layoutType == oldRow:
		flow(parent, Row, parameters)
	case layoutType == oldRelative:
		r.relate(parent.Children, parameters)
	}
}

// measureFromAnchor follows the editor, which places the children of a widget from its anchor.
func (r *oldReader) measureFromAnchor(parent *Node) {
	origin := geom.V(parent.Anchor.X*parent.Size.W, parent.Anchor.Y*parent.Size.H)
	for _, child := range parent.Children {
		x, y := &child.Layout.X.Anchor, &child.Layout.Y.Anchor
		if !x.Set {
			*x, *y = units(child.Position.X), units(child.Position.Y)
		}
		x.Share += parent.Anchor.X
		y.Share += parent.Anchor.Y
		child.Position = child.Position.Add(origin)
		r.origins[child.ActionTag] = origin
	}
}

func marginsOf(parameter jsontree.Value) Margins {
	side := func(key string) float64 { return parameter.Get(key).Number(0) }
	return Margins{side("marginLeft"), side("marginRight"), side("marginTop"), side("marginDown")}
}

// flow follows Cocos, where the left margin in a column and the top margin in a row move a child whatever its gravity.
func flow(parent *Node, direction Flow, parameters []jsontree.Value) {
	const right, bottom, middle, centre = 3, 4, 5, 6
	parent.Container.Flow = direction
	for i, child := range parent.Children {
		l, m, gravity := &child.Layout, marginsOf(parameters[i]), parameters[i].Get("gravity").Int(0)
		l.X.Anchor, l.Y.Anchor = Length{}, Length{}
		if direction == Column {
			m.Right, l.Gravity = -m.Left, map[int]float64{right: 1, centre: 0.5}[gravity]
		} else {
			m.Bottom, l.Gravity = -m.Top, 1-map[int]float64{bottom: 1, middle: 0.5}[gravity]
		}
		l.Margins = m
	}
}

// A side is where a node lies along one axis of its parent or of a sibling.
type side int

const (
	atStart side = iota // left or bottom
	atMiddle
	atEnd
	before
	after
)

func (s side) place(a *Axis, startMargin, endMargin float64) {
	*a = Axis{Size: a.Size}
	switch s {
	case atStart:
		a.Start = units(startMargin)
	case atMiddle:
		a.Middle = share(0.5)
	case atEnd:
		a.End = units(endMargin)
	case before:
		a.End = Length{Set: true, Share: 1, Units: endMargin}
	case after:
		a.Start = Length{Set: true, Share: 1, Units: startMargin}
	}
}

// firstBeside is the first of the alignments that refer to a sibling.
const firstBeside = 10

// alignments lists the sides, in x and y, of Cocos's RelativeAlign.
func alignments() [][2]side {
	return [][2]side{
		{atStart, atEnd}, // none
		{atStart, atEnd}, {atMiddle, atEnd}, {atEnd, atEnd},
		{atStart, atMiddle}, {atMiddle, atMiddle}, {atEnd, atMiddle},
		{atStart, atStart}, {atMiddle, atStart}, {atEnd, atStart},
		{atStart, after}, {atMiddle, after}, {atEnd, after},
		{before, atEnd}, {before, atMiddle}, {before, atStart},
		{after, atEnd}, {after, atMiddle}, {after, atStart},
		{atStart, before}, {atMiddle, before}, {atEnd, before},
	}
}

func (r *oldReader) relate(children []*Node, parameters []jsontree.Value) {
	named, sides := map[string]*Node{}, alignments()
	for i, child := range children {
		if name := parameters[i].Get("relativeName").Text(); name != "" && named[name] == nil {
			named[name] = child
		}
	}
	for i, child := range children {
		parameter := parameters[i]
		align, to := parameter.Get("align").Int(0), parameter.Get("relativeToName").Text()
		switch {
		case !parameter.Exists():
			continue
		case align < 0 || align >= len(sides):
			r.ignore("alignment %d of %.60q", align, child.Name)
			continue
		case align >= firstBeside && named[to] == nil:
			r.ignore("the place of %.60q beside %.60q, which is not its sibling", child.Name, to)
			continue
		case align >= firstBeside:
			child.Layout.Beside = named[to]
		}
		m := marginsOf(parameter)
		sides[align][0].place(&child.Layout.X, m.Left, m.Right)
		sides[align][1].place(&child.Layout.Y, m.Bottom, m.Top)
	}
	r.breakCircles(children)
}

// breakCircles leaves a node where the editor had it if it is, by way of others, placed beside itself.
func (r *oldReader) breakCircles(children []*Node) {
	reachedFrom := map[*Node]*Node{}
	for _, start := range children {
		n := start
		for ; n != nil && reachedFrom[n] == nil; n = n.Layout.Beside {
			reachedFrom[n] = start
		}
		if n != nil && reachedFrom[n] == start {
			r.ignore("the place of %.60q, which depends on itself", n.Name)
			n.Layout = Layout{X: Axis{Size: n.Layout.X.Size}, Y: Axis{Size: n.Layout.Y.Size}}
		}
	}
}
