package ui

import (
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/scene"
)

// longestMoment is the seconds for which a child keeps its room on the mere chance that an action shows it again.
const longestMoment = 2

// hiding follows a child of a box that an action has hidden, where [action.MayShow] cannot tell that it comes back.
type hiding struct {
	wasVisible bool        // before this tick's actions
	hider      *scene.Node // runs the action
	hiddenFor  float64
}

// noticeHiding runs straight after the actions, so that it tells their doing from the game's own SetVisible.
func (b *Box) noticeHiding(dt float64) {
	for _, c := range b.cells {
		switch {
		case c.node.Visible():
			c.hider = nil
		case c.wasVisible && !action.MayShow(c.node):
			c.hider, c.hiddenFor = hiderOf(c.node), 0
		case c.hider != nil:
			c.hiddenFor += dt
			if c.hiddenFor > longestMoment || !action.MayShowFrom(c.hider, c.node) {
				c.hider = nil
			}
		}
	}
}

func hiderOf(n *scene.Node) *scene.Node {
	for other := range rootOf(n).Descendants() {
		if isActing(other.AsNode()) && action.MayShowFrom(other, n) {
			return other.AsNode()
		}
	}
	return nil
}

func (b *Box) awaits(n *scene.Node) bool {
	c := b.known[n]
	return c != nil && c.hider != nil
}

// comesBack reports whether a hidden node is so only for a moment.
func comesBack(n *scene.Node) bool {
	if parent := n.Parent(); parent != nil {
		if box, ok := parent.Outer().(interface{ awaits(*scene.Node) bool }); ok && box.awaits(n) {
			return true
		}
	}
	return action.MayShow(n)
}
