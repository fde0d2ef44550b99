// Package inspect looks into a running game, for the test harness and the debug overlay.
package inspect

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// Roots returns the running scene and the notification node, those that there are, back to front.
func Roots(d *ccx.Director) (roots []scene.Noder) {
	if s := d.RunningScene(); s != nil {
		roots = append(roots, s)
	}
	if n := d.NotificationNode(); n != nil && n.AsNode().Running() {
		roots = append(roots, n)
	}
	return roots
}

// Text returns what a label, a button or the like shows.
func Text(node scene.Noder) (string, bool) {
	if labelled, ok := node.AsNode().Outer().(interface{ Text() string }); ok {
		return labelled.Text(), true
	}
	return "", false
}

// Name gives a node's type, name and text, such as `scene.Label #score "10"`.
func Name(node scene.Noder) string {
	n := node.AsNode()
	name := strings.TrimPrefix(fmt.Sprintf("%T", n.Outer()), "*")
	if n.Name() != "" {
		name += " #" + n.Name()
	}
	if text, ok := Text(n); ok {
		name += fmt.Sprintf(" %.60q", text)
	}
	return name
}

// Properties describes a node, leaving out what has its default value.
func Properties(stage scene.Inspector, node scene.Noder) (list []string) {
	n := node.AsNode()
	add := func(shown bool, format string, args ...any) {
		if shown {
			list = append(list, fmt.Sprintf(format, args...))
		}
	}
	size, c := n.ContentSize(), n.Color()
	scaleX, scaleY := n.Scale()
	add(n.Position() != geom.Vec2{}, "at %s", Point(n.Position()))
	add(size != geom.Size{}, "size %sx%s", number(size.W), number(size.H))
	add(n.Rotation() != 0, "rotation %s", number(n.Rotation()))
	add(scaleX != 1 || scaleY != 1, "scale %s", Point(geom.V(scaleX, scaleY)))
	add(n.Opacity() != 1, "opacity %s", number(n.Opacity()))
	add(c.R&c.G&c.B != 255, "color #%02x%02x%02x", c.R, c.G, c.B)
	add(n.LocalZ() != 0 && n.Parent() != nil, "z %d", n.LocalZ())
	add(n.GlobalZ() != 0, "global z %s", number(n.GlobalZ()))
	add(geom.V(n.Orbit()) != geom.Vec2{}, "orbit %s", Point(geom.V(n.Orbit())))
	add(n.Tag() != 0, "tag %d", n.Tag())
	if sprite, ok := n.Outer().(interface{ Frame() *render.Frame }); ok && sprite.Frame() != nil {
		add(sprite.Frame().Name() != "", "frame %s", sprite.Frame().Name())
	}
	add(!n.Visible(), "hidden")
	add(n.Paused(), "paused")
	add(stage.HitTests(n), "touchable")
	for _, action := range stage.Actions(n) {
		add(true, "running %s", action)
	}
	return list
}

// Point writes a point to two decimals.
func Point(p geom.Vec2) string { return "(" + number(p.X) + ", " + number(p.Y) + ")" }

func number(v float64) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(v, 'f', 2, 64), "0"), ".")
	if text == "-0" {
		return "0"
	}
	return text
}
