package ccx_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

// levelFiles is a small map. The second tile, which only the layer "water" has, is animated.
func levelFiles(t *testing.T) fstest.MapFS {
	tiles := image.NewRGBA(image.Rect(0, 0, 10, 5))
	for i := range 50 {
		tiles.SetRGBA(i%10, i/10, color.RGBA{uint8(i * 5), uint8(i * 71), 90, 255})
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, tiles); err != nil {
		t.Fatal(err)
	}
	return fstest.MapFS{"tiles.png": {Data: picture.Bytes()}, "level.tmx": {Data: []byte(`
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="5" tileheight="5">
 <tileset firstgid="1" name="tiles" tilewidth="5" tileheight="5" tilecount="2" columns="2">
  <image source="tiles.png" width="10" height="5"/>
  <tile id="1"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>
 </tileset>
 <layer name="ground" width="3" height="2"><data encoding="csv">1,1,1,1,0,1</data></layer>
 <layer name="water" width="3" height="2"><data encoding="csv">0,0,0,0,2,0</data></layer>
</map>`)}}
}

// walk is a world of many kinds of node, through which a camera follows an unseen hero at a fractional speed.
type walk struct {
	*ccxtest.Game
	world  *scene.Node
	hero   *scene.Sprite
	level  *tilemap.Map
	camera *scene.Camera
}

func startWalk(t *testing.T) walk {
	w := walk{world: scene.NewNode(), hero: scene.NewSprite(nil), camera: scene.NewCamera()}
	app := pixelApp(image.Pt(80, 45), sceneOf(w.world))
	app.Assets = levelFiles(t)
	w.Game = ccxtest.Start(t, app)
	w.level = asset.Must(tilemap.Load(w.Director().Assets(), "level.tmx"))
	w.level.SetPosition(geom.V(-12.4, -15.7))
	label, shape := scene.NewLabel("Hi", render.DefaultFont(9)), scene.NewShape()
	label.SetPosition(geom.V(20.5, 9.3))
	shape.DrawCircle(geom.V(22.3, -9.4), 4.6, scene.Paint{Fill: pureGreen})
	w.hero.SetContentSize(geom.Size{W: 5, H: 7})
	w.hero.ScheduleUpdate(0, func(float64) { w.hero.SetPosition(w.hero.Position().Add(geom.V(0.37, 0.11))) })
	w.camera.Follow(w.hero, scene.FollowOptions{Lag: 0.1})
	w.world.AddChild(w.level, label, shape, spriteAt(squareFrame(pureRed).Cut(geom.R(0, 0, 3, 5)), -9.6, 9.5), w.hero, w.camera)
	return w
}

func TestTheWorldScrollsAsOnePicture(t *testing.T) {
	w := startWalk(t)
	w.level.ChildByName("water").AsNode().SetVisible(false)
	config := particle.Fire()
	config.Frame, config.PositionType = squareFrame(pureRed), particle.Free
	dust := particle.New(config)
	dust.SetPosition(geom.V(3.3, 0))
	dust.SetScale(0.06)
	w.hero.AddChild(dust)
	dust.Advance(0.3)
	dust.Pause()
	w.Step(1)
	first, start := w.Frame(), w.camera.VisibleRect().Min()
	var shift image.Point
	for range 30 {
		w.Step(1)
		frame, moved := w.Frame(), w.camera.VisibleRect().Min().Sub(start)
		shift = image.Pt(int(math.Round(moved.X)), -int(math.Round(moved.Y)))
		both := frame.Rect.Intersect(frame.Rect.Sub(shift))
		for y := both.Min.Y; y < both.Max.Y; y++ {
			for x := both.Min.X; x < both.Max.X; x++ {
				if got, want := frame.RGBAAt(x, y), first.RGBAAt(x+shift.X, y+shift.Y); got != want {
					t.Fatalf("after a scroll of %v, pixel %d, %d is %v, and was %v", shift, x, y, got, want)
				}
			}
		}
	}
	if shift.X < 8 || dust.Count() == 0 {
		t.Errorf("the world scrolled by %v, with %d particles", shift, dust.Count())
	}
}

func TestAPausedWorldIsAStillPictureUnderATypingLabel(t *testing.T) {
	w := startWalk(t)
	fire, trail, speech := particle.New(particle.Fire()), scene.NewMotionStreak(nil, scene.StreakOptions{Width: 2}), scene.NewLabel("Halt!", render.DefaultFont(8))
	fire.SetPosition(geom.V(-25, 0))
	fire.SetScale(0.1)
	trail.Follow(w.hero)
	speech.SetIgnoreTreePause(true)
	speech.SetVisible(false)
	w.world.AddChild(fire, trail)
	w.camera.Shake(3, 5)
	w.Step(20)
	w.world.PauseTree()
	w.world.AddChild(speech)
	typed := false
	speech.Typewrite(30, func() { typed = true })
	still := w.Frame().Pix
	for range 20 {
		w.Step(1)
		if !bytes.Equal(w.Frame().Pix, still) {
			t.Fatal("the paused world has changed")
		}
	}
	w.world.ResumeTree()
	w.Step(1)
	if !typed || bytes.Equal(w.Frame().Pix, still) {
		t.Errorf("the label has typed: %v; or the world has not gone on", typed)
	}
}

func TestPixelPerfectFramesWithGlobalZAndATurningCardAllocateNothing(t *testing.T) {
	w := startWalk(t)
	card := scene.NewCard(spriteAt(squareFrame(pureRed), 0, 0), spriteAt(squareFrame(pureGreen), 0, 0))
	card.Front().AsNode().SetGlobalZ(1)
	card.ScheduleUpdate(0, func(float64) { card.SetOrbit(40+math.Sin(w.hero.PositionX()), 0) })
	w.hero.AddChild(card)
	d := w.Director()
	allocations := math.Inf(1)
	ccxtest.WithGPU(t, func() {
		screen := ebiten.NewImage(80, 45)
		defer screen.Deallocate()
		d.Stage().Renderer().SetHeadless(true) // Ebitengine makes garbage of its own
		for try := 0; try < 6 && allocations > 0; try++ {
			allocations = testing.AllocsPerRun(1, func() {
				for range 20 {
					_ = d.Step(1.0 / 60)
					d.Draw(screen)
				}
			})
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in 20 frames", allocations)
	}
}
