package physics

import "github.com/ccx-go/engine/internal/rigid"

// Breakable is a joint that ends when it bears too much. A load is the mean over a step, and the joint holds to the
// end of the step that breaks it.
type Breakable struct {
	Joint Joint
	// Force is the most that it bears, as mass times acceleration: a hanging body pulls with its mass times gravity.
	// Torque is the most that a [Weld], a [Motor] or the limit of a [Pin] bears. Zero means no limit to either.
	Force, Torque float64
	// OnBreak, if not nil, is called once, after the step. It may add, change or remove anything.
	OnBreak func()
}

func (b *Breakable) configure(j *rigid.Joint, l *link) {
	if _, nested := b.Joint.(*Breakable); nested || b.Joint == nil {
		panic("physics: a Breakable needs a Joint of another kind, such as a Pin")
	}
	limit("Force", b.Force)
	limit("Torque", b.Torque)
	b.Joint.configure(j, l)
	j.Gauged = true
}

func (b *Breakable) givesUnder(load rigid.Load) bool {
	return b.Force > 0 && load.Force > b.Force || b.Torque > 0 && load.Torque > b.Torque
}

// breakJoints ends the joints that the last step overloaded.
func (w *World) breakJoints() {
	for _, l := range w.linked {
		b, ok := l.joint.(*Breakable)
		if !ok || !b.givesUnder(l.core.TakeLoad()) || !l.inForce() {
			continue
		}
		l.handle.Cancel()
		if b.OnBreak != nil {
			b.OnBreak()
		}
	}
}
