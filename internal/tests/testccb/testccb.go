// Package testccb writes CocosBuilder files for tests.
package testccb

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"github.com/ccx-go/engine/internal/format/ccbfile"
)

// Node returns a node with some properties.
func Node(class string, properties ...ccbfile.Property) *ccbfile.Node {
	return &ccbfile.Node{Class: class, Properties: properties}
}

// Numbers returns a property that holds numbers.
func Numbers(name string, valueType ccbfile.Type, numbers ...float64) ccbfile.Property {
	p := ccbfile.Property{Name: name, Value: ccbfile.Value{Type: valueType}}
	copy(p.Numbers[:], numbers)
	return p
}

// InUnit returns a position, a size or a scale.
func InUnit(name string, valueType ccbfile.Type, unit int, numbers ...float64) ccbfile.Property {
	p := Numbers(name, valueType, numbers...)
	p.Unit = unit
	return p
}

// Texts returns a property that holds texts.
func Texts(name string, valueType ccbfile.Type, texts ...string) ccbfile.Property {
	p := Numbers(name, valueType)
	copy(p.Texts[:], texts)
	return p
}

// Scene returns a file of version 5, in which the first sequence, if any, plays automatically.
func Scene(root *ccbfile.Node, sequences ...ccbfile.Sequence) []byte {
	f := &ccbfile.File{Version: 5, Root: root, Sequences: sequences, AutoPlay: -1}
	if len(sequences) > 0 {
		f.AutoPlay = sequences[0].ID
	}
	return Write(f)
}

// Write returns the bytes of a file. From version 4 on it has controllers.
func Write(f *ccbfile.File) []byte {
	body := &writer{version: f.Version, places: map[string]int{}}
	body.unsigned(len(f.Sequences))
	for _, s := range f.Sequences {
		body.sequence(s)
	}
	body.signed(f.AutoPlay)
	body.node(f.Root)

	head := &writer{data: []byte("ibcc")}
	head.unsigned(f.Version)
	if f.Version >= 4 {
		head.data = append(head.data, 1)
	}
	head.unsigned(len(body.texts))
	for _, text := range body.texts {
		head.data = append(binary.BigEndian.AppendUint16(head.data, uint16(len(text))), text...)
	}
	return slices.Concat(head.data, body.data)
}

type writer struct {
	version int
	data    []byte
	texts   []string
	places  map[string]int
}

func (w *writer) gamma(n uint64) {
	length := bits.Len64(n)
	code := make([]byte, (2*length-1+7)/8)
	for i := range length {
		at := length - 1 + i
		code[at/8] |= byte(n>>(length-1-i)&1) << (at % 8)
	}
	w.data = append(w.data, code...)
}

func (w *writer) unsigned(n int) { w.gamma(uint64(n) + 1) }

func (w *writer) signed(n int) {
	if n < 0 {
		w.gamma(uint64(-n) * 2)
	} else {
		w.gamma(uint64(n)*2 + 1)
	}
}

func (w *writer) floats(values ...float64) {
	for _, v := range values {
		w.data = binary.LittleEndian.AppendUint32(append(w.data, 5), math.Float32bits(float32(v)))
	}
}

func (w *writer) text(text string) {
	if _, known := w.places[text]; !known {
		w.places[text] = len(w.texts)
		w.texts = append(w.texts, text)
	}
	w.unsigned(w.places[text])
}

func (w *writer) sequence(s ccbfile.Sequence) {
	w.floats(s.Duration)
	w.text(s.Name)
	w.unsigned(s.ID)
	w.signed(s.Next)
	if w.version < 5 {
		return
	}
	w.unsigned(len(s.Callbacks))
	for _, k := range s.Callbacks {
		w.floats(k.Time)
		w.text(k.Name)
		w.unsigned(int(k.Target))
	}
	w.unsigned(len(s.Sounds))
	for _, k := range s.Sounds {
		w.floats(k.Time)
		w.text(k.File)
		w.floats(k.Pitch, k.Pan, k.Gain)
	}
}

func (w *writer) node(n *ccbfile.Node) {
	w.text(n.Class)
	if w.version >= 4 {
		w.text(n.Controller)
	}
	w.unsigned(int(n.MemberTarget))
	if n.MemberTarget != ccbfile.NoTarget {
		w.text(n.Member)
	}
	w.unsigned(len(n.Tracks))
	for _, t := range n.Tracks {
		w.track(t)
	}
	w.unsigned(len(n.Properties))
	w.unsigned(len(n.Custom))
	for _, p := range slices.Concat(n.Properties, n.Custom) {
		w.unsigned(int(p.Type))
		w.text(p.Name)
		w.platform(p)
		w.value(p.Value)
		if slices.Contains([]ccbfile.Type{ccbfile.Position, ccbfile.Size, ccbfile.ScaleLock, ccbfile.FloatScale}, p.Type) {
			w.unsigned(p.Unit)
		}
	}
	w.unsigned(len(n.Children))
	for _, child := range n.Children {
		w.node(child)
	}
}

func (w *writer) platform(p ccbfile.Property) {
	const all, mac = 0, 2
	if p.MacOnly {
		w.data = append(w.data, mac)
	} else {
		w.data = append(w.data, all)
	}
}

// track writes a track as a group of its own.
func (w *writer) track(t ccbfile.Track) {
	w.unsigned(t.Sequence)
	w.unsigned(1)
	w.text(t.Property)
	w.unsigned(int(t.Type))
	w.unsigned(len(t.Keys))
	for _, k := range t.Keys {
		w.floats(k.Time)
		w.unsigned(int(k.Easing))
		if k.Easing >= ccbfile.CubicIn && k.Easing <= ccbfile.ElasticInOut {
			w.floats(k.Option)
		}
		k.Value.Type = t.Type
		w.value(k.Value)
	}
}

func (w *writer) value(v ccbfile.Value) {
	n := v.Numbers
	switch v.Type {
	case ccbfile.Position, ccbfile.Size, ccbfile.Point, ccbfile.PointLock, ccbfile.ScaleLock, ccbfile.FloatVar, ccbfile.FloatXY:
		w.floats(n[0], n[1])
	case ccbfile.Degrees, ccbfile.Float, ccbfile.FloatScale:
		w.floats(n[0])
	case ccbfile.Color4FVar:
		w.floats(n[:]...)
	case ccbfile.Integer, ccbfile.IntegerLabeled:
		w.signed(int(n[0]))
	case ccbfile.BlendMode:
		w.unsigned(int(n[0]))
		w.unsigned(int(n[1]))
	case ccbfile.Check, ccbfile.Byte:
		w.data = append(w.data, byte(n[0]))
	case ccbfile.Flip:
		w.data = append(w.data, byte(n[0]), byte(n[1]))
	case ccbfile.Color3:
		w.data = append(w.data, byte(n[0]), byte(n[1]), byte(n[2]))
	case ccbfile.SpriteFrame, ccbfile.Animation:
		w.text(v.Texts[0])
		w.text(v.Texts[1])
	case ccbfile.Block:
		w.text(v.Texts[0])
		w.unsigned(int(n[0]))
	case ccbfile.ControlBlock:
		w.text(v.Texts[0])
		w.unsigned(int(n[0]))
		w.unsigned(int(n[1]))
	default:
		w.text(v.Texts[0])
	}
}
