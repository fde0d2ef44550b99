package scene

import (
	"fmt"
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/batch"
)

// Noder is anything that embeds a [Node].
type Noder interface {
	// AsNode returns the embedded Node.
	AsNode() *Node
}

type nodeState uint32

const (
	initialised nodeState = 1 << iota
	hidden
	skewed
	ignoresAnchor
	anchorChosen
	keepsColor   // colour does not cascade
	keepsOpacity // opacity does not cascade
	flippedX
	flippedY
	solid     // shows a rectangle of its colour
	touchable // it or a descendant has, or once had, a listener that hit-tests
	stageRoot // the unseen parent of the running scenes

	running
	entered  // has heard that its transition finished
	leaving  // has heard that its exit transition started
	exiting  // in the middle of exit
	removing // in the middle of being removed
	cleanedUp

	smoothed // has run on a stage that interpolates
	inMotion // listed for interpolation
	jumped   // not to be interpolated in this tick

	cocosColor // its colour was given as a Color3B or Color4B
	warnedOfFade
	warnedOfOpacity
	warnedOfProgress
)

// Node is a place in the tree. The zero value is ready to use; a Node must not be copied once it is in use.
type Node struct {
	// This first group is all that moving, turning and scaling touch.
	siblings             *childList
	slot                 *batch.Slot // in siblings.slots, at index; a direct pointer spares a wait for memory
	stage                *Stage
	pass                 uint32 // the era in which it may move unannounced
	state                nodeState
	position             geom.Vec2
	rotationX, rotationY float64
	scaleX, scaleY       float64

	children  *childList
	extra     *extra
	anchor    geom.Vec2
	size      geom.Size
	opacity   float64
	color     color.NRGBA
	z         int32
	frame     *render.Frame
	frameSize geom.Size // of the frame when it was last looked at
	index     int32
	teleports uint32
	actor     *actor
	outer     Noder
	held      *render.Texture
	// epoch counts changes of parent, so that a caller can tell that a hook has moved the node.
	epoch uint32
	blend render.Blend
}

// extra is what most nodes of a large scene do without.
type extra struct {
	name         string
	tag          int
	skewX, skewY float64
	target       schedule.Target
	watchers     []*watcher
	update       func(dt float64)
	armed        bool // update is scheduled
	resources    []pool.Counted
	filtering    []pool.Counted // the shaders of its filters

	effect      *render.Effect
	drawHook    func(*render.Canvas)
	painter     func(*render.Canvas)
	paintBounds *geom.Rect
	wrapper     func(*render.Canvas, func(*render.Canvas))
	filter      func(*render.Canvas) // draws the views through the filters
	contents    func(*render.Canvas)
	views       []view

	hitArea, hitClip geom.Area
	hitListeners     []*listener
}

// NewNode returns an empty node, to group others.
func NewNode() *Node { return new(Node) }

// AsNode returns n, which makes whatever embeds a Node a [Noder].
func (n *Node) AsNode() *Node { return n }

// Outer returns the value that embeds n, as it was given to AddChild or to the Director. Before that it may be n itself.
func (n *Node) Outer() Noder {
	if n.outer == nil {
		return n
	}
	return n.outer
}

// Name returns the name, which is empty at first.
func (n *Node) Name() string {
	if n.extra == nil {
		return ""
	}
	return n.extra.name
}

// SetName sets the name by which the node can be found.
func (n *Node) SetName(name string) { n.more().name = name }

// Tag returns the tag, which is zero at first.
func (n *Node) Tag() int {
	if n.extra == nil {
		return 0
	}
	return n.extra.tag
}

// SetTag sets the number by which the node can be found.
func (n *Node) SetTag(tag int) { n.more().tag = tag }

func (n *Node) is(s nodeState) bool { return n.state&s != 0 }

func (n *Node) set(s nodeState, on bool) {
	if on {
		n.state |= s
	} else {
		n.state &^= s
	}
}

// ready gives a zero Node the defaults that are not zero.
func (n *Node) ready() *Node {
	if !n.is(initialised) {
		n.state |= initialised
		n.scaleX, n.scaleY, n.opacity, n.color = 1, 1, 1, color.NRGBA{255, 255, 255, 255}
	}
	return n
}

// centreByDefault is how a zero Sprite or Label comes by its anchor.
func (n *Node) centreByDefault() *Node {
	if !n.is(anchorChosen) {
		n.SetAnchor(geom.V(0.5, 0.5))
	}
	return n
}

func (n *Node) more() *extra {
	if n.extra == nil {
		n.extra = new(extra)
		if n.is(running) && !n.is(exiting) {
			n.stage.link.Scheduler.Add(&n.extra.target)
		}
	}
	return n.extra
}

// describe names the node in a panic.
func (n *Node) describe() string {
	if name := n.Name(); name != "" {
		return fmt.Sprintf("%T %q", n.Outer(), name)
	}
	return fmt.Sprintf("%T", n.Outer())
}
