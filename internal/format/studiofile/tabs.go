package studiofile

import (
	"cmp"
	"errors"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/jsontree"
)

// tabItem is the class that groups a header and its page in a file. It is no node.
const tabItem = "TabItem"

func readTabs(n *Node, o *object) {
	n.Tabs = TabOptions{
		Side:      choice(o.get("HeaderPlace"), "TOP", "LEFT", "BOTTOM", "RIGHT"),
		Room:      roomOf(o.get("HeaderWidth").Int(50), o.get("HeaderHeight").Int(20)),
		Scale:     max(1+o.number("SelectedTabZoom"), 0),
		Selected:  o.whole("SelectedTabIndex"),
		Stretches: o.get("IgnoreHeaderTextureSize").Bool(true),
	}
}

func roomOf(width, height int) geom.Size {
	return geom.Size{W: float64(max(width, 0)), H: float64(max(height, 0))}
}

// tab reads one item. What is on its page is written beside the page, not in it.
func (r *reader) tab(control *Node, item jsontree.Value) {
	header, container := item.Get("Header"), item.Get("Container")
	if !header.Exists() || !container.Exists() {
		fail(item, errors.New("a tab needs a Header and a Container"))
		return
	}
	page := r.nodeOfClass(container, string(Panel))
	for child := range item.Get("Children").Each {
		page.Children = append(page.Children, r.node(child))
	}
	control.addTab(r.nodeOfClass(header, string(TabHeader)), page)
}

// binaryTabs has its slots from Cocos's CSTabControl_generated.h.
func (r *reader) binaryTabs(control *Node, o table, depth int) {
	control.Tabs = TabOptions{
		Side:      min(max(o.whole(1, 0), 0), 3),
		Room:      roomOf(o.whole(2, 0), o.whole(3, 0)),
		Scale:     max(1+o.number(4, 0), 0),
		Selected:  o.whole(5, 0),
		Stretches: o.flag(6),
	}
	for item := range o.tables(7) {
		options, container := item.table(0), item.table(1)
		if !options.exists() || !container.exists() {
			item.fail(errors.New("a tab needs a header and a container"))
			return
		}
		header, err := r.newNode(string(TabHeader))
		binaryCommon(header, options.table(0))
		r.binaryClass(header, options)
		options.fail(cmp.Or(err, header.check()))
		control.addTab(header, r.binaryNode(container, depth+1))
	}
}

// addTab drops what the file says of the two nodes but the control decides.
func (n *Node) addTab(header, page *Node) {
	t := &n.Tabs
	header.Size, header.OwnSize = t.Room, !t.Stretches
	header.Layout, header.Scale, header.Z, header.CustomClass = Layout{}, geom.V(1, 1), 0, ""
	page.Layout, page.Hidden = Layout{}, false
	n.Children = slices.Insert(n.Children, 2*t.Count, header, page)
	t.Count++
}
