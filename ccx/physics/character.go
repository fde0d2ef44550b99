package physics

import (
	"fmt"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/rigid"
)

// Character is a body that walks. The game sets its velocity, and the world's next step adds gravity and moves it,
// sliding along whatever is in the way. It stands still on slopes, climbs steps, keeps to the ground going down,
// rides platforms, and pushes dynamic bodies by its mass. It does not turn, bounce or feel friction.
//
// Up is against the world's gravity. A world without gravity is seen from above, and everything in it is a wall.
// The velocity leaves out what platforms add, and on a floor it is level, whatever the slope.
type Character struct {
	*Body
	core                         *rigid.Character
	maxSlope, stepHeight, snapBy float64
}

// NewCharacter returns a character, which does nothing until [Body.AttachTo]. Its body is [Dynamic].
// While [Body.SetKind] has made it another kind, as for a cut scene, it does not walk.
// It panics without a solid shape, or if one is an [Edge] or a [Chain].
func NewCharacter(shapes ...*Shape) *Character {
	c := &Character{Body: NewBody(Dynamic, shapes...)}
	c.core, c.character = rigid.NewCharacter(c.Body.core), c
	size := solidBounds(shapes).Size()
	c.stepHeight = min(size.W, size.H) / 5
	c.snapBy = c.stepHeight
	c.SetMaxSlope(50)
	return c
}

func solidBounds(shapes []*Shape) geom.Rect {
	var extremes geom.Polygon
	for _, s := range shapes {
		for _, p := range s.pieces {
			if len(p.given.Points) == 2 {
				panic("physics: a character cannot be made of edges; give it a Box, a Circle or a Polygon")
			}
			if r, radius := geom.Polygon(p.given.Points).Bounds(), geom.V(p.given.Radius, p.given.Radius); !s.filter.Sensor {
				extremes = append(extremes, r.Min().Sub(radius), r.Max().Add(radius))
			}
		}
	}
	if len(extremes) == 0 {
		panic("physics: a character has no solid shape; give it a Box, a Circle or a Polygon")
	}
	return extremes.Bounds()
}

// configure gives the core the settings, at the node's scale.
func (c *Character) configure() {
	scale := math.Hypot(c.stretch.C, c.stretch.D)
	c.core.MaxSlope, c.core.StepHeight, c.core.SnapDistance = -toRadians(c.maxSlope), c.stepHeight*scale, c.snapBy*scale
}

// MaxSlope returns the degrees of the steepest floor.
func (c *Character) MaxSlope() float64 { return c.maxSlope }

// SetMaxSlope sets the degrees of the steepest floor: 50 at first, and at most 85. Anything steeper is a wall.
func (c *Character) SetMaxSlope(degrees float64) {
	if !(degrees >= 0 && degrees <= 85) {
		panic(fmt.Sprintf("physics: the slope limit is %g; it must be from 0 to 85 degrees", degrees))
	}
	c.maxSlope = degrees
	c.configure()
}

// StepHeight returns the height of the highest step that the character walks up.
func (c *Character) StepHeight() float64 { return c.stepHeight }

// SetStepHeight sets the height of the highest step that the character walks up. At first it is a fifth of the
// character's width or height, whichever is less. Like the shapes, it follows the node's scale.
func (c *Character) SetStepHeight(height float64) {
	c.stepHeight = amount("step height", height)
	c.configure()
}

// SnapDistance returns how far the character steps down to stay on the floor, besides following slopes.
func (c *Character) SnapDistance() float64 { return c.snapBy }

// SetSnapDistance sets how far the character steps down to stay on the floor. It starts and scales as the step height does.
func (c *Character) SetSnapDistance(distance float64) {
	c.snapBy = amount("snap distance", distance)
	c.configure()
}

// IsOnFloor reports whether the last step left the character standing.
func (c *Character) IsOnFloor() bool { return c.core.Floor.Shape != nil }

// IsOnWall reports whether a wall stopped or pushed the character in the last step.
func (c *Character) IsOnWall() bool { return c.core.Wall.Shape != nil }

// IsOnCeiling reports whether a ceiling stopped or pushed the character in the last step.
func (c *Character) IsOnCeiling() bool { return c.core.Ceiling.Shape != nil }

// Floor returns what the character stands on, or the zero Hit.
func (c *Character) Floor() Hit { return touched(c.core.Floor) }

// Wall returns the wall of [Character.IsOnWall], or the zero Hit.
func (c *Character) Wall() Hit { return touched(c.core.Wall) }

// Ceiling returns the ceiling of [Character.IsOnCeiling], or the zero Hit.
func (c *Character) Ceiling() Hit { return touched(c.core.Ceiling) }

func touched(h rigid.Hit) Hit {
	if h.Shape == nil {
		return Hit{}
	}
	return Hit{Shape: shapeOf(h.Shape), Point: h.Point, Normal: h.Normal.Add(geom.Vec2{})} // which leaves no -0
}

// Crushed reports whether a kinematic body has pressed the character against something, and gone on into it.
// The character stays out of static shapes even then.
func (c *Character) Crushed() bool { return c.core.Crushed }

// DropThrough reports whether the character stands on one-way shapes alone, and if so lets it fall through in the next step.
func (c *Character) DropThrough() bool { return c.core.Drop() }
