package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

var story = strings.Repeat("The river rose in the night and took the bridge. ", 14)

func (s *screen) choices(count int, text string) (buttons []*ui.Button) {
	for i := range count {
		buttons = append(buttons, s.button(fmt.Sprint(text, i)))
	}
	return buttons
}

var crowdedDialogs = map[string]func(*screen) ui.DialogOptions{
	"long message": func(s *screen) ui.DialogOptions { return ui.DialogOptions{Message: story, Buttons: s.choices(2, "OK")} },
	"long title":   func(s *screen) ui.DialogOptions { return ui.DialogOptions{Title: story, Buttons: s.choices(1, "OK")} },
	"no buttons":   func(*screen) ui.DialogOptions { return ui.DialogOptions{Message: story} },
	"many buttons": func(s *screen) ui.DialogOptions {
		return ui.DialogOptions{Message: story, Buttons: s.choices(24, "Level ")}
	},
	"wide buttons": func(s *screen) ui.DialogOptions {
		return ui.DialogOptions{Title: "Sure?", Buttons: s.choices(3, "Ohne zu speichern zum Hauptmenü zurückgehen ")}
	},
	"large content": func(s *screen) ui.DialogOptions {
		return ui.DialogOptions{Title: "Map", Content: block(700, 600), Buttons: s.choices(1, "OK")}
	},
	"form": func(s *screen) ui.DialogOptions {
		return ui.DialogOptions{Message: story, Content: ui.NewColumn(s.button("a"), block(50, 500), s.button("b")), Buttons: s.choices(1, "OK")}
	},
}

// shrink gives a running screen another size, still one unit to a pixel.
func (s *screen) shrink(size geom.Size, insets ccx.Insets) {
	s.Director().SetDesignResolution(size, ccx.ShowAll)
	s.Director().SetSafeInsets(insets)
	s.Resize(int(size.W), int(size.H))
	s.Step(1)
}

// unseen is the points of a dialog's text, content and buttons that have yet to be in view.
type unseen []spot

type spot struct {
	node *scene.Node
	at   geom.Vec2
}

func spotsOf(dialog *ui.Dialog) (all unseen) {
	for below := range dialog.Descendants() {
		n := below.AsNode()
		if size := n.ContentSize(); n.NumChildren() == 0 && size.W*size.H > 0 && n.Parent().Visible() {
			for _, y := range []float64{1, size.H / 2, size.H - 1} {
				all = append(all, spot{n, geom.V(1, y)}, spot{n, geom.V(size.W-1, y)})
			}
		}
	}
	return all
}

func (u *unseen) look(s *screen) {
	for range 20 {
		s.Step(1)
		*u = slices.DeleteFunc(*u, func(p spot) bool {
			world := p.node.ConvertToWorldSpace(p.at)
			return p.node.HitTest(world) && s.Director().SafeRect().Contains(world)
		})
	}
}

// readers go down a dialog, up again, to its right, and down again.
var readers = map[string]func(s *screen, dialog *ui.Dialog, left *unseen){
	"keys": func(s *screen, _ *ui.Dialog, left *unseen) {
		for _, key := range []ebiten.Key{down, up, right, down} {
			for i := 0; i < 150 && len(*left) > 0; i++ {
				s.Press(key)
				left.look(s)
			}
		}
	},
	"gamepad": func(s *screen, _ *ui.Dialog, left *unseen) {
		pad := s.ConnectGamepad()
		for _, button := range []ebiten.StandardGamepadButton{
			ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonLeftTop,
			ebiten.StandardGamepadButtonLeftRight, ebiten.StandardGamepadButtonLeftBottom,
		} {
			for i := 0; i < 150 && len(*left) > 0; i++ {
				pad.Press(button)
				left.look(s)
			}
		}
	},
	"touch": func(s *screen, dialog *ui.Dialog, left *unseen) {
		for _, by := range []geom.Vec2{{Y: 30}, {Y: -30}, {X: -60}, {Y: 30}} {
			for i := 0; i < 90 && len(*left) > 0; i++ {
				for _, height := range []float64{0.75, 0.25} {
					s.pull(dialog.WorldBoundingBox().At(0.5, height), by)
					left.look(s)
				}
			}
		}
	},
}

func TestAllOfACrowdedDialogCanBeBroughtOnScreen(t *testing.T) {
	for _, size := range []geom.Size{{W: 640, H: 360}, {W: 260, H: 460}, {W: 220, H: 140}} {
		for name, options := range crowdedDialogs {
			for reader, read := range readers {
				t.Run(fmt.Sprint(size, name, "/", reader), func(t *testing.T) {
					s := newScreen(t)
					dialog := put(s, middle, ui.NewDialog(options(s)))
					s.shrink(size, ccx.Insets{Left: 20, Top: 10})
					if box, safe := dialog.WorldBoundingBox(), s.Director().SafeRect(); !encloses(safe, box) {
						t.Errorf("the dialog is at %v, outside %v", box, safe)
					}
					left := spotsOf(dialog)
					left.look(s)
					read(s, dialog, &left)
					for _, p := range left {
						t.Errorf("%v of a %T never came into view", p.at, p.node.Outer())
					}
					s.heard("")
				})
			}
		}
	}
}

func TestLongDialogOpensAtItsStartWithItsButtonsInReach(t *testing.T) {
	s := newScreen(t)
	buttons := s.choices(2, "OK")
	dialog := put(s, middle, ui.NewDialog(ui.DialogOptions{Title: "Title", Message: story + story, Buttons: buttons}))
	for _, n := range []scene.Noder{s.FindText("Title"), buttons[0], buttons[1]} {
		s.comesIntoView(n)
	}
	s.pressEach(down, down, ebiten.KeyEnter)
	s.heard("OK0")
	equal(t, "open", dialog.Running(), false)

	s = newScreen(t)
	put(s, middle, ui.NewDialog(ui.DialogOptions{Title: "Terms", Message: story + story, Content: ui.NewToggle("Agree", false, nil)}))
	s.comesIntoView(s.FindText("Terms"))
}

func TestArrowsSkipNoLineOfALowDialog(t *testing.T) {
	s := newScreen(t)
	put(s, middle, ui.NewDialog(ui.DialogOptions{Title: "Title", Message: story, Buttons: s.choices(1, "OK")}))
	s.shrink(geom.Size{W: 200, H: 100}, ccx.Insets{})
	title := s.FindText("Title").AsNode()
	before := title.WorldBoundingBox().Y
	s.Press(down)
	s.Advance(1)
	room := 100 - s.FindText("OK0").AsNode().WorldBoundingBox().Max().Y
	if moved := title.WorldBoundingBox().Y - before; moved <= 0 || moved > room/2 {
		t.Errorf("the text moved by %v, with %v above the button", moved, room)
	}
}

func TestDialogRegainsItsShapeWithTheRoom(t *testing.T) {
	s := newScreen(t)
	buttons := s.choices(3, "Choice ")
	dialog := put(s, middle, ui.NewDialog(ui.DialogOptions{Title: "Title", Message: story[:80], Buttons: buttons}))
	box, button := dialog.WorldBoundingBox(), buttons[2].WorldBoundingBox()
	s.shrink(geom.Size{W: 100, H: 100}, ccx.Insets{})
	s.shrink(geom.Size{W: 400, H: 400}, ccx.Insets{})
	equal(t, "the dialog", dialog.WorldBoundingBox(), box)
	equal(t, "the last button", buttons[2].WorldBoundingBox(), button)
}

func TestDialogStaysOnScreenWhateverIsDoneToIt(t *testing.T) {
	for name, change := range map[string]func(d *ui.Dialog, content *scene.Node, b *ui.Button){
		"content grows": func(_ *ui.Dialog, content *scene.Node, _ *ui.Button) {
			content.SetContentSize(geom.Size{W: 900, H: 900})
		},
		"text grows": func(_ *ui.Dialog, _ *scene.Node, b *ui.Button) { b.SetText(story[:120]) },
		"added to":   func(d *ui.Dialog, _ *scene.Node, _ *ui.Button) { d.AddChild(block(50, 900)) },
		"sized":      func(d *ui.Dialog, _ *scene.Node, _ *ui.Button) { d.SetContentSize(geom.Size{W: 900, H: 900}) },
		"scaled":     func(d *ui.Dialog, _ *scene.Node, _ *ui.Button) { d.SetScale(2) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t)
			content, b := block(10, 10), s.button("OK")
			dialog := put(s, middle, ui.NewDialog(ui.DialogOptions{Message: story[:100], Content: content, Buttons: []*ui.Button{b}}))
			change(dialog, content, b)
			s.comesIntoView(dialog)
			s.comesIntoView(b)
		})
	}
}

func TestDialogKeepsItsLinesWhileItPopsIn(t *testing.T) {
	s := newScreen(t)
	options := ui.DialogOptions{Message: story + story}
	still, popping := put(s, middle, ui.NewDialog(options)), ui.NewDialog(options)
	popping.SetScale(0.2)
	popping.RunAction(action.Ease(action.ScaleTo(0.3, 1), ease.BackOut))
	s.root.AddChild(popping)
	for range 30 {
		s.Step(1)
		equal(t, "the size", popping.ContentSize(), still.ContentSize())
	}
}

func TestDialogThatFitsDoesNotActAsAScrollView(t *testing.T) {
	s := newScreen(t)
	slider := ui.NewSlider(0, nil)
	dialog := put(s, middle, ui.NewDialog(ui.DialogOptions{Title: "Volume", Content: slider}))
	dialog.OnTap(func(event.Touch) { s.say("tap")() })
	s.TouchDown(0, centreOf(slider))
	near(t, "the value as the finger lands", slider.Value(), 0.5, 1e-9)
	s.TouchUp(0, centreOf(slider))
	s.Tap(s.FindText("Volume"))
	s.heard("tap")
	s.Frame()
	equal(t, "draw calls", s.Director().Stats().DrawCalls, 1)
}

func TestDialogReturnsToTheMiddleWhenItsParentMoves(t *testing.T) {
	for name, move := range map[string]func(*scene.Node){
		"put elsewhere": func(n *scene.Node) { n.SetPosition(geom.V(-900, 50)) },
		"slid in":       run(action.MoveTo(0.5, geom.Vec2{})),
		"slid and idle": run(action.MoveTo(0.5, geom.Vec2{}), action.Delay(60)),
	} {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t)
			layer, ok := put(s, geom.V(400, 0), scene.NewNode()), s.button("ok")
			dialog := ui.NewDialog(ui.DialogOptions{Buttons: []*ui.Button{ok}})
			layer.AddChild(dialog)
			move(layer)
			s.Advance(1)
			s.TapAt(middle)
			s.heard("ok")
		})
	}
}
