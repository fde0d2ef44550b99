package scene

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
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
	skewed // or mirrored by an orbit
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

	pausedAlone      // by Pause
	pausesTree       // PauseTree was called on it
	inPausedTree     // by that, or by an ancestor's
	ignoresTreePause // of its ancestors

	cocosColor // its colour was given as a Color3B or Color4B
	warnedOfFade
	warnedOfOpacity
	warnedOfProgress
)

// Node is a place in the tree. The zero value is ready to use; a Node must not be copied once it is in use.
type Node struct {
	// From here to the start of the item is all that moving, turning, scaling and fading touch.
	state                nodeState
	color                color.NRGBA
	position             geom.Vec2
	rotationX, rotationY float64
	scaleX, scaleY       float64
	opacity              float64
	item                 render.Item

	stage     *Stage
	extra     *extra
	anchor    geom.Vec2
	size      geom.Size
	frame     *render.Frame
	frameSize geom.Size // of the frame when it was last looked at
	actor     *actor
	outer     Noder
	held      *render.Texture
	teleports uint32
	// epoch counts changes of parent, so that a caller can tell that a hook has moved the node.
	epoch uint32
	blend render.Blend
}

// extra is what most nodes of a large scene do without.
type extra struct {
	name         string
	tag          int
	skewX, skewY float64
	orbit        *orbit
	target       schedule.Target
	watchers     []*watcher
	update       func(dt float64)
	armed        bool // update is scheduled
	components   []any

	// The game sets these,
	resources        []pool.Counted
	effect           *render.Effect
	drawHook         func(*render.Canvas)
	painter          func(*render.Canvas)
	paintBounds      *geom.Rect
	wrapper          wrapping
	filters          []render.Filter
	hitArea, hitClip geom.Area

	// and kinds of node add these.
	painters  []*addition[Painter]
	wrappers  []*addition[wrapping]
	views     []*addition[View]
	hitClips  []*addition[geom.Area]
	additions uint32 // how many have been made

	measuring       bool // its painters are being asked for their bounds
	added           paintedArea
	held, spareHeld []pool.Counted
	viewContents    func(*render.Canvas)
	viewInUse       *addition[View]
	cameraView      schedule.Handle // the view of its parent of which it is the camera
	hitListeners    event.HitListeners
	hitTouches      int // its touch listeners that hit-test
}

// noExtra is read in place of the extra of a node that has none. It is never written.
var noExtra extra

// peek is more for a reader.
func (n *Node) peek() *extra { return cmp.Or(n.extra, &noExtra) }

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
func (n *Node) Name() string { return n.peek().name }

// SetName sets the name by which the node can be found.
func (n *Node) SetName(name string) { n.more().name = name }

// Tag returns the tag, which is zero at first.
func (n *Node) Tag() int { return n.peek().tag }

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
		if n.Paused() {
			n.extra.target.Pause()
		}
		if n.is(running) && !n.is(exiting) {
			n.stage.scheduler.Add(&n.extra.target)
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
