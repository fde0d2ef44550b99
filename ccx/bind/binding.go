package bind

import (
	"fmt"
	"reflect"
	"strconv"

	"github.com/ccx-go/engine/ccx/scene"
)

// A Binding gives a name in a file to a piece of the game. A game makes one with the functions of this package.
// A loader reads the fields, of which one function is set.
type Binding struct {
	Name string
	// Member takes the node of that name, and Property the text of that custom property.
	Member   func(node scene.Noder) error
	Property func(text string) error
	Callback func(sender scene.Noder)
	Class    func() scene.Noder
	// Other takes the callbacks that are not bound by name, and Missing the files that could not be loaded.
	Other   func(name string, sender scene.Noder)
	Missing func(err error)
}

// Bound is a node of a registered [Class] that has bindings of its own. They serve the node and all below it, and come
// before those of the nodes above and of the load.
type Bound interface {
	scene.Noder
	// Bindings is called once, while the node is being loaded.
	Bindings() []Binding
}

// Member sets a variable to a node: in CocosBuilder the one with that variable name, and in Studio the one with that name.
// Where several have it, the first in the file itself counts, and then the first in a sub-file. To pick another, put the
// names of some ancestors in front, as in "shop/close". A *scene.Node takes a node of any kind. It panics on nil.
func Member[T scene.Noder](name string, variable *T) Binding {
	mustHave(variable != nil, "Member", name)
	return Binding{Name: name, Member: func(node scene.Noder) error {
		value, ok := node.(T)
		if !ok {
			value, ok = scene.Noder(node.AsNode()).(T)
		}
		if !ok {
			return fmt.Errorf("is a %T, but the variable is a %v", node, reflect.TypeFor[T]())
		}
		*variable = value
		return nil
	}}
}

// Callback has f called by the buttons, menu items and keys that name it. A nil f does nothing, for a callback that the
// game has no use for.
func Callback(name string, f func()) Binding {
	if f == nil {
		f = func() {}
	}
	return Binding{Name: name, Callback: func(scene.Noder) { f() }}
}

// CallbackFrom is [Callback] for a function that wants the node that calls. For a key, that is the root of its file.
// It panics on nil.
func CallbackFrom(name string, f func(sender scene.Noder)) Binding {
	mustHave(f != nil, "CallbackFrom", name)
	return Binding{Name: name, Callback: f}
}

// OtherCallbacks has f called for every callback that is not bound by name. It panics on nil.
func OtherCallbacks(f func(name string, sender scene.Noder)) Binding {
	mustHave(f != nil, "OtherCallbacks", "")
	return Binding{Other: f}
}

// Class has the nodes of a custom class, or with that JavaScript controller, made by a function of the game's.
// Its type embeds the kind of node that the editor shows, such as a scene.Sprite, and the loader then sets it up.
// For a widget, a map or a skeleton it embeds the pointer, such as a *ui.Slider, and leaves that nil for the loader to fill.
// A class that the file lacks is no error, so one list can serve every load. A class that is not registered becomes the
// kind of node that it extends. It panics on nil.
func Class[T scene.Noder](name string, create func() T) Binding {
	mustHave(create != nil, "Class", name)
	return Binding{Name: name, Class: func() scene.Noder { return create() }}
}

// Property sets a variable to a custom property: that of a [Bound] node, or for a load that of the root.
// For one that the node may lack, read [Source.Properties] instead. It panics on nil.
func Property[T string | int | float64 | bool](name string, variable *T) Binding {
	mustHave(variable != nil, "Property", name)
	return Binding{Name: name, Property: func(text string) error {
		var value T
		var err error
		switch v := any(&value).(type) {
		case *string:
			*v = text
		case *int:
			*v, err = strconv.Atoi(text)
		case *float64:
			*v, err = strconv.ParseFloat(text, 64)
		case *bool:
			*v, err = strconv.ParseBool(text)
		}
		if err != nil {
			return fmt.Errorf("is %q, but the variable is of type %T", text, value)
		}
		*variable = value
		return nil
	}}
}

// OnMissing has f told of each image, font or other file that a scene names and that cannot be loaded, in place of the log.
// The rest of the scene loads either way. It panics on nil.
func OnMissing(f func(err error)) Binding {
	mustHave(f != nil, "OnMissing", "")
	return Binding{Missing: f}
}

func mustHave(given bool, function, name string) {
	if !given {
		panic(fmt.Sprintf("bind: %s(%q) was given nil", function, name))
	}
}
