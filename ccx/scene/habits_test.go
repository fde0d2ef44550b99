package scene_test

import (
	"bytes"
	"image/color"
	"log"
	"reflect"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/transition"
)

func TestColourWithoutAlphaIsOpaqueWhereverItIsGiven(t *testing.T) {
	area := geom.R(20, 20, 60, 60)
	shape := func(fill color.Color) *scene.Shape {
		s := scene.NewShape()
		s.DrawRect(area, scene.Paint{Fill: fill})
		return s
	}
	for name, use := range map[string]func(easel, color.Color){
		"ColorRect": func(e easel, c color.Color) { e.root.AddChild(inkBlock(area, c)) },
		"TintTo": func(e easel, c color.Color) {
			block := inkBlock(area, inkWhite)
			block.RunAction(action.TintTo(0, c))
			e.root.AddChild(block)
		},
		"shape": func(e easel, c color.Color) { e.root.AddChild(shape(c)) },
		"gradient": func(e easel, c color.Color) {
			e.root.AddChild(shape(scene.NewRadialGradient(area.Center(), 9, scene.ColorStop{Color: c}, scene.ColorStop{At: 1, Color: c})))
		},
		"label": func(e easel, c color.Color) {
			label := scene.NewLabel("M", render.DefaultFont(60))
			label.SetStyle(render.TextStyle{Color: c, Outline: 2, OutlineColor: c})
			label.SetPosition(area.Center())
			e.root.AddChild(label)
		},
		"outline": func(e easel, c color.Color) {
			block := inkBlock(area, inkWhite)
			block.SetFilters(render.NewOutline(3, c))
			e.root.AddChild(block)
		},
		"fade": func(e easel, c color.Color) { e.Director().ReplaceSceneWith(scene.New(), transition.Fade(0.1, c)) },
	} {
		var shown [2]picture
		for i, c := range []color.RGBA{{R: 255}, inkRed} {
			e := newEaselIn(t, ccx.App{Background: inkBlue})
			use(e, c)
			e.Step(4)
			shown[i] = e.look()
		}
		if shown[1].redArea() == 0 || !bytes.Equal(shown[0].Pix, shown[1].Pix) {
			t.Errorf("%s: the picture is not that of opaque red", name)
		}
	}
}

func captureLog(t *testing.T) *strings.Builder {
	logged, before := new(strings.Builder), log.Writer()
	log.SetOutput(logged)
	scene.ForgetWarnings()
	t.Cleanup(func() { log.SetOutput(before) })
	return logged
}

func TestColourFadedByHandEndsInvisible(t *testing.T) {
	logged, n := captureLog(t), scene.NewNode()
	for _, alpha := range []uint8{255, 128, 0, 0, 128} {
		n.SetColor(color.RGBA{255, 255, 255, alpha})
		if n.Color().A != alpha || logged.Len() > 0 {
			t.Errorf("an alpha of %d gives %v, and the log %q", alpha, n.Color(), logged)
		}
	}
	n.SetColor(color.RGBA{R: 255})
	if n.Color().A != 255 {
		t.Errorf("another colour gives %v", n.Color())
	}
	n.SetColor(color.RGBA{R: 255, A: 4})
	if !strings.Contains(logged.String(), "use color.NRGBA") {
		t.Errorf("a fade that began at 0 has logged %q", logged)
	}
}

func TestValueOnCocosScaleIsClampedAndLoggedOnce(t *testing.T) {
	for _, running := range []bool{false, true} {
		logged := captureLog(t)
		_, s, _ := sceneWithNodes(t, 0)
		for range 3 {
			bar := scene.NewBarProgress(nil)
			if running {
				s.AddChild(bar)
			}
			bar.SetOpacity(128)
			bar.SetProgress(50)
			if !running {
				s.AddChild(bar)
			}
			bar.SetOpacity(255)
			if bar.Opacity() != 1 || bar.Progress() != 1 {
				t.Errorf("the opacity is %v and the progress %v", bar.Opacity(), bar.Progress())
			}
		}
		got := logged.String()
		if strings.Count(got, "\n") != 2 || !strings.Contains(got, "divide by 255") || !strings.Contains(got, "divide by 100") {
			t.Errorf("running: %v; the log is %q", running, got)
		}
	}
}

func TestEaseThatOvershootsIsNotLogged(t *testing.T) {
	logged := captureLog(t)
	d, s, _ := sceneWithNodes(t, 0)
	highest := 0.0
	for _, curve := range []ease.Curve{ease.BackOut, ease.ElasticOut(0.3), ease.ElasticOut(0.02)} {
		s.RunAction(action.Ease(action.Tween(1, 0, 1, func(v float64) {
			highest = max(highest, v)
			s.SetOpacity(v)
		}), curve))
	}
	for range 200 {
		mustStep(d, 0.005)
	}
	if highest < 1.9 || logged.Len() > 0 {
		t.Errorf("the eases reached %v, and the log is %q", highest, logged)
	}
}

func TestGradientStopThatMayBeMeantToFadeIsLogged(t *testing.T) {
	for first, want := range map[color.RGBA]bool{inkRed: true, {B: 255}: false} {
		logged := captureLog(t)
		scene.NewRadialGradient(geom.Vec2{}, 9, scene.ColorStop{Color: first}, scene.ColorStop{At: 1, Color: color.RGBA{R: 255}})
		if strings.Contains(logged.String(), "color.Transparent") != want {
			t.Errorf("after %v, the log is %q", first, logged)
		}
	}
}

func TestEveryUseOfTheStageBeforeEnteringPanicsWithTheMend(t *testing.T) {
	stage := reflect.ValueOf(scene.NewNode().Stage())
	for i := range stage.NumMethod() {
		t.Run(stage.Type().Method(i).Name, func(t *testing.T) {
			method := stage.Method(i)
			var arguments []reflect.Value
			for k := range method.Type().NumIn() {
				arguments = append(arguments, reflect.Zero(method.Type().In(k)))
			}
			wantRefusals(t, map[string]func(){"OnEnter or later": func() { method.Call(arguments) }})
		})
	}
}
