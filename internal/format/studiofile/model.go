package studiofile

import (
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
)

// A File is a scene, a layer or a node, in whichever form it was saved.
type File struct {
	// Form is "csb", "csd", "JSON" or "1.x JSON".
	Form, Version string
	// Old is a file of Studio 1.x. The files that it names are relative to it, not to the resource root, and its saved
	// positions and sizes need not be what its rules give.
	Old bool
	// Sheets hold the frames that a 1.x file names.
	Sheets []string
	Root   *Node
	// Nodes counts Root and all below it.
	Nodes int
	// Animations has the one timeline of a Studio 2 file, or the actions of a 1.x file.
	Animations []Animation
	// Ignored names each class and property that has no effect, once.
	Ignored []string
}

// A Class is a kind of node, by its name in Studio 2.
type Class string

// The classes. Scenes, layers, and classes that are ignored are all Plain.
const (
	Plain      Class = "Node"
	Sprite     Class = "Sprite"
	Particle   Class = "Particle"
	GameMap    Class = "GameMap"
	Audio      Class = "SimpleAudio"
	SubFile    Class = "ProjectNode"
	Armature   Class = "ArmatureNode"
	Bone       Class = "BoneNode"
	Skeleton   Class = "SkeletonNode"
	Button     Class = "Button"
	CheckBox   Class = "CheckBox"
	ImageView  Class = "ImageView"
	Text       Class = "Text"
	TextAtlas  Class = "TextAtlas"
	TextBMFont Class = "TextBMFont"
	TextField  Class = "TextField"
	LoadingBar Class = "LoadingBar"
	Slider     Class = "Slider"
	Panel      Class = "Panel"
	ScrollView Class = "ScrollView"
	PageView   Class = "PageView"
	ListView   Class = "ListView"
	TabControl Class = "TabControl"
	TabHeader  Class = "TabHeader"
)

// IsContainer reports whether the class is a panel or a view.
func (c Class) IsContainer() bool {
	return c == Panel || c == ScrollView || c == PageView || c == ListView
}

// A Node has the fields of every class. Those of other classes than its own are zero.
type Node struct {
	Class Class
	// Written is the class as the file has it.
	Written, CustomClass, Name string
	Tag, ActionTag, Z          int
	Children                   []*Node

	Position, Scale, Anchor geom.Vec2
	// Rotation turns the y axis by X and the x axis by Y, in clockwise degrees.
	Rotation geom.Vec2
	Size     geom.Size
	// OwnSize says that the node is as large as what it shows. Size is then only what the editor measured.
	OwnSize      bool
	FlipX, FlipY bool
	Hidden       bool
	// Color is opaque. Opacity is from 0 to 1.
	Color   color.NRGBA
	Opacity float64
	Blend   Blend
	Layout  Layout

	Touch, Disabled bool
	UserData        string
	// CallbackType is "Click", "Touch" or "Event". With any other, Callback is a name that is never called.
	Callback, CallbackType string

	// Source is the image of a sprite, bar, panel, character map or slider's track, or else the file that the node shows.
	Source Resource
	// Normal, Pressed and Dimmed are the states of a button, a tab, a check box's box or a slider's knob.
	Normal, Pressed, Dimmed Resource
	// Mark is a check box's tick, the look of a selected tab, or the filled part of a slider.
	Mark, DimmedMark Resource
	// Sliced images stretch only Center, which is measured from their top left. If it is empty, that is the middle ninth.
	Sliced bool
	Center geom.Rect

	Text      TextOptions
	Container ContainerOptions
	Tabs      TabOptions

	Checked bool
	Percent float64
	// Reversed is a bar that fills from the right.
	Reversed bool

	// Speed, unless it is 0, replaces that of a sub-file's timeline.
	Speed float64
	// Animation is what an armature shows.
	Animation      string
	Loop, AutoPlay bool
	Volume         float64
}

// A Resource is a file, or a frame in a sheet. Path is empty if there is none.
type Resource struct {
	Path    string
	InSheet bool
	// Sheet is empty in 1.x, where the frame is in one of [File.Sheets].
	Sheet string
}

// A Blend is two of OpenGL's factors. The zero value is none.
type Blend struct{ Src, Dst int }

// TextOptions describes a label, a text field or a button's title.
type TextOptions struct {
	String string
	// Localized says that String is the key of a message.
	Localized          bool
	FontName, FontFile string
	FontSize           float64
	Color              color.NRGBA
	// Align and VAlign are 0 for left and top, 1 for centred and 2 for right and bottom.
	Align, VAlign             int
	Outline                   float64
	Shadow                    geom.Vec2
	OutlineColor, ShadowColor color.NRGBA
	// Grows says that the text is larger while it is touched.
	Grows bool

	Placeholder, PasswordLetter string
	Password                    bool
	MaxLength                   int // 0 for no limit

	// FirstChar and Cell describe a character map.
	FirstChar string
	Cell      geom.Size
}

// A Fill is the colour behind a container.
type Fill int

// The fills.
const (
	NoFill Fill = iota
	SolidFill
	GradientFill
)

// A Flow is how a container places its children.
type Flow int

// The flows. Children that flow freely are placed by their own positions and rules.
const (
	Free Flow = iota
	Column
	Row
)

// ContainerOptions describes a panel or a view.
type ContainerOptions struct {
	Clip bool
	// FillsScreen is a 1.x panel that is as large as the screen.
	FillsScreen bool
	Fill        Fill
	// A solid fill is From. A gradient runs along Along. Both colours have the fill's opacity.
	From, To color.NRGBA
	Along    geom.Vec2

	Flow    Flow
	Spacing float64
	// Gravity is where a list's items go across it: 0 is left or bottom, and 1 right or top.
	Gravity float64

	Inner            geom.Size
	ScrollX, ScrollY bool
	Bounce           bool
	// Scroll bars show while a view moves, unless there are NoBars or BarsStay.
	NoBars, BarsStay bool
}

// TabOptions describes a tab control.
type TabOptions struct {
	// Count is the number of tabs. The control's children start with a header and a panel for each.
	Count int
	// Selected stands for none unless it is the index of a tab.
	Selected int
	// Side is 0 to 3 for top, left, bottom and right.
	Side int
	// Room is that of each header. Stretches says that a header fills it, instead of having its image's size.
	Room      geom.Size
	Stretches bool
	// Scale is that of the selected header.
	Scale float64
}

// A Length is a share of a side, plus units.
type Length struct {
	Set          bool
	Share, Units float64
}

// An Axis holds the rules for one direction. Start is the distance of the left or bottom edge from the same side of
// the parent, and End that of the other edge from the other side. Anchor and Middle count from the left or bottom.
type Axis struct{ Start, End, Anchor, Middle, Size Length }

// Layout is how a node follows its parent.
type Layout struct {
	X, Y Axis
	// Beside is the sibling that takes the parent's place in X and Y, but for their Size. It is nil for most nodes.
	Beside *Node
	// Margins and Gravity place a child of a column or a row.
	Margins Margins
	Gravity float64
}

// Margins is the room around a node.
type Margins struct{ Left, Right, Top, Bottom float64 }

// An Animation is tracks of keys.
type Animation struct {
	// Name and Loop are those of a 1.x action.
	Name string
	Loop bool
	// Rate is frames a second, and Frames the number of the last.
	Rate   float64
	Frames int
	Tracks []Track
	Clips  []Clip
}

// A Clip is a named range of frames.
type Clip struct {
	Name     string
	From, To int
}

// A Property is what a track changes, by its name in Studio 2.
type Property string

// The properties.
const (
	Position  Property = "Position"
	Scale     Property = "Scale"
	Rotation  Property = "RotationSkew"
	Anchor    Property = "AnchorPoint"
	Alpha     Property = "Alpha"
	ZOrder    Property = "ZOrder"
	Visible   Property = "VisibleForFrame"
	Color     Property = "CColor"
	Image     Property = "FileData"
	Event     Property = "FrameEvent"
	Inner     Property = "ActionValue"
	BlendFunc Property = "BlendFunc"
)

// A Track changes one property of the node with an action tag. It has at least one key, and they are in order.
type Track struct {
	ActionTag int
	Property  Property
	Keys      []Key
}

// A Key has the one value that suits its track's property.
type Key struct {
	Frame int
	// Tween and Ease say how the value goes on to the next key's.
	Tween bool
	Ease  Ease

	Vec    geom.Vec2
	Number int // of Alpha, from 0 to 255, and of ZOrder
	On     bool
	Color  color.NRGBA
	Image  Resource
	Blend  Blend
	// Name is an event, or the clip that a sub-file plays: all of its timeline if that is empty.
	Name string
	// Mode is what a sub-file does, and Still the frame that it then shows.
	Mode  InnerMode
	Still int
}

// An Ease is 0 for none, 1 to 30 for Studio's list of curves, or Bezier.
type Ease struct {
	Type int
	// Y holds the heights of a Bézier curve's four points.
	Y [4]float64
}

// The types of ease that lie outside Studio's list, and the last within it.
const (
	Bezier   = -1
	Linear   = 0
	LastEase = 30
)

// An InnerMode is what a key has a sub-file's timeline do.
type InnerMode int

// The modes.
const (
	InnerLoop InnerMode = iota
	InnerOnce
	InnerStill
)
