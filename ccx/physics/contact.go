package physics

import (
	"iter"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/rigid"
)

// Contact is two shapes that touch. Any two meet whose filters agree, unless both bodies are static.
type Contact struct {
	// Shape is that of the body which was asked or is listening. For a world's listener it is either.
	Shape, Other *Shape
	// Point is where they touch.
	Point geom.Vec2
	// Normal has length 1 and points from Shape to Other: down, if Other is the ground.
	// [Body.Contacts] leaves it zero if Shape is a sensor on a body that has solid shapes too.
	Normal geom.Vec2
	// Speed is how fast they are closing along the normal. In Began it is the speed of the impact.
	Speed float64
}

func contactFor(b *Body, c rigid.Contact) Contact {
	first, second := shapeOf(c.A), shapeOf(c.B)
	if second.body == b {
		return Contact{second, first, c.Point, geom.Vec2{}.Sub(c.Normal), c.Speed}
	}
	return Contact{first, second, c.Point, c.Normal, c.Speed}
}

// ContactHandler hears of contacts. Its functions may be nil. They run inside the step, before the nodes have moved,
// and may add, change or remove anything.
type ContactHandler struct {
	// Began is called in the step in which two shapes meet, before they push each other. If any listener returns false,
	// they pass through each other until they have parted.
	Began func(c Contact) bool
	// Ended is called once after each Began, when the shapes have parted or one has left the world.
	Ended func(c Contact)
}

// OnContact listens to every contact, before the bodies' own listeners. It ends at the world's cleanup.
func (w *World) OnContact(l ContactHandler) schedule.Handle { return w.Attach(w.listeners.add(l)) }

// OnContact listens to the body's contacts. The listener is silent while the body is in no world,
// and like the body it outlasts the node's cleanup.
func (b *Body) OnContact(l ContactHandler) schedule.Handle {
	return schedule.NewHandle(b.listeners.add(l))
}

// Contacts yields what the body touched at the end of the last step, sensors included and vetoed contacts left out.
// A solid body does not stand or lean on what its own sensors touch, so those contacts have a zero Normal.
// The loop may change anything.
func (b *Body) Contacts() iter.Seq[Contact] {
	return func(yield func(Contact) bool) { b.eachContact(yield) }
}

func (b *Body) eachContact(yield func(Contact) bool) {
	if w := b.World(); w != nil {
		w.settle()
		b.core.Contacts(func(core rigid.Contact) bool {
			c := contactFor(b, core)
			if c.Shape.filter.Sensor && b.isSolid() {
				c.Normal = geom.Vec2{}
			}
			return yield(c)
		})
	}
}

func (b *Body) isSolid() bool {
	return slices.ContainsFunc(b.shapes, func(s *Shape) bool { return !s.filter.Sensor })
}

type listener struct {
	ContactHandler
	running bool
}

// listeners is never edited in place, so a dispatch keeps the list that it started with.
type listeners []*listener

func (all *listeners) add(callbacks ContactHandler) schedule.Hooks {
	l := &listener{ContactHandler: callbacks}
	*all = append(*all, l)
	return schedule.Hooks{
		Start: func() { l.running = true },
		Stop:  func() { l.running = false },
		End: func() {
			*all = slices.DeleteFunc(slices.Clone(*all), func(other *listener) bool { return other == l })
		},
	}
}

// dispatcher is the solver's listener, kept off World so that games do not see its methods.
type dispatcher struct{ world *World }

func (d dispatcher) Begin(c rigid.Contact) bool {
	solid := true
	d.tell(c, func(l *listener, c Contact) { solid = (l.Began == nil || l.Began(c)) && solid })
	return solid
}

func (d dispatcher) End(c rigid.Contact) {
	d.tell(c, func(l *listener, c Contact) {
		if l.Ended != nil {
			l.Ended(c)
		}
	})
}

func (d dispatcher) tell(c rigid.Contact, call func(*listener, Contact)) {
	bodies := [3]*Body{nil, shapeOf(c.A).body, shapeOf(c.B).body}
	for i, all := range [3]listeners{d.world.listeners, bodies[1].listeners, bodies[2].listeners} {
		for _, l := range all {
			if b := bodies[i]; l.running && (b == nil || b.world == d.world) {
				call(l, contactFor(b, c))
			}
		}
	}
}
