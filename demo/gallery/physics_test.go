package gallery

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/scene"
)

func TestTheCarCrossesTheBridgeAndReversesOnAKey(t *testing.T) {
	g := open(t, "Car")
	car, _ := scene.Find[*scene.ColorRect](g.Director().RunningScene(), "car")
	for range 3 {
		for _, leg := range []struct {
			key  ebiten.Key
			goal float64
		}{{ebiten.KeyRight, 510}, {ebiten.KeyLeft, 90}} {
			g.KeyDown(leg.key)
			for tick := 0; math.Abs(car.Position().X-leg.goal) > 5; tick++ {
				if g.Step(1); tick > 600 || math.Abs(car.Rotation()) > 60 {
					t.Fatalf("%d ticks after %v the car is at %v, turned by %.0f", tick, leg.key, car.Position(), car.Rotation())
				}
			}
			g.KeyUp(leg.key)
		}
	}
}
