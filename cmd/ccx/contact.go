package main

import (
	"errors"
	"image/color"
	"io/fs"
	"math"
	"path"
	"strings"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// A card is one place on a contact sheet.
type card struct {
	caption   string
	frame     *render.Frame     // may be nil
	animation *render.Animation // if set, it plays for ever
}

// node returns the card's picture above its caption, and sets the content size to hold both.
func (c card) node(font *render.Font) *scene.Node {
	caption := scene.NewLabel(plain(c.caption), font)
	caption.SetAnchor(geom.Vec2{})
	caption.SetColor(color.Gray{Y: 144}) // legible on white and on black
	node, size := scene.NewNode(), caption.ContentSize()
	node.AddChild(caption)
	if c.frame != nil {
		p := framePicture(c.frame, nil)
		sprite := p.node.AsNode()
		sprite.SetPosition(geom.V(0, math.Ceil(size.H)))
		node.AddChild(p.node)
		if c.animation != nil {
			sprite.RunAction(action.RepeatForever(action.Animate(c.animation)))
		}
		size = geom.Size{W: max(size.W, p.bounds.W), H: sprite.Position().Y + p.bounds.H}
	}
	node.SetContentSize(geom.Size{W: math.Ceil(size.W), H: math.Ceil(size.H)})
	return node
}

// contactSheet lays cards out in rows, at whole pixels, to fill about a square.
func contactSheet(cards []card, source any) (*picture, error) {
	if len(cards) == 0 {
		return nil, errors.New("it holds no pictures")
	}
	const gap = 8
	root, font, area := scene.NewNode(), render.DefaultFont(11), 0.0
	for _, c := range cards {
		node := c.node(font)
		root.AddChild(node)
		area += (node.ContentSize().W + gap) * (node.ContentSize().H + gap)
	}
	var bounds geom.Rect
	at := geom.Vec2{}
	for child := range root.Children() {
		node := child.AsNode()
		size := node.ContentSize()
		if at.X > 0 && at.X+size.W > 1.3*math.Sqrt(area) {
			at = geom.V(0, bounds.Y-gap)
		}
		box := geom.R(at.X, at.Y-size.H, size.W, size.H)
		node.SetPosition(box.Min())
		bounds, at.X = bounds.Union(box), at.X+size.W+gap
	}
	return &picture{node: root, bounds: bounds.Inset(-gap), source: source}, nil
}

// loadSheetsBeside serves animations that name no sheet, as the game would by loading one first.
func (f *assetFile) loadSheetsBeside(lib *asset.Library) {
	dir := path.Dir(f.name)
	entries, _ := fs.ReadDir(f.fsys, dir)
	for _, entry := range entries {
		if extension := strings.ToLower(path.Ext(entry.Name())); extension == ".plist" || extension == ".json" {
			_, _ = lib.Sheet(path.Join(dir, entry.Name())) // most are no sheets; a frame that stays missing is reported
		}
	}
}
