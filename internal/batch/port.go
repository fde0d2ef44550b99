package batch

import "github.com/hajimehoshi/ebiten/v2"

// Port is the side of a render.Canvas that the scene and the Director drive.
type Port struct {
	Queue
	// Nearest is the filter of textures that do not choose one.
	Nearest bool
	// NoGPU is set in a test that will never see a frame, where Ebitengine may refuse even to make an image.
	NoGPU bool
	// Device is set by render.NewCanvas.
	Device Device
}

// Device is the life of a canvas from frame to frame.
type Device interface {
	// Begin starts drawing on target, with the state already set in the queue.
	Begin(target *ebiten.Image)
	// Fill replaces the pixels within the clip with a premultiplied colour.
	Fill(color [4]float32)
	// End submits what is left.
	End()
	// Abandon drops a frame that a panic has kept from its End. Otherwise it does nothing.
	Abandon()
	// Stale reports whether the last frame would look different now, even if the scene is the same.
	Stale() bool
	// Track makes the device answer for a texture, which need not have been drawn.
	Track(texture *Resource)
	// Upload puts a texture on the GPU ahead of its first use.
	Upload(texture *Resource)
	// Sweep frees the GPU memory of textures that nothing retains and the last frame did not draw.
	Sweep()
	// Textures lists those tracked. After Close, these are the ones still retained.
	Textures() []*Resource
	// Close frees all GPU memory.
	Close()
}
