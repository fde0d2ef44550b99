package studiofile

import (
	"cmp"
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/jsontree"
)

// oldReader reads a layout of Studio 1.x.
type oldReader struct {
	reader
	// origins holds, by action tag, the point of a node's parent that its positions are measured from.
	origins map[int]geom.Vec2
}

func readOld(top jsontree.Value) (*File, error) {
	f := &File{Form: "1.x JSON", Version: top.Get("version").Text(), Old: true}
	r := &oldReader{reader{file: f}, map[int]geom.Vec2{}}
	for sheet := range top.Get("textures").Each {
		fail(sheet, r.count())
		f.Sheets = append(f.Sheets, sheet.Text())
	}
	f.Root, _ = r.widget(top.Get("widgetTree"))
	if f.Root.Size == (geom.Size{}) {
		f.Root.Size = geom.Size{W: max(top.Get("designWidth").Number(0), 0), H: max(top.Get("designHeight").Number(0), 0)}
	}
	for action := range top.Get("animation").Get("actionlist").Each {
		f.Animations = append(f.Animations, r.action(action))
	}
	if err := top.Err(); err != nil {
		return nil, err
	}
	return f, nil
}

func newClassName(old string) string {
	renamed := map[string]Class{
		"Label": Text, "TextArea": Text, "LabelAtlas": TextAtlas, "LabelBMFont": TextBMFont, "TextButton": Button,
		"DragPanel": ScrollView, "Layout": Panel, "Widget": Plain,
	}
	return cmp.Or(string(renamed[old]), old)
}

// widget also returns the node's layout parameter, which only its parent can make sense of.
func (r *oldReader) widget(v jsontree.Value) (*Node, jsontree.Value) {
	class, o := v.Get("classname").Text(), &object{value: v.Get("options")}
	n, err := r.newNode(newClassName(class))
	fail(v, err)
	n.Written = class
	if n.Class == Plain && class != "Widget" {
		n.CustomClass = class // a game registers its own widgets under such names
	}
	readOldCommon(n, o)
	readOldClass(n, o)
	if class == "DragPanel" {
		n.Container.setDirection(3)
	}
	fail(v, n.check())
	var parameters []jsontree.Value
	for child := range v.Get("children").Each {
		c, parameter := r.widget(child)
		n.Children, parameters = append(n.Children, c), append(parameters, parameter)
	}
	r.arrange(n, o.whole("layoutType"), parameters)
	parameter := o.get("layoutParameter")
	r.reportRest(o, n.Class)
	return n, parameter
}

func (o *object) oldColor(prefix string) color.NRGBA {
	part := func(name string) uint8 { return channel(o.get(prefix + name).Number(255)) }
	return color.NRGBA{part("R"), part("G"), part("B"), 255}
}

func readOldCommon(n *Node, o *object) {
	n.Name, n.UserData = o.text("name"), o.text("customProperty")
	n.Tag, n.ActionTag, n.Z = o.whole("tag"), o.whole("actiontag"), o.whole("ZOrder")
	n.Position, n.Size = geom.V(o.number("x"), o.number("y")), geom.Size{W: o.number("width"), H: o.number("height")}
	n.Scale = geom.V(o.get("scaleX").Number(1), o.get("scaleY").Number(1))
	n.Rotation = geom.V(o.number("rotation"), o.number("rotation"))
	anchor := 0.5
	if n.Class.IsContainer() {
		anchor = 0
	}
	n.Anchor = geom.V(o.get("anchorPointX").Number(anchor), o.get("anchorPointY").Number(anchor))
	n.FlipX, n.FlipY, n.Hidden = o.flag("flipX"), o.flag("flipY"), !o.get("visible").Bool(true)
	n.Color, n.Opacity = o.oldColor("color"), float64(channel(o.get("opacity").Number(255)))/255
	n.Touch, n.OwnSize = o.flag("touchAble"), o.get("ignoreSize").Bool(true) && !n.Class.IsContainer()
	if x, y := shareOf(o.get("positionPercentX")), shareOf(o.get("positionPercentY")); o.whole("positionType") == 1 {
		n.Layout.X.Anchor, n.Layout.Y.Anchor = share(x), share(y)
	}
	if w, h := shareOf(o.get("sizePercentX")), shareOf(o.get("sizePercentY")); o.whole("sizeType") == 1 && !n.OwnSize {
		n.Layout.X.Size, n.Layout.Y.Size = share(w), share(h)
	}
	o.skip("__type", "classname", "classType", "xProportion", "yProportion", "useMergedTexture", "editorClipAble", "fontType",
		"scale9Width", "scale9Height")
}

// oldResource reads the object under key + "Data". The first versions have only a name, under key itself.
func (o *object) oldResource(key string) Resource {
	name, data := o.text(key), o.get(key+"Data")
	res := Resource{Path: name, InSheet: o.flag("useMergedTexture")}
	if data.Exists() {
		res = Resource{Path: data.Get("path").Text(), InSheet: data.Get("resourceType").Int(0) == 1}
	}
	if res.Path == "" {
		return Resource{}
	}
	return res
}

func readOldSlices(n *Node, o *object, key, prefix string) {
	center := geom.R(o.number(prefix+"X"), o.number(prefix+"Y"), o.number(prefix+"Width"), o.number(prefix+"Height"))
	if n.Sliced = o.flag(key); n.Sliced {
		n.Center, n.OwnSize = center, false
	}
}

// readOldSlicedSize reads the size that takes the place of a sliced button's or image's own.
func readOldSlicedSize(n *Node, o *object) {
	if size := (geom.Size{W: o.number("scale9Width"), H: o.number("scale9Height")}); n.Sliced && size.W > 0 && size.H > 0 {
		n.Size = size
	}
}

func readOldFont(t *TextOptions, o *object, size float64) {
	t.String, t.FontName, t.FontSize, t.Color = o.text("text"), o.text("fontName"), o.get("fontSize").Number(size), white()
	if file := o.get("fontFile"); file.IsObject() {
		t.FontFile = file.Get("path").Text()
	} else if assetfs.IsFontFile(t.FontName) {
		t.FontFile, t.FontName = t.FontName, ""
	}
}

func readOldArea(n *Node, o *object) {
	if area := (geom.Size{W: o.number("areaWidth"), H: o.number("areaHeight")}); area.W > 0 && area.H > 0 {
		n.Size, n.OwnSize = area, false
	}
}

func readOldClass(n *Node, o *object) {
	t := &n.Text
	switch n.Class {
	case Button:
		n.Normal, n.Pressed, n.Dimmed = o.oldResource("normal"), o.oldResource("pressed"), o.oldResource("disabled")
		readOldSlices(n, o, "scale9Enable", "capInsets")
		readOldSlicedSize(n, o)
		readOldFont(t, o, 14)
		t.Color = o.oldColor("textColor")
	case CheckBox:
		n.Normal, n.Pressed, n.Dimmed = o.oldResource("backGroundBox"), o.oldResource("backGroundBoxSelected"), o.oldResource("backGroundBoxDisabled")
		n.Mark, n.DimmedMark, n.Checked = o.oldResource("frontCross"), o.oldResource("frontCrossDisabled"), o.flag("selectedState")
	case ImageView:
		n.Source = o.oldResource("fileName")
		readOldSlices(n, o, "scale9Enable", "capInsets")
		readOldSlicedSize(n, o)
	case Text:
		readOldFont(t, o, 20)
		readOldArea(n, o)
		t.Align, t.VAlign = min(max(o.whole("hAlignment"), 0), 2), min(max(o.whole("vAlignment"), 0), 2)
		t.Grows = o.flag("touchScaleEnable")
	case TextAtlas:
		n.Source, n.OwnSize, t.String, t.FirstChar = o.oldResource("charMapFile"), true, o.text("stringValue"), o.text("startCharMap")
		t.Cell = geom.Size{W: o.number("itemWidth"), H: o.number("itemHeight")}
	case TextBMFont:
		n.Source, n.OwnSize, t.String = o.oldResource("fileName"), true, o.text("text")
	case TextField:
		readOldFont(t, o, 20)
		readOldArea(n, o)
		// A field that is only as large as its text could not be touched once it was empty.
		n.OwnSize = false
		t.Placeholder, t.Password = o.text("placeHolder"), o.flag("passwordEnable")
		if most := o.whole("maxLength"); o.flag("maxLengthEnable") {
			t.MaxLength = max(most, 0)
		}
		t.PasswordLetter = o.text("passwordStyleText")
	case LoadingBar:
		n.Source, n.Percent, n.Reversed = o.oldResource("texture"), o.get("percent").Number(100), o.whole("direction") == 1
		readOldSlices(n, o, "scale9Enable", "capInsets")
	case Slider:
		n.Source, n.Mark, n.Percent = o.oldResource("barFileName"), o.oldResource("progressBar"), o.number("percent")
		n.Normal, n.Pressed, n.Dimmed = o.oldResource("ballNormal"), o.oldResource("ballPressed"), o.oldResource("ballDisabled")
		readOldSlices(n, o, "scale9Enable", "barCapInsets")
		o.skip("length", "progressBarVisible", "capInsetsX", "capInsetsY", "capInsetsWidth", "capInsetsHeight")
	case Panel, ScrollView, PageView, ListView:
		readOldContainer(n, o)
	}
}

func readOldContainer(n *Node, o *object) {
	c := &n.Container
	n.Source, c.Clip = o.oldResource("backGroundImage"), o.flag("clipAble")
	readOldSlices(n, o, "backGroundScale9Enable", "capInsets")
	c.setFill(o.whole("colorType"), o.oldColor("bgColor"), o.oldColor("bgStartColor"), o.oldColor("bgEndColor"), channel(o.get("bgColorOpacity").Number(255)))
	c.Along = geom.V(o.number("vectorX"), o.number("vectorY"))
	c.FillsScreen = o.flag("adaptScreen")
	if n.Class != ScrollView && n.Class != ListView {
		return
	}
	c.Inner, c.Bounce = geom.Size{W: o.number("innerWidth"), H: o.number("innerHeight")}, o.flag("bounceEnable")
	c.setDirection(o.get("direction").Int(1))
	if n.Class == ListView {
		c.Inner, c.Spacing, c.Flow = geom.Size{}, o.number("itemMargin"), Column
		// The gravities are left, right and centre, and then top, bottom and centre.
		c.Gravity = map[int]float64{1: 1, 2: 0.5}[o.whole("gravity")]
		if c.ScrollX && !c.ScrollY {
			c.Flow, c.Gravity = Row, 1-map[int]float64{4: 1, 5: 0.5}[o.whole("gravity")]
		}
	}
}
