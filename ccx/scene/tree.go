package scene

import (
	"iter"
	"math"

	"github.com/ccx-go/engine/ccx/schedule"
)

// AddChild adds children, in front of those of the same z. In a running scene they enter at once.
// A child that was cleaned up with its parent leaves that parent first.
// It panics if a child is nil, already has a parent, is an ancestor of n, or has a hook with the wrong signature.
func (n *Node) AddChild(children ...Noder) {
	for _, outer := range children {
		child := adopt(outer)
		child.DetachIfCleanedUp()
		switch {
		case child.item.Parent() != nil:
			panic("scene: " + child.describe() + " already has a parent or is running as a scene; call RemoveFromParent or Detach first")
		case child == n || child.NumChildren() > 0 && n.isWithin(child):
			panic("scene: adding " + child.describe() + " to " + n.describe() + " would make it its own ancestor; add it elsewhere")
		}
		n.link(child)
		epoch := child.epoch
		n.tellOfChild(child, func(w *watcher) func(Noder) { return w.ChildAdded })
		if n.isLive() && child.epoch == epoch {
			n.stage.attempt(child, (*Node).joinParent, (*Node).resumeEntering)
		}
	}
}

func (n *Node) joinParent() {
	parent := nodeOf(n.item.Parent())
	n.enter(parent.stage)
	if n.Parent() == parent && parent.is(entered) {
		n.finishEntering()
	}
}

func (n *Node) link(child *Node) {
	child.epoch++
	child.oweCleanup()
	n.asItem().Add(child.asItem())
	child.inheritPause()
	if child.is(touchable) {
		n.markTouchable()
	}
}

// oweCleanup makes a tree that was cleaned up hear its next cleanup, even if it does not enter in between.
func (n *Node) oweCleanup() {
	if !n.is(cleanedUp) {
		return
	}
	n.state &^= cleanedUp
	for child := range n.item.Children {
		nodeOf(child).oweCleanup()
	}
}

func (n *Node) unlink() {
	parent := nodeOf(n.item.Parent())
	n.epoch++
	n.state &^= removing
	n.peek().cameraView.Cancel()
	n.item.Remove()
	n.inheritPause()
	parent.tellOfChild(n, func(w *watcher) func(Noder) { return w.ChildRemoved })
}

// isWithin reports whether n is root or one of its descendants.
func (n *Node) isWithin(root *Node) bool {
	for ; n != nil; n = n.Parent() {
		if n == root {
			return true
		}
	}
	return false
}

// Parent returns the parent, or nil. Its Outer method gives the game's own type.
func (n *Node) Parent() *Node {
	if item := n.item.Parent(); item != nil && !nodeOf(item).is(stageRoot) {
		return nodeOf(item)
	}
	return nil
}

// RemoveFromParent takes the node out of the tree and cleans it up, which ends all that is attached to it and to its
// descendants. It may be added again. Without a parent it does nothing.
func (n *Node) RemoveFromParent() {
	if n.Parent() != nil {
		n.stage.attempt(n, (*Node).remove, (*Node).remove)
	}
}

func (n *Node) remove() {
	cleanupBegun := n.item.Parent() == nil
	n.detach()
	// A hook may have removed the node itself by now, or given it another parent.
	if n.item.Parent() == nil && (cleanupBegun || !n.is(cleanedUp)) {
		n.cleanup()
	}
}

// Detach takes the node out of the tree without cleanup, so that what is attached to it resumes when it is added again.
func (n *Node) Detach() { n.stage.attempt(n, (*Node).detach, (*Node).detach) }

func (n *Node) detach() {
	if n.Parent() == nil {
		return
	}
	epoch := n.epoch
	n.state |= removing
	n.beginLeaving()
	if n.epoch == epoch {
		n.exit()
	}
	if n.epoch == epoch {
		n.unlink()
	}
}

// DetachIfCleanedUp takes a node that was cleaned up with its parent out of that parent, so that it does not come back
// when the parent is added again. A pool.FreeList does this to the nodes that it is given.
func (n *Node) DetachIfCleanedUp() {
	if n.is(cleanedUp) && n.Parent() != nil {
		n.unlink()
	}
}

// RemoveAllChildren calls RemoveFromParent on each child.
func (n *Node) RemoveAllChildren() {
	n.eachChild(func(child *Node) bool {
		child.RemoveFromParent()
		return true
	})
}

// LocalZ returns the node's rank among its siblings.
func (n *Node) LocalZ() int { return int(n.item.Z()) }

// SetLocalZ sets the rank, within the range of an int32: higher is in front, and below zero is behind the parent.
// A change puts the node in front of its new equals.
func (n *Node) SetLocalZ(z int) {
	if z := int32(max(min(z, math.MaxInt32), math.MinInt32)); z != n.item.Z() {
		n.restack(z)
	}
}

// GlobalZ returns what SetGlobalZ was given, which is 0 at first.
func (n *Node) GlobalZ() float64 { return n.item.GlobalZ() }

// SetGlobalZ ranks the node against the whole scene, whatever its parent, for drawing and for input. Higher is in front,
// and equals keep the order of the tree. Descendants go along unless they have a global z of their own.
// The node stays within its ancestors' clips and filters, and within a camera's picture. It panics on NaN.
func (n *Node) SetGlobalZ(z float64) {
	if math.IsNaN(z) {
		panic("scene: the global z of " + n.describe() + " is NaN; give a number, or 0 for none")
	}
	n.asItem().SetGlobalZ(z)
}

// BringForward puts the node in front of its siblings of the same z, as Cocos's reorderChild does.
func (n *Node) BringForward() {
	if n.Parent() != nil {
		n.restack(n.item.Z())
	}
}

func (n *Node) restack(z int32) {
	n.item.SetZ(z)
	if n.peek().cameraView != (schedule.Handle{}) && n.Parent() != nil {
		n.Parent().sortViews()
	}
}

// YSort reports whether children are sorted by y.
func (n *Node) YSort() bool { return n.item.YSort() }

// SetYSort draws children of equal z from the highest position to the lowest, so that the nearer covers the farther.
func (n *Node) SetYSort(on bool) { n.asItem().SetYSort(on) }

// NumChildren returns the number of children.
func (n *Node) NumChildren() int { return n.item.NumChildren() }

// Children yields the children as their outer values, by z and then by arrival. The loop may change the tree.
func (n *Node) Children() iter.Seq[Noder] {
	return func(yield func(Noder) bool) {
		n.eachChild(func(child *Node) bool { return yield(child.Outer()) })
	}
}

// Descendants yields every node below n, each before its own children. The loop may change the tree.
func (n *Node) Descendants() iter.Seq[Noder] {
	return func(yield func(Noder) bool) {
		n.walk(func(below *Node) bool { return yield(below.Outer()) })
	}
}

// eachChild visits, in order, those who are children now and still are when their turn comes, until visit returns false.
func (n *Node) eachChild(visit func(*Node) bool) bool {
	for child := range n.item.Children {
		if !visit(nodeOf(child)) {
			return false
		}
	}
	return true
}

func (n *Node) walk(visit func(*Node) bool) bool {
	return n.eachChild(func(child *Node) bool { return visit(child) && child.walk(visit) })
}

// ChildByName returns the first child of that name, or nil.
func (n *Node) ChildByName(name string) Noder {
	return n.childWhere(func(child *Node) bool { return child.Name() == name })
}

// ChildByTag returns the first child with that tag, or nil.
func (n *Node) ChildByTag(tag int) Noder {
	return n.childWhere(func(child *Node) bool { return child.Tag() == tag })
}

func (n *Node) childWhere(matches func(*Node) bool) (found Noder) {
	n.eachChild(func(child *Node) bool {
		if matches(child) {
			found = child.Outer()
		}
		return found == nil
	})
	return found
}

// Find returns the first descendant of root that is a T and has that name. An empty name matches any.
func Find[T Noder](root Noder, name string) (T, bool) {
	for below := range root.AsNode().Descendants() {
		if match, ok := below.(T); ok && (name == "" || below.AsNode().Name() == name) {
			return match, true
		}
	}
	var none T
	return none, false
}
