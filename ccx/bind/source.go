package bind

import "github.com/ccx-go/engine/ccx/scene"

// A Source is what a file says about a node, beyond what the node shows. All copies of a scene share it, so it must not be changed.
type Source struct {
	// Class is the editor's name for the kind of node, such as "CCSprite" or "Button".
	Class string
	// CustomClass is the name that [Class] registers, if the node has one.
	CustomClass string
	// File is the sub-file whose root the node is, as the outer file names it.
	File string
	// Index is the node's place among its siblings in the file.
	Index int
	// Member is its variable name in CocosBuilder, and Callback the name of what it calls.
	Member, Callback string
	// CallbackType is Studio's "Click", "Touch" or "Event".
	CallbackType string
	// UserData is Studio's text of that name, and Properties are CocosBuilder's custom properties.
	UserData   string
	Properties map[string]string
}

// SourceOf returns the source of a loaded node. It is nil for any other, such as a part of a widget.
func SourceOf(node scene.Noder) *Source { return scene.Component[Source](node) }

// A Summary describes a file without making its nodes. Each list is sorted and names a thing once, but for Clips, which
// are in the file's order. Files and Missing include those of sub-files, and the rest is of the file itself.
type Summary struct {
	// Format is such as "CocosBuilder", and Version is as the file gives it.
	Format, Version string
	// Nodes is how many a load makes, with those of sub-files.
	Nodes int
	// Classes are the editor's, and CustomClasses those for [Class].
	Classes, CustomClasses []string
	// Members are the names for [Member], and Callbacks those for [Callback].
	Members, Callbacks []string
	Clips              []string
	// Files are the images, sheets, fonts, sounds and sub-files that it names. Missing are those that cannot be loaded.
	Files, Missing []string
	// Ignored names each class and property that has no effect.
	Ignored []string
}
