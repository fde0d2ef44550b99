package ui

import (
	"cmp"
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/numeric"
)

const (
	disabledOpacity = 0.4
	// widestFocusGap is how far the focus ring stands out from its widget, unless the font is small.
	widestFocusGap = 3
	// blendSeconds is how long a widget takes from one look to another.
	blendSeconds = 0.1
)

// Widget is the part that all widgets share. Only this package's New functions make one, so a game's type embeds
// the pointer that they return.
type Widget struct {
	scene.Node
	kind
	self   *Widget     // tells a made widget from a zero one or a copy
	shared *stageState // while running

	theme, ownTheme *look
	context         *render.TextContext // of the stage that it ran on last
	// chosen is the size that the game set, and natural the one that the content asks for.
	chosen, natural geom.Size
	stretch         float64   // the least width that a box wants
	most            geom.Size // the room on the screen, unless it is zero
	sizing          bool

	title *title // if it has text
	held  callbacks[Hold]

	listeners      []schedule.Handle // of the pointer
	followsTouches bool

	disabled, unfocusable bool
	inert                 bool
	wantsFocus            bool
	lastFocus             *Widget // the descendant that had the focus last
	hovered, pressed      bool
	awake                 bool
}

// kind is what one kind of widget adds. Any function may be nil.
type kind struct {
	// measure takes up the theme and returns the natural size.
	measure func() geom.Size
	paint   func(c *render.Canvas, r geom.Rect)
	// step animates, from wake until it returns false.
	step func(dt float64) bool
	// watch runs twice in every tick, to notice changes that no callback tells of.
	watch func()
	// resources appends what the widget draws with, apart from its theme and its title.
	resources func([]pool.Counted) []pool.Counted
	// isPicture says that the widget is neither stretched by a box nor rounded to an even size.
	isPicture bool
	// keepsWidth says only that a box does not stretch it.
	keepsWidth bool
	// dimsItself says that paint shows the widget being disabled.
	dimsItself bool
	// outline returns the box that the focus ring goes around, if paint goes beyond the widget.
	outline func() geom.Rect
	// paintsEverywhere says that paint goes beyond the widget, as the shade behind a dialog does.
	paintsEverywhere bool

	// press hears a key while the widget has the focus, and reports whether it had a use. A widget with it takes the focus.
	press func(key ebiten.Key) bool
	// focusChanged hears the focus come and go. fresh is false when it only returns.
	focusChanged func(focused, fresh bool)
	// holdsFocus says that a descendant should have the focus whenever nothing else does.
	holdsFocus bool
	hasNoRing  bool
	// declinesFocus reports whether the widget has no use for the focus at present.
	declinesFocus func() bool
	// entrance returns the descendant that the focus goes to at first, or nil for the first that can have it.
	entrance func() *Widget
	// redirect returns the widget that gets the focus when an arrow would bring it to this one, or nil.
	redirect func(direction geom.Vec2) *Widget
	// focusOrder returns what the Tab key goes through in place of the children.
	focusOrder func() []scene.Noder
	// typing reports whether the player is typing in the widget.
	typing func() bool
	// focusedPart returns the part of the widget that the keys work on, if there is one.
	focusedPart func() (geom.Rect, bool)

	// view is the widget itself, if it is a scrolling view.
	view *scroller
	// scrollAside hears an arrow that leads a descendant nowhere, and reports whether it scrolled something else.
	scrollAside func(key ebiten.Key) bool
	// hides reports whether a descendant is put away, and so cannot have the focus. bringOut ends that.
	hides    func(*scene.Node) bool
	bringOut func(*scene.Node)
}

// AsNode returns the embedded Node. It panics on a widget that is a zero value or a copy.
func (w *Widget) AsNode() *scene.Node {
	if w.self != w {
		panic("ui: this widget is a zero value or a copy; make it with a New function, and embed the pointer that it returns")
	}
	return &w.Node
}

type widgeter interface{ widget() *Widget }

func (w *Widget) widget() *Widget { return w }

func widgetOf(n scene.Noder) *Widget {
	if w, ok := n.(widgeter); ok {
		return w.widget()
	}
	return nil
}

func (w *Widget) init(k kind) {
	w.self, w.kind = w, k
	w.SetAnchor(geom.V(0.5, 0.5))
	painter := scene.Painter{Bounds: w.drawnRect, AppendResources: w.appendResources}
	if k.paint != nil && k.view == nil {
		painter.Paint = w.draw
	}
	w.AddPainter(painter)
	w.AddLifecycle(scene.Lifecycle{
		Enter: func() {
			stageStateOf(w.Stage()).add(w)
			w.inheritFromStage()
			if w.wantsFocus && w.press != nil {
				// The focus comes only after a transition, which should not show the view somewhere else.
				w.layOutAround()
				w.reveal(true)
			}
		},
		EnterTransitionDidFinish: func() { w.shared.welcome(w) },
		Exit:                     func() { w.shared.remove(w) },
		Cleanup:                  func() { w.hovered, w.pressed, w.lastFocus = false, false, nil },
		Resize: func() {
			if size := w.ContentSize(); !w.sizing {
				// An eased action may overshoot below nothing, and 0 would stand for the natural size.
				least := func(side float64) float64 {
					if side < 0 {
						return math.SmallestNonzeroFloat32
					}
					return side
				}
				w.SetContentSize(geom.Size{W: least(size.W), H: least(size.H)})
			}
		},
	})
	w.inherit(builtInTheme(), nil)
}

// onSetup calls attach whenever the widget needs its listeners: at first, and after each cleanup.
func (w *Widget) onSetup(attach func()) { w.AddLifecycle(scene.Lifecycle{Setup: attach}) }

func (w *Widget) rect() geom.Rect { return geom.Rect{W: w.ContentSize().W, H: w.ContentSize().H} }

func (w *Widget) outerRect() geom.Rect {
	if w.outline != nil && w.theme != nil {
		return w.outline()
	}
	return w.rect()
}

// drawnRect leaves room for the focus ring.
func (w *Widget) drawnRect() geom.Rect {
	if w.paintsEverywhere {
		return geom.Rect{}.Inset(-1e7)
	}
	r := w.outerRect().Inset(-4 * widestFocusGap)
	if w.title != nil { // a title may be wider than its frame
		size := w.title.text.Bounds().Size()
		r = r.Union(centred(r.Center(), size).Inset(-4 * widestFocusGap))
	}
	return r
}

func (w *Widget) appendResources(list []pool.Counted) []pool.Counted {
	if w.theme == nil {
		return list
	}
	if w.resources != nil {
		list = w.resources(list)
	}
	return w.title.appendResources(w.theme.appendResources(list))
}

// em returns a length in proportion to the font, in whole units so that edges stay sharp.
func (w *Widget) em(share float64) float64 { return max(1, math.Round(w.theme.Font.Size()*share)) }

func (w *Widget) style(t *render.Text) {
	t.SetContext(w.context)
	t.SetFont(w.theme.Font)
	t.SetStyle(render.TextStyle{Color: w.theme.Text})
}

func (w *Widget) draw(c *render.Canvas) {
	if !w.dimsItself && !w.usable() {
		fade(c, disabledOpacity)
	}
	w.paint(c, w.rect())
	if w.showsFocus() {
		w.theme.Focus.draw(c, w.outerRect().Inset(-w.theme.focusGap))
	}
}

// parent returns the nearest ancestor that is a widget, or nil.
func (w *Widget) parent() *Widget { return enclosingWidget(w.Parent()) }

// within reports whether the widget, or one that it is inside, matches.
func (w *Widget) within(matches func(*Widget) bool) bool {
	for ; w != nil; w = w.parent() {
		if matches(w) {
			return true
		}
	}
	return false
}

// SetContentSize fixes the size. A side of 0 goes back to following what the widget shows.
// It panics on a side that is negative or not finite.
func (w *Widget) SetContentSize(size geom.Size) {
	if !numeric.IsNonNegative(size.W) || !numeric.IsNonNegative(size.H) {
		panic(fmt.Sprintf("ui: size %v for %T; its sides must be finite and not negative", size, w.Outer()))
	}
	w.chosen = size
	w.fit()
}

func (w *Widget) fit() {
	if w.measure != nil {
		w.natural = w.rounded(w.measure())
	}
	w.sizing = true
	w.Node.SetContentSize(w.sizeFor(w.natural))
	w.sizing = false
	w.Redraw()
}

func (w *Widget) setStretch(width float64) {
	if width != w.stretch {
		w.stretch = width
		w.fit()
	}
}

// rounded makes the sides even, so that a centred widget stands on whole pixels.
func (w *Widget) rounded(size geom.Size) geom.Size {
	if w.isPicture {
		return size
	}
	return evenAbove(size)
}

func evenAbove(size geom.Size) geom.Size {
	return geom.Size{W: 2 * math.Ceil(size.W/2-1e-9), H: 2 * math.Ceil(size.H/2-1e-9)}
}

func (w *Widget) sizeFor(natural geom.Size) geom.Size {
	natural = w.rounded(natural)
	size := geom.Size{W: cmp.Or(w.chosen.W, max(natural.W, w.stretch)), H: cmp.Or(w.chosen.H, natural.H)}
	if w.most != (geom.Size{}) {
		size = geom.Size{W: min(size.W, w.most.W), H: min(size.H, w.most.H)}
	}
	return size
}

// Theme returns the theme in force.
func (w *Widget) Theme() Theme { return w.theme.given }

// SetTheme gives a theme to the widget and to those inside it.
func (w *Widget) SetTheme(theme Theme) {
	w.ownTheme = theme.look()
	w.inherit(nil, w.context)
}

func (w *Widget) inheritFromStage() {
	theme := w.shared.theme
	if p := w.parent(); p != nil {
		theme = p.theme
	}
	w.inherit(theme, w.Stage().TextContext())
}

// inherit takes up a theme and a language. It measures from the inside out, since a box is as large as its children.
func (w *Widget) inherit(theme *look, context *render.TextContext) {
	if theme = cmp.Or(w.ownTheme, theme); theme != w.theme || context != w.context {
		w.theme, w.context = theme, context
		w.passDown(&w.Node)
		w.fit()
	}
}

// passDown gives the widget's theme and language to the widgets below n.
func (w *Widget) passDown(n *scene.Node) {
	for child := range n.Children() {
		if inner := widgetOf(child); inner != nil {
			inner.inherit(w.theme, w.context)
		} else {
			w.passDown(child.AsNode())
		}
	}
}

// Enabled reports whether the widget itself is enabled. It may still be inside one that is not.
func (w *Widget) Enabled() bool { return !w.disabled }

// SetEnabled dims the widget and those inside it, and keeps touches and the focus from them, or undoes that.
func (w *Widget) SetEnabled(enabled bool) {
	if w.disabled == enabled {
		w.disabled = !enabled
		w.Redraw()
	}
}

func (w *Widget) usable() bool { return !w.within(func(w *Widget) bool { return w.disabled }) }

// Interactive reports whether the player can work the widget, as opposed to its being a mere picture.
func (w *Widget) Interactive() bool { return !w.inert }

// SetInteractive says whether the player can work the widget. If not, it is a mere picture:
// touches pass through it, and it never has the focus.
// Unlike SetEnabled, this changes neither its look nor the widgets inside it.
func (w *Widget) SetInteractive(on bool) {
	w.inert = !on
	w.pauseIfInert()
}

// listenToPointer attaches a listener of the pointer whenever the widget needs it. It is paused while the widget is not interactive.
func (w *Widget) listenToPointer(attach func() schedule.Handle) {
	i := len(w.listeners)
	w.listeners = append(w.listeners, schedule.Handle{})
	w.onSetup(func() {
		w.listeners[i] = attach()
		w.pauseIfInert()
	})
}

func (w *Widget) pauseIfInert() {
	for _, h := range w.listeners {
		if w.inert {
			h.Pause()
		} else {
			h.Resume()
		}
	}
}

func (w *Widget) takesInput() bool { return !w.inert && w.usable() }

// scrolls reports whether the widget is in something that may want a drag that starts on it.
func (w *Widget) scrolls() bool { return w.parent().within((*Widget).scrolling) }

// scrolling reports whether the widget is a scrolling view. A dialog's pane is one only while its content overflows.
func (w *Widget) scrolling() bool {
	return w.view != nil && (!w.view.isPane || w.view.x.most+w.view.y.most > 0)
}

func (w *Widget) isTyping() bool { return w != nil && w.typing != nil && w.typing() }

// wake starts the widget's animation.
func (w *Widget) wake() {
	w.Redraw()
	if w.shared != nil && w.step != nil && !w.awake {
		w.awake, w.shared.awake = true, append(w.shared.awake, w)
	}
}

// approach moves a share of the way between two looks, and reports whether there is further to go.
func approach(share *float64, on bool, dt float64) bool {
	if on {
		*share = min(*share+dt/blendSeconds, 1)
		return *share < 1
	}
	*share = max(*share-dt/blendSeconds, 0)
	return *share > 0
}

// Activated is the notification that the player has worked a widget: the place to play a click.
// A slider sends it at the end of a drag.
type Activated struct{ Widget scene.Noder }

func (w *Widget) announce() {
	if w.shared != nil {
		event.Send(w.Stage().Events(), Activated{w.Outer()})
	}
}

// mustBeNonNegative panics with a phrase that has a %v for the value.
func mustBeNonNegative(phrase string, value float64) {
	if !numeric.IsNonNegative(value) {
		panic(fmt.Sprintf("ui: "+phrase+"; it must be finite and not negative", value))
	}
}
