package physics_test

import (
	"fmt"
	"io/fs"
	"math"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func TestMain(m *testing.M) { ccxtest.Main(m) }

var (
	v    = geom.V
	here geom.Vec2
)

// stage is a running game with a world.
type stage struct {
	*ccxtest.Game
	world *physics.World
}

func start(t *testing.T, gravity float64) stage { return startWith(t, gravity, nil) }

func startWith(t *testing.T, gravity float64, assets fs.FS) stage {
	world := physics.NewWorld(v(0, -gravity))
	return stage{ccxtest.Start(t, ccx.App{DesignSize: geom.Size{W: 640, H: 480}, Assets: assets, Launch: func(d *ccx.Director) error {
		level := new(scene.Scene)
		level.AddChild(world)
		d.RunWithScene(level)
		return nil
	}}), world}
}

// thing is a game's own node type.
type thing struct {
	scene.Node
	body *physics.Body
}

func put(parent scene.Noder, kind physics.Kind, at geom.Vec2, shapes ...*physics.Shape) *thing {
	n := &thing{body: physics.NewBody(kind, shapes...)}
	n.body.AttachTo(n)
	parent.AsNode().AddChild(n)
	n.SetPosition(at)
	return n
}

// floor adds a slab whose top is at y = 0.
func (s stage) floor() *thing {
	return put(s.world, physics.Static, here, physics.Box(v(0, -10), 10000, 20))
}

func (s stage) crate(at geom.Vec2) *thing {
	return put(s.world, physics.Dynamic, at, physics.Box(here, 32, 32))
}

// count tallies a body's contacts.
func count(b *physics.Body) (begun, ended *int) {
	begun, ended = new(int), new(int)
	b.OnContact(physics.ContactHandler{
		Began: func(physics.Contact) bool { *begun++; return true },
		Ended: func(physics.Contact) { *ended++ },
	})
	return begun, ended
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %g, want %g", what, got, want)
	}
}

func at(t *testing.T, what string, got, want geom.Vec2, tolerance float64) {
	t.Helper()
	if !(got.Distance(want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func panics(t *testing.T, words string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, words) {
			t.Errorf("the panic is %q, want one with %q", got, words)
		}
	}()
	f()
}
