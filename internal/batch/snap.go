package batch

// Where the edge of a texel runs through the middle of a pixel, rounding errors decide which texel the pixel shows,
// and pixel art comes out uneven. So upright quads of pixel art are put on whole pixels. They cover the same pixels
// as they would otherwise, and so stay flush with whatever is beside them.

const snapBias = 1.0 / 512

// Snap returns the pixel edge at which a GPU starts or ends a shape whose edge is at v. The GPU rounds v to a 256th,
// and gives a pixel that is cut through its middle to the shape on the right or below.
func Snap(v float64) float64 {
	// Adding this leaves no bits for a fraction. math.Round may become a call, which slows the whole loop around it.
	const whole = 3 << 51
	return v - snapBias + whole - whole
}

// snapFrom snaps the quads from a vertex on, if they are pixel art. Within the loop that makes them, it would slow all others.
func (q *Queue) snapFrom(first int) {
	if q.material.Nearest {
		snapQuads(q.vertices[first:q.count], q.material.Effect != nil)
	}
}

// snapQuads goes by what each quad asks for, unless they are an effect's, which have one texture and cannot say.
func snapQuads(vertices []Vertex, ofEffect bool) {
	for ; len(vertices) >= 4; vertices = vertices[4:] {
		v := vertices[:4]
		if !asksForNearest(&v[0].Clamp) && !ofEffect {
			continue
		}
		x0, y0, x3, y3 := snap32(v[0].Dst[0]), snap32(v[0].Dst[1]), snap32(v[3].Dst[0]), snap32(v[3].Dst[1])
		switch {
		case negligible(v[1].Dst[1]-v[0].Dst[1], v[2].Dst[0]-v[0].Dst[0]):
			v[0].Dst, v[1].Dst, v[2].Dst, v[3].Dst = [2]float32{x0, y0}, [2]float32{x3, y0}, [2]float32{x0, y3}, [2]float32{x3, y3}
		case negligible(v[1].Dst[0]-v[0].Dst[0], v[2].Dst[1]-v[0].Dst[1]):
			v[0].Dst, v[1].Dst, v[2].Dst, v[3].Dst = [2]float32{x0, y0}, [2]float32{x0, y3}, [2]float32{x3, y0}, [2]float32{x3, y3}
		}
	}
}

func snap32(v float32) float32 { return float32(Snap(float64(v))) }

// negligible reports whether two lengths in pixels are no more than rounding errors.
func negligible(a, b float32) bool { return a*a+b*b < 1e-6 }
