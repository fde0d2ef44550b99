package tilemap

import (
	"cmp"
	"image/color"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/tiled"
)

// Properties are the custom properties of a map, a layer, a tile or an object.
//
// A property that is absent, or cannot be read as the type asked for, gives the zero value. Old maps keep
// everything as strings, so Float reads the string "1.5" too.
type Properties struct{ list []tiled.Property }

func (p Properties) find(name string) *tiled.Property {
	for i := len(p.list) - 1; i >= 0; i-- {
		if p.list[i].Name == name {
			return &p.list[i]
		}
	}
	if assetfs.IsASCII(name) {
		return nil
	}
	composed := assetfs.Composed(name)
	for i := len(p.list) - 1; i >= 0; i-- {
		if assetfs.Composed(p.list[i].Name) == composed {
			return &p.list[i]
		}
	}
	return nil
}

// Has reports whether a property is set.
func (p Properties) Has(name string) bool { return p.find(name) != nil }

// Names yields the names of the properties, in the order of the file.
func (p Properties) Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range p.list {
			if !yield(p.list[i].Name) {
				return
			}
		}
	}
}

// Type returns Tiled's name for the type of a property: "string", "int", "float", "bool", "color", "file",
// "object" or "list", or the name of the user's own class or enum.
func (p Properties) Type(name string) string {
	if found := p.find(name); found != nil {
		return cmp.Or(found.Custom, found.Type)
	}
	return ""
}

// String returns a property as text. For a file that is its path under the asset root, ready to be loaded.
func (p Properties) String(name string) string {
	if found := p.find(name); found != nil {
		return found.Value
	}
	return ""
}

// Float returns a property as a number.
func (p Properties) Float(name string) float64 {
	v, _ := p.number(name)
	return v
}

func (p Properties) number(name string) (float64, error) {
	return strconv.ParseFloat(strings.TrimSpace(p.String(name)), 64)
}

// Int returns a property as a whole number, without its fraction. For a reference to an object that is its ID.
func (p Properties) Int(name string) int {
	if v := p.Float(name); math.Abs(v) < math.MaxInt {
		return int(v)
	}
	return 0
}

// Bool returns a property as a truth value. The strings "true", "True" and "1" are true as well.
func (p Properties) Bool(name string) bool {
	s := strings.TrimSpace(p.String(name))
	return s == "1" || strings.EqualFold(s, "true")
}

// Color returns a property as a colour.
func (p Properties) Color(name string) color.NRGBA {
	c, _ := tiled.ParseColor(p.String(name))
	return c
}

// Members returns the members of a class that were set in the map, or the items of a list, named "0", "1" and so on.
func (p Properties) Members(name string) Properties {
	if found := p.find(name); found != nil {
		return Properties{found.Members}
	}
	return Properties{}
}
