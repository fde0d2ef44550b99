package builder

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/format/ccbfile"
)

// A placement is the component of a node whose position depends on the size of its container.
type placement struct {
	unit      int
	at        geom.Vec2 // in that unit
	container geom.Size
}

func isRelativePosition(unit int) bool {
	return unit != ccbfile.FromBottomLeft && unit != ccbfile.ScaledPosition
}

func (p *placement) position() geom.Vec2 {
	at, in := p.at, p.container
	switch p.unit {
	case ccbfile.FromTopLeft:
		return geom.V(at.X, in.H-at.Y)
	case ccbfile.FromTopRight:
		return geom.V(in.W-at.X, in.H-at.Y)
	case ccbfile.FromBottomRight:
		return geom.V(in.W-at.X, at.Y)
	case ccbfile.PercentPosition:
		return geom.V(in.W*at.X/100, in.H*at.Y/100)
	}
	return at
}

// scaledPosition applies the resolution scale, if the unit asks for that.
func (c *compiler) scaledPosition(at geom.Vec2, unit int) geom.Vec2 {
	if unit == ccbfile.ScaledPosition {
		return at.Mul(c.scale)
	}
	return at
}

func (r *reader) readPosition() {
	v, _ := r.value("position", ccbfile.Position)
	at := r.compiler.scaledPosition(pairOf(v), v.Unit)
	r.part.relative = r.part.relative || isRelativePosition(v.Unit) || r.part.isReplaced() && r.part.sub.root.relative
	r.step(func(o *object) { o.place(v.Unit, at) })
}

func (o *object) place(unit int, at geom.Vec2) {
	placed := placement{unit, at, o.container}
	o.node.AsNode().SetPosition(placed.position())
	if p := scene.Component[placement](o.node); p != nil {
		*p = placed
	} else if isRelativePosition(unit) {
		scene.SetComponent(o.node, &placement{unit, at, o.container})
	}
}

// readSize reads a size, which set gives to the node now and whenever its container changes.
func (r *reader) readSize(name string, otherwise ccbfile.Value, set func(*object, geom.Size)) {
	v, ok := r.value(name, ccbfile.Size)
	if !ok {
		v = otherwise
	}
	scale := r.compiler.scale
	fit := func(o *object) {
		size := sizeIn(o.container, v, scale)
		set(o, geom.Size{W: max(size.W, 0), H: max(size.H, 0)})
		o.fitted = o.node.AsNode().ContentSize()
	}
	if v.Unit != ccbfile.AbsoluteSize && v.Unit != ccbfile.ScaledSize {
		r.part.relative, r.part.fit = true, fit
	}
	r.step(fit)
}

// largestSide keeps percentages of percentages finite.
const largestSide = 1e30

func sizeIn(container geom.Size, v ccbfile.Value, scale float64) geom.Size {
	w, h := v.Numbers[0], v.Numbers[1]
	switch v.Unit {
	case ccbfile.PercentSize:
		w, h = container.W*w/100, container.H*h/100
	case ccbfile.InsetSize:
		w, h = container.W-w, container.H-h
	case ccbfile.PercentWidth:
		w = container.W * w / 100
	case ccbfile.PercentHeight:
		h = container.H * h / 100
	case ccbfile.ScaledSize:
		w, h = w*scale, h*scale
	}
	return geom.Size{W: min(w, largestSide), H: min(h, largestSide)}
}

// layOut follows a new size of the container. A node that the game has moved keeps its distance from its place,
// and one that the game has resized keeps its size.
func (o *object) layOut(container geom.Size) {
	if container == o.container {
		return
	}
	o.container = container
	n := o.node.AsNode()
	if o.part.fit != nil && (o.part.class.sizesItself || n.ContentSize() == o.fitted) {
		o.part.fit(o)
	}
	if o.inner != nil {
		o.inner.layOut(container)
	}
	if p := scene.Component[placement](o.node); p != nil {
		moved := n.Position().Sub(p.position())
		p.container = container
		n.SetPosition(p.position().Add(moved))
	}
}

// leadChildren lays the children out whenever the node's size changes.
func (o *object) leadChildren() {
	n := o.node.AsNode()
	o.leads = true
	n.AddLifecycle(scene.Lifecycle{Resize: func() {
		for _, child := range o.children {
			if child != nil && child.part.relative && child.node.AsNode().Parent() == o.parentOfChildren() {
				child.layOut(n.ContentSize())
			}
		}
	}})
}

// followParent keeps the root laid out for the node that it is in.
func (t *tree) followParent() {
	n := t.root.node.AsNode()
	var watch schedule.Handle
	busy := false // a parent may take its size from the root in turn
	follow := func() {
		if busy {
			return
		}
		busy = true
		defer func() { busy = false }()
		t.root.layOut(t.container())
	}
	t.follows = true
	n.AddLifecycle(scene.Lifecycle{
		Setup: func() { n.OnLayout(func(_, _ geom.Rect) { follow() }) },
		Enter: func() {
			if parent := n.Parent(); parent != nil {
				watch = parent.AddLifecycle(scene.Lifecycle{Resize: follow})
			}
			follow()
		},
		Exit: func() { watch.Cancel() },
	})
}

func (t *tree) container() geom.Size {
	if t.root != nil {
		if parent := t.root.node.AsNode().Parent(); parent != nil && parent.ContentSize() != (geom.Size{}) {
			return parent.ContentSize()
		}
	}
	return t.lib.DesignSize()
}
