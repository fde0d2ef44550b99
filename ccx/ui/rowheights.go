package ui

import (
	"fmt"
	"math"
	"slices"

	"github.com/ccx-go/engine/internal/numeric"
)

// rowHeights knows how far down a list each row starts.
type rowHeights struct {
	count    int
	height   float64           // of every row, unless there is heightOf
	heightOf func(int) float64 // may be nil
	tops     []float64         // if there is heightOf: of each row, and then the end of the last
}

func isRowHeight(height float64) bool { return numeric.IsNonNegative(height) && height >= 1 }

func (r *rowHeights) setCount(count int) {
	r.count = count
	if r.heightOf == nil {
		return
	}
	r.tops = zeros(r.tops, count+1)
	for i := range count {
		height := r.heightOf(i)
		if !isRowHeight(height) {
			panic(fmt.Sprintf("ui: row %d of a list is %v high; HeightOf must return a finite height of at least 1", i, height))
		}
		r.tops[i+1] = r.tops[i] + height
	}
}

// top returns where a row starts. Beyond the last row, that is where the list ends.
func (r *rowHeights) top(index int) float64 {
	index = min(max(index, 0), r.count)
	if r.heightOf == nil {
		return float64(index) * r.height
	}
	return r.tops[index]
}

// at returns the row at a distance down the list: -1 above the first, and the count below the last.
func (r *rowHeights) at(down float64) int {
	if r.heightOf == nil {
		return int(min(max(math.Floor(down/r.height), -1), float64(r.count)))
	}
	index, exact := slices.BinarySearch(r.tops, down)
	if exact {
		return index
	}
	return index - 1
}

// needed returns how many rows must have nodes for a view at an offset: those that it shows, and one beyond each end.
func (r *rowHeights) needed(offset, view float64) int {
	if r.heightOf == nil {
		return min(r.count, int(math.Ceil(view/r.height))+3)
	}
	return min(r.count, r.at(offset+view)-r.at(offset)+3)
}
