package tilemap

import (
	"image/color"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/format/tiled"
)

type reloaded struct{}

// follow brings the nodes up to date with the cached file.
func (m *Map) follow() {
	if m.doc != m.cached.current {
		m.build()
		event.Send(&m.reloads, reloaded{})
	}
}

// A layerKey finds a layer again in a changed file. Files from before Tiled 1.2 have no ids.
type layerKey struct {
	kind tiled.LayerKind
	id   int
	name string
}

func keyOf(l *tiled.Layer) layerKey {
	if l.ID != 0 {
		return layerKey{kind: l.Kind, id: l.ID}
	}
	return layerKey{kind: l.Kind, name: l.Name}
}

// build makes the layers. Those that exist already are kept, with whatever the game has added to them.
func (m *Map) build() {
	first := m.doc == nil
	m.doc = m.cached.current
	if first {
		m.AddPainter(scene.Painter{AppendResources: m.appendTextures})
	}
	m.SetContentSize(m.doc.size)

	old, spare := m.layers, map[layerKey][]*Layer{}
	for _, l := range old {
		spare[keyOf(l.source)] = append(spare[keyOf(l.source)], l)
	}
	m.layers, m.objects = nil, nil
	m.buildLayers(m.doc.Layers, nil, spare)
	for _, l := range old {
		if l.doc != m.doc {
			l.RemoveFromParent()
		}
	}
	m.Redraw()
}

func (m *Map) appendTextures(list []pool.Counted) []pool.Counted {
	for _, t := range m.doc.textures {
		list = append(list, t)
	}
	return list
}

func (m *Map) buildLayers(sources []*tiled.Layer, group *Layer, spare map[layerKey][]*Layer) {
	parent := &m.Node
	if group != nil {
		parent = &group.Node
	}
	for z, source := range sources {
		var l *Layer
		key := keyOf(source)
		if same := spare[key]; len(same) > 0 {
			l, spare[key] = same[0], same[1:]
		} else {
			l = m.newLayer(source.Kind)
		}
		// A layer that the game removed or moved stays where the game put it, unless the file moves it too.
		moved := l.source == nil || l.group != group
		l.adopt(source, group, z)
		if moved {
			l.Detach()
			parent.AddChild(l.self)
		}
		m.layers = append(m.layers, l)
		m.buildLayers(source.Layers, l, spare)
	}
}

func (m *Map) newLayer(kind tiled.LayerKind) *Layer {
	var l *Layer
	switch kind {
	case tiled.TileLayer:
		tiles := new(TileLayer)
		l, tiles.self, tiles.reset = &tiles.Layer, tiles, tiles.resetCells
		l.AddPainter(scene.Painter{Paint: tiles.paint})
	case tiled.ObjectLayer:
		objects := new(ObjectLayer)
		l, objects.self, objects.reset = &objects.Layer, objects, objects.resetObjects
		l.AddPainter(scene.Painter{Paint: objects.paint})
		l.AddLifecycle(scene.Lifecycle{Enter: objects.followFonts, Reload: objects.followFonts})
	default:
		l = new(Layer)
		l.self, l.reset = l, func() {}
		if kind == tiled.ImageLayer {
			l.AddPainter(scene.Painter{Paint: l.paintImage})
		}
	}
	l.owner = m
	return l
}

// looks are the properties of a node that a layer takes from its file.
type looks struct {
	position geom.Vec2
	opacity  float64
	tint     color.NRGBA
	visible  bool
	z        int
}

// adopt takes the layer's description from a file. Of its looks it sets only those that the file has changed,
// so that a reload leaves the game's own settings alone.
func (l *Layer) adopt(source *tiled.Layer, group *Layer, z int) {
	first, old, doc := l.source == nil, l.fromFile, l.owner.doc
	now := looks{geom.V(source.Offset.X, -source.Offset.Y).Mul(doc.unit), source.Opacity * float64(source.Tint.A) / 255, source.Tint, source.Visible, z}
	now.tint.A = 255
	l.doc, l.source, l.group, l.fromFile = doc, source, group, now
	l.SetName(source.Name)
	l.SetContentSize(doc.size)
	if first || now.position != old.position {
		l.SetPosition(now.position)
	}
	if first || now.opacity != old.opacity {
		l.SetOpacity(now.opacity)
	}
	if first || now.tint != old.tint {
		l.SetColor(now.tint)
	}
	if first || now.visible != old.visible {
		l.SetVisible(now.visible)
	}
	if first || now.z != old.z {
		l.SetLocalZ(now.z)
	}
	l.style.Blend, _ = blendOf(source.Blend)
	l.parallax = source.Parallax
	if group != nil {
		l.parallax = geom.V(l.parallax.X*group.parallax.X, l.parallax.Y*group.parallax.Y)
	}
	l.scrolling.Cancel()
	if source.Kind != tiled.GroupLayer && l.parallax != geom.V(1, 1) {
		l.scrolling = l.AddWrapper(l.scroll)
	}
	l.reset()
}
