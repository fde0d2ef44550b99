package input_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/store"
)

func TestMain(m *testing.M) { ccxtest.Main(m) }

const (
	space, left, right, up = ebiten.KeySpace, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp
	padA, padB             = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight
	stickX, stickY         = ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical
)

var middle = geom.V(200, 200)

func newControls() *input.Service {
	return &input.Service{
		Actions: map[string][]input.Control{
			"left":  {input.Key(left), input.Key(ebiten.KeyA), input.PadLeft, input.LeftStickLeft},
			"right": {input.Key(right), input.LeftStickRight},
			"down":  {input.Key(ebiten.KeyArrowDown), input.LeftStickDown},
			"up":    {input.Key(up), input.LeftStickUp},
			"jump":  {input.Key(space), input.PadA},
			"fire":  {input.Key(ebiten.KeyControl), input.RightTrigger},
		},
		Axes:    map[string]input.Axis{"walk": {Negative: "left", Positive: "right"}},
		Vectors: map[string]input.Vector{"move": {Left: "left", Right: "right", Down: "down", Up: "up"}},
	}
}

// game logs the edges that an Update method sees, as "+jump" and "-jump".
type game struct {
	*ccxtest.Game
	t        *testing.T
	controls *input.Service
	saves    *store.Service
	root     *scene.Scene
	log      []string
}

func (g *game) app(dir string) ccx.App {
	return ccx.App{
		DesignSize: geom.Size{W: 400, H: 400}, DataDir: dir, Services: []ccx.Service{g.saves, g.controls},
		Launch: func(d *ccx.Director) error {
			d.RunWithScene(g.root)
			event.Observe(d.Events(), func(event.BeforeUpdate) { g.noteEdges() })
			return nil
		},
	}
}

func (g *game) noteEdges() {
	for _, name := range []string{"left", "right", "down", "up", "jump", "fire"} {
		if g.controls.JustPressed(name) {
			g.log = append(g.log, "+"+name)
		}
		if g.controls.JustReleased(name) {
			g.log = append(g.log, "-"+name)
		}
	}
}

func prepare(t *testing.T, controls *input.Service) *game {
	return &game{t: t, controls: controls, saves: new(store.Service), root: scene.New()}
}

func startIn(t *testing.T, dir string, controls *input.Service) *game {
	g := prepare(t, controls)
	g.Game = ccxtest.Start(t, g.app(dir))
	return g
}

func start(t *testing.T) *game { return startIn(t, "", newControls()) }

func put[T scene.Noder](g *game, at geom.Vec2, node T) T {
	node.AsNode().SetPosition(at)
	g.root.AddChild(node)
	g.Step(1)
	return node
}

func (g *game) say(word string) func() { return func() { g.log = append(g.log, word) } }

// heard checks the log and empties it.
func (g *game) heard(want string) {
	g.t.Helper()
	equal(g.t, "the log", strings.Join(g.log, " "), want)
	g.log = nil
}

func (g *game) bound(action, want string) {
	g.t.Helper()
	equal(g.t, "the controls of "+action, fmt.Sprint(g.controls.Bindings(action)), want)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func panics(t *testing.T, want string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
			t.Errorf("the panic is %q, want %q in it", got, want)
		}
	}()
	f()
}
