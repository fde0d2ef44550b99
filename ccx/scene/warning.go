package scene

import (
	"log"
	"sync/atomic"
)

// pastOvershoot is more than any ease makes of a share from 0 to 1, so a value this high is on another scale.
const pastOvershoot = 2

// warnedOffStage is Stage.warned for nodes that have yet to enter. They belong to no Director, and the log is the process's.
var warnedOffStage atomic.Uint32

// isFirstWarning reports whether something has yet to be logged, and notes that it has been.
func (n *Node) isFirstWarning(said nodeState) bool {
	warned := &warnedOffStage
	if n.stage != nil {
		warned = &n.stage.warned
	}
	before := n.state | nodeState(warned.Or(uint32(said)))
	n.state |= said
	return before&said == 0
}

// warnOfScale logs, once, that a setter was given a value on Cocos's scale, whose top is whole.
func (n *Node) warnOfScale(said nodeState, setter string, value, whole float64) {
	if n.isFirstWarning(said) {
		log.Printf("scene: %s(%v) on %s is taken as 1; the range is 0 to 1, so divide by %v", setter, value, n.describe(), whole)
	}
}
