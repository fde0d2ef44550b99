package scene

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// motion is where a node that moved in this tick was before it.
type motion struct {
	node   *Node
	before geom.Affine
}

// Teleport is SetPosition for a jump: with interpolation on, the node is not drawn on the way,
// and its physics body pushes nothing.
func (n *Node) Teleport(p geom.Vec2) {
	n.teleports++
	n.SetPosition(p)
	if n.is(smoothed) && n.is(running) {
		n.skipInterpolation()
	}
}

// Teleports counts the calls of [Node.Teleport], so that whatever follows the node can tell a jump from a move.
func (n *Node) Teleports() uint32 { return n.teleports }

func (n *Node) skipInterpolation() {
	n.stage.noteMotion(n, n.slot)
	n.state |= jumped | smoothed
}

func (s *Stage) noteMotion(n *Node, before *batch.Slot) {
	if !n.is(inMotion) {
		n.state |= inMotion
		s.motions = append(s.motions, motion{n, slotAxes(before)})
	}
}

func (s *Stage) forgetMotions() {
	for _, m := range s.motions {
		m.node.state &^= inMotion | jumped
	}
	clear(s.motions)
	s.motions = s.motions[:0]
}

// placeBetweenTicks writes into the slots, and only there, where nodes were a share of the way through the tick.
func (s *Stage) placeBetweenTicks(share float64) {
	if s.between = share < 1; !s.between {
		return
	}
	mix := func(from float64, to float32) float32 { return float32(from + (float64(to)-from)*share) }
	for i := range s.motions {
		n, from := s.motions[i].node, &s.motions[i].before
		if !n.is(running) || n.is(jumped) {
			continue
		}
		to := n.slot
		to.X, to.Y = from.TX+(to.X-from.TX)*share, from.TY+(to.Y-from.TY)*share
		// An axis that turned by a right angle or more was flipped, and would collapse on the way.
		if from.A*float64(to.A)+from.B*float64(to.B) > 0 && from.C*float64(to.C)+from.D*float64(to.D) > 0 {
			to.A, to.B, to.C, to.D = mix(from.A, to.A), mix(from.B, to.B), mix(from.C, to.C), mix(from.D, to.D)
		}
		if !n.hasPass() {
			n.announceMove()
		}
	}
}

// placeTruly undoes placeBetweenTicks.
func (s *Stage) placeTruly() {
	if !s.between {
		return
	}
	s.between = false
	for i := range s.motions {
		if n := s.motions[i].node; n.slot != nil {
			pivot := n.pivot()
			n.slot.X, n.slot.Y = pivot.X, pivot.Y
			if n.writeMatrix(n.slot); !n.hasPass() {
				n.announceMove()
			}
		}
	}
}
