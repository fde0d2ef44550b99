package builder

import (
	"log"
	"slices"

	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

func (t *tree) followReloads() {
	watch := func() schedule.Handle { return t.lib.OnReload(t.document, t.refresh) }
	binder.FollowReloads(t.root.node, watch, t.refresh)
}

func (t *tree) refresh() {
	if t.template.written == t.document.written {
		return
	}
	if err := t.build(); err != nil {
		log.Printf("builder: %v", err)
	}
}

// canBecome reports whether the object's node is of the kind that a part makes.
func (o *object) canBecome(p *part) bool {
	was := o.part
	if was.class.name != p.class.name || was.source.CustomClass != p.source.CustomClass || was.isReplaced() != p.isReplaced() {
		return false
	}
	return !p.isReplaced() || was.sub.path == p.sub.path && o.inner.canBecome(p.sub.root)
}

// pairChildren returns, for each child of the part, the child that the object has for it, or nil. It removes the others.
// The editor gives nodes no identity, so they are paired by what they have in common, the surest likeness first.
func (o *object) pairChildren() []*object {
	parts := o.part.children
	paired := make([]*object, len(parts))
	if len(o.children) == 0 {
		return paired
	}
	likenesses := []func(a, b *ccbfile.Node) bool{
		func(a, b *ccbfile.Node) bool { return a.Member == b.Member && slices.Equal(a.Properties, b.Properties) },
		func(a, b *ccbfile.Node) bool { return a.Member == b.Member },
		func(_, _ *ccbfile.Node) bool { return true },
	}
	left := slices.Clone(o.children)
	for _, alike := range likenesses {
		for i, p := range parts {
			if paired[i] != nil {
				continue
			}
			at := slices.IndexFunc(left, func(old *object) bool { return old.canBecome(p) && alike(old.part.written, p.written) })
			if at >= 0 {
				paired[i] = left[at]
				left = slices.Delete(left, at, at+1)
			}
		}
	}
	for _, gone := range left {
		gone.node.AsNode().RemoveFromParent()
	}
	return paired
}

// isOutdated reports whether a reload takes a step again. It leaves alone what has not changed in the file, since the game
// may have set that. What keys change is put back, since the player takes it for the pose at rest.
func isOutdated(before, now *part, i int) bool {
	was, is := &before.steps[i], &now.steps[i]
	if was.lacksFile || !slices.Equal(was.reads, is.reads) {
		return true
	}
	return slices.ContainsFunc(is.reads, func(p ccbfile.Property) bool { return before.animates(p.Name) || now.animates(p.Name) })
}

func (p *part) animates(property string) bool {
	return slices.ContainsFunc(p.written.Tracks, func(t ccbfile.Track) bool { return t.Property == property })
}
