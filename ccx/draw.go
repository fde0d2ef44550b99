package ccx

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/batch/readback"
)

type frameState struct {
	count    uint64
	interval float64
	drawn    bool // the screen holds a frame of the present view
	drawnOn  *ebiten.Image
	drawnAt  time.Time
	// shotInBackground is the last screenshot, for as long as the game cannot have moved on.
	shotInBackground *image.RGBA
	unseen           int // ticks since textures were last swept
	// These are made once, since a method value made in every frame would be garbage.
	drawFrom, drawTo func(*render.Canvas)
}

// Draw draws a frame within the viewport, over what the target holds.
func (d *Director) Draw(target *ebiten.Image) {
	if d.ended || d.busy {
		return
	}
	d.setScreen(target.Bounds(), d.view.pixelRatio)
	// Only a screen that keeps its picture can be left alone.
	kept := d.host.OwnsScreen && d.frames.drawn && d.frames.drawnOn == target
	if kept && (d.stopped || d.throttled()) {
		return
	}
	d.busy = true
	defer d.finishWork(time.Now())
	d.enterGame()
	defer d.leaveGame()

	d.stage.Assets().UploadPreloaded(d.renderer.Canvas())
	share := d.share()
	announce(d, event.BeforeVisit{Lag: d.lag(share)})
	if kept && !d.renderer.Changed() {
		announce(d, event.AfterVisit{})
		d.meter.calls, d.meter.vertices = 0, 0
	} else {
		d.drawFrame(target, render.AlphaUnknown, share, func() { announce(d, event.AfterVisit{}) })
		d.frames.drawn, d.frames.drawnOn = true, target
	}
	announce(d, event.AfterDraw{})
	d.frames.count++
	d.frames.drawnAt = time.Now()
	averaged := d.meter.countFrame(d.frames.drawnAt)
	if averaged && d.meter.display.shown {
		d.renderer.Canvas().Animate()
	}
	d.pool.Drain()
	d.renderer.Sweep()
	d.frames.unseen = 0
}

// sweepIfUnseen lets go of released textures in a game that ticks without being drawn, as in a test or on a server.
func (d *Director) sweepIfUnseen() {
	const patience = 60
	d.frames.unseen++
	if d.frames.unseen >= patience {
		d.frames.unseen = 0
		d.renderer.Sweep()
	}
}

// throttled allows a little slack, since frames come with the display's refresh and never exactly on time.
func (d *Director) throttled() bool {
	const slack = 0.004
	return time.Since(d.frames.drawnAt).Seconds() < d.frames.interval-slack
}

func (d *Director) drawFrame(target *ebiten.Image, alpha render.TargetAlpha, share float64, afterVisit func()) {
	if d.host.OwnsScreen || d.backgroundCovers() {
		alpha = render.AlphaOpaque
	}
	canvas := d.renderer.Canvas()
	d.renderer.BeginFrame(target, render.FrameOptions{Transform: d.view.toScreen, Clip: d.view.clip, Clear: d.host.OwnsScreen, Alpha: alpha, Lag: 1 - share})
	if d.app.PixelPerfect {
		canvas.Enlarge(d.stage.VisibleRect(), func(c *render.Canvas) { d.drawGame(c, afterVisit) })
	} else {
		d.drawGame(canvas, afterVisit)
	}
	d.meter.countCalls(d.renderer.DrawCalls())
	d.paintOverlays(canvas)
	d.meter.display.draw(canvas, d.stage.SafeRect(), &d.meter)
	d.renderer.EndFrame()
}

func (d *Director) drawGame(c *render.Canvas, afterVisit func()) {
	if change := &d.scenes.change; change.transition != nil {
		d.drawTransition(change)
	} else {
		d.drawScene(c, d.scenes.running)
	}
	afterVisit()
	if d.notice.node != nil && d.notice.node.AsNode().Visible() {
		d.notice.node.AsNode().Visit(c)
	}
}

func (d *Director) backgroundCovers() bool {
	return d.app.Background != nil && render.ColorOf(d.app.Background)[3] == 1 && d.scenes.running != nil && !d.InTransition()
}

func (d *Director) drawScene(c *render.Canvas, s scene.Scener) {
	if s == nil {
		return
	}
	if d.app.Background != nil {
		c.FillRect(d.stage.VisibleRect(), d.app.Background)
	}
	if s.AsNode().Visible() {
		s.AsNode().Visit(c)
	}
}

func (d *Director) drawTransition(change *sceneChange) {
	f := &d.frames
	if f.drawFrom == nil {
		f.drawFrom = func(c *render.Canvas) { d.drawScene(c, d.scenes.change.from) }
		f.drawTo = func(c *render.Canvas) { d.drawScene(c, d.scenes.running) }
	}
	c := d.renderer.Canvas()
	c.Save()
	c.Animate() // the frame after the last of a transition differs too
	change.transition.Draw(c, scene.TransitionFrame{Progress: change.progress(), Area: d.stage.VisibleRect(), From: f.drawFrom, To: f.drawTo})
	c.Restore()
}

// Screenshot draws the viewport afresh, as it is at this moment of the tick, and returns the picture.
// It needs Ebitengine's game loop to be running, and must not be called from inside drawing. A suspended phone
// cannot draw: it gives the picture last taken since the game left the screen, or else a transparent one.
func (d *Director) Screenshot() *image.RGBA {
	area := d.view.area()
	shot := image.NewRGBA(rectOfSize(area.Size()))
	if !readback.Possible() {
		if last := d.frames.shotInBackground; last != nil && last.Rect == shot.Rect {
			copy(shot.Pix, last.Pix)
		}
		return shot
	}
	target := ebiten.NewImageWithOptions(area, &ebiten.NewImageOptions{Unmanaged: true})
	defer target.Deallocate()
	d.drawFrame(target, render.AlphaKept, 1, func() {})
	d.frames.drawn = false
	wasRead := readback.Read(target, shot.Pix)
	if wasRead && d.inBackground {
		d.frames.shotInBackground = &image.RGBA{Pix: slices.Clone(shot.Pix), Stride: shot.Stride, Rect: shot.Rect}
	}
	return shot
}
