package skeleton

import (
	"cmp"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/format/rig"
)

// A mount is a child of a skeleton that is drawn among its slots, and not in its own turn.
// It stays visible, so that what is on it can be touched.
type mount struct {
	scene.Node
	due bool
}

func newMount() *mount {
	m := new(mount)
	m.AddWrapper(func(c *render.Canvas, contents func(*render.Canvas)) {
		if m.due {
			contents(c)
		}
	})
	return m
}

func (m *mount) paint(c *render.Canvas, tint render.Color) {
	if m.Parent() == nil {
		return
	}
	m.due = true
	defer func() { m.due = false }()
	c.Save()
	c.Tint(tint)
	m.Visit(c)
	c.Restore()
}

// hold makes a node a child, also after RemoveAllChildren.
func (s *Skeleton) hold(n *scene.Node) {
	if n.Parent() == nil {
		s.AddChild(n)
	}
}

// placeNode gives a node any transform, by turning its axes apart.
func placeNode(n *scene.Node, m geom.Affine) {
	n.SetPosition(origin(m))
	n.SetScaleXY(xAxis(m).Length(), yAxis(m).Length())
	n.SetRotationXY(yAxis(m).Angle()+90, xAxis(m).Angle())
}

// A guest is the node for an attachment that is an armature or an emitter.
type guest struct {
	*mount
	source   *attachment
	skeleton *Skeleton
	emitter  *particle.Emitter
	// wasShowing is false for one that the present step has brought in, which starts with the next.
	wasShowing bool
}

// host shows the guest for an attachment, if that needs one, in place of the one before.
func (slot *Slot) host(a *attachment) {
	if g := slot.guest; g != nil && g.source != a {
		slot.guest = nil
		g.SetVisible(false)
		if g.emitter != nil {
			g.emitter.Stop()
		}
	}
	if a == nil || a.Kind != rig.Nested && a.Kind != rig.Particles {
		return
	}
	s, arrives := slot.skeleton, slot.guest == nil
	if arrives {
		slot.guest = slot.guestFor(a)
	}
	g := slot.guest
	placeNode(&g.Node, a.Place.Then(s.world[slot.layout().bone]))
	s.hold(&g.Node)
	if arrives {
		g.arrive()
	}
}

func (slot *Slot) guestFor(a *attachment) *guest {
	if i := slices.IndexFunc(slot.guests, func(g *guest) bool { return g.source == a }); i >= 0 {
		return slot.guests[i]
	}
	g := &guest{mount: newMount(), source: a}
	if a.Kind == rig.Nested {
		g.skeleton = &Skeleton{outer: slot.skeleton}
		g.skeleton.SetData(a.nested)
		g.AddChild(g.skeleton)
	} else {
		g.emitter = particle.New(a.particles)
		g.emitter.SetPosition(geom.Vec2{})
		g.AddChild(g.emitter)
	}
	slot.guests = append(slot.guests, g)
	return g
}

func (g *guest) arrive() {
	g.wasShowing = false
	g.SetVisible(true)
	g.Teleport(g.Position())
	if g.emitter != nil {
		g.emitter.Restart()
		return
	}
	t := g.skeleton.Track(0)
	t.playings = t.playings[:0]
	t.playAsWritten(cmp.Or(g.source.Opening, g.skeleton.armature.Opening))
}

func (slot *Slot) advanceGuest(seconds float64, byHand bool) {
	switch g := slot.guest; {
	case g == nil || !g.wasShowing:
	case g.skeleton != nil && (!g.skeleton.Paused() || byHand && slot.skeleton.TreePaused()):
		g.skeleton.advance(seconds, byHand)
	case g.emitter != nil && byHand:
		g.emitter.Advance(seconds)
	}
}

func (slot *Slot) dismissGuests() {
	guests := slot.guests
	slot.guests, slot.guest = nil, nil
	for _, g := range guests {
		g.RemoveFromParent()
	}
}
