package scene_test

import (
	"image/color"
	"testing"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// markedFace is 60 by 60, with a white child in its top left corner.
func markedFace(ink color.Color) (face, mark *scene.ColorRect) {
	face, mark = inkBlock(geom.R(70, 20, 60, 60), ink), inkBlock(geom.R(0, 45, 15, 15), inkWhite)
	face.AddChild(mark)
	return face, mark
}

// heightAt counts the pixels of a column that are more than half covered.
func (p picture) heightAt(x int) (height int) {
	for y := range p.Rect.Dy() {
		if c := p.at(x, y); max(c.R, c.G, c.B) > 127 {
			height++
		}
	}
	return height
}

func TestAnOrbitNarrowsANodeAndMakesItsNearSideTaller(t *testing.T) {
	face, mark := markedFace(inkRed)
	e := newEasel(t, face)
	for _, c := range []struct {
		angle     float64
		near, far int
		mark      [2]int
	}{{60, 85, 110, [2]int{86, 78}}, {-60, 114, 89, [2]int{90, 72}}, {120, 114, 89, [2]int{113, 78}}} {
		face.SetOrbit(c.angle, 0)
		got := e.look()
		if near, far := got.heightAt(c.near), got.heightAt(c.far); near < 66 || far > 56 || far < 45 || got.heightAt(78)+got.heightAt(121) > 0 {
			t.Errorf("at %v degrees the near side is %d high and the far one %d", c.angle, near, far)
		}
		got.shows(inkWhite, c.mark[:]...)
	}
	face.SetOrbit(0, 60)
	got := e.look()
	got.shows(inkRed, 67, 35)
	got.shows(inkBlack, 71, 61)

	face.SetOrbit(180, 0)
	e.look().shows(inkWhite, 115, 65, 129, 79)
	if front := frontAt(e, geom.V(125, 75), mark); front != inkWhite {
		t.Error("the mirrored child is not touched where it shows")
	}
}

func TestACardShowsItsBackTheRightWayRoundAndTurnsBack(t *testing.T) {
	front, _ := markedFace(inkRed)
	back, _ := markedFace(inkBlue)
	card := scene.NewCard(front, back)
	card.SetPosition(geom.V(100, 50))
	e := newEasel(t, card)
	flat := e.look().Pix
	for _, flip := range []scene.Action{action.OrbitBy(1, 180, 0), action.OrbitBy(1, 0, -180)} {
		card.RunAction(action.Sequence(flip, action.Reverse(flip)))
		e.Step(1 + 25)
		e.look().shows(inkRed, 100, 50)
		e.Step(10)
		e.look().shows(inkBlue, 100, 50)
		e.Step(25)
		e.look().shows(inkWhite, 70, 79, 84, 65)
		if card.FaceUp() || frontAt(e, geom.V(100, 50), front, back) != inkBlue {
			t.Error("the card does not lie face down")
		}
		e.Step(60)
		if !card.FaceUp() || string(e.look().Pix) != string(flat) {
			t.Error("the card has not come back as it was")
		}
	}
}
