package scene

import (
	"fmt"
	"image/color"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/numeric"
)

// Camera shows its parent, the world, with its own position in the middle of its viewport. Several cameras in one
// world give several viewports, the later in front, and whatever is outside the world ignores them, as a HUD should.
//
// Move, turn and scale a camera as any node, also with actions: at scale 2 it sees twice as far. A hidden camera
// shows nothing, and one that has never entered has no effect. The zero value is ready to use and fills the screen.
type Camera struct {
	Node
	isCamera   bool
	area       geom.Rect // the viewport, if one was set
	bounds     geom.Rect
	background color.Color
	view       schedule.Handle
	hasRun     bool

	target    *Node
	options   FollowOptions
	following schedule.Handle
	elapsed   float64 // in this tick, while following

	shake, nextShake geom.Vec2
	scroll           batch.Scroll // on a pixel grid
}

// NewCamera returns a camera that looks at (0, 0).
func NewCamera() *Camera {
	c := new(Camera)
	c.AsNode()
	return c
}

// AsNode returns the embedded Node.
func (c *Camera) AsNode() *Node {
	if !c.isCamera {
		c.isCamera = true
		c.AddLifecycle(Lifecycle{
			Setup: func() {
				c.hasRun, c.shake, c.nextShake = false, geom.Vec2{}, geom.Vec2{}
				// A camera moves after everything that it may be looking at, physics included.
				Observe(c, c.settle)
			},
			Enter: func() {
				world := c.Parent()
				if world == nil {
					panic("scene: " + c.describe() + " has no parent to show; add it to the world's node")
				}
				c.view = world.AddView(View{Show: c.show, Undo: c.undo, Camera: &c.Node, Sight: c.sight})
				if !c.hasRun {
					c.Snap()
				}
			},
			// The view outlasts Exit, so that a covered scene can be painted behind a pause menu.
			Cleanup: func() { c.view.Cancel() },
		})
	}
	return &c.Node
}

func (c *Camera) settle(event.AfterUpdate) {
	if !c.hasRun {
		c.Snap()
	} else if c.elapsed > 0 {
		c.follow(c.elapsed)
	}
	c.hasRun, c.elapsed = true, 0
	c.SetPosition(c.confine(c.position, c.NodeToParent()))
	if c.shake != c.nextShake {
		c.Redraw()
	}
	c.shake, c.nextShake = c.nextShake, geom.Vec2{}
	if c.isOnGrid() {
		c.settleOnGrid()
	}
}

// Zoom returns the magnification, which is 1 over the camera's scale.
func (c *Camera) Zoom() float64 { return 1 / c.ready().scaleX }

// SetZoom makes things look that many times larger. It panics unless zoom is finite and above 0.
func (c *Camera) SetZoom(zoom float64) {
	if !numeric.IsPositive(zoom) {
		panic(fmt.Sprintf("scene: zoom %v for %s; it must be finite and above 0", zoom, c.describe()))
	}
	c.SetScale(1 / zoom)
}

// Viewport returns where the picture goes: see [Camera.SetViewport].
func (c *Camera) Viewport() geom.Rect {
	if world := c.Parent(); c.area.Empty() && c.stage != nil && world != nil {
		toWorld, _ := world.NodeToWorld().Invert()
		return toWorld.ApplyRect(c.stage.VisibleRect())
	}
	return c.area
}

// SetViewport puts the picture in r, in the parent's coordinates as they are without cameras: those of the scene,
// unless the world's node has been moved. The zero Rect means the whole screen, whatever its size.
// It panics on any other rectangle that is empty or not finite.
func (c *Camera) SetViewport(r geom.Rect) {
	c.checkOptionalRect("viewport", r)
	c.area = r
	c.Redraw()
}

// Background returns what SetBackground was given.
func (c *Camera) Background() color.Color { return c.background }

// SetBackground fills the viewport before the world is drawn, as a minimap over another camera needs. Nil fills nothing.
func (c *Camera) SetBackground(fill color.Color) {
	c.background = fill
	c.Redraw()
}

// Bounds returns the rectangle that the camera sees no further than, or the zero Rect.
func (c *Camera) Bounds() geom.Rect { return c.bounds }

// SetBounds keeps what the camera sees inside r, in the parent's coordinates, or centred on it where r is too small.
// The zero Rect lifts the limit. It panics on any other rectangle that is empty or not finite.
func (c *Camera) SetBounds(r geom.Rect) {
	c.checkOptionalRect("bounds", r)
	c.bounds = r
	c.Redraw()
}

// confine returns the nearest place to p at which a camera with those axes sees nothing outside the bounds.
func (c *Camera) confine(p geom.Vec2, axes geom.Affine) geom.Vec2 {
	if c.bounds.Empty() {
		return p
	}
	along := func(v, from, span, seen float64) float64 {
		if span <= seen {
			return from + span/2
		}
		return min(max(v, from+seen/2), from+span-seen/2)
	}
	seen, b := axes.ApplyRect(c.Viewport()), c.bounds
	return geom.V(along(p.X, b.X, b.W, seen.W), along(p.Y, b.Y, b.H, seen.H))
}

// eye maps offsets from the middle of the viewport to the parent's coordinates.
func (c *Camera) eye() geom.Affine {
	if c.isOnGrid() {
		return c.eyeOnGrid()
	}
	return geom.Translate(c.shake).Then(c.steadyEye())
}

// steadyEye is eye without shaking or rounding.
func (c *Camera) steadyEye() geom.Affine {
	m := c.DrawnToParent()
	middle := c.confine(m.Apply(c.anchorPoint()), m)
	m.TX, m.TY = middle.X, middle.Y
	return m
}

// projection maps the parent's coordinates to those of the viewport.
func (c *Camera) projection() geom.Affine {
	fromWorld, _ := c.eye().Invert()
	return fromWorld.Then(geom.Translate(c.Viewport().Center()))
}

// VisibleRect returns the upright box, in the parent's coordinates, around what the camera sees.
func (c *Camera) VisibleRect() geom.Rect {
	size := c.Viewport().Size()
	return c.eye().ApplyRect(geom.R(-size.W/2, -size.H/2, size.W, size.H))
}

// Project returns where in the scene the camera shows a point that is in world coordinates,
// such as the place for a HUD's marker over a node.
func (c *Camera) Project(world geom.Vec2) geom.Vec2 { return c.worldToScene().Apply(world) }

// Unproject undoes [Camera.Project]. Listeners inside the world have no need of it: their touches arrive converted.
func (c *Camera) Unproject(inScene geom.Vec2) geom.Vec2 {
	undo, _ := c.worldToScene().Invert()
	return undo.Apply(inScene)
}

func (c *Camera) worldToScene() geom.Affine {
	world := c.Parent()
	if world == nil {
		return c.projection()
	}
	place := world.NodeToWorld()
	undo, _ := place.Invert()
	return undo.Then(c.projection()).Then(place)
}

func (c *Camera) show(canvas *render.Canvas, contents func(*render.Canvas)) {
	if !c.Visible() {
		return
	}
	viewport := c.Viewport()
	canvas.Clip(viewport, func(canvas *render.Canvas) {
		if c.background != nil {
			canvas.FillRect(viewport, c.background)
		}
		canvas.Concat(c.projection())
		contents(canvas)
	})
}

func (c *Camera) undo(p geom.Vec2) (geom.Affine, bool) {
	undo, ok := c.projection().Invert()
	return undo, ok && c.Visible() && c.Viewport().Contains(p)
}

func (c *Camera) sight() (center geom.Vec2, viewport geom.Size) {
	return c.eye().Apply(geom.Vec2{}), c.Viewport().Size()
}
