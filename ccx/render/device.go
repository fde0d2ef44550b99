package render

import (
	"image"
	"image/color"
	"slices"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/internal/batch"
)

// A batch.Vertex is handed to Ebitengine as its own Vertex; this fails to compile if their sizes part.
var _ [unsafe.Sizeof(ebiten.Vertex{})]byte = [unsafe.Sizeof(batch.Vertex{})]byte{}

// device issues a canvas's draw calls and owns its GPU memory.
type device struct {
	port       *batch.Port
	target     *ebiten.Image
	view       *ebiten.Image // target, cut to the clip
	seeThrough bool          // target is a layer whose blends see what lies behind it
	saved      []batch.State
	backdrops  []backdrop // behind target, the nearest last
	options    ebiten.DrawTrianglesShaderOptions
	frame      uint64
	textures   []*trackedTexture
	tracked    map[*Texture]*trackedTexture
	effects    map[*Effect]uint64 // those of the last frame, with their stamps
	fill       color.RGBA64       // kept here so that passing it does not allocate
	offscreens []*offscreen
	blanked    []batch.Vertex
	glyphs     glyphAtlas
}

type trackedTexture struct {
	texture *Texture
	drawn   uint64 // the frame that last drew it
	version uint64
}

func (d *device) Begin(target *ebiten.Image) {
	d.Abandon()
	d.frame++
	clear(d.effects)
	d.port.Reset()
	d.retarget(target)
}

func (d *device) End() { d.retarget(nil) }

func (d *device) Abandon() {
	if d.target == nil {
		return
	}
	d.port.Reset()
	d.retarget(nil)
	d.saved, d.port.Animated = d.saved[:0], true
	for _, o := range d.offscreens {
		o.busy = false
	}
}

func (d *device) retarget(target *ebiten.Image) {
	d.port.Break(batch.BreakTarget)
	d.dropView()
	d.target = target
}

func (d *device) dropView() {
	if d.view != nil {
		d.view.Recycle()
		d.view = nil
	}
}

func (d *device) clipped() *ebiten.Image {
	clip := d.port.Clip
	if clip == d.target.Bounds() {
		return d.target
	}
	if d.view == nil || d.view.Bounds() != clip {
		d.dropView()
		d.view = d.target.RecyclableSubImage(clip)
	}
	return d.view
}

func (d *device) Fill(c [4]float32) {
	d.port.Break(batch.BreakTarget)
	if d.port.Clip.Empty() {
		return
	}
	d.fill = color.RGBA64{R: uint16(c[0] * 0xffff), G: uint16(c[1] * 0xffff), B: uint16(c[2] * 0xffff), A: uint16(c[3] * 0xffff)}
	d.clipped().Fill(&d.fill)
}

// prepare returns the effect of a style, and tells it where its vertices wait.
func (d *device) prepare(style Style) *batch.Resource {
	if style.Effect != nil {
		style.Effect.queuedOn = &d.port.Queue
	}
	return style.effect()
}

func (d *device) Draw(m batch.Material, vertices []batch.Vertex, indices []uint32) {
	if d.port.Clip.Empty() {
		return
	}
	d.options = ebiten.DrawTrianglesShaderOptions{Blend: Blend(m.Blend).ebiten()}
	if d.seeThrough {
		d.blendThrough(m, vertices)
	}
	var bound binding
	if m.Texture != nil {
		bound = d.bind(m.Texture.Owner.(*Texture))
	}
	var program *ebiten.Shader
	slot := 0
	if m.Effect != nil {
		program = d.bindEffect(m.Effect.Owner.(*Effect))
	} else {
		// Ebitengine spends a tenth of its time on each vertex taking the first image's corner off it, but not the second's.
		if bound.image == nil || bound.image.Bounds().Min == (image.Point{}) {
			slot = 1
		}
		if bound.image == nil || d.isNearest(bound.filter) {
			program = nearestShaders[slot]()
		} else {
			program = linearShaders[slot]()
		}
	}
	d.options.Images[slot] = bound.image
	// A GPU cannot read what it is drawing on. Plain colour that has joined the call is still drawn.
	if slices.Contains(d.options.Images[:], d.target) {
		if m.Effect != nil {
			return
		}
		d.options.Images[slot] = nil
		d.blanked = append(d.blanked[:0], vertices...) // the queue may be keeping them
		vertices = d.blanked
		blankTextured(vertices)
	}
	converted := unsafe.Slice((*ebiten.Vertex)(unsafe.Pointer(&vertices[0])), len(vertices))
	d.clipped().DrawTrianglesShader32(converted, indices, program, &d.options)
}

func blankTextured(vertices []batch.Vertex) {
	for i := range vertices {
		if v := &vertices[i]; v.Clamp != batch.Solid.Clamp {
			v.Color, v.Clamp = [4]float32{}, batch.Solid.Clamp
		}
	}
}

func (d *device) isNearest(f Filter) bool {
	return f == FilterNearest || f == FilterDefault && d.port.Nearest
}

func (d *device) isPixelArt(texture *batch.Resource) bool {
	t := texture.Owner.(*Texture)
	t.mu.Lock()
	defer t.mu.Unlock()
	return d.isNearest(t.filter)
}

func (d *device) bind(t *Texture) binding {
	bound := t.bind()
	if !t.pooled {
		entry := d.track(t)
		entry.drawn, entry.version = d.frame, bound.version
	}
	// The host may draw on a lent image at any time.
	d.port.Animated = d.port.Animated || bound.lent
	return bound
}

func (d *device) bindEffect(e *Effect) *ebiten.Shader {
	if d.effects == nil {
		d.effects = map[*Effect]uint64{}
	}
	d.effects[e] = e.stamp()
	d.options.Uniforms = e.bindUniforms()
	for i, t := range e.images() {
		if t != nil {
			d.options.Images[i+1] = d.bind(t).image
		}
	}
	return e.shader.program
}

func (d *device) Stale() bool {
	for e, stamp := range d.effects {
		if e.stamp() != stamp {
			return true
		}
	}
	return d.port.Animated || slices.ContainsFunc(d.textures, func(entry *trackedTexture) bool {
		return entry.drawn == d.frame && entry.texture.changedSince(entry.version)
	})
}

func (d *device) Track(texture *batch.Resource) { d.track(texture.Owner.(*Texture)) }

func (d *device) Upload(texture *batch.Resource) { d.track(texture.Owner.(*Texture)).texture.bind() }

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

func (d *device) Sweep() {
	d.ageOffscreens(layerIdleFrames)
	d.textures = slices.DeleteFunc(d.textures, func(entry *trackedTexture) bool {
		if entry.texture.Refs() > 0 || entry.drawn == d.frame {
			return false
		}
		entry.texture.unload(true)
		delete(d.tracked, entry.texture)
		return true
	})
}

func (d *device) Textures() []*batch.Resource {
	var all []*batch.Resource
	for _, entry := range d.textures {
		all = append(all, entry.texture.resource())
	}
	for _, o := range d.offscreens {
		all = append(all, o.texture.resource())
	}
	return all
}

func (d *device) Close() {
	d.glyphs.empty()
	d.frame++
	d.ageOffscreens(0)
	for _, entry := range d.textures {
		// A retained painting may be another Director's, and only the GPU has it.
		if t := entry.texture; t.Refs() == 0 || !t.painted {
			t.unload(false)
		}
	}
	d.Sweep()
}
