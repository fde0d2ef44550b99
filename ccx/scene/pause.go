package scene

// Pause makes the node's own actions, timers, updates and listeners wait, until Resume or cleanup.
// As in Cocos, its children go on: see [Node.PauseTree].
func (n *Node) Pause() { n.setPause(pausedAlone, true) }

// Resume undoes Pause. The node still waits if it is in a paused tree.
func (n *Node) Resume() { n.setPause(pausedAlone, false) }

// Paused reports whether the node waits, because of its own Pause or because it is in a paused tree.
func (n *Node) Paused() bool { return n.is(pausedAlone | inPausedTree) }

// PauseTree pauses the node and all that is below it, now or later, until ResumeTree or cleanup.
// Physics bodies stand still too. [Node.SetIgnoreTreePause] lets a part go on.
// Touches that are down are cancelled. Keys and buttons that are let go meanwhile are heard when the tree goes on.
func (n *Node) PauseTree() { n.setPause(pausesTree, true) }

// ResumeTree undoes PauseTree. Any other pause, of a handle, a node or a tree, stays in force.
func (n *Node) ResumeTree() { n.setPause(pausesTree, false) }

// TreePaused reports whether the node is held by a PauseTree: its own or an ancestor's.
func (n *Node) TreePaused() bool { return n.is(inPausedTree) }

// IgnoreTreePause reports whether the node goes on while an ancestor's tree is paused.
func (n *Node) IgnoreTreePause() bool { return n.is(ignoresTreePause) }

// SetIgnoreTreePause lets the node and its descendants go on while an ancestor's tree is paused, as a dialogue over
// a frozen world does. Pausing the node itself, or the Director, still stops it.
func (n *Node) SetIgnoreTreePause(ignore bool) { n.setPause(ignoresTreePause, ignore) }

func (n *Node) setPause(reasons nodeState, on bool) {
	if n.is(reasons) != on {
		n.set(reasons, on)
		n.spreadPause()
	}
}

// inheritPause follows a change of parent.
func (n *Node) inheritPause() {
	if n.isTreeHeld() != n.is(inPausedTree) {
		n.spreadPause()
	}
}

func (n *Node) isTreeHeld() bool {
	parent := n.Parent()
	return n.is(pausesTree) || !n.is(ignoresTreePause) && parent != nil && parent.is(inPausedTree)
}

// spreadPause marks every node before it calls any hook, since a hook may ask about others, or move or pause them.
func (n *Node) spreadPause() {
	var room [16]*Node
	changed := n.markPause(room[:0])
	if len(changed) == 0 {
		changed = append(changed, n)
	}
	settlePauses(changed)
}

func (n *Node) markPause(changed []*Node) []*Node {
	held := n.isTreeHeld()
	if held == n.is(inPausedTree) {
		return changed
	}
	n.set(inPausedTree, held)
	if n.extra != nil || n.actor != nil {
		changed = append(changed, n)
	}
	for child := range n.item.Children {
		changed = nodeOf(child).markPause(changed)
	}
	return changed
}

func settlePauses(nodes []*Node) {
	defer func() {
		if len(nodes) > 0 { // a hook panicked
			settlePauses(nodes[1:])
		}
	}()
	for ; len(nodes) > 0; nodes = nodes[1:] {
		n := nodes[0]
		n.settleActor()
		switch x := n.extra; {
		case x == nil:
		case n.Paused():
			x.target.Pause()
		default:
			x.target.Resume()
		}
	}
}
