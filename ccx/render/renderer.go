package render

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// Renderer draws frames on its canvas, knows whether the next would differ, and owns the GPU memory that they take.
// Each stage has one, which its Director drives.
type Renderer struct {
	canvas      Canvas
	changes     changes
	root        *Item
	interpolate bool
	calls       []DrawCall
	mixesBlends bool // a frame has switched between blends too often to be drawn that way
}

// RendererOptions describes a [Renderer].
type RendererOptions struct {
	// PixelArt makes nearest the default sampling.
	PixelArt bool
	// PixelPerfect does so too, puts items on whole pixels of the target, and gives shapes hard edges.
	// It is meant for drawing within [Canvas.Enlarge].
	PixelPerfect bool
	// Interpolate lets frames show the items below the root between their places at two ticks.
	Interpolate bool
}

// NewRenderer returns a renderer, which needs no display until it draws.
func NewRenderer(options RendererOptions) *Renderer {
	r := &Renderer{interpolate: options.Interpolate}
	r.changes = changes{pending: treeChanged, generation: 1, resources: new(resourceChanges)}
	r.changes.resources.frame.Store(1)
	c := &r.canvas
	c.device = device{queue: &c.queue, changes: &r.changes, pixelArt: options.PixelArt || options.PixelPerfect}
	c.queue.OnGrid = options.PixelPerfect
	c.queue.Sink, c.queue.BeforeBlend = &c.device, c.device.beforeBlend
	return r
}

// Canvas returns the canvas. Outside a frame it serves only for [Canvas.DrawInto], [Canvas.Upload] and [Canvas.Animate].
func (r *Renderer) Canvas() *Canvas { return &r.canvas }

// Root returns the item that SetRoot was given.
func (r *Renderer) Root() *Item { return r.root }

// SetRoot makes an item, and all that is ever added below it, report its changes to the renderer.
// Its children are pictures to be drawn one by one, so a global z counts only within each.
func (r *Renderer) SetRoot(root *Item) {
	if r.root != nil {
		r.root.join(membership{})
	}
	r.root = root
	root.join(membership{&r.changes, treeChanged, r.interpolate})
}

// Headless reports whether drawing stops short of the GPU.
func (r *Renderer) Headless() bool { return r.canvas.device.headless }

// SetHeadless stops drawing short of the GPU, for a test. Draw calls are still counted, and [Canvas.DrawInto] does nothing.
func (r *Renderer) SetHeadless(headless bool) { r.canvas.device.headless = headless }

// Changed reports whether a frame drawn now might differ from the last.
func (r *Renderer) Changed() bool { return r.changes.any() }

// Replacements counts the calls of Replace on frames, textures and fonts that the picture depends on.
// Whatever keeps their sizes must look again when it has gone up.
func (r *Renderer) Replacements() uint32 { return r.changes.resources.replacements.Load() }

// BeginTick comes before anything in a tick can move an item.
func (r *Renderer) BeginTick() {
	r.canvas.device.abandon()
	c := &r.changes
	c.drawing = false
	c.placeTruly() // the last frame may have ended in a panic
	c.forgetMotions()
	c.moves.Rewind()
	c.indexQueried()
}

// FrameOptions describes one frame.
type FrameOptions struct {
	// Transform maps the canvas's coordinates to the target's pixels.
	Transform geom.Affine
	// Clip is the part of the target to draw on.
	Clip image.Rectangle
	// Clear first fills the whole target with black.
	Clear bool
	// Alpha says what becomes of the target's alpha, which decides whether additive drawing can join other draw calls.
	Alpha TargetAlpha
	// Lag is how far back towards the tick before to draw moving items, from 0 to 1.
	Lag float64
}

// TargetAlpha says what becomes of the alpha of a frame's target.
type TargetAlpha uint8

const (
	// AlphaUnknown is for a host's image. Additive drawing adds to its alpha until a frame has switched blends 32 times.
	// From the next frame on it adds only light, which looks the same on an opaque image and needs no further calls.
	AlphaUnknown TargetAlpha = iota
	// AlphaOpaque says that the frame starts by covering its clip with an opaque colour.
	AlphaOpaque
	// AlphaKept is for a picture whose alpha will be read.
	AlphaKept
)

const mostBlendBreaks = 32

// BeginFrame sets the canvas to draw on target, until EndFrame.
func (r *Renderer) BeginFrame(target *ebiten.Image, options FrameOptions) {
	c := &r.canvas
	c.device.begin(target)
	if options.Clear && !c.device.headless {
		target.Fill(color.Black)
	}
	options.Clip = options.Clip.Intersect(target.Bounds())
	r.prepare(options)
}

func (r *Renderer) prepare(options FrameOptions) {
	r.canvas.queue.State = batch.State{Transform: options.Transform, Tint: batch.White, Clip: options.Clip}
	r.canvas.queue.Rounding, r.canvas.alpha = geom.Vec2{}, options.Alpha
	r.canvas.queue.Folded, r.canvas.queue.Foldable = 0, uint8(BlendAdd)
	if options.Alpha == AlphaOpaque || options.Alpha == AlphaUnknown && r.mixesBlends {
		r.canvas.queue.Folded = uint8(BlendAdd)
	}
	r.changes.placeTruly() // the last frame may have ended in a panic
	r.changes.placeBetweenTicks(1 - options.Lag)
	if r.root != nil {
		r.root.followReplacements() // now, or what that reports would ask for one more frame
	}
	r.changes.beginFrame()
}

// EndFrame submits what is left.
func (r *Renderer) EndFrame() {
	r.canvas.device.retarget(nil)
	r.mixesBlends = r.mixesBlends || r.canvas.queue.BlendBreaks > mostBlendBreaks
	r.changes.placeTruly()
	r.changes.endFrame()
}

// DrawCall describes one draw call.
type DrawCall struct {
	// Texture is the first that it draws, or nil for plain colour. Effect is nil for the built-in shader.
	Texture  *Texture
	Effect   *Effect
	Vertices int
	// Reason says in a few words why it could not join the call before.
	Reason string
}

var breakReasons = [...]string{
	batch.BreakFirst:   "first",
	batch.BreakTexture: "other texture",
	batch.BreakBlend:   "other blend",
	batch.BreakEffect:  "other effect",
	batch.BreakTarget:  "clip or layer",
	batch.BreakCopy:    "clearing or copying a layer",
	batch.BreakUser:    "after DrawEbiten",
}

// DrawCalls ends the current draw call, and lists those of the frame so far. The list lasts until the next call.
func (r *Renderer) DrawCalls() []DrawCall {
	r.canvas.queue.Break(batch.BreakTarget)
	clear(r.calls)
	r.calls = r.calls[:0]
	for _, call := range r.canvas.queue.Calls {
		described := DrawCall{Vertices: call.Vertices, Reason: breakReasons[call.Why]}
		if t := call.Texture; t != nil {
			described.Texture = t.Owner.(*Texture)
		}
		if e := call.Effect; e != nil {
			described.Effect = e.Owner.(*Effect)
		}
		r.calls = append(r.calls, described)
	}
	return r.calls
}

// Track makes the renderer answer for a texture, which it need not have drawn.
func (r *Renderer) Track(t *Texture) { r.canvas.device.track(t) }

// Textures lists those that it answers for. After Close, these are the ones still retained.
func (r *Renderer) Textures() (all []*Texture) {
	for _, entry := range r.canvas.device.textures {
		all = append(all, entry.texture)
	}
	for _, o := range r.canvas.device.offscreens {
		all = append(all, o.texture)
	}
	return all
}

// PageBytes returns the GPU memory of the pages that small textures share, free room included.
func (r *Renderer) PageBytes() int { return r.canvas.device.pages.bytes() }

// Sweep frees the GPU memory of textures that nothing retains and the last frame did not draw.
func (r *Renderer) Sweep() { r.canvas.device.sweep() }

// Close frees all GPU memory.
func (r *Renderer) Close() {
	r.changes.forgetMotions()
	r.changes.resources.closed.Store(true)
	r.canvas.device.close()
}
