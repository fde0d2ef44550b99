package render

import (
	"cmp"
	"slices"

	"github.com/ccx-go/engine/internal/batch"
)

// An item with a global z is lifted out of its turn, with the descendants that have none or the same. Its group, which is
// the item that is being drawn or a nearer one whose look says so, draws it before or after all else. The way there leads
// through its ancestors again, so that their transforms, tints, clips and filters apply.

// lifts is what a list knows of global z.
type lifts struct {
	z     float64 // the owner's
	leads []*Item // the children that have a global z, or a descendant with one
	index int     // of the owner among its parent's leads
}

// lifted is an item that is drawn out of turn.
type lifted struct {
	item *Item
	z    float64
}

// liftState is where a canvas is among lifted items.
type liftState struct {
	root *Item   // that Draw was called on
	z    float64 // of what is being drawn, within its group
	// via is the ancestor that is being passed through on the way to the items of run, and shows nothing else.
	via *Item
	run []lifted
}

// GlobalZ returns the item's rank within its group, or 0 if it goes with its parent.
func (it *Item) GlobalZ() float64 {
	if it.children == nil || it.children.lifts == nil {
		return 0
	}
	return it.children.lifts.z
}

// SetGlobalZ sets the item's rank within its group, to any number but NaN. See [Look] for groups.
func (it *Item) SetGlobalZ(z float64) {
	if z == it.GlobalZ() {
		return
	}
	led := it.leadsToLift()
	it.lifts().z = z
	it.followLeads(led)
	it.Refresh()
}

func (it *Item) lifts() *lifts {
	l := it.list()
	if l.lifts == nil {
		l.lifts = new(lifts)
	}
	return l.lifts
}

func (l *itemList) hasLeads() bool { return l != nil && l.lifts != nil && len(l.lifts.leads) > 0 }

func (it *Item) leadsToLift() bool { return it.GlobalZ() != 0 || it.children.hasLeads() }

// followLeads tells the parent if leadsToLift has changed from what it was.
func (it *Item) followLeads(led bool) {
	switch parent := it.Parent(); {
	case parent == nil || it.leadsToLift() == led:
	case led:
		parent.removeLead(it)
	default:
		parent.addLead(it)
	}
}

func (it *Item) addLead(child *Item) {
	led, own := it.leadsToLift(), it.lifts()
	child.lifts().index, own.leads = len(own.leads), append(own.leads, child)
	it.followLeads(led)
}

func (it *Item) removeLead(child *Item) {
	own, i := it.lifts(), child.lifts().index
	last := len(own.leads) - 1
	own.leads[i] = own.leads[last]
	own.leads[i].lifts().index = i
	own.leads = slices.Delete(own.leads, last, last+1)
	it.followLeads(true)
}

// appendLifted appends the shown items below the list that are lifted within its group. z is the one that they inherit.
func (l *itemList) appendLifted(found []lifted, z float64) []lifted {
	for _, child := range l.lifts.leads {
		if child.slot.Flags&batch.Hidden != 0 {
			continue
		}
		own := cmp.Or(child.GlobalZ(), z)
		if own != z {
			found = append(found, lifted{child, own})
		}
		if !child.children.groups {
			found = child.children.appendLifted(found, own)
		}
	}
	return found
}

func (a lifted) compare(b lifted) int {
	if a.z != b.z || a.item == b.item {
		return cmp.Compare(a.z, b.z)
	}
	return compareBranches(branchesTo(a.item, b.item))
}

// drawByGlobalZ is DrawContents for a group.
func (it *Item) drawByGlobalZ(c *Canvas, paint func(*Canvas)) {
	start, outer := len(c.lifted), c.lifting
	defer func() { c.lifted, c.lifting = slices.Delete(c.lifted, start, len(c.lifted)), outer }()
	c.lifted, c.lifting.z = it.children.appendLifted(c.lifted, 0), 0
	all := c.lifted[start:]
	slices.SortFunc(all, lifted.compare)
	behind, _ := slices.BinarySearchFunc(all, 0.0, func(l lifted, z float64) int { return cmp.Compare(l.z, z) })
	it.drawLifted(c, all[:behind])
	it.drawInOrder(c, paint)
	it.drawLifted(c, all[behind:])
}

// drawLifted draws descendants, given a canvas in the item's coordinates. Neighbours in the run share their way there.
func (it *Item) drawLifted(c *Canvas, run []lifted) {
	inherited, outer := c.queue.Tint, c.lifting
	c.queue.Tint = it.children.tintUnder(inherited)
	for len(run) > 0 {
		child, count := it.childTowards(run[0].item), 1
		c.lifting = liftState{z: run[0].z}
		if child != run[0].item {
			for count < len(run) && run[count].item != child && it.childTowards(run[count].item) == child {
				count++
			}
			c.lifting.via, c.lifting.run = child, run[:count]
		}
		if child != nil { // a painter may have removed it
			slot := *child.slot
			child.drawBranch(c, &slot)
		}
		run = run[count:]
	}
	c.queue.Tint, c.lifting = inherited, outer
}

// childTowards returns the child that is or holds another item, or nil.
func (it *Item) childTowards(below *Item) *Item {
	for below != nil && below.siblings != it.children {
		below = below.Parent()
	}
	return below
}

// compareLifted compares items by what lifts them, given their common ancestor. It returns 0 if they go together.
func compareLifted(a, b, common *Item) int {
	if common.isRenderersRoot() {
		return 0
	}
	group := common
	for group.siblings != nil && !group.children.groups && !group.Parent().isRenderersRoot() {
		group = group.Parent()
	}
	return a.liftedWithin(group).compare(b.liftedWithin(group))
}

func (it *Item) isRenderersRoot() bool { return it.siblings == nil && it.reports == treeChanged }

// liftedWithin returns what the item is lifted with in an ancestor's group, or the zero value if nothing.
func (it *Item) liftedWithin(group *Item) lifted {
	var with lifted
	for below := group; below != it; {
		below = below.childTowards(it)
		if z := below.GlobalZ(); z != 0 && z != with.z {
			with = lifted{below, z}
		}
		if below != it && below.children.groups {
			break
		}
	}
	return with
}
