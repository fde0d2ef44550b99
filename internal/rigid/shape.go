package rigid

import "slices"

// Material is what a shape is made of.
type Material struct{ Density, Restitution, Friction float64 }

// Filter decides which shapes meet. Shapes of one positive group always do and of one negative group never;
// others do if each one's mask has a bit of the other's category.
type Filter struct {
	Category, Mask uint32
	Group          int
	Sensor         bool // reports contacts and pushes nothing
}

func (f Filter) meets(g Filter) bool {
	if f.Group != 0 && f.Group == g.Group {
		return f.Group > 0
	}
	return f.Category&g.Mask != 0 && g.Category&f.Mask != 0
}

// Shape is a hull fixed to a body.
type Shape struct {
	// Owner is the caller's, to find its own object from a contact or a query.
	Owner any

	body     *Body
	hull     Hull
	material Material
	filter   Filter
	size     float64 // a typical length, from which every tolerance is taken
	reach    float64 // how far from the centre of mass turning can move the outline
	swept    box     // covers the shape throughout the coming step
	fat      box     // the box in the tree
	leaf     int32
	queued   bool // in World.moved
	oneWay   bool
}

// AddShape fixes a hull, in the body's coordinates, to b.
func (b *Body) AddShape(h Hull, m Material, f Filter) *Shape {
	s := &Shape{body: b, material: m, filter: f}
	s.setHull(h)
	b.shapes = append(b.shapes, s)
	b.massStale = true
	if b.world != nil {
		b.world.insert(s)
		b.edit()
	}
	return s
}

// Remove takes the shape off its body for good.
func (s *Shape) Remove() {
	b := s.body
	if w := b.world; w != nil {
		b.editAround()
		for p := b.pairs; p != nil; p = p.after(b) {
			if p.a == s || p.b == s {
				w.destroy(p)
			}
		}
		w.treeOf(s).remove(s)
		s.queued = false
	}
	b.shapes, b.massStale = slices.DeleteFunc(b.shapes, func(other *Shape) bool { return other == s }), true
}

func (s *Shape) setHull(h Hull) {
	s.hull, s.size = h, h.size()
}

// Hull returns the geometry in the body's coordinates.
func (s *Shape) Hull() Hull { return s.hull }

// SetHull changes the geometry. Contacts that still hold carry on.
func (s *Shape) SetHull(h Hull) {
	s.setHull(h)
	s.body.massStale = true
	if w := s.body.world; w != nil {
		s.body.disturb()
		w.refit(s, vec{}, 0)
	}
}

// Material returns what s is made of.
func (s *Shape) Material() Material { return s.material }

// SetMaterial changes what s is made of, for existing contacts too.
func (s *Shape) SetMaterial(m Material) {
	if m != s.material {
		s.body.massStale = s.body.massStale || m.Density != s.material.Density
		s.material = m
		s.body.editAround()
	}
}

// Filter returns what s meets.
func (s *Shape) Filter() Filter { return s.filter }

// SetFilter changes what s meets. Contacts that it rules out end.
func (s *Shape) SetFilter(f Filter) {
	if f == s.filter {
		return
	}
	sensorChanged := f.Sensor != s.filter.Sensor
	s.filter = f
	b := s.body
	b.massStale = b.massStale || sensorChanged
	if b.world == nil {
		return
	}
	b.editAround()
	for p := b.pairs; p != nil; p = p.after(b) {
		if (p.a == s || p.b == s) && (sensorChanged || !canMeet(p.a, p.b)) {
			b.world.destroy(p)
		}
	}
	b.world.queue(s)
}

func canMeet(a, b *Shape) bool {
	if a.body == b.body || a.body.kind == Static && b.body.kind == Static ||
		!a.filter.meets(b.filter) || a.hull.isEdge() && b.hull.isEdge() {
		return false
	}
	few := a.body
	if len(b.body.joints) < len(few.joints) {
		few = b.body
	}
	for _, j := range few.joints {
		if other := j.other(few); !j.Collide && (other == a.body || other == b.body) {
			return false
		}
	}
	return true
}
