package replay

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
)

// coder describes the layout of events once, for writing and for reading.
// Unlike things go in separate columns, since each then compresses far better.
type coder struct {
	reading bool
	bad     bool // reading ran out of bytes
	columns [3][]byte

	pointers [8][2]track
	axes     [4]track
	tilt     [3]track
	length   track
}

const (
	plainColumn = iota
	motionColumn
	sumColumn
)

// track is what the next value of a series is predicted from, in grains.
type track struct{ last, speed int64 }

func (c *coder) bytes(column int, value []byte) {
	if col := &c.columns[column]; !c.reading {
		*col = append(*col, value...)
	} else if len(*col) < len(value) {
		c.bad = true
	} else {
		*col = (*col)[copy(value, *col):]
	}
}

func (c *coder) varint(column int, v *int64) {
	col := &c.columns[column]
	if !c.reading {
		*col = binary.AppendVarint(*col, *v)
		return
	}
	var size int
	*v, size = binary.Varint(*col)
	*col, c.bad = (*col)[max(size, 0):], c.bad || size <= 0
}

func integer[T ~int | ~uint8 | ~uint64](c *coder, values ...*T) {
	for _, v := range values {
		wide := int64(*v)
		c.varint(plainColumn, &wide)
		*v = T(wide)
	}
}

// flags codes up to eight in a byte.
func (c *coder) flags(values ...*bool) {
	var mask [1]byte
	for i, v := range values {
		if *v {
			mask[0] |= 1 << i
		}
	}
	c.bytes(plainColumn, mask[:])
	for i, v := range values {
		*v = mask[0]&(1<<i) != 0
	}
}

func (c *coder) text(s *string) {
	size, col := len(*s), &c.columns[plainColumn]
	switch integer(c, &size); {
	case !c.reading:
		*col = append(*col, *s...)
	case size < 0 || size > len(*col):
		c.bad = true
	default:
		*s, *col = string((*col)[:size]), (*col)[size:]
	}
}

func (c *coder) exact(values ...*float64) {
	for _, v := range values {
		var raw [8]byte
		binary.LittleEndian.PutUint64(raw[:], math.Float64bits(*v))
		c.bytes(plainColumn, raw[:])
		*v = math.Float64frombits(binary.LittleEndian.Uint64(raw[:]))
	}
}

// series codes how far v is from where its track was, or with glides from where it was heading.
func (c *coder) series(v *float64, t *track, grain float64, glides bool) {
	const offGrain = -1 // takes the place of a miss; the others below zero move down by one
	expected, miss := t.last, int64(offGrain)
	if glides {
		expected += t.speed
	}
	if grains := *v / grain; math.Abs(grains) < 1<<40 && float64(int64(grains))*grain == *v {
		if miss = int64(grains) - expected; miss < 0 {
			miss--
		}
	}
	if c.varint(motionColumn, &miss); miss == offGrain {
		c.exact(v)
		return
	}
	if miss < 0 {
		miss++
	}
	now := expected + miss
	if t.speed = now - t.last; !glides {
		t.speed = 0
	}
	t.last, *v = now, float64(now)*grain
}

func (c *coder) header(h *Header) {
	integer(c, &h.Seed)
	integer(c, &h.Rules)
	c.text(&h.Game)
	c.text(&h.Machine)
	c.flags(&h.Standalone)
}

func (c *coder) event(e *Event) {
	switch integer(c, &e.Kind); e.Kind {
	case Done:
		integer(c, &e.Number)
		c.sum(&e.Sum, min(max(e.Number, 0), 4))
	case Check:
		c.sum(&e.Sum, 4)
	case Length:
		c.series(&e.Values[0], &c.length, SecondGrain, false)
	case Input:
		c.input(&e.Input)
	case Set:
		c.settings(&e.Settings)
	case Post:
		c.text(&e.Name)
		integer(c, &e.Number)
	case Answer, Saves, ShellCall, Result:
		c.text(&e.Name)
		c.text(&e.Text)
	case Tilt:
		for i := range e.Values {
			c.series(&e.Values[i], &c.tilt[i], TiltGrain, false)
		}
	}
}

func (c *coder) sum(sum *uint32, size int) {
	var raw [4]byte
	binary.LittleEndian.PutUint32(raw[:], *sum)
	c.bytes(sumColumn, raw[:size])
	*sum = binary.LittleEndian.Uint32(raw[:])
}

func (c *coder) input(in *event.Input) {
	hasID, hasPosition, hasWheel, hasValue := in.ID != 0, in.Position != geom.Vec2{}, in.Wheel != geom.Vec2{}, in.Value != 0
	hasKey := in.Key != 0 || in.Kind == event.InputKeyDown || in.Kind == event.InputKeyUp
	hasText := in.Text != "" || in.TextRange != [2]int{}
	hasControl := in.MouseButton != 0 || in.GamepadButton != 0 || in.GamepadAxis != 0
	integer(c, &in.Kind)
	c.flags(&hasID, &hasPosition, &hasWheel, &hasValue, &hasKey, &hasText, &hasControl)
	if hasID {
		integer(c, &in.ID)
	}
	if hasKey {
		c.key(&in.Key)
	}
	if hasControl {
		integer(c, &in.MouseButton)
		integer(c, &in.GamepadButton)
		integer(c, &in.GamepadAxis)
	}
	if hasPosition {
		tracks := &c.pointers[uint(in.ID)%uint(len(c.pointers))]
		glides := in.Kind == event.InputTouchMoved || in.Kind == event.InputMouseMove
		c.series(&in.Position.X, &tracks[0], PixelGrain, glides)
		c.series(&in.Position.Y, &tracks[1], PixelGrain, glides)
	}
	if hasWheel {
		c.series(&in.Wheel.X, new(track), axisGrain, false)
		c.series(&in.Wheel.Y, new(track), axisGrain, false)
	}
	if hasValue {
		c.series(&in.Value, &c.axes[uint(in.GamepadAxis)%uint(len(c.axes))], axisGrain, false)
	}
	if hasText {
		c.text(&in.Text)
		integer(c, &in.TextRange[0], &in.TextRange[1])
	}
}

// key codes a name, since Ebitengine does not promise its keys' numbers. Only a key that has none goes by number.
func (c *coder) key(key *ebiten.Key) {
	name := key.String()
	if c.text(&name); name == "" {
		integer(c, key)
	} else if c.reading && key.UnmarshalText([]byte(name)) != nil {
		c.bad = true
	}
}

func (c *coder) settings(s *Settings) {
	for _, r := range [...]*image.Rectangle{&s.Screen, &s.Viewport} {
		integer(c, &r.Min.X, &r.Min.Y, &r.Max.X, &r.Max.Y)
	}
	c.exact(&s.Insets[0], &s.Insets[1], &s.Insets[2], &s.Insets[3], &s.PixelRatio, &s.TimeScale)
	c.flags(&s.Paused, &s.Stopped)
}
