package conformance

import (
	"fmt"
	"image/color"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// sceneFields are the values of a node by their recorded names. What is observed may also be an int, a []float64, a
// []string, a color.NRGBA for a colour, or a *render.Frame for an image.
type sceneFields map[string]any

type uncompared struct{}

// notCompared is observed for a field that the reference says not to compare.
var notCompared = uncompared{}

// list appends a node and those of the file below it, in the file's order.
func (r *sceneRun) list(node scene.Noder) {
	if r.family.unrecorded != nil && r.family.unrecorded(r, node) {
		return
	}
	r.nodes = append(r.nodes, node)
	children := childrenFromFile(node)
	slices.SortStableFunc(children, func(a, b scene.Noder) int { return bind.SourceOf(a).Index - bind.SourceOf(b).Index })
	for _, child := range children {
		r.list(child)
	}
}

// childrenFromFile looks through the inner parts of widgets.
func childrenFromFile(node scene.Noder) (children []scene.Noder) {
	for child := range node.AsNode().Children() {
		if bind.SourceOf(child) != nil {
			children = append(children, child)
		} else {
			children = append(children, childrenFromFile(child)...)
		}
	}
	return children
}

func (r *sceneRun) observe() []sceneFields {
	all := make([]sceneFields, len(r.nodes))
	indexes := map[*scene.Node]int{}
	for i, node := range r.nodes {
		indexes[node.AsNode()] = i
		all[i] = commonFields(node)
		all[i]["parent"] = -1
		for n := node.AsNode().Parent(); n != nil; n = n.Parent() {
			if parent, listed := indexes[n]; listed {
				all[i]["parent"] = parent
				break
			}
		}
		r.family.describe(r, node, r.recorded.Nodes[i], all[i])
		r.skipUntracked(all[i])
		if frame, ok := all[i]["image"].(*render.Frame); ok {
			all[i]["image"] = shownImage{r, frame}
		}
	}
	return all
}

// skipUntracked leaves out the size of a CocosBuilder scroll view's window after a re-layout. The records never list
// that as changed, not even for a view that is a percentage of the screen.
func (r *sceneRun) skipUntracked(got sceneFields) {
	if r.resized && !slices.ContainsFunc(r.recorded.Relayout.Changed, func(change sceneFields) bool { return change["view"] != nil }) {
		got["view"] = notCompared
	}
}

func commonFields(node scene.Noder) sceneFields {
	n, source := node.AsNode(), bind.SourceOf(node)
	size, anchor, world, box := n.ContentSize(), n.Anchor(), n.NodeToWorld(), n.WorldBoundingBox()
	got := sceneFields{
		"class": source.Class, "name": n.Name(), "tag": n.Tag(), "z": n.LocalZ(), "visible": n.Visible(),
		"opacity": n.Opacity() * 255, "color": n.Color(), "userData": source.UserData, "enabled": true,
		"size": []float64{size.W, size.H}, "anchor": []float64{anchor.X, anchor.Y},
		"position": []float64{n.Position().X, n.Position().Y},
		"axes":     []float64{world.A, world.B, world.C, world.D},
		"box":      []float64{box.Min().X, box.Min().Y, box.Max().X, box.Max().Y},
		"file":     withoutExtension(source.File),
	}
	if sprite, ok := node.(interface{ Frame() *render.Frame }); ok {
		got["image"] = sprite.Frame()
	}
	if label, ok := node.(interface{ Text() string }); ok {
		got["text"] = label.Text()
	}
	return got
}

// wanted returns the recorded nodes with some changes, and with the calculated values in place of disputed ones.
func (r *sceneRun) wanted(changes []sceneFields) []sceneFields {
	want := make([]sceneFields, len(r.nodes))
	for i, node := range r.recorded.Nodes {
		want[i] = maps.Clone(node)
		if _, listed := node["enabled"]; !listed && r.recorded.Family != "ccb" { // it is recorded only if false
			want[i]["enabled"] = true
		}
	}
	for _, change := range changes {
		maps.Copy(want[int(change["node"].(float64))], change)
	}
	for _, node := range want {
		disputed, _ := node["disputed"].(map[string]any)
		maps.Copy(node, disputed)
		if node["font"] == true {
			delete(node, "size")
			delete(node, "box")
		}
		for _, note := range []string{"node", "disputed", "font"} {
			delete(node, note)
		}
	}
	return want
}

func (r *sceneRun) expect(when string, changes, got []sceneFields) {
	for i, want := range r.wanted(changes) {
		for _, difference := range differences(got[i], want) {
			r.fail("%s: node %d (%v %q): %s", when, i, want["class"], r.nodes[i].AsNode().Name(), difference)
		}
	}
}

func differences(got, want sceneFields) (list []string) {
	for field, value := range want {
		if !matches(got[field], value, sceneTolerance(field)) {
			list = append(list, fmt.Sprintf("%s is %v, want %v", field, got[field], value))
		}
	}
	slices.Sort(list)
	return list
}

func sceneTolerance(field string) float64 {
	switch field {
	case "position", "size", "box", "inner", "view":
		return 0.1
	case "axes", "anchor":
		return 0.002
	case "opacity", "color", "textColor":
		return 3
	}
	return 1e-4
}

func matches(got, want any, tolerance float64) bool {
	switch got := got.(type) {
	case uncompared:
		return true
	case int:
		return matches(float64(got), want, tolerance)
	case float64:
		number, ok := want.(float64)
		return ok && math.Abs(got-number) <= tolerance
	case []float64:
		return allMatch(got, want, tolerance)
	case []string:
		return allMatch(got, want, tolerance)
	case []any:
		return allMatch(got, want, tolerance)
	case color.NRGBA:
		rgb, err := strconv.ParseUint(fmt.Sprint(want), 16, 24)
		channels := []any{float64(rgb >> 16), float64(rgb >> 8 & 0xff), float64(rgb & 0xff)}
		return err == nil && allMatch([]int{int(got.R), int(got.G), int(got.B)}, channels, tolerance)
	case shownImage:
		name, _ := want.(string)
		return got.is(name)
	case string:
		return got == want || got == "" && want == nil
	}
	return got == want
}

func allMatch[T any](got []T, want any, tolerance float64) bool {
	list, ok := want.([]any)
	return ok && slices.EqualFunc(got, list, func(g T, w any) bool { return matches(g, w, tolerance) })
}

// A shownImage is a frame, to be compared with the one that a name finds.
type shownImage struct {
	run   *sceneRun
	frame *render.Frame
}

func (s shownImage) is(name string) bool {
	named, err := s.run.director.Assets().Frame(name)
	if err != nil || s.frame == nil {
		return s.frame == nil && (name == "" || slices.Contains(s.run.recorded.Absent, name))
	}
	return named == s.frame || named.Texture() == s.frame.Texture() && named.Spec().Rect == s.frame.Spec().Rect
}

func (s shownImage) String() string {
	if s.frame == nil {
		return "none"
	}
	return fmt.Sprintf("a frame of %v", s.frame.Size())
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
