package ccxtest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/inspect"
)

// mostListed keeps a swarm of bullets from burying the rest of a tree.
const mostListed = 50

// Find returns the first node with a name, such as "score", or on a path of names, such as "hud/score".
// Unnamed and other nodes may lie between the steps of a path. It looks in the running scene and then in the
// notification node, and fails the test if there is none.
func (g *Game) Find(path string) scene.Noder {
	g.tb.Helper()
	return Find[scene.Noder](g, path)
}

// Has reports whether [Game.Find] would succeed.
func (g *Game) Has(path string) bool { return len(FindAll[scene.Noder](g, path)) > 0 }

// Find is [Game.Find] for a node of type T. An empty path matches any.
func Find[T scene.Noder](g *Game, path string) T {
	g.tb.Helper()
	found := FindAll[T](g, path)
	if len(found) == 0 {
		if others := FindAll[scene.Noder](g, path); path != "" && len(others) > 0 {
			g.tb.Fatalf("%q is a %T, not a %v", path, others[0], reflect.TypeFor[T]())
		}
		g.tb.Fatalf("there is no %v at %q", reflect.TypeFor[T](), path)
	}
	return found[0]
}

// FindAll returns every node that [Find] would take, each before its children. There may be none.
func FindAll[T scene.Noder](g *Game, path string) (found []T) {
	names := strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
	for _, node := range g.nodes() {
		// A name may itself have slashes, as that of a file does.
		if match, ok := node.(T); ok && (node.AsNode().Name() == path || isOnPath(node.AsNode(), names)) {
			found = append(found, match)
		}
	}
	return found
}

func isOnPath(n *scene.Node, names []string) bool {
	if len(names) > 0 && n.Name() != names[len(names)-1] {
		return false
	}
	for ; n != nil && len(names) > 0; n = n.Parent() {
		if last := len(names) - 1; n.Name() == names[last] {
			names = names[:last]
		}
	}
	return len(names) == 0
}

// FindText returns the visible label, button or other node whose Text method returns text.
// Of several it takes the one in front. It fails the test if there is none.
func (g *Game) FindText(text string) scene.Noder {
	g.tb.Helper()
	found, others := g.withText(text)
	if found == nil {
		g.tb.Fatalf("no visible node has the text %q; there is %q", text, others[:min(len(others), mostListed)])
	}
	return found
}

// HasText reports whether [Game.FindText] would succeed.
func (g *Game) HasText(text string) bool {
	found, _ := g.withText(text)
	return found != nil
}

func (g *Game) withText(want string) (found scene.Noder, others []string) {
	stage := g.director.Stage().Inspect()
	want = g.director.Stage().TextContext().Translate(want)
	for _, node := range g.nodes() {
		text, ok := inspect.Text(node)
		switch n := node.AsNode(); {
		case !ok || hiddenBy(n) != nil:
		case text != want:
			others = append(others, text)
		case found == nil || !isWithin(n, found.AsNode()) && stage.InFront(n, found.AsNode()):
			found = node
		}
	}
	return found, slices.Compact(others)
}

func (g *Game) nodes() (all []scene.Noder) {
	for _, root := range inspect.Roots(g.director) {
		all = slices.AppendSeq(append(all, root), root.AsNode().Descendants())
	}
	return all
}

// hiddenBy returns n or the nearest ancestor that is hidden, or nil.
func hiddenBy(n *scene.Node) *scene.Node {
	for n != nil && n.Visible() {
		n = n.Parent()
	}
	return n
}

func isWithin(n, root *scene.Node) bool {
	for n != nil && n != root {
		n = n.Parent()
	}
	return n != nil
}

// Tree returns the running scene and the notification node as text: a line for each node, with its type, name, text,
// the properties that are not at their defaults, and its actions. It lists the first 50 children of each.
func (g *Game) Tree() string {
	var out strings.Builder
	stage := g.director.Stage().Inspect()
	var write func(node scene.Noder, indent string)
	write = func(node scene.Noder, indent string) {
		fmt.Fprintln(&out, strings.Join(slices.Insert(inspect.Properties(stage, node), 0, indent+inspect.Name(node)), " "))
		children := slices.Collect(node.AsNode().Children())
		for _, child := range children[:min(len(children), mostListed)] {
			write(child, indent+"  ")
		}
		if more := len(children) - mostListed; more > 0 {
			fmt.Fprintf(&out, "%s  and %d more\n", indent, more)
		}
	}
	for _, root := range inspect.Roots(g.director) {
		write(root, "")
	}
	if out.Len() == 0 {
		return "no scene is running\n"
	}
	return out.String()
}
