package render

import (
	"slices"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/internal/batch"
)

// A batch.Vertex is handed to Ebitengine as its own Vertex; this fails to compile if their sizes part.
var _ [unsafe.Sizeof(ebiten.Vertex{})]byte = [unsafe.Sizeof(batch.Vertex{})]byte{}

// device issues a canvas's draw calls and owns its GPU memory.
type device struct {
	queue               *batch.Queue
	changes             *changes
	pixelArt, headless  bool
	target              *ebiten.Image
	view                *ebiten.Image // a target, cut to a clip
	viewIsOfTarget      bool
	frameRoom, viewRoom vertexRoom // of the frame's own target, and of view
	seeThrough          bool       // target is a layer whose blends see what lies behind it
	saved               []batch.State
	backdrops           []backdrop // behind target, the nearest last
	options             ebiten.DrawTrianglesShaderOptions
	frame               uint64
	revision            uint32 // of the resources, when the queue last asked where they are
	textures            []*trackedTexture
	tracked             map[*Texture]*trackedTexture
	offscreens          []*offscreen
	pages               pages
	last                command // the last that Ebitengine was given
	glyphs              glyphAtlas
}

// command is what Ebitengine compares to join a piece to the one before. A clip plays no part in that.
type command struct {
	target  *ebiten.Image
	program *ebiten.Shader
	images  [4]*ebiten.Image
	blend   ebiten.Blend
	effect  *Effect
	flushes uint32
}

type trackedTexture struct {
	texture *Texture
	drawn   uint64 // the frame that last drew it
}

func (d *device) begin(target *ebiten.Image) {
	d.abandon()
	d.pages.reclaim()
	d.frame++
	d.last = command{}
	d.queue.Reset()
	d.retarget(target)
	d.frameRoom.follow(target)
}

// followEdits makes the queue forget what it knows of frames and textures, if a painter has changed one.
func (d *device) followEdits() {
	if now := d.changes.resources.revision.Load(); now != d.revision {
		d.revision = now
		d.queue.Relocate()
	}
}

// abandon drops a frame that a panic has kept from its end. Otherwise it does nothing.
func (d *device) abandon() {
	if d.target == nil {
		return
	}
	d.queue.Reset()
	d.retarget(nil)
	d.saved = d.saved[:0]
	d.changes.report(animated)
	for _, o := range d.offscreens {
		o.busy = false
	}
}

func (d *device) retarget(target *ebiten.Image) {
	d.queue.Break(batch.BreakTarget)
	d.target, d.viewIsOfTarget = target, false
}

func (d *device) dropView() {
	if d.view != nil {
		d.view.Recycle()
		d.view, d.viewIsOfTarget = nil, false
	}
}

func (d *device) clipped() *ebiten.Image {
	clip := d.queue.Clip
	if clip == d.target.Bounds() {
		return d.target
	}
	if !d.viewIsOfTarget || d.view.Bounds() != clip {
		// Recycled only now, it comes straight back with its buffers. Between frames, Ebitengine's pool may lose it.
		d.dropView()
		d.view, d.viewIsOfTarget = d.target.RecyclableSubImage(clip), true
		d.viewRoom.follow(d.view)
	}
	return d.view
}

// prepare returns the effect of a style, and tells it where its vertices wait.
func (d *device) prepare(style Style) *batch.Resource {
	if style.Effect != nil {
		style.Effect.queuedOn = d.queue
		d.changes.useEffect(style.Effect)
	}
	return style.effect()
}

func (d *device) Locate(texture *batch.Resource, alone bool) batch.Source {
	t := texture.Owner.(*Texture)
	bound := d.bind(t, alone)
	shift := bound.corner.Sub(t.origin())
	source := batch.Source{
		Image: bound.image, Nearest: d.isNearest(bound.sampling), KeepsAlpha: t.pooled,
		Shift: [2]float32{float32(shift.X), float32(shift.Y)}, Corner: [2]float32{float32(bound.corner.X), float32(bound.corner.Y)},
	}
	if bound.image == d.target && !alone {
		source.Image = nil // a GPU cannot read what it is drawing on
	}
	return source
}

func (d *device) Draw(m *batch.Material, vertices []batch.Vertex, indices []uint32) (joined bool) {
	if d.queue.Clip.Empty() {
		return true
	}
	d.options = ebiten.DrawTrianglesShaderOptions{Blend: Blend(m.Blend).ebiten()}
	if d.seeThrough {
		d.blendThrough(m, vertices)
	}
	next := command{target: d.target, blend: d.options.Blend}
	if m.Effect != nil {
		e := m.Effect.Owner.(*Effect)
		next.program, next.effect, next.flushes = d.bindEffect(e), e, e.flushes
		d.options.Images[0] = m.Images[0]
	} else {
		next.program = spriteShader(m)
		for place, img := range m.Images {
			d.options.Images[imageOfPlace[place]] = img
		}
	}
	if slices.Contains(d.options.Images[:], d.target) {
		return true // an effect would read what it draws on
	}
	next.images = d.options.Images
	joined, d.last = next == d.last, next
	if !d.headless {
		d.drawTriangles(vertices, indices, next.program)
	}
	return joined
}

func (d *device) drawTriangles(vertices []batch.Vertex, indices []uint32, program *ebiten.Shader) {
	target := d.clipped()
	switch target {
	case d.frameRoom.image:
		vertices = d.frameRoom.pad(vertices)
	case d.viewRoom.image:
		vertices = d.viewRoom.pad(vertices)
	}
	converted := unsafe.Slice((*ebiten.Vertex)(unsafe.Pointer(&vertices[0])), len(vertices))
	target.DrawTrianglesShader32(converted, indices, program, &d.options)
}

func (d *device) beforeBlend(blend uint8) {
	if Blend(blend).mayLowerAlpha() && !d.seeThrough {
		d.queue.Folded = 0 // the target is no longer known to be opaque
	}
}

// countCommand notes one that was given to Ebitengine other than by Draw.
func (d *device) countCommand() {
	d.last = command{}
	d.queue.CountCommand(batch.BreakCopy)
}

func (d *device) isNearest(f Sampling) bool {
	return f == SamplingNearest || f == SamplingDefault && d.pixelArt
}

func (d *device) bind(t *Texture, alone bool) (bound binding) {
	if alone {
		bound = t.bind()
	} else {
		bound = t.bindShared(&d.pages)
	}
	if bound.uploaded {
		d.last = command{}
	}
	if !t.pooled {
		d.track(t).drawn = d.frame
		d.changes.use(&t.watchers)
	}
	if bound.lent {
		d.changes.report(animated) // the host may draw on it at any time
	}
	return bound
}

func (d *device) bindEffect(e *Effect) *ebiten.Shader {
	d.options.Uniforms = e.bindUniforms()
	for i, t := range e.images() {
		if t != nil {
			d.options.Images[i+1] = d.bind(t, true).image
		}
	}
	return e.shader.program
}

func (d *device) track(t *Texture) *trackedTexture {
	entry := d.tracked[t]
	if entry == nil {
		if d.tracked == nil {
			d.tracked = map[*Texture]*trackedTexture{}
		}
		entry = &trackedTexture{texture: t, drawn: d.frame - 1}
		d.tracked[t], d.textures = entry, append(d.textures, entry)
	}
	return entry
}

func (d *device) sweep() {
	d.ageOffscreens(layerIdleFrames)
	d.textures = slices.DeleteFunc(d.textures, func(entry *trackedTexture) bool {
		if entry.texture.Refs() > 0 || entry.drawn == d.frame {
			return false
		}
		entry.texture.unload(true)
		delete(d.tracked, entry.texture)
		return true
	})
	d.pages.dropEmpty()
}

func (d *device) close() {
	d.glyphs.empty()
	d.dropView()
	d.frameRoom, d.viewRoom = vertexRoom{}, vertexRoom{}
	d.last = command{}
	d.frame++
	d.ageOffscreens(0)
	for _, entry := range d.textures {
		// A retained painting may be another Director's, and only the GPU has it.
		if t := entry.texture; t.Refs() == 0 || !t.painted {
			t.unload(false)
		}
	}
	d.sweep()
}
