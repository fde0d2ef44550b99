// Package studiofile reads the scenes of Cocos Studio: .csb, .csd, published JSON, and the layouts of Studio 1.x.
package studiofile

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/jsontree"
	"github.com/ccx-go/engine/internal/format/limit"
)

// The limits that the manual states.
const (
	MostNodes    = 100_000   // in one file, and in one loaded tree
	MostKeys     = 1_000_000 // in one file; also its tracks and its clips
	MostFontSize = 2048
)

// FullRate is the frames in a second of a timeline whose speed is 1.
const FullRate = 60

// mostIgnored keeps the list short enough to read, and to search for repeats.
const mostIgnored = 200

// Parse reads a file of any form, which it tells by the content.
func Parse(data []byte) (*File, error) {
	if bytes.HasPrefix(data, []byte("Cocostudio")) {
		return nil, errors.New("this is the binary form of Cocos Studio 1.x, which ccx does not read; " +
			"load the .json or .ExportJson of the same project, or export that with the JSON format chosen")
	}
	if isFlatBuffer(data) {
		return parseBinary(data)
	}
	switch text := bytes.TrimSpace(assetfs.Text(data)); {
	case isProtobuf(data):
		return nil, errors.New("this is a Protocol Buffers .csb from a beta of Cocos Studio 2.0, which ccx does not read; " +
			"load the project's .csd, or publish it again with Studio 2.1 or later")
	case len(text) == 0:
		return nil, errors.New("the file is empty")
	case text[0] == '<':
		return parseXML(data)
	case text[0] == '{':
		return parseJSON(data)
	}
	return nil, errors.New("not a Cocos Studio scene: it is neither a .csb, XML nor JSON, or its start is damaged")
}

func parseJSON(data []byte) (*File, error) {
	top, err := jsontree.Parse(data)
	switch {
	case err != nil:
		return nil, err
	case top.Get("widgetTree").Exists():
		return readOld(top)
	case top.Get("gameobjects").Exists():
		return nil, errors.New("this is from the scene editor of Cocos Studio 1.x, which ccx does not read; load the layouts and armatures that it names")
	case top.Get("armature_data").Exists():
		return nil, errors.New("this is an armature, not a layout; load it with skeleton.Load")
	}
	return readDocument(top, "JSON")
}

// A reader holds what the readers of all forms share.
type reader struct {
	file *File
	keys int
}

func (r *reader) ignore(format string, args ...any) {
	if f := r.file; len(f.Ignored) < mostIgnored {
		if note := fmt.Sprintf(format, args...); !slices.Contains(f.Ignored, note) {
			f.Ignored = append(f.Ignored, note)
		}
	}
}

// newNode returns a node with the defaults of all forms.
func (r *reader) newNode(class string) (*Node, error) {
	r.file.Nodes++
	n := &Node{Class: Plain, Written: class, Scale: geom.V(1, 1), Color: white(), Opacity: 1}
	matches := func(c Class) bool { return strings.EqualFold(string(c), strings.TrimSpace(class)) }
	classes := []Class{
		Sprite, Particle, GameMap, Audio, SubFile, Armature, Bone, Skeleton, Button, CheckBox, ImageView, Text, TextAtlas, TextBMFont,
		TextField, LoadingBar, Slider, Panel, ScrollView, PageView, ListView, TabControl, TabHeader,
	}
	if i := slices.IndexFunc(classes, matches); i >= 0 {
		n.Class = classes[i]
	} else if !slices.ContainsFunc([]Class{Plain, "SingleNode", "GameNode", "Layer", "GameLayer", "Scene"}, matches) {
		r.ignore("class %.60q, which becomes a plain node", class)
	}
	return n, limit.Count(r.file.Nodes, MostNodes, "nodes")
}

// check refuses what no editor writes and no node could show.
func (n *Node) check() error {
	switch t := n.Text; {
	case t.FontSize < 0:
		return fmt.Errorf("node %.60q has a font size of %v", n.Name, t.FontSize)
	case t.FontSize > MostFontSize || t.Outline > MostFontSize:
		return fmt.Errorf("node %.60q: a font or an outline of size %v is %w of %d", n.Name, max(t.FontSize, t.Outline), limit.ErrExceeded, MostFontSize)
	}
	// The editor lets a stretched node shrink past nothing.
	n.Size = geom.Size{W: max(n.Size.W, 0), H: max(n.Size.H, 0)}
	if n.OwnSize {
		n.Layout.X.keepSize()
		n.Layout.Y.keepSize()
	}
	n.Percent = min(max(n.Percent, 0), 100)
	return nil
}

// count counts a key, a track or a clip.
func (r *reader) count() error {
	r.keys++
	return limit.Count(r.keys, MostKeys, "keys, tracks and clips")
}

func (a *Animation) add(t Track) {
	if len(t.Keys) > 0 {
		slices.SortStableFunc(t.Keys, func(a, b Key) int { return a.Frame - b.Frame })
		a.Tracks = append(a.Tracks, t)
	}
}

// newTimeline returns the animation of a Studio 2 file. A file with none has a speed of 0.
func newTimeline(frames int, speed float64) (Animation, error) {
	if speed == 0 {
		speed = 1
	}
	if frames < 0 || speed < 1e-6 {
		return Animation{}, fmt.Errorf("a timeline of %d frames at speed %v; neither can be negative", frames, speed)
	}
	return Animation{Frames: frames, Rate: FullRate * speed}, nil
}

func (r *reader) ease(kind int, heights []float64) Ease {
	switch {
	case kind == Bezier && len(heights) >= 4:
		return Ease{Bezier, [4]float64(heights)}
	case kind < Bezier || kind > LastEase:
		r.ignore("easing %d, which becomes linear", kind)
	case kind != Bezier:
		return Ease{Type: kind}
	}
	return Ease{}
}

// clipOfKey turns the editor's name for the whole timeline into none.
func clipOfKey(name string) string {
	if name == "-- ALL --" {
		return ""
	}
	return name
}

func white() color.NRGBA { return color.NRGBA{255, 255, 255, 255} }

func channel(value float64) uint8 { return uint8(min(max(value, 0), 255)) }

func withAlpha(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// setFill takes the fill as all forms write it.
func (c *ContainerOptions) setFill(kind int, solid, from, to color.NRGBA, alpha uint8) {
	switch Fill(kind) {
	case SolidFill:
		c.Fill, c.From = SolidFill, withAlpha(solid, alpha)
	case GradientFill:
		c.Fill, c.From, c.To = GradientFill, withAlpha(from, alpha), withAlpha(to, alpha)
	}
}

// setDirection takes 1 for vertical, 2 for horizontal and 3 for both.
func (c *ContainerOptions) setDirection(direction int) {
	c.ScrollY, c.ScrollX = direction&1 != 0, direction&2 != 0
}

// setList takes the direction and alignment of a Studio 2 list.
func (c *ContainerOptions) setList(direction, horizontal, vertical string) {
	if direction == "Vertical" {
		c.Flow, c.ScrollY = Column, true
		c.Gravity = map[string]float64{"Align_HorizontalCenter": 0.5, "Align_Right": 1}[horizontal]
	} else {
		c.Flow, c.ScrollX = Row, true
		c.Gravity = 1 - map[string]float64{"Align_VerticalCenter": 0.5, "Align_Bottom": 1}[vertical]
	}
}
