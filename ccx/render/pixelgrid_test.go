package render_test

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

// gridGame is a pixel-perfect world under a camera, whose frames are recorded.
type gridGame struct {
	runner      *scene.Runner
	root, world *scene.Node
	camera      *scene.Camera
	texture     *render.Texture
	sprites     int
}

// nearestRecorder records pixel art, whose corners the queue rounds.
type nearestRecorder struct{ quadRecorder }

func (*nearestRecorder) Locate(*batch.Resource, bool) batch.Source {
	return batch.Source{Image: &modelImage, Nearest: true}
}

const gridScreen = 2001

func newGridGame() *gridGame {
	g := &gridGame{root: scene.NewNode(), world: scene.NewNode(), camera: scene.NewCamera(), texture: render.NewTexture(image.NewAlpha(image.Rect(0, 0, 64, 64)))}
	g.runner = scene.NewRunner(scene.RunnerOptions{Renderer: render.RendererOptions{PixelPerfect: true, Interpolate: true}})
	screen := geom.R(0, 0, gridScreen, gridScreen)
	g.runner.Resize(screen, screen)
	g.root.AddChild(g.world)
	g.world.AddChild(g.camera)
	g.runner.Enter(g.root, 0)
	return g
}

// sprite adds one, whose tag is its place in a frame's list.
func (g *gridGame) sprite(t *rapid.T, parent *scene.Node) *scene.Sprite {
	size := image.Pt(rapid.IntRange(4, 7).Draw(t, "width"), rapid.IntRange(4, 7).Draw(t, "height"))
	s := scene.NewSprite(g.texture.SubFrame(image.Rectangle{Max: size}.Add(image.Pt(g.sprites, 0))))
	s.SetPosition(geom.V(tenths(t, "x", -90, 90), tenths(t, "y", -90, 90)))
	s.SetTag(g.sprites)
	g.sprites++
	parent.AddChild(s)
	return s
}

func tenths(t *rapid.T, label string, low, high int) float64 {
	return float64(rapid.IntRange(low, high).Draw(t, label)) / 10
}

func (g *gridGame) tick(move func()) {
	g.runner.BeginTick()
	move()
	g.runner.StepActions(1.0/60, func() {})
	g.runner.Scheduler().Step(1.0 / 60)
	g.runner.Stage().Notify(event.AfterUpdate{})
}

// frame returns the corner of each sprite, on a screen whose y points down.
func (g *gridGame) frame(t *rapid.T, share float64) []geom.Vec2 {
	recorder := new(nearestRecorder)
	g.runner.Stage().Renderer().RecordFrame(recorder, image.Rect(0, 0, gridScreen, gridScreen), 1-share, func(c *render.Canvas) {
		c.Concat(geom.Affine{A: 1, D: -1, TY: gridScreen})
		g.root.Visit(c)
	})
	if len(recorder.quads) != g.sprites {
		t.Fatalf("%d sprites of %d were drawn", len(recorder.quads), g.sprites)
	}
	corners := make([]geom.Vec2, g.sprites)
	for _, q := range recorder.quads {
		corners[max(q.id, -q.id)] = q.corners[0]
	}
	return corners
}

func TestNothingTremblesWhileACameraFollowsOnThePixelGrid(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		g := newGridGame()
		hills := scene.NewParallax(geom.V(0.3, 0.7))
		hills.SetPosition(geom.V(500, 300))
		g.world.AddChild(hills)
		rock, tree, hill, otherHill := g.sprite(t, g.world), g.sprite(t, g.world), g.sprite(t, &hills.Node), g.sprite(t, &hills.Node)
		g.camera.SetZoom(float64(rapid.IntRange(1, 2).Draw(t, "zoom")))
		hero := g.sprite(t, &g.sprite(t, g.world).Node)
		sword := g.sprite(t, &hero.Node)
		options := scene.FollowOptions{Offset: geom.V(tenths(t, "offset", -20, 20), 0)}
		steady := rapid.Bool().Draw(t, "steady")
		if !steady {
			options.Lag, options.DeadZone.W = tenths(t, "lag", 0, 3), tenths(t, "dead zone", 0, 60)
		}
		g.camera.Follow(hero, options)
		velocity := geom.V(tenths(t, "speed across", -25, 25), tenths(t, "speed up", -25, 25))
		g.tick(func() {})
		first := g.frame(t, 1)
		last := first
		for range 60 {
			g.tick(func() { hero.SetPosition(hero.Position().Add(velocity)) })
			for _, share := range []float64{0, 0.3, 0.5, 0.8, 1} {
				now := g.frame(t, share)
				for _, pair := range [][2]*scene.Sprite{{rock, tree}, {hill, otherHill}, {hero, sword}} {
					if a, b := pair[0].Tag(), pair[1].Tag(); now[a].Sub(now[b]) != first[a].Sub(first[b]) {
						t.Fatalf("sprites %d and %d are at %v and %v, and were at %v and %v", a, b, now[a], now[b], first[a], first[b])
					}
				}
				// On the screen, the hero may only gain on the camera, and the scenery only fall behind.
				for s, way := range map[*scene.Sprite]float64{hero: 1, rock: -1, hill: -1} {
					if step := now[s.Tag()].Sub(last[s.Tag()]).Mul(way); step.X*velocity.X < 0 || -step.Y*velocity.Y < 0 {
						t.Fatalf("sprite %d stepped back from %v to %v", s.Tag(), last[s.Tag()], now[s.Tag()])
					}
				}
				if steady && now[hero.Tag()] != first[hero.Tag()] {
					t.Fatalf("the hero is at %v, and was at %v", now[hero.Tag()], first[hero.Tag()])
				}
				last = now
			}
			middle := g.camera.Project(g.camera.Position())
			if off := middle.Sub(geom.V(gridScreen, gridScreen).Mul(0.5)); max(math.Abs(off.X), math.Abs(off.Y)) > 2.1 {
				t.Fatalf("the picture is %v off the camera", off)
			}
		}
	})
}

func TestACameraOnThePixelGridEndsExactlyOnItsBounds(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		g := newGridGame()
		hero := g.sprite(t, g.world)
		g.camera.SetBounds(geom.R(-1020, -1020, 2040, 2040))
		g.camera.Follow(hero, scene.FollowOptions{Lag: tenths(t, "lag", 0, 1)})
		speed := tenths(t, "speed", 5, 25)
		for range 200 {
			g.tick(func() { hero.SetPosition(hero.Position().Add(geom.V(speed, -speed))) })
			if seen := g.camera.VisibleRect(); seen.Max().X > 1020+1e-9 || seen.Y < -1020-1e-9 || math.Abs(seen.X-math.Round(seen.X)) > 1e-9 {
				t.Fatalf("the camera sees %v", seen)
			}
		}
		if seen := g.camera.VisibleRect(); seen.At(1, 0).Distance(geom.V(1020, -1020)) > 1e-9 {
			t.Fatalf("the camera ends seeing %v", seen)
		}
	})
}

func TestNothingTremblesUnderTheFollowActionOnThePixelGrid(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		g := newGridGame()
		g.camera.RemoveFromParent()
		hills := scene.NewParallax(geom.V(0.3, 0.7))
		hills.SetPosition(geom.V(500, 300))
		g.world.AddChild(hills)
		rock, hill, hero := g.sprite(t, g.world), g.sprite(t, &hills.Node), g.sprite(t, &g.sprite(t, g.world).Node)
		velocity := geom.V(tenths(t, "speed across", -25, 25), tenths(t, "speed up", -25, 25))
		g.world.RunAction(action.Follow(hero, geom.Rect{}))
		hero.ScheduleUpdate(0, func(float64) { hero.SetPosition(hero.Position().Add(velocity)) })
		g.tick(func() {})
		last := g.frame(t, 1)
		for range 30 {
			g.tick(func() {})
			for _, share := range []float64{0, 0.3, 0.5, 0.8, 1} {
				now := g.frame(t, share)
				if now[hero.Tag()] != last[hero.Tag()] {
					t.Fatalf("the hero is at %v, and was at %v", now[hero.Tag()], last[hero.Tag()])
				}
				for _, s := range []*scene.Sprite{rock, hill} {
					if step := last[s.Tag()].Sub(now[s.Tag()]); step.X*velocity.X < 0 || -step.Y*velocity.Y < 0 {
						t.Fatalf("sprite %d stepped back from %v to %v", s.Tag(), last[s.Tag()], now[s.Tag()])
					}
				}
				last = now
			}
		}
	})
}
