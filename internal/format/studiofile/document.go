package studiofile

import (
	"cmp"
	"errors"
	"strings"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/jsontree"
)

// readDocument reads a .csd, or the JSON that Studio 2 and 3 publish.
func readDocument(top jsontree.Value, form string) (*File, error) {
	content := top.Get("Content").Get("Content")
	if !content.Get("ObjectData").Exists() {
		return nil, cmp.Or(top.Err(), errors.New("not a Cocos Studio scene: it has neither ObjectData nor a widgetTree"))
	}
	version := cmp.Or(top.Get("Version").Text(), top.Get("PropertyGroup").Get("Version").Text())
	r := &reader{file: &File{Form: form, Version: version}}
	r.file.Root = r.node(content.Get("ObjectData"))
	r.timeline(content)
	if err := top.Err(); err != nil {
		return nil, err
	}
	return r.file, nil
}

func (r *reader) node(v jsontree.Value) *Node {
	return r.nodeOfClass(v, classOf(v.Get("ctype").Text()))
}

func (r *reader) nodeOfClass(v jsontree.Value, class string) *Node {
	o := &object{value: v}
	o.skip("ctype")
	n, err := r.newNode(class)
	fail(v, err)
	readCommon(n, o)
	readEdges(n, o)
	readClass(n, o)
	fail(v, n.check())
	for child := range o.get("Children").Each {
		if n.Class == TabControl && classOf(child.Get("ctype").Text()) == tabItem {
			r.tab(n, child)
		} else {
			n.Children = append(n.Children, r.node(child))
		}
	}
	r.reportRest(o, n.Class)
	return n
}

func classOf(ctype string) string {
	const suffix = "ObjectData"
	ctype = strings.TrimSpace(ctype)
	if end := len(ctype) - len(suffix); end >= 0 && strings.EqualFold(ctype[end:], suffix) {
		ctype = ctype[:end]
	}
	return cmp.Or(ctype, string(Plain))
}

func readCommon(n *Node, o *object) {
	n.Name, n.CustomClass, n.UserData = o.text("Name"), o.text("CustomClassName"), o.text("UserData")
	n.Tag, n.ActionTag, n.Z = o.whole("Tag"), o.whole("ActionTag"), o.whole("ZOrder")
	n.Position, n.Size = vec(o.get("Position"), "X", "Y", 0), sizeOf(vec(o.get("Size"), "X", "Y", 0))
	n.Scale, n.Anchor = vec(o.get("Scale"), "ScaleX", "ScaleY", 1), vec(o.get("AnchorPoint"), "ScaleX", "ScaleY", 0)
	n.Rotation = geom.V(o.number("RotationSkewX"), o.number("RotationSkewY"))
	n.FlipX, n.FlipY = o.flag("FlipX"), o.flag("FlipY")
	n.Hidden = !o.get("VisibleForFrame").Bool(true)
	n.Color = withAlpha(colorOf(o.get("CColor")), 255)
	n.Opacity = float64(channel(o.get("Alpha").Number(255))) / 255
	n.Touch, n.Disabled = o.flag("TouchEnable"), !o.get("DisplayState").Bool(true)
	n.Callback, n.CallbackType = o.text("CallBackName"), o.text("CallBackType")
	o.skip("Rotation", "Visible", "IconVisible", "CanEdit", "ObjectIndex", "FrameEvent", "IsAutoSize", "PrePositionEnabled", "PreSizeEnable")
}

func readEdges(n *Node, o *object) {
	position, size := shares(o.get("PrePosition")), shares(o.get("PreSize"))
	either := func(a, b string) bool {
		o.skip(b)
		return o.flag(a) || o.flag(b)
	}
	n.Layout.X = edges{
		edge: o.text("HorizontalEdge"), position: position.X, size: size.X,
		byPercent: either("PositionPercentXEnabled", "PositionPercentXEnable"), sizeByPercent: either("PercentWidthEnabled", "PercentWidthEnable"),
		stretches: o.flag("StretchWidthEnable"), startMargin: o.number("LeftMargin"), endMargin: o.number("RightMargin"),
	}.axis()
	n.Layout.Y = edges{
		edge: o.text("VerticalEdge"), position: position.Y, size: size.Y,
		byPercent: either("PositionPercentYEnabled", "PositionPercentYEnable"), sizeByPercent: either("PercentHeightEnabled", "PercentHeightEnable"),
		stretches: o.flag("StretchHeightEnable"), startMargin: o.number("BottomMargin"), endMargin: o.number("TopMargin"),
	}.axis()
}

func resource(v jsontree.Value) Resource {
	res := Resource{Path: v.Get("Path").Text()}
	if strings.HasSuffix(v.Get("Type").Text(), "SubImage") && res.Path != "" {
		res.InSheet, res.Sheet = true, v.Get("Plist").Text()
	}
	return res
}

func blendOf(v jsontree.Value) Blend { return Blend{v.Get("Src").Int(0), v.Get("Dst").Int(0)} }

func readClass(n *Node, o *object) {
	file := func(key string) Resource { return resource(o.get(key)) }
	t := &n.Text
	switch n.Class {
	case Sprite, Particle, GameMap:
		n.Source, n.Blend = file("FileData"), blendOf(o.get("BlendFunc"))
	case Audio:
		n.Source, n.Loop, n.Volume = file("FileData"), o.flag("Loop"), o.get("Volume").Number(1)
	case SubFile:
		n.Source, n.Speed = file("FileData"), o.number("InnerActionSpeed")
		o.skip("CustomSizeEnabled") // Size holds what comes of it
	case Armature:
		n.Source, n.Animation = file("FileData"), o.text("CurrentAnimationName")
		n.Loop, n.AutoPlay = o.flag("IsLoop"), o.flag("IsAutoPlay")
	case Bone, Skeleton:
		o.skip("Length", "BoneColor") // of the bone that the editor draws
		n.Blend = blendOf(o.get("BlendFunc"))
	case Button:
		n.Normal, n.Pressed, n.Dimmed = file("NormalFileData"), file("PressedFileData"), file("DisabledFileData")
		readSlices(n, o)
		readFont(t, o, "ButtonText", 14)
		readEffects(t, o)
		t.Color = withAlpha(colorOf(o.get("TextColor")), 255)
	case CheckBox:
		readBoxAndMark(n, o)
		n.Checked = o.flag("CheckedState")
	case TabHeader:
		readBoxAndMark(n, o)
		readFont(t, o, "TitleText", 12)
		t.Color = withAlpha(colorOf(o.get("TextColor")), 255)
	case TabControl:
		readTabs(n, o)
	case ImageView:
		n.Source = file("FileData")
		readSlices(n, o)
	case Text:
		readFont(t, o, "LabelText", 20)
		readEffects(t, o)
		t.Color, n.Color = n.Color, white()
		t.Align = choice(o.get("HorizontalAlignmentType"), "HT_Left", "HT_Center", "HT_Right")
		t.VAlign = choice(o.get("VerticalAlignmentType"), "VT_Top", "VT_Center", "VT_Bottom")
		t.Grows, n.OwnSize = o.flag("TouchScaleChangeAble"), !o.flag("IsCustomSize")
	case TextAtlas:
		n.Source, n.OwnSize = file("LabelAtlasFileImage_CNB"), true
		t.String, t.FirstChar = o.text("LabelText"), o.text("StartChar")
		t.Cell = geom.Size{W: o.number("CharWidth"), H: o.number("CharHeight")}
	case TextBMFont:
		n.Source, n.OwnSize = file("LabelBMFontFile_CNB"), true
		t.String, t.Localized = o.text("LabelText"), o.flag("IsLocalized")
	case TextField:
		readFont(t, o, "LabelText", 20)
		t.Placeholder, t.Password = o.text("PlaceHolderText"), o.flag("PasswordEnable")
		if most := o.get("MaxLengthText").Int(10); o.flag("MaxLengthEnable") {
			t.MaxLength = max(most, 0)
		}
		t.PasswordLetter = o.text("PasswordStyleText")
		o.skip("IsCustomSize")
	case LoadingBar:
		n.Source, n.Percent = file("ImageFileData"), o.get("ProgressInfo").Number(80)
		n.Reversed = choice(o.get("ProgressType"), "Left_To_Right", "Right_To_Left") == 1
	case Slider:
		n.Source, n.Mark, n.Percent = file("BackGroundData"), file("ProgressBarData"), o.number("PercentInfo")
		n.Normal, n.Pressed, n.Dimmed = file("BallNormalData"), file("BallPressedData"), file("BallDisabledData")
	case Panel, ScrollView, PageView, ListView:
		readContainer(n, o)
	}
}

// choice reads one of an editor's named values, which some versions write as its number.
func choice(v jsontree.Value, names ...string) int {
	if text := v.Text(); len(text) == 1 && text[0] >= '0' && int(text[0]-'0') < len(names) {
		return int(text[0] - '0')
	}
	return v.OneOf(names...)
}

func readBoxAndMark(n *Node, o *object) {
	file := func(key string) Resource { return resource(o.get(key)) }
	n.Normal, n.Pressed, n.Dimmed = file("NormalBackFileData"), file("PressedBackFileData"), file("DisableBackFileData")
	n.Mark, n.DimmedMark = file("NodeNormalFileData"), file("NodeDisableFileData")
}

func readSlices(n *Node, o *object) {
	center := geom.R(o.number("Scale9OriginX"), o.number("Scale9OriginY"), o.number("Scale9Width"), o.number("Scale9Height"))
	if n.Sliced = o.flag("Scale9Enable"); n.Sliced {
		n.Center = center
	}
	o.skip("LeftEage", "RightEage", "TopEage", "BottomEage")
}

func readFont(t *TextOptions, o *object, textKey string, size float64) {
	t.String, t.Localized, t.Color = o.text(textKey), o.flag("IsLocalized"), white()
	t.FontName, t.FontFile, t.FontSize = o.text("FontName"), resource(o.get("FontResource")).Path, o.get("FontSize").Number(size)
}

func readEffects(t *TextOptions, o *object) {
	outline, outlineColor := o.get("OutlineSize").Number(1), colorOf(o.get("OutlineColor"))
	if o.flag("OutlineEnabled") {
		t.Outline, t.OutlineColor = max(outline, 0), outlineColor
	}
	shadow, shadowColor := geom.V(o.get("ShadowOffsetX").Number(2), o.get("ShadowOffsetY").Number(-2)), colorOf(o.get("ShadowColor"))
	if o.flag("ShadowEnabled") {
		t.Shadow, t.ShadowColor = shadow, shadowColor
	}
}

func readContainer(n *Node, o *object) {
	c := &n.Container
	n.Source, c.Clip = resource(o.get("FileData")), o.flag("ClipAble")
	readSlices(n, o)
	c.setFill(o.whole("ComboBoxIndex"), colorOf(o.get("SingleColor")), colorOf(o.get("FirstColor")), colorOf(o.get("EndColor")),
		channel(o.get("BackColorAlpha").Number(255)))
	c.Along = vec(o.get("ColorVector"), "ScaleX", "ScaleY", 0)
	o.skip("ColorAngle", "ScrollDirectionType")
	switch n.Class {
	case ScrollView:
		c.Inner = sizeOf(vec(o.get("InnerNodeSize"), "Width", "Height", 0))
		c.setDirection(choice(o.get("ScrollDirectionType"), "None", "Vertical", "Horizontal", "Vertical_Horizontal"))
		c.Bounce, c.NoBars, c.BarsStay = o.flag("IsBounceEnabled"), !o.get("BarEnabled").Bool(true), !o.get("BarAutoHide").Bool(true)
	case ListView:
		c.setList(o.text("DirectionType"), o.text("HorizontalType"), o.text("VerticalType"))
		c.Bounce, c.Spacing = o.flag("IsBounceEnabled"), o.number("ItemMargin")
	}
}

func (r *reader) timeline(content jsontree.Value) {
	v := content.Get("Animation")
	a, err := newTimeline(v.Get("Duration").Int(0), v.Get("Speed").Number(1))
	fail(v, err)
	for track := range listOrObjects(v, "Timelines") {
		fail(track, r.count())
		t := Track{ActionTag: track.Get("ActionTag").Int(0), Property: propertyOf(track)}
		for frame := range listOrObjects(track, "Frames") {
			fail(frame, r.count())
			if key, ok := r.key(t.Property, frame); ok {
				t.Keys = append(t.Keys, key)
			}
		}
		a.add(t)
	}
	for clip := range content.Get("AnimationList").Each {
		fail(clip, r.count())
		a.Clips = append(a.Clips, Clip{clip.Get("Name").Text(), clip.Get("StartIndex").Int(0), clip.Get("EndIndex").Int(0)})
	}
	r.file.Animations = []Animation{a}
}

// propertyOf falls back on the type of the keys, which is all that Studio 2.0 writes.
func propertyOf(track jsontree.Value) Property {
	if name := track.Get("Property").Text(); name != "" {
		return Property(name)
	}
	name := strings.TrimSuffix(track.Get("FrameType").Text(), "Frame")
	renamed := map[string]Property{"Visible": Visible, "Color": Color, "Texture": Image, "Event": Event, "InnerAction": Inner}
	return cmp.Or(renamed[name], Property(name))
}

// listOrObjects yields the entries of a list in JSON. A .csd has them directly in v, after its attributes.
func listOrObjects(v jsontree.Value, list string) func(func(jsontree.Value) bool) {
	if entries := v.Get(list); entries.Exists() {
		return entries.Each
	}
	return func(yield func(jsontree.Value) bool) {
		for member := range v.Each {
			if member.IsObject() && !yield(member) {
				return
			}
		}
	}
}

func (r *reader) key(p Property, v jsontree.Value) (Key, bool) {
	k := Key{Frame: v.Get("FrameIndex").Int(0), Tween: v.Get("Tween").Bool(true)}
	var heights []float64
	for point := range v.Get("EasingData").Get("Points").Each {
		heights = append(heights, point.Get("Y").Number(0))
	}
	k.Ease = r.ease(v.Get("EasingData").Get("Type").Int(0), heights)
	switch p {
	case Position, Scale, Rotation, Anchor:
		k.Vec = vec(v, "X", "Y", 0)
	case Alpha, ZOrder:
		k.Number = v.Get("Value").Int(0)
	case Visible:
		k.On = v.Get("Value").Bool(false)
	case Color:
		k.Color = withAlpha(colorOf(v.Get("Color")), 255)
	case Image:
		k.Image = resource(v.Get("TextureFile"))
	case Event:
		k.Name = v.Get("Value").Text()
	case Inner:
		k.Mode = InnerMode(choice(v.Get("InnerActionType"), "LoopAction", "NoLoopAction", "SingleFrame"))
		k.Name, k.Still = clipOfKey(v.Get("CurrentAniamtionName").Text()), v.Get("SingleFrameIndex").Int(0)
	case BlendFunc:
		if k.Blend = blendOf(v); v.Get("BlendFunc").Exists() {
			k.Blend = blendOf(v.Get("BlendFunc"))
		}
	default:
		r.ignore("keys for %.60q", p)
		return k, false
	}
	return k, true
}
