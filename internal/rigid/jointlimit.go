package rigid

import "math"

// Bend returns the angle of B to A, less Angle, as it was when the joint was last solved.
func (j *Joint) Bend() float64 { return j.bend }

// angleLimit returns the row and the error for the nearer of a pin's limits. The error is negative past the limit.
func (j *Joint) angleLimit(turning row) (row, float64) {
	j.bend = j.B.angle - j.A.angle - j.Angle
	bend, side := j.bend-j.slack.angle, 1.0
	err := bend - j.Min
	if j.Max-bend < err && j.Min < j.Max {
		err, side = j.Max-bend, -1
	}
	if j.lines[2].armB != side {
		j.lines[2].impulse = 0
	}
	turning.armA, turning.armB = side, side
	return turning, err
}

// overshoot returns the angle by which a pin is past its limits.
func (j *Joint) overshoot() float64 {
	switch l := &j.lines[2]; {
	case !j.Limited:
		return 0
	case j.Min == j.Max:
		return l.err
	default:
		return lesser(l.err, 0) * l.armB
	}
}

// Load is the force and the torque that a joint bears.
type Load struct{ Force, Torque float64 }

// TakeLoad returns the greatest load in any step since the last call, if the joint is Gauged.
func (j *Joint) TakeLoad() Load {
	peak := j.peak
	j.peak = Load{}
	return peak
}

// gauge adds up the impulses of a substep.
func (j *Joint) gauge() {
	for _, l := range j.lines[:j.count] {
		if j.pulled = j.pulled.Add(l.direction.Mul(l.impulse)); l.direction == (vec{}) {
			j.twisted += l.impulse * l.armB
		}
	}
}

// endGauge takes the mean over a step, so that the load of a blow does not depend on the substep.
func (j *Joint) endGauge(dt float64) {
	j.peak = Load{greater(j.peak.Force, j.pulled.Length()/dt), greater(j.peak.Torque, math.Abs(j.twisted)/dt)}
	j.pulled, j.twisted = vec{}, 0
}
