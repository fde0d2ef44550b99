package builder

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

// largestFont is the limit on a font's size.
const largestFont = 4096

// found remembers what a compiler has looked for, so that a failure costs one search and one report.
type found struct {
	frames  map[[2]string]*render.Frame
	missing map[string]bool
}

func newFound() found { return found{map[[2]string]*render.Frame{}, map[string]bool{}} }

func (c *compiler) miss(name string, err error) {
	c.failures++
	if !c.found.missing[name] {
		c.found.missing[name] = true
		c.template.missing = append(c.template.missing, &binder.MissingFile{Name: name, Err: fmt.Errorf("%s: %w", c.template.path, err)})
	}
}

// frame returns the frame that a value names, or nil.
func (c *compiler) frame(v ccbfile.Value) *render.Frame {
	sheet, name := v.Texts[0], v.Texts[1]
	if v.Type == ccbfile.Texture {
		sheet, name = "", v.Texts[0]
	}
	if name == "" {
		return nil
	}
	id := [2]string{sheet, name}
	frame, known := c.found.frames[id]
	if !known {
		frame = c.findFrame(sheet, name)
		c.found.frames[id] = frame
	}
	if frame == nil {
		c.failures++
	}
	return frame
}

func (c *compiler) findFrame(sheetName, name string) *render.Frame {
	if sheetName == "" {
		texture, err := c.lib.Texture(name)
		if err == nil {
			return texture.Frame()
		}
		// As in Cocos, the game may have packed the image into a sheet since.
		frame, notPacked := c.lib.Frame(name)
		if notPacked != nil {
			c.miss(name, err)
		}
		return frame
	}
	if c.found.missing[sheetName] {
		return nil
	}
	sheet, err := c.lib.Sheet(sheetName)
	if err != nil {
		c.miss(sheetName, err)
		return nil
	}
	frame, err := sheet.Frame(name)
	if err != nil {
		c.miss(name, err)
	}
	return frame
}

// font returns a font by the name of a file or a family. A size of 0 is its own.
func (c *compiler) font(name string, size float64) *render.Font {
	if size > largestFont {
		c.fail(fmt.Errorf("a font size of %g is %w of %d", size, limit.ErrExceeded, largestFont))
		return nil
	}
	font, err := c.lib.FindFont(name, size)
	if err != nil {
		c.miss(name, err)
	}
	return font
}
