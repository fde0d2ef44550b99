package batch

// Where the edge of a texel runs through the middle of a pixel, rounding errors decide which texel the pixel shows,
// and pixel art comes out uneven. So upright quads of pixel art are put on whole pixels. They cover the same pixels
// as they would otherwise, and so stay flush with whatever is beside them.

// Snap returns the pixel edge at which a GPU starts or ends a shape whose edge is at v. The GPU rounds v to a 256th,
// and gives a pixel that is cut through its middle to the shape on the right or below.
func Snap(v float64) float64 {
	// Adding this leaves no bits for a fraction. math.Round may become a call, which slows the whole loop around it.
	const whole = 3 << 51
	return v - 1.0/512 + whole - whole
}

func snap32(v float64) float32 { return float32(Snap(v)) }

// negligible reports whether two lengths in pixels are no more than rounding errors.
func negligible(a, b float64) bool { return a*a+b*b < 1e-6 }

// Snaps reports whether a texture, which may be nil, is pixel art.
func (q *Queue) Snaps(texture *Resource) bool {
	switch {
	case texture == nil || q.IsPixelArt == nil:
		return false
	case texture == q.material.Texture:
		return q.snaps
	}
	return q.IsPixelArt(texture)
}
