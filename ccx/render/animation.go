package render

// Animation is a run of frames, to be played on a sprite by an action.
type Animation struct {
	Name   string
	Frames []AnimationFrame
	// Loops is how often the frames are played. Zero means once.
	Loops int
	// Restore puts the sprite's own frame back at the end.
	Restore bool
}

// NewAnimation returns an animation that shows each frame once, for delay seconds.
func NewAnimation(delay float64, frames ...*Frame) *Animation {
	a := &Animation{Frames: make([]AnimationFrame, len(frames))}
	for i, f := range frames {
		a.Frames[i] = AnimationFrame{Frame: f, Delay: delay}
	}
	return a
}

// AnimationFrame is one step of an [Animation].
type AnimationFrame struct {
	Frame *Frame
	// Delay is how many seconds the frame shows.
	Delay float64
	// Info, if not empty, is announced when the frame shows.
	Info map[string]string
}
