package tilemap

import (
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/assetfs"
)

// Spawn makes a node of the game's own type for each object of a class, and returns the new nodes in the order of the file.
// Each starts as a zero T, anchored at its middle. It is put on its object by [Object.Place], given to setup, and then
// added to the object's layer, where it is drawn in the object's stead and in its turn.
//
//	coins := tilemap.Spawn(level, "coin", func(c *coin, o *tilemap.Object) { c.value = o.Properties().Int("value") })
//
// An object is spawned once, even across reloads, so a second call makes only what is new.
func Spawn[T any, P interface {
	*T
	scene.Noder
}](m *Map, class string, setup func(node P, o *Object)) []P {
	var nodes []P
	class = assetfs.Composed(class)
	for _, l := range m.ObjectLayers() {
		before := len(nodes)
		for _, o := range l.objects {
			if assetfs.Composed(o.Class()) != class || o.Node() != nil {
				continue
			}
			node := P(new(T))
			n := node.AsNode()
			n.SetAnchor(geom.V(0.5, 0.5))
			n.SetName(o.Name())
			o.Place(node)
			l.remember(o, node)
			if setup != nil {
				setup(node, o)
			}
			if n.Parent() == nil {
				l.AddChild(node)
			}
			nodes = append(nodes, node)
		}
		if len(nodes) > before {
			l.arrange()
		}
	}
	return nodes
}

// spawned is what Spawn has made of a layer's objects.
type spawned struct {
	nodes   map[int]scene.Noder // by Object.key
	objects map[*scene.Node]*Object
}

func (l *ObjectLayer) remember(o *Object, node scene.Noder) {
	if l.spawned.nodes == nil {
		l.spawned = spawned{map[int]scene.Noder{}, map[*scene.Node]*Object{}}
	}
	l.spawned.nodes[o.key], l.spawned.objects[node.AsNode()] = node, o
}

// Node returns what [Spawn] made of the object, or nil. With [Map.ObjectByID] it leads from a switch to its door.
func (o *Object) Node() scene.Noder {
	if o.layer == nil {
		return nil
	}
	return o.layer.spawned.nodes[o.key]
}

// ObjectOf returns the object of this layer that [Spawn] made a node of, or nil.
func (l *ObjectLayer) ObjectOf(node scene.Noder) *Object { return l.spawned.objects[node.AsNode()] }

// arrange puts spawned nodes in Tiled's order. The objects that are left are drawn by nodes of their own from then on,
// so that they can lie between the others, and take part if the game sorts the layer by y.
func (l *ObjectLayer) arrange() {
	others := slices.Collect(l.Children())
	placed := map[*scene.Node]bool{}
	for _, o := range l.inDrawingOrder() {
		node := o.Node()
		switch {
		case node != nil:
			l.remember(o, node) // the object may be from a reload
			o.dropPicture()
		case o.picture != nil:
			node = o.picture
		case o.isDrawn():
			node = l.addPicture(o)
		default:
			continue
		}
		if n := node.AsNode(); n.Parent() == &l.Node {
			n.BringForward()
			placed[n] = true
		}
	}
	for _, other := range others {
		if n := other.AsNode(); !placed[n] && n.Parent() == &l.Node {
			n.BringForward()
		}
	}
	l.batches = nil
	l.Redraw()
}

func (l *ObjectLayer) addPicture(o *Object) *scene.Node {
	foot := o.drawn.At(0.5, 0)
	o.picture = scene.NewNode()
	o.picture.SetPosition(foot)
	o.picture.SetVisible(!o.hidden)
	o.picture.AddPainter(scene.Painter{
		Paint: func(c *render.Canvas) {
			c.Save()
			c.Concat(geom.Translate(foot.Mul(-1)))
			l.paintObject(c, o)
			l.owner.painter.flush(c, l.style)
			c.Restore()
		},
		Bounds: func() geom.Rect { return geom.R(-o.drawn.W/2, 0, o.drawn.W, o.drawn.H) },
	})
	l.AddChild(o.picture)
	return o.picture
}

func (o *Object) dropPicture() {
	if o.picture != nil {
		o.picture.RemoveFromParent()
		o.picture = nil
	}
}
