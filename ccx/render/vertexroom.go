package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/internal/batch"
)

// vertexRoom is the most vertices that an image has been given at once.
//
// Ebitengine copies them into a buffer of that image, and replaces one that is too short with one that just fits.
// Without room to spare, each piece that is a quad longer than any before would cost a new buffer.
type vertexRoom struct {
	image *ebiten.Image
	count int
}

func (r *vertexRoom) follow(image *ebiten.Image) {
	if image != r.image {
		*r = vertexRoom{image: image}
	}
}

// pad lengthens a piece that is the longest so far, with vertices that no index names.
func (r *vertexRoom) pad(vertices []batch.Vertex) []batch.Vertex {
	if len(vertices) <= r.count {
		return vertices
	}
	r.count = min(2*len(vertices), cap(vertices))
	return vertices[:r.count]
}
