package studiofile

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/limit"
)

// parseBinary reads a .csb. The numbers below are the slots of each table's fields, as Cocos2d-x 3.14 has them.
func parseBinary(data []byte) (*File, error) {
	b := &buffer{data: data, budget: sharing * int64(len(data))}
	top := b.tableAt(b.follow(0))
	r := &reader{file: &File{Form: "csb", Version: top.text(0)}}
	tree := top.table(3)
	if !tree.exists() {
		return nil, cmp.Or(b.err, errors.New("not a Cocos Studio scene: it has no node tree"))
	}
	r.file.Root = r.binaryNode(tree, 1)
	r.binaryTimeline(top)
	if b.err != nil {
		return nil, b.err
	}
	return r.file, nil
}

func (r *reader) binaryNode(tree table, depth int) *Node {
	class, options := tree.text(0), tree.table(2).table(0)
	n, err := r.newNode(class)
	tree.fail(err)
	if depth > limit.Depth {
		tree.fail(limit.ErrDepth)
	}
	n.CustomClass = tree.text(3)
	switch {
	case class == string(Plain):
		binaryCommon(n, options)
	case n.Class != Plain || class == "SingleNode": // other classes start with other fields
		binaryCommon(n, options.table(0))
		r.binaryClass(n, options)
	}
	tree.fail(n.check())
	if n.Class == TabControl {
		r.binaryTabs(n, options, depth)
	}
	for child := range tree.tables(1) {
		if n.Class != TabControl || child.text(0) != tabItem { // those are empty, since the options hold the tabs
			n.Children = append(n.Children, r.binaryNode(child, depth+1))
		}
	}
	return n
}

func binaryCommon(n *Node, t table) {
	var zero geom.Vec2
	n.Name, n.ActionTag, n.Rotation, n.Z = t.text(0), t.whole(1, 0), t.vec(2, zero), t.whole(3, 0)
	n.Hidden, n.Opacity, n.Tag = !t.flagOrOn(4), float64(t.byteOr(5, 255))/255, t.whole(6, 0)
	n.Position, n.Scale, n.Anchor = t.vec(7, zero), t.vec(8, geom.V(1, 1)), t.vec(9, zero)
	n.Color, n.Size = withAlpha(t.color(10), 255), sizeOf(t.vec(11, zero))
	n.FlipX, n.FlipY, n.Touch = t.flag(12), t.flag(13), t.flag(15)
	n.UserData, n.CallbackType, n.Callback = t.text(17), t.text(18), t.text(19)
	l := t.table(20)
	n.Layout.X = edges{
		byPercent: l.flag(0), position: l.share(2), sizeByPercent: l.flag(4), size: l.share(6),
		stretches: l.flag(8), edge: l.text(10), startMargin: l.number(12, 0), endMargin: l.number(13, 0),
	}.axis()
	n.Layout.Y = edges{
		byPercent: l.flag(1), position: l.share(3), sizeByPercent: l.flag(5), size: l.share(7),
		stretches: l.flag(9), edge: l.text(11), startMargin: l.number(15, 0), endMargin: l.number(14, 0),
	}.axis()
}

func (t table) resource(slot int) Resource {
	data := t.table(slot)
	res := Resource{Path: data.text(0)}
	if data.whole(2, 0) == 1 && res.Path != "" {
		res.InSheet, res.Sheet = true, data.text(1)
	}
	return res
}

func (r *reader) binaryClass(n *Node, o table) {
	t := &n.Text
	switch n.Class {
	case Sprite, Particle:
		n.Source, n.Blend = o.resource(1), o.blend(2)
	case GameMap:
		n.Source = o.resource(1)
	case Audio:
		audio := o.table(2)
		// The volume is stored as a whole number, so all that is left of one below 1 is 0.
		n.Source, n.Loop, n.Volume = audio.resource(5), audio.flag(3), 1
	case SubFile:
		n.Source, n.Speed = Resource{Path: o.text(1)}, o.number(2, 0)
	case Armature:
		n.Source, n.Loop, n.AutoPlay, n.Animation = Resource{Path: o.table(1).text(1)}, o.flagOrOn(2), o.flagOrOn(3), o.text(4)
	case Bone, Skeleton:
		n.Blend = o.blend(2)
	case Button:
		n.Normal, n.Pressed, n.Dimmed = o.resource(1), o.resource(2), o.resource(3)
		t.FontFile, t.String, t.FontName, t.FontSize = o.resource(4).Path, o.text(5), o.text(6), float64(o.whole(7, 0))
		t.Color, t.Localized, n.Disabled = withAlpha(o.color(8), 255), o.flag(21), !o.flagOrOn(12)
		binarySlices(n, o, 9)
		r.binaryEffects(n, o, 13)
	case CheckBox:
		n.Normal, n.Pressed, n.Mark, n.Dimmed, n.DimmedMark = o.resource(1), o.resource(2), o.resource(3), o.resource(4), o.resource(5)
		n.Checked, n.Disabled = o.flagOrOn(6), !o.flagOrOn(7)
	case TabHeader:
		t.FontFile, t.FontSize, t.String, t.Color = o.resource(1).Path, float64(o.whole(2, 0)), o.text(3), withAlpha(o.color(4), 255)
		n.Normal, n.Pressed, n.Dimmed, n.Mark, n.DimmedMark = o.resource(5), o.resource(6), o.resource(7), o.resource(8), o.resource(9)
	case ImageView:
		n.Source = o.resource(1)
		binarySlices(n, o, 2)
	case Text:
		binaryFont(t, o)
		t.Color, n.Color = n.Color, white()
		t.Align, t.VAlign = min(max(o.whole(7, 0), 0), 2), min(max(o.whole(8, 0), 0), 2)
		t.Grows, n.OwnSize, t.Localized = o.flag(9), !o.flag(10), o.flag(19)
		r.binaryEffects(n, o, 11)
	case TextAtlas:
		n.Source, n.OwnSize, t.String, t.FirstChar = o.resource(1), true, o.text(2), o.text(3)
		t.Cell = geom.Size{W: float64(o.whole(4, 0)), H: float64(o.whole(5, 0))}
	case TextBMFont:
		n.Source, n.OwnSize, t.String, t.Localized = o.resource(1), true, o.text(2), o.flag(3)
	case TextField:
		binaryFont(t, o)
		t.Placeholder, t.Password, t.Localized = o.text(5), o.flag(6), o.flag(13)
		t.PasswordLetter = o.text(7)
		if o.flag(8) {
			t.MaxLength = max(o.whole(9, 0), 0)
		}
	case LoadingBar:
		n.Source, n.Percent, n.Reversed = o.resource(1), float64(o.whole(2, 80)), o.whole(3, 0) == 1
	case Slider:
		n.Source, n.Normal, n.Pressed, n.Dimmed, n.Mark = o.resource(1), o.resource(2), o.resource(3), o.resource(4), o.resource(5)
		n.Percent, n.Disabled = float64(o.whole(6, 50)), !o.flagOrOn(7)
	case Panel, ScrollView, PageView, ListView:
		binaryContainer(n, o)
	}
}

// binarySlices reads the cap insets at a slot, and the switch two slots on.
func binarySlices(n *Node, o table, slot int) {
	if n.Sliced = o.flag(slot + 2); n.Sliced {
		n.Center = o.rect(slot)
	}
}

func binaryFont(t *TextOptions, o table) {
	t.FontFile, t.FontName, t.FontSize, t.String, t.Color = o.resource(1).Path, o.text(2), float64(o.whole(3, 0)), o.text(4), white()
}

// binaryEffects reads the eight fields of an outline and a shadow, from a slot on.
func (r *reader) binaryEffects(n *Node, o table, slot int) {
	t := &n.Text
	if o.flag(slot) {
		t.OutlineColor, t.Outline = o.color(slot+1), float64(max(o.whole(slot+2, 1), 0))
	}
	if o.flag(slot + 3) {
		t.ShadowColor, t.Shadow = o.color(slot+4), geom.V(o.number(slot+5, 2), o.number(slot+6, -2))
		if o.whole(slot+7, 0) != 0 {
			r.ignore("property %q of %s", "ShadowBlurRadius", n.Class)
		}
	}
}

func binaryContainer(n *Node, o table) {
	c := &n.Container
	n.Source, c.Clip, c.Along = o.resource(1), o.flag(2), o.vec(8, geom.Vec2{})
	c.setFill(o.whole(6, 0), o.color(3), o.color(4), o.color(5), o.byteOr(7, 255))
	binarySlices(n, o, 9)
	switch n.Class {
	case ScrollView:
		c.Inner, c.Bounce = sizeOf(o.vec(12, geom.Vec2{})), o.flag(14)
		c.NoBars, c.BarsStay = !o.flagOrOn(15), !o.flagOrOn(16)
		c.setDirection(o.whole(13, 0))
	case ListView:
		c.Bounce, c.Spacing = o.flag(14), float64(o.whole(15, 0))
		c.setList(o.text(16), o.text(17), o.text(18))
	}
}

func (r *reader) binaryTimeline(top table) {
	action := top.table(4)
	a, err := newTimeline(action.whole(0, 0), action.number(1, 0))
	action.fail(err)
	for track := range action.tables(2) {
		track.fail(r.count())
		t := Track{Property: Property(track.text(0)), ActionTag: track.whole(1, 0)}
		for frame := range track.tables(2) {
			frame.fail(r.count())
			if key, ok := r.binaryKey(t.Property, frame); ok {
				t.Keys = append(t.Keys, key)
			}
		}
		a.add(t)
	}
	for clip := range top.tables(5) {
		clip.fail(r.count())
		a.Clips = append(a.Clips, Clip{clip.text(0), clip.whole(1, 0), clip.whole(2, 0)})
	}
	r.file.Animations = []Animation{a}
}

func (r *reader) binaryKey(p Property, frame table) (k Key, ok bool) {
	const valueSlot = 2
	var t table
	easingSlot := 3
	switch p {
	case Position:
		t = frame.table(0)
		k.Vec = t.vec(valueSlot, geom.Vec2{})
	case Scale, Rotation, Anchor:
		t = frame.table(1)
		k.Vec = t.vec(valueSlot, geom.Vec2{})
	case Color:
		t = frame.table(2)
		k.Color = withAlpha(t.color(valueSlot), 255)
	case Image:
		t = frame.table(3)
		k.Image = t.resource(valueSlot)
	case Event:
		t = frame.table(4)
		k.Name = t.text(valueSlot)
	case Alpha, ZOrder:
		t = frame.table(5)
		k.Number = t.whole(valueSlot, 0)
	case Visible:
		t = frame.table(6)
		k.On = t.flagOrOn(valueSlot)
	case Inner:
		t, easingSlot = frame.table(7), 5
		k.Mode, k.Name, k.Still = InnerMode(t.whole(2, 0)), clipOfKey(t.text(3)), t.whole(4, 0)
		if k.Mode < InnerLoop || k.Mode > InnerStill {
			t.fail(fmt.Errorf("a key plays a sub-file in mode %d; the modes are 0 to 2", k.Mode))
		}
	case BlendFunc:
		t = frame.table(8)
		k.Blend = t.blend(valueSlot)
	default:
		r.ignore("keys for %.60q", p)
		return k, false
	}
	k.Frame, k.Tween, k.Ease = t.whole(0, 0), t.flagOrOn(1), r.binaryEase(t.table(easingSlot))
	return k, t.exists()
}

func (r *reader) binaryEase(t table) Ease {
	const pointSize = 8
	var heights []float64
	first, count := t.vector(1, pointSize)
	for i := range min(count, 4) {
		heights = append(heights, t.buffer.numberAt(first+i*pointSize+4))
	}
	return r.ease(t.whole(0, Bezier), heights)
}
