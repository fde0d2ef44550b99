package studio_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/ui"
)

// hearStages listens as the manual says: with OnHold to a widget, and with OnTouch to any other node.
func hearStages(node scene.Noder, hear func(event.GestureState)) {
	if w, ok := node.(interface {
		OnHold(func(ui.Hold)) schedule.Handle
	}); ok {
		w.OnHold(func(h ui.Hold) { hear(h.State) })
		return
	}
	node.AsNode().OnTouch(event.TouchHandler{
		HitTest: true,
		Began: func(event.Touch) bool {
			hear(event.GestureBegan)
			return true
		},
		Moved:     func(event.Touch) { hear(event.GestureChanged) },
		Ended:     func(event.Touch) { hear(event.GestureEnded) },
		Cancelled: func(event.Touch) { hear(event.GestureCancelled) },
	})
}

func TestAGameHearsEveryStageOfATouchOnAnyTouchableNode(t *testing.T) {
	files := map[string]*fstest.MapFile{
		"growing text": csd(node("Text", "it", square100, calls("Touch", "on")+` IsCustomSize="True" TouchScaleChangeAble="True"`)),
		"linear panel": {Data: []byte(`{"widgetTree": {"classname": "Panel", "options": {"width": 400, "height": 400}, "children": [{"classname": "Panel",
			"options": {"name": "it", "layoutType": 1, "touchAble": true, "x": 100, "y": 100, "width": 100, "height": 100}}]}}`)},
	}
	for _, class := range []string{"Button", "CheckBox", "ImageView", "Text", "LoadingBar", "Slider", "TextField", "Panel", "ScrollView", "ListView", "PageView", "TabControl"} {
		files[class] = csd(node(class, "it", square100, calls("Touch", "on")+` IsCustomSize="True"`))
	}
	for name, f := range files {
		for _, early := range []bool{true, false} {
			t.Run(fmt.Sprint(name, "/before it runs: ", early), func(t *testing.T) {
				s, called := newScreen(t, fstest.MapFS{"a": f}), 0
				root, err := studio.Load(s.Director().Assets(), "a", bind.OtherCallbacks(func(string, scene.Noder) { called++ }))
				if err != nil {
					t.Fatal(err)
				}
				if !early {
					s.scene.AddChild(root)
				}
				var stages []event.GestureState
				it := find[scene.Noder](t, root, "it")
				hearStages(it, func(stage event.GestureState) { stages = append(stages, stage) })
				if early {
					s.scene.AddChild(root)
				}
				s.TouchDown(0, geom.V(150, 150))
				s.TouchMove(0, geom.V(151, 150))
				s.TouchUp(0, geom.V(151, 150))
				s.TouchDown(0, geom.V(150, 150))
				s.Director().Inject(event.Input{Kind: event.InputTouchCancelled})
				s.Step(1)
				want := []event.GestureState{event.GestureBegan, event.GestureChanged, event.GestureEnded, event.GestureBegan, event.GestureCancelled}
				if !slices.Equal(stages, want) {
					t.Errorf("heard %v, want %v", stages, want)
				}
				if bind.SourceOf(it).Callback != "" && called != 1 {
					t.Errorf("the file's callback was called %d times", called)
				}
			})
		}
	}
}

func TestANameThatCocosWouldNeverCallNeedsNoBinding(t *testing.T) {
	s := newScreen(t, fstest.MapFS{"a.csd": csd(
		node("Button", "off", square100, `TouchEnable="True" CallBackName="former"`),
		sprite("icon", small, "red.png", `CallBackType="None" CallBackName="None"`))})
	var off *ui.Button
	if _, err := studio.Load(s.Director().Assets(), "a.csd", bind.Member("off", &off)); err != nil {
		t.Error(err)
	}
	s.show("a.csd")
	s.TapAt(geom.V(150, 150))
	s.expectHeard("")
	if got := bind.SourceOf(off).Callback; got != "former" {
		t.Errorf("the source's callback is %q", got)
	}
}
