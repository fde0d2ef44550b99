package ccbfile

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/ccx-go/engine/internal/format/limit"
)

// The limits that the manual states.
const (
	// MostNodes is how many nodes a scene may have, with those of its sub-files.
	MostNodes = 100_000
	// MostEntries is how many texts, timelines, nodes, properties, tracks and keys a file may have, together.
	MostEntries = 500_000
	// MostSequences is how many timelines a file may have.
	MostSequences = 1000
)

const magic = "ibcc"

// The versions in which something was added.
const (
	oldestVersion     = 3
	controllerVersion = 4
	newestVersion     = 5 // callback and sound keys
)

// Sniff reports whether data starts as a .ccbi file does.
func Sniff(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

type parser struct {
	stream
	file           File
	hasControllers bool
	entries        int
}

// Parse reads a file. Its errors give the byte, and the node if there is one.
func Parse(data []byte) (*File, error) {
	if !Sniff(data) {
		if bytes.Contains(data, []byte("<key>nodeGraph</key>")) {
			return nil, errors.New("this is the editor's own .ccb file; publish it, and load the .ccbi")
		}
		return nil, errors.New(`not a CocosBuilder file: it does not start with "ibcc"`)
	}
	p := &parser{stream: stream{data: data, at: len(magic)}}
	f := &p.file
	f.Version = p.unsigned()
	switch {
	case p.err != nil:
		return nil, p.err
	case f.Version < oldestVersion:
		return nil, fmt.Errorf("version %d is too old; publish it again with CocosBuilder 2.1 or later", f.Version)
	case f.Version > newestVersion:
		return nil, fmt.Errorf("version %d is from SpriteBuilder or another editor; CocosBuilder's versions 3 to 5 can be read", f.Version)
	}
	p.hasControllers = f.Version >= controllerVersion && p.byte() != 0
	p.each(func() { p.strings = append(p.strings, p.literal()) })
	p.each(p.sequence)
	f.AutoPlay = p.signed()
	f.Root = p.node(1)
	if p.err != nil {
		return nil, p.err
	}
	return f, nil
}

// each reads a count, and calls read so many times.
func (p *parser) each(read func()) { p.times(p.unsigned(), read) }

func (p *parser) times(count int, read func()) {
	if count > len(p.data)-p.at {
		p.fail(fmt.Errorf("%w for a list of %d", errEnd, count))
		return
	}
	p.entries += count
	p.check(limit.Count(p.entries, MostEntries, "texts, nodes, properties and keys"))
	for i := 0; i < count && p.err == nil; i++ {
		read()
	}
}

func (p *parser) check(err error) {
	if err != nil {
		p.fail(err)
	}
}

func (p *parser) target() Target { return Target(p.upTo(int(Owner), "target")) }

func (p *parser) sequence() {
	s := Sequence{Duration: p.float(), Name: p.text(), ID: p.unsigned(), Next: p.signed()}
	if s.Duration < 0 {
		p.fail(fmt.Errorf("the timeline %q lasts %v seconds", s.Name, s.Duration))
	}
	if p.file.Version >= newestVersion {
		p.each(func() { s.Callbacks = append(s.Callbacks, CallbackKey{p.float(), p.text(), p.target()}) })
		p.each(func() { s.Sounds = append(s.Sounds, SoundKey{p.float(), p.text(), p.float(), p.float(), p.float()}) })
	}
	p.file.Sequences = append(p.file.Sequences, s)
	p.check(limit.Count(len(p.file.Sequences), MostSequences, "timelines"))
}

func (p *parser) node(depth int) *Node {
	index := p.file.Nodes
	p.file.Nodes++
	p.check(limit.Count(p.file.Nodes, MostNodes, "nodes"))
	if depth > limit.Depth {
		p.fail(limit.ErrDepth)
	}
	if p.err != nil {
		return nil
	}
	n := &Node{Class: p.text()}
	p.ownParts(n)
	children := p.unsigned()
	if p.err != nil {
		p.err = fmt.Errorf("node %d (%.40s), %w", index, n.Class, p.err)
		return nil
	}
	p.times(children, func() { n.Children = append(n.Children, p.node(depth+1)) })
	return n
}

func (p *parser) ownParts(n *Node) {
	if p.hasControllers {
		n.Controller = p.text()
	}
	n.MemberTarget = p.target()
	if n.MemberTarget != NoTarget {
		n.Member = p.text()
	}
	p.each(func() {
		sequence := p.unsigned()
		p.each(func() { n.Tracks = append(n.Tracks, p.track(sequence)) })
	})
	regular, custom := p.unsigned(), p.unsigned()
	p.times(regular, func() { n.Properties = append(n.Properties, p.property()) })
	p.times(custom, func() { n.Custom = append(n.Custom, p.property()) })
}

func (p *parser) valueType() Type { return Type(p.upTo(int(FloatXY), "property type")) }

func (p *parser) property() Property {
	valueType, name := p.valueType(), p.text()
	const mac = 2
	platform := p.byte()
	v := p.value(valueType)
	switch valueType {
	case Position:
		v.Unit = p.upTo(ScaledPosition, "position type")
	case Size:
		v.Unit = p.upTo(ScaledSize, "size type")
	case ScaleLock, FloatScale:
		v.Unit = p.upTo(ByResolution, "scale type")
	}
	return Property{Name: name, MacOnly: platform == mac, Value: v}
}

func (p *parser) track(sequence int) Track {
	t := Track{Sequence: sequence, Property: p.text(), Type: p.valueType()}
	p.each(func() {
		k := Key{Time: p.float(), Easing: Easing(p.upTo(int(BackInOut), "easing"))}
		if k.Easing >= CubicIn && k.Easing <= ElasticInOut {
			k.Option = p.float()
		}
		k.Value = p.value(t.Type)
		t.Keys = append(t.Keys, k)
	})
	return t
}

// parts spells how each type is written, without its unit: f is a float, s and u a signed and an unsigned integer,
// b a byte, t a text and g a target.
var parts = [...]string{
	Position: "ff", Size: "ff", Point: "ff", PointLock: "ff", ScaleLock: "ff", FloatVar: "ff", FloatXY: "ff",
	Degrees: "f", Float: "f", FloatScale: "f", Color4FVar: "ffffffff",
	Integer: "s", IntegerLabeled: "s", BlendMode: "uu",
	Check: "b", Byte: "b", Flip: "bb", Color3: "bbb",
	Texture: "t", FntFile: "t", Text: "t", FontTTF: "t", SubFile: "t", String: "t", SpriteFrame: "tt", Animation: "tt",
	Block: "tg", ControlBlock: "tgu",
}

func (p *parser) value(valueType Type) Value {
	v := Value{Type: valueType}
	numbers, texts := v.Numbers[:0], v.Texts[:0]
	for _, part := range parts[valueType] {
		switch part {
		case 'f':
			numbers = append(numbers, p.float())
		case 's':
			numbers = append(numbers, float64(p.signed()))
		case 'u':
			numbers = append(numbers, float64(p.unsigned()))
		case 'b':
			numbers = append(numbers, float64(p.byte()))
		case 'g':
			numbers = append(numbers, float64(p.target()))
		case 't':
			texts = append(texts, p.text())
		}
	}
	return v
}
