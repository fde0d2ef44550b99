package builder_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/sound"
	"github.com/ccx-go/engine/ccx/timeline"
	ccb "github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

func sceneOf(root scene.Noder) *scene.Scene {
	s := scene.New()
	s.AddChild(root)
	return s
}

// itemFor returns the menu item that calls a callback, or nil.
func itemFor(g *ccxtest.Game, callback string) scene.Noder {
	for n := range g.Director().RunningScene().AsNode().Descendants() {
		if source := bind.SourceOf(n); source != nil && source.Callback == callback {
			return n
		}
	}
	return nil
}

// afterOutro plays that timeline, and then calls f.
func afterOutro(root scene.Noder, f func()) {
	player := timeline.Of(root)
	player.Play("Outro")
	player.OnEvent(func(e timeline.Event) {
		if e.Kind == timeline.Completed {
			f()
		}
	})
}

type crazeMenu struct {
	scene.Node
	lastScore *scene.Label
	paused    *bool
}

func (m *crazeMenu) Bindings() []bind.Binding {
	return []bind.Binding{bind.Member("lblLastScore", &m.lastScore), bind.Callback("onPressPlay", m.play), bind.Callback("onPressAbout", m.about)}
}

func (m *crazeMenu) OnLoad() { m.lastScore.SetText("120") }

func (m *crazeMenu) play() {
	afterOutro(m, func() {
		game := asset.Must(builder.Load(m.Stage().Assets(), "GameScene.ccbi", bind.Callback("onPauseClicked", func() { *m.paused = true })))
		ccx.DirectorOf(m).ReplaceScene(sceneOf(game))
	})
}

func (m *crazeMenu) about() {
	var page scene.Noder
	done := func() { afterOutro(page, page.AsNode().RemoveFromParent) }
	page = asset.Must(builder.Load(m.Stage().Assets(), "AboutScene.ccbi", bind.Callback("onPressDone", done)))
	m.AddChild(page)
}

func TestCrystalCrazesMenusPlayByTaps(t *testing.T) {
	files := asset.Layers(os.DirFS(testenv.Shared(t, "scenes", "ccb", "crystal-craze")), os.DirFS(testenv.Shared(t, "corpus", "game", "crystal-craze")))
	paused := false
	g := ccxtest.Start(t, ccx.App{Assets: files, DesignSize: geom.Size{W: 320, H: 480}, Launch: func(d *ccx.Director) error {
		root, err := builder.Load(d.Assets(), "MainScene.ccbi", bind.Class("MainScene", func() *crazeMenu { return &crazeMenu{paused: &paused} }))
		if err == nil {
			d.RunWithScene(sceneOf(root))
		}
		return err
	}})
	g.Advance(1.1)
	g.FindText("120")

	g.Tap(itemFor(g, "onPressAbout"))
	g.Advance(1.1)
	g.Tap(itemFor(g, "onPressDone"))
	g.Advance(0.2)
	expect(t, "the page being there during its outro", itemFor(g, "onPressDone") != nil, true)
	g.Advance(0.2)
	expect(t, "the page's button after it", itemFor(g, "onPressDone"), nil)

	g.Tap(itemFor(g, "onPressPlay"))
	g.Within(0.5, func() bool { return g.Has("lblScore") })
	g.Advance(2.6)
	g.Tap(itemFor(g, "onPauseClicked"))
	expect(t, "the pause", paused, true)
}

func TestCocosDragonsMenuPlaysByTaps(t *testing.T) {
	var on, off, touch, tilt *scene.Sprite
	var menu, dragon scene.Noder
	swap := func(a, b **scene.Sprite) func() {
		return func() {
			(*a).SetVisible(!(*a).Visible())
			(*b).SetVisible(!(*a).Visible())
		}
	}
	files := os.DirFS(testenv.Shared(t, "scenes", "ccb", "cocos-dragon"))
	g := ccxtest.Start(t, ccx.App{Assets: files, DesignSize: geom.Size{W: 320, H: 480}, Launch: func(d *ccx.Director) (err error) {
		play := func() {
			var ground *scene.Node
			game := asset.Must(builder.Load(d.Assets(), "GameScene.ccbi", bind.Member("levelLayer", &ground)))
			ground.AddChild(asset.Must(builder.Load(d.Assets(), "Level.ccbi", bind.Member("dragon", &dragon))))
			d.ReplaceScene(sceneOf(game))
		}
		menu, err = builder.Load(d.Assets(), "MainMenuScene.ccbi",
			bind.Member("sprtMusicOn", &on), bind.Member("sprtMusicOff", &off),
			bind.Member("sprtControlTouch", &touch), bind.Member("sprtControlTilt", &tilt),
			bind.Callback("onPressedMusic", swap(&on, &off)), bind.Callback("onPressedControl", swap(&touch, &tilt)),
			bind.Callback("onPressedPlay", play))
		if err == nil {
			d.RunWithScene(sceneOf(menu))
		}
		return err
	}})
	g.Advance(2.1)
	expect(t, "the timeline after the intro", timeline.Of(menu).Clip(), "Loop")
	g.Tap(itemFor(g, "onPressedMusic"))
	g.Tap(itemFor(g, "onPressedControl"))
	g.Tap(itemFor(g, "onPressedControl"))
	expect(t, "the captions", [4]bool{on.Visible(), off.Visible(), touch.Visible(), tilt.Visible()}, [4]bool{false, true, true, false})

	g.Tap(itemFor(g, "onPressedPlay"))
	g.Step(2)
	flight := timeline.Of(dragon)
	flight.Play("Hit")
	g.Advance(2.1)
	expect(t, "the dragon's timeline after a hit", flight.Clip(), "Flying")
	expect(t, "the garbage in a tick of the level", testing.AllocsPerRun(200, func() { _ = g.Director().Step(1.0 / 60) }), 0)
}

func TestASoundKeyPlaysTheFileThatAnAliasNames(t *testing.T) {
	s := sequence("go", 1)
	s.Sounds = []ccb.SoundKey{{Time: 0.5, File: "sounds/click.wav", Pitch: 1, Gain: 1}}
	files := asset.Layers(filesWith(layer(), s), os.DirFS(testenv.Shared(t, "corpus", "game", "crystal-craze")))
	g := ccxtest.Start(t, ccx.App{Assets: files, Services: []ccx.Service{&sound.Service{}}, Launch: func(d *ccx.Director) error {
		d.Assets().SetAliases(map[string]string{"sounds/click.wav": "sounds/click.mp3"})
		d.RunWithScene(sceneOf(asset.Must(builder.Load(d.Assets(), "main.ccbi"))))
		return nil
	}})
	g.Advance(0.4)
	expect(t, "the sounds before the key", len(g.Sounds()), 0)
	g.Advance(1)
	expect(t, "the sounds", fmt.Sprint(g.Sounds()), "[sounds/click.wav]")
}
