package physics_test

import (
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/physics"
)

// arm adds a rod of mass 2 that sticks out to the right of a post, with its middle 50 away.
func (s stage) arm(joint physics.Joint) (post, rod *thing) {
	post, rod = put(s.world, physics.Static, here), put(s.world, physics.Dynamic, v(50, 0), physics.Box(here, 100, 4))
	rod.body.SetMass(2)
	physics.Join(post.body, rod.body, joint)
	return post, rod
}

func TestPinStopsAtItsLimits(t *testing.T) {
	s := start(t, 1000)
	pin := &physics.Pin{MinAngle: -20, MaxAngle: 30}
	_, rod := s.arm(pin)
	settle := func(want float64) {
		t.Helper()
		for range 120 {
			if s.Step(1); rod.Rotation() < pin.MinAngle-1 || rod.Rotation() > pin.MaxAngle+1 {
				t.Fatalf("it turned to %g", rod.Rotation())
			}
		}
		near(t, "the angle", rod.Rotation(), want, 0.1)
		at(t, "the rod", rod.Position(), v(50, 0).Rotate(want), 0.1)
	}
	settle(30)
	if !rod.body.Resting() {
		t.Error("it does not rest on the limit")
	}
	rod.body.ApplyImpulse(v(0, 10000))
	settle(30)
	s.world.SetGravity(v(0, 1000))
	settle(-20)
	pin.MinAngle = -40
	settle(-40)
	pin.MaxAngle = math.Inf(1)
	settle(-40)
	pin.MinAngle, pin.MaxAngle = 10, 10
	s.Step(60)
	settle(10)
	panics(t, "MaxAngle must be at least MinAngle", func() { s.arm(&physics.Pin{MinAngle: 5}) })
}

func TestPinLimitsAreMirroredWithTheirBodies(t *testing.T) {
	s := start(t, 1000)
	post, rod := s.arm(&physics.Pin{MinAngle: -5, MaxAngle: 60})
	for _, side := range []float64{1, -1, 1} {
		post.SetScaleXY(side, 1)
		s.Step(120)
		at(t, "the rod", rod.Position(), v(25*side, -25*math.Sqrt(3)), 0.1)
	}
}

func TestJointBreaksJustPastItsLoad(t *testing.T) {
	const weight, torque = 2 * 1000, 2 * 1000 * 50
	for name, joint := range map[string]func(share float64) *physics.Breakable{
		"a weld's force": func(k float64) *physics.Breakable {
			return &physics.Breakable{Joint: &physics.Weld{}, Force: k * weight}
		},
		"a weld's torque": func(k float64) *physics.Breakable {
			return &physics.Breakable{Joint: &physics.Weld{}, Torque: k * torque}
		},
		"a limit": func(k float64) *physics.Breakable {
			return &physics.Breakable{Joint: &physics.Pin{MinAngle: -90}, Torque: k * torque}
		},
		"a rope": func(k float64) *physics.Breakable {
			return &physics.Breakable{Joint: &physics.Distance{AnchorA: v(50, 30), Max: 30}, Force: k * weight}
		},
	} {
		for share, want := range map[float64]int{0.9: 1, 1.1: 0} {
			s, breaks, j := start(t, 1000), 0, joint(share)
			j.OnBreak = func() { breaks++ }
			_, rod := s.arm(j)
			if s.Step(60); breaks != want || rod.Position().Y < -100 != (want == 1) {
				t.Errorf("%s at %g of the load broke %d times, and the rod is at %v", name, share, breaks, rod.Position())
			}
		}
	}
}

func TestBlowBreaksAJointWhoseCallbackRemovesTheBody(t *testing.T) {
	s := start(t, 1000)
	joint := &physics.Breakable{Joint: &physics.Weld{}, Force: 10000}
	_, rod := s.arm(joint)
	joint.OnBreak = rod.RemoveFromParent
	if s.Step(90); !rod.Running() {
		t.Fatal("it broke at rest")
	}
	rod.body.ApplyImpulse(v(1000, 0))
	if s.Step(1); rod.Running() {
		t.Error("it held")
	}
	panics(t, "needs a Joint", func() { s.arm(&physics.Breakable{}) })
}
