// Package ccbfile reads the .ccbi files that CocosBuilder publishes, in versions 3 to 5.
package ccbfile

// A File is a tree of nodes with its timelines.
type File struct {
	Version int
	// Sequences are the timelines. Their keys lie in the nodes.
	Sequences []Sequence
	// AutoPlay is the ID of the sequence that plays on loading, or -1.
	AutoPlay int
	Root     *Node
	// Nodes counts the root and all below it.
	Nodes int
}

// A Sequence is a timeline.
type Sequence struct {
	Name     string
	Duration float64
	// Next is the ID of the sequence that follows, or -1.
	ID, Next  int
	Callbacks []CallbackKey
	Sounds    []SoundKey
}

// A CallbackKey calls the game at a time.
type CallbackKey struct {
	Time   float64
	Name   string
	Target Target
}

// A SoundKey plays a file at a time.
type SoundKey struct {
	Time             float64
	File             string
	Pitch, Pan, Gain float64
}

// Target says whose member or callback a name is.
type Target int

// The targets.
const (
	NoTarget Target = iota
	DocumentRoot
	Owner
)

// A Node is one object of the tree.
type Node struct {
	// Class is the editor's. In a file that is not for JavaScript, a custom class takes its place.
	Class string
	// Controller is the custom class in a file for JavaScript.
	Controller   string
	Member       string
	MemberTarget Target
	Properties   []Property
	// Custom are the properties that the game's author added.
	Custom   []Property
	Tracks   []Track
	Children []*Node
}

// A Property is a named value.
type Property struct {
	Name string
	// MacOnly marks one that the editor meant for cocos2d on the Mac alone.
	MacOnly bool
	Value
}

// A Value holds its parts in the order of the file, each in the next free place of its kind.
type Value struct {
	Type Type
	// Numbers are floats, integers, bytes, and 0 or 1 for a switch.
	Numbers [8]float64
	Texts   [2]string
	// Unit is that of a position, a size or a scale.
	Unit int
}

// Type is the type of a value.
type Type int

// The types, with their parts where those are not plain.
const (
	Position Type = iota
	Size
	Point
	PointLock
	ScaleLock
	Degrees
	Integer
	Float
	FloatVar // a value and its variance
	Check
	SpriteFrame // a sheet, which may be empty, and a frame or an image
	Texture
	Byte
	Color3
	Color4FVar // four channels from 0 to 1, and their variances
	Flip
	BlendMode // OpenGL's source and destination factors
	FntFile
	Text
	FontTTF
	IntegerLabeled
	Block     // a name and a Target
	Animation // a file and a name
	SubFile
	String
	ControlBlock // a name, a Target and a set of control events
	FloatScale
	FloatXY
)

// The units of a Position.
const (
	FromBottomLeft = iota
	FromTopLeft
	FromTopRight
	FromBottomRight
	PercentPosition
	ScaledPosition
)

// The units of a Size.
const (
	AbsoluteSize = iota
	PercentSize
	InsetSize
	PercentWidth
	PercentHeight
	ScaledSize
)

// ByResolution is the unit of a ScaleLock or a FloatScale that is multiplied by the resolution scale.
const ByResolution = 1

// A Track is the keys of one property in one sequence.
type Track struct {
	Sequence int
	Property string
	Type     Type
	Keys     []Key
}

// A Key is a value at a time. Its unit is that of the node's property.
type Key struct {
	Time   float64
	Easing Easing
	// Option is the rate of a cubic easing, or the period of an elastic one.
	Option float64
	Value  Value
}

// Easing is the way from a key to the next.
type Easing int

// The easings.
const (
	Instant Easing = iota
	Linear
	CubicIn
	CubicOut
	CubicInOut
	ElasticIn
	ElasticOut
	ElasticInOut
	BounceIn
	BounceOut
	BounceInOut
	BackIn
	BackOut
	BackInOut
)
