package physics

import (
	"cmp"
	"fmt"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/rigid"
)

// Material is what a shape is made of. A new shape has a Density of 1, a Restitution of 0 and a Friction of 0.5.
type Material struct {
	// Density is the mass of one square unit. Zero means 1.
	Density float64
	// Restitution is the share of its speed that a bounce keeps. The greater of two shapes' counts.
	Restitution float64
	// Friction is Coulomb's coefficient. The geometric mean of two shapes' counts, so zero slides on anything.
	Friction float64
}

// Filter says what a shape meets. The zero value meets everything.
type Filter struct {
	// Category has a bit set for each category that the shape is in. Zero means 1.
	Category uint32
	// Mask has a bit set for each category that it meets; both shapes must agree. Zero means all.
	Mask uint32
	// Group overrides the masks: shapes of one positive group always meet, and of one negative group never.
	Group int
	// Sensor makes the shape report its contacts but push nothing. It adds no mass to a body that has solid shapes.
	Sensor bool
}

// Shape is an outline on one body, in coordinates that start at the anchor of the body's node.
type Shape struct {
	name     string
	material Material
	filter   Filter
	body     *Body
	pieces   []piece
	source   *source
	oneWay   bool
	found    bool // by the query that is collecting its results
}

// piece is a convex part of a shape.
type piece struct {
	given, stretched rigid.Hull
	core             *rigid.Shape
}

func newShape(hulls ...rigid.Hull) *Shape {
	s := &Shape{material: Material{Density: 1, Friction: 0.5}, pieces: make([]piece, len(hulls))}
	for i, h := range hulls {
		s.pieces[i].given = h
	}
	return s
}

func mustShape(h rigid.Hull, err error) *Shape {
	if err != nil {
		panic("physics: " + err.Error())
	}
	return newShape(h)
}

// Circle returns a disc. Under a scale that differs between the axes it stays round, with the area of the ellipse.
// It panics unless the radius is positive.
func Circle(center geom.Vec2, radius float64) *Shape { return mustShape(rigid.Circle(center, radius)) }

// Box returns a rectangle. It panics unless both sides are positive.
func Box(center geom.Vec2, width, height float64) *Shape {
	if !(width > 0 && height > 0) {
		panic(fmt.Sprintf("physics: a box is %g by %g; both sides must be positive", width, height))
	}
	return mustShape(rigid.Polygon(corners(geom.R(center.X-width/2, center.Y-height/2, width, height))))
}

func corners(r geom.Rect) []geom.Vec2 {
	return []geom.Vec2{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)}
}

// Edge returns a line that is solid from both sides. Edges meet every shape but other edges.
// It panics if the ends are the same.
func Edge(from, to geom.Vec2) *Shape { return mustShape(rigid.Edge(from, to)) }

// Polygon returns a convex polygon, whose corners may run either way.
// It is an error if it is concave, crosses itself, or has no area.
func Polygon(corners ...geom.Vec2) (*Shape, error) {
	h, err := rigid.Polygon(corners)
	if err != nil {
		return nil, fmt.Errorf("physics: %w", err)
	}
	return newShape(h), nil
}

// Chain returns edges from each point to the next, for ground or the walls of a room; to close it, repeat the first
// point. Each edge has contacts of its own. It is an error if there are not two different points.
func Chain(points ...geom.Vec2) (*Shape, error) {
	hulls, err := rigid.Chain(points)
	if err != nil {
		return nil, fmt.Errorf("physics: %w", err)
	}
	return newShape(hulls...), nil
}

// Body returns the body that the shape is on, or was last on. It is nil at first.
func (s *Shape) Body() *Body { return s.body }

// Name returns the name, by which a contact can tell feet from head or ground from thorns.
func (s *Shape) Name() string { return s.name }

// SetName sets the name.
func (s *Shape) SetName(name string) { s.name = name }

// Material returns what the shape is made of.
func (s *Shape) Material() Material { return s.material }

// SetMaterial sets what the shape is made of. It panics if a number is negative.
func (s *Shape) SetMaterial(m Material) {
	s.material = Material{amount("density", cmp.Or(m.Density, 1)), amount("restitution", m.Restitution), amount("friction", m.Friction)}
	s.update()
}

// Filter returns what the shape meets.
func (s *Shape) Filter() Filter { return s.filter }

// SetFilter sets what the shape meets. Contacts that it rules out end.
func (s *Shape) SetFilter(f Filter) {
	s.filter = f
	s.update()
}

// OneWay reports whether the shape is solid only from above.
func (s *Shape) OneWay() bool { return s.oneWay }

// SetOneWay makes the shape a ledge, solid only to what comes down on its top. What passes through has no contact with it.
// The top turns with the body's node. In a shape that [TileShapes] has merged, each row of tiles has a top.
func (s *Shape) SetOneWay(on bool) {
	s.oneWay = on
	s.update()
	if on && s.source != nil && s.source.boxes != nil && len(s.pieces) == 1 {
		s.cutIntoRows()
	}
}

func (s *Shape) removePieces() {
	for i := range s.pieces {
		s.pieces[i].core.Remove()
		s.pieces[i].core = nil
	}
}

func (s *Shape) onBody() bool { return s.pieces[0].core != nil }

func (s *Shape) coreFilter() rigid.Filter {
	f := s.filter
	return rigid.Filter{Category: cmp.Or(f.Category, 1), Mask: cmp.Or(f.Mask, math.MaxUint32), Group: f.Group, Sensor: f.Sensor}
}

func (s *Shape) update() {
	if !s.onBody() {
		return
	}
	for _, p := range s.pieces {
		p.core.SetMaterial(rigid.Material(s.material))
		p.core.SetFilter(s.coreFilter())
		p.core.SetOneWay(s.oneWay)
	}
}

func shapeOf(core *rigid.Shape) *Shape { return core.Owner.(*Shape) }
