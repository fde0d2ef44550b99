package physics_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
)

func hasLanded(crate *physics.Body) bool {
	for c := range crate.Contacts() {
		if c.Normal.Y < -0.7 && !c.Other.Filter().Sensor {
			return true
		}
	}
	return false
}

func addWheel(car, wheel *physics.Body, x float64, motor *physics.Motor) {
	physics.Join(car, wheel, &physics.Groove{From: geom.V(x, -10), To: geom.V(x, -24)})
	physics.Join(car, wheel, &physics.Spring{AnchorA: geom.V(x, 0), Stiffness: 80 * car.Mass(), Damping: 5 * car.Mass()})
	physics.Join(car, wheel, motor)
}

func TestTheseFunctionsAreTheManuals(t *testing.T) {
	page, err := os.ReadFile("../../docs/physics.md")
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile("manual_test.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"hasLanded", "addWheel"} {
		code := regexp.MustCompile(`(?ms)^func ` + name + `\(.*?^}`).Find(source)
		if code == nil || !strings.Contains(string(page), string(code)) {
			t.Errorf("the manual's %s is not the one that is tested", name)
		}
	}
}

func TestHasLandedCountsNoSensor(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	put(s.world, physics.Static, v(0, 200), physics.Box(here, 100, 10)).body.SetFilter(physics.Filter{Sensor: true})
	aura := physics.Circle(here, 80)
	aura.SetFilter(physics.Filter{Sensor: true})
	hero := s.crate(v(0, 300))
	hero.body.AddShape(aura)
	sensedFloor := false
	for range 90 {
		s.Step(1)
		height := hero.Position().Y - 16
		if got := hasLanded(hero.body); got != (height < 1) {
			t.Fatalf("%g above the floor, hasLanded is %v", height, got)
		}
		for c := range hero.body.Contacts() {
			sensedFloor = sensedFloor || c.Shape == aura && !c.Other.Filter().Sensor && height > 20
		}
	}
	if !sensedFloor {
		t.Error("the sensor's contact with the floor is not listed")
	}
}

func TestBodyThatIsOnlyASensorHasNormals(t *testing.T) {
	s := start(t, 0)
	s.floor()
	probe := s.crate(v(0, 15))
	probe.body.SetFilter(physics.Filter{Sensor: true})
	s.Step(2)
	if !hasLanded(probe.body) {
		t.Error("a sensor that dips into the floor has no normal that points down")
	}
}
