package ccx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/numeric"
)

// Policy is how the design size is fitted to a screen of another shape.
type Policy uint8

// Cocos's five resolution policies, and Expand.
const (
	// ShowAll shows the whole design, with bars at two sides.
	ShowAll Policy = iota
	// ExactFit stretches the design over the screen.
	ExactFit
	// NoBorder fills the screen, and cuts two sides off the design.
	NoBorder
	// FixedWidth keeps the design's width, and makes its height follow the screen.
	FixedWidth
	// FixedHeight keeps the design's height, and makes its width follow the screen.
	FixedHeight
	// Expand shows the whole design, and makes its width or its height follow the screen in place of bars.
	Expand
)

// Insets is how far something reaches in from each side of the screen, in pixels.
type Insets struct{ Left, Top, Right, Bottom float64 }

type view struct {
	design      geom.Size
	policy      Policy
	screen      image.Rectangle
	viewport    image.Rectangle // empty for the whole screen
	insets      Insets
	screenKnown bool    // screen is no longer App's guess
	pixelRatio  float64 // pixels to a device-independent pixel

	size              geom.Size // the design size, as the policy adjusts it
	toScreen, toScene geom.Affine
	clip              image.Rectangle
	fitted, announced fit
}

// fit is what a game can see of the view.
type fit struct {
	screen, area  image.Rectangle
	visible, safe geom.Rect
}

func rectOfSize(size image.Point) image.Rectangle { return image.Rectangle{Max: size} }

func (v *view) area() image.Rectangle {
	if v.viewport.Empty() {
		return v.screen
	}
	return v.viewport
}

// fitDesign applies the policy to an area of w by h pixels.
func (v *view) fitDesign(w, h float64) (scaleX, scaleY float64) {
	v.size = v.design
	if !(v.size.W > 0 && v.size.H > 0) {
		v.size = geom.Size{W: w / v.pixelRatio, H: h / v.pixelRatio}
	}
	scaleX, scaleY = w/v.size.W, h/v.size.H
	switch v.policy {
	case ShowAll:
		scaleX = min(scaleX, scaleY)
		scaleY = scaleX
	case NoBorder:
		scaleX = max(scaleX, scaleY)
		scaleY = scaleX
	case FixedWidth:
		scaleY, v.size.H = scaleX, h/scaleX
	case FixedHeight:
		scaleX, v.size.W = scaleY, w/scaleY
	case Expand:
		scaleX = min(scaleX, scaleY)
		scaleY, v.size = scaleX, geom.Size{W: w / scaleX, H: h / scaleX}
	}
	return scaleX, scaleY
}

func (d *Director) refit() {
	v := &d.view
	area := v.area()
	w, h := float64(area.Dx()), float64(area.Dy())
	scaleX, scaleY := v.fitDesign(w, h)
	if d.app.PixelPerfect {
		scaleX, scaleY = v.fitPixels(w, h, scaleX, scaleY)
	}
	// Margins are whole pixels, so that art drawn one to one stays sharp.
	marginX, marginY := math.Round((w-v.size.W*scaleX)/2), math.Round((h-v.size.H*scaleY)/2)
	v.toScreen = geom.Affine{A: scaleX, D: -scaleY, TX: float64(area.Min.X) + marginX, TY: float64(area.Max.Y) - marginY}
	v.toScene, _ = v.toScreen.Invert()

	visible := geom.Rect{W: v.size.W, H: v.size.H}
	if marginX < 0 {
		visible.X, visible.W = -marginX/scaleX, w/scaleX
	}
	if marginY < 0 {
		visible.Y, visible.H = -marginY/scaleY, h/scaleY
	}
	if d.app.PixelPerfect {
		visible = wholeWithin(visible)
	}
	shown := v.toScreen.ApplyRect(visible)
	round := func(value float64) int { return int(math.Round(value)) }
	v.clip = image.Rect(round(shown.X), round(shown.Y), round(shown.X+shown.W), round(shown.Y+shown.H)).Intersect(area)

	safe := visible
	if in := v.insets; in != (Insets{}) {
		uncovered := geom.R(float64(v.screen.Min.X)+in.Left, float64(v.screen.Min.Y)+in.Top,
			float64(v.screen.Dx())-in.Left-in.Right, float64(v.screen.Dy())-in.Top-in.Bottom)
		safe = visible.Intersect(v.toScene.ApplyRect(uncovered))
	}
	if d.app.PixelPerfect {
		safe = wholeWithin(safe)
	}
	d.runner.Resize(visible, safe)
	d.runner.Stage().Assets().SetDesignSize(v.size)
	v.fitted = fit{v.screen, area, visible, safe}
	d.frames.drawn = false
}

// announceResize runs in the tick, because a new size may come in Draw, where game state must not change.
func (d *Director) announceResize() {
	v := &d.view
	if v.announced == v.fitted {
		return
	}
	v.announced = v.fitted
	for _, s := range []scene.Scener{d.scenes.change.from, d.scenes.running} {
		if s != nil {
			s.AsNode().SetContentSize(v.size)
		}
	}
	announce(d, event.Resize{Visible: v.fitted.visible, Safe: v.fitted.safe})
}

// setScreen ignores an empty screen, which is what a minimised window has.
func (d *Director) setScreen(screen image.Rectangle, pixelRatio float64) {
	if screen.Empty() {
		return
	}
	v := &d.view
	v.screenKnown = true
	if screen != v.screen || pixelRatio != v.pixelRatio {
		v.screen, v.pixelRatio = screen, pixelRatio
		d.refit()
	}
}

// Layout makes the screen as large as the window is in the device's own pixels. A host game need not call it.
func (d *Director) Layout(outsideWidth, outsideHeight int) (screenWidth, screenHeight int) {
	w, h := d.LayoutF(float64(outsideWidth), float64(outsideHeight))
	return int(w), int(h)
}

// LayoutF is [Director.Layout] for fractional sizes.
func (d *Director) LayoutF(outsideWidth, outsideHeight float64) (screenWidth, screenHeight float64) {
	ratio := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		ratio = monitor.DeviceScaleFactor()
	}
	d.setScreen(image.Rect(0, 0, int(math.Round(outsideWidth*ratio)), int(math.Round(outsideHeight*ratio))), ratio)
	return float64(d.view.screen.Dx()), float64(d.view.screen.Dy())
}

// SetScreenSize gives the size in pixels of the target that the Director will draw on. Draw finds that out for
// itself; this is for a host that needs it known before the first frame, or that never draws.
func (d *Director) SetScreenSize(size image.Point) { d.setScreen(rectOfSize(size), d.view.pixelRatio) }

// ScreenSize returns the size in pixels of the whole target, of which the viewport may be a part.
func (d *Director) ScreenSize() image.Point { return d.view.screen.Size() }

// ScreenScale returns how many pixels of the target a design unit covers, across and up.
// With App.PixelPerfect they are whole numbers, unless the viewport is smaller than the design.
func (d *Director) ScreenScale() (x, y float64) { return d.view.toScreen.A, -d.view.toScreen.D }

// SetViewport confines the Director to a rectangle of its target, in pixels. An empty rectangle means all of it.
func (d *Director) SetViewport(viewport image.Rectangle) {
	d.view.viewport = viewport
	d.refit()
}

// Viewport returns the rectangle of the target that the Director has, including any bars.
func (d *Director) Viewport() image.Rectangle { return d.view.area() }

// SetDesignResolution changes the design size and the policy. It panics on values that App does not allow.
func (d *Director) SetDesignResolution(size geom.Size, policy Policy) {
	if err := (App{DesignSize: size, Policy: policy, PixelPerfect: d.app.PixelPerfect}).check(); err != nil {
		panic(err)
	}
	d.view.design, d.view.policy = size, policy
	d.refit()
}

// DesignResolution returns the design size as it was given, and the policy.
func (d *Director) DesignResolution() (geom.Size, Policy) { return d.view.design, d.view.policy }

// DesignSize returns the design size, which FixedWidth, FixedHeight and Expand adjust to the screen.
func (d *Director) DesignSize() geom.Size { return d.view.size }

// VisibleRect returns the part of the scene that is on screen, in design units.
func (d *Director) VisibleRect() geom.Rect { return d.stage.VisibleRect() }

// SafeRect returns the part of the visible rectangle that no notch or system bar covers.
func (d *Director) SafeRect() geom.Rect { return d.stage.SafeRect() }

// SetSafeInsets says how much of the screen's edges is covered. On phones the shell does this.
// A side that is negative, infinite or NaN counts as 0.
func (d *Director) SetSafeInsets(insets Insets) {
	for _, side := range []*float64{&insets.Left, &insets.Top, &insets.Right, &insets.Bottom} {
		if !numeric.IsNonNegative(*side) {
			*side = 0
		}
	}
	d.view.insets = insets
	d.refit()
}

// SafeInsets returns how much of the screen's edges is covered.
func (d *Director) SafeInsets() Insets { return d.view.insets }

// ScreenToScene converts pixels from the top left of the target to scene coordinates.
func (d *Director) ScreenToScene(pixel geom.Vec2) geom.Vec2 { return d.view.toScene.Apply(pixel) }

// SceneToScreen converts scene coordinates to pixels from the top left of the target.
func (d *Director) SceneToScreen(p geom.Vec2) geom.Vec2 { return d.view.toScreen.Apply(p) }

// Fullscreen reports whether the game fills the monitor.
func (d *Director) Fullscreen() bool { return d.host.OwnsScreen && ebiten.IsFullscreen() }

// SetFullscreen fills the monitor, or goes back to a window. An embedded Director leaves that to its host, and does nothing.
func (d *Director) SetFullscreen(on bool) {
	if d.host.OwnsScreen {
		ebiten.SetFullscreen(on)
	}
}
