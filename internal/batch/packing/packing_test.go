package packing

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

func TestRoomsNeverOverlapAndAllComeBack(t *testing.T) {
	const side = 128
	testenv.Check(t, func(t *rapid.T) {
		page := NewPage(image.Pt(side, side))
		var taken []image.Rectangle
		for range rapid.IntRange(1, 200).Draw(t, "steps") {
			if len(taken) > 0 && rapid.IntRange(0, 2).Draw(t, "roll") == 0 {
				i := rapid.IntRange(0, len(taken)-1).Draw(t, "freed")
				page.Free(taken[i])
				taken = slices.Delete(taken, i, i+1)
				continue
			}
			size := image.Pt(rapid.IntRange(1, 70).Draw(t, "w"), rapid.IntRange(1, 70).Draw(t, "h"))
			area, ok := page.Take(size)
			if !ok {
				continue
			}
			if area.Size() != size || !area.In(image.Rect(0, 0, side, side)) || slices.ContainsFunc(taken, area.Overlaps) {
				t.Fatalf("%v for %v, beside %v", area, size, taken)
			}
			taken = append(taken, area)
		}
		for _, area := range taken {
			page.Free(area)
		}
		empty := page.Empty()
		if _, whole := page.Take(image.Pt(side, side)); !empty || !whole {
			t.Fatal("the page is not whole again")
		}
	})
}

func TestEqualSquaresFillThePage(t *testing.T) {
	page := NewPage(image.Pt(1024, 1024))
	for i := range 256 {
		if _, ok := page.Take(image.Pt(64, 64)); !ok {
			t.Fatalf("only %d of 256 fit", i)
		}
	}
}

func TestAPageThatIsNotSquareIsFilledToBothEdges(t *testing.T) {
	page := NewPage(image.Pt(300, 40))
	for _, c := range []struct {
		size image.Point
		fits bool
		rows int
	}{{image.Pt(10, 41), false, 0}, {image.Pt(300, 20), true, 20}, {image.Pt(290, 20), true, 40}, {image.Pt(11, 20), false, 40}} {
		if _, fits := page.Take(c.size); fits != c.fits || page.UsedRows() != c.rows {
			t.Errorf("that %v fits is %v, and %d rows are used; want %v and %d", c.size, fits, page.UsedRows(), c.fits, c.rows)
		}
	}
}
