package studiofile

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"unicode/utf8"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/limit"
)

// A buffer is a FlatBuffers file. The library trusts every offset, so each is checked here before it is followed.
// After the first failure every table reads as absent.
type buffer struct {
	data []byte
	// budget is the bytes that may still be visited. Offsets may share a table or a string any number of times, by
	// which a small file could stand for a vast one.
	budget int64
	err    error
}

// sharing is how many times over a file's bytes may be visited. The editor's files stay below 1.
const sharing = 4

// isFlatBuffer goes by the offset of the root table, which is small, so that text never has its zero bytes.
func isFlatBuffer(data []byte) bool {
	return len(data) >= 8 && data[0]%4 == 0 && data[0] >= 4 && data[1] == 0 && data[2] == 0 && data[3] == 0
}

// isProtobuf looks for the first field of a message, which is the node tree or a version, and for the tree's class.
func isProtobuf(data []byte) bool {
	const lengthDelimited = 2
	return len(data) > 0 && data[0]&7 == lengthDelimited && bytes.Contains(data, []byte("\x0a\x04Node"))
}

func (b *buffer) fail(at int64, err error) {
	if b.err == nil && err != nil {
		b.err = fmt.Errorf("byte %d: %w", at, err)
	}
}

// has reports whether size bytes from at are in the file.
func (b *buffer) has(at, size int64, what string) bool {
	if at < 0 || at+size > int64(len(b.data)) {
		b.fail(at, fmt.Errorf("%s lies outside the file's %d bytes; the file is damaged or cut short", what, len(b.data)))
	}
	return b.err == nil
}

func (b *buffer) spend(at, size int64) bool {
	if b.budget -= size; b.budget < 0 {
		b.fail(at, fmt.Errorf("parts are shared so often that the content is %w of %d times the file's size", limit.ErrExceeded, sharing))
	}
	return b.err == nil
}

// follow returns where the offset at a place, which has been checked, leads.
func (b *buffer) follow(at int64) int64 { return at + int64(flatbuffers.GetUOffsetT(b.data[at:])) }

// A table is absent if its position is 0. Its fields then have their defaults.
type table struct {
	buffer *buffer
	at     int64
}

func (b *buffer) tableAt(at int64) table {
	if !b.has(at, flatbuffers.SizeSOffsetT, "a table") || !b.spend(at, flatbuffers.SizeSOffsetT) {
		return table{buffer: b}
	}
	fields := at - int64(flatbuffers.GetSOffsetT(b.data[at:]))
	if !b.has(fields, flatbuffers.SizeVOffsetT, "a table's list of fields") {
		return table{buffer: b}
	}
	size := int64(flatbuffers.GetVOffsetT(b.data[fields:]))
	if !b.has(fields, size+size%2, "a table's list of fields") {
		return table{buffer: b}
	}
	return table{b, at}
}

func (t table) exists() bool { return t.at != 0 && t.buffer.err == nil }

func (t table) fail(err error) { t.buffer.fail(t.at, err) }

// field returns the place of a field of that size, or 0.
func (t table) field(slot int, size int64) int64 {
	if !t.exists() {
		return 0
	}
	raw := flatbuffers.Table{Bytes: t.buffer.data, Pos: flatbuffers.UOffsetT(t.at)}
	offset := int64(raw.Offset(flatbuffers.VOffsetT((flatbuffers.VtableMetadataFields + slot) * flatbuffers.SizeVOffsetT)))
	if offset == 0 || !t.buffer.has(t.at+offset, size, "a field") {
		return 0
	}
	return t.at + offset
}

func (t table) byteOr(slot int, otherwise uint8) uint8 {
	if at := t.field(slot, 1); at != 0 {
		return t.buffer.data[at]
	}
	return otherwise
}

func (t table) flag(slot int) bool     { return t.byteOr(slot, 0) != 0 }
func (t table) flagOrOn(slot int) bool { return t.byteOr(slot, 1) != 0 }

func (t table) whole(slot, otherwise int) int {
	if at := t.field(slot, 4); at != 0 {
		return int(flatbuffers.GetInt32(t.buffer.data[at:]))
	}
	return otherwise
}

func (b *buffer) numberAt(at int64) float64 {
	n := float64(flatbuffers.GetFloat32(b.data[at:]))
	if !(math.Abs(n) <= math.MaxInt32) {
		b.fail(at, fmt.Errorf("found %v where a number within two billion of 0 is expected", n))
		return 0
	}
	return n
}

func (t table) number(slot int, otherwise float64) float64 {
	if at := t.field(slot, 4); at != 0 {
		return t.buffer.numberAt(at)
	}
	return otherwise
}

// share reads a part of the parent's size. Under a parent with no size the editor divides by 0.
func (t table) share(slot int) float64 {
	if at := t.field(slot, 4); at != 0 {
		if n := float64(flatbuffers.GetFloat32(t.buffer.data[at:])); math.Abs(n) <= math.MaxInt32 {
			return n
		}
	}
	return 0
}

func (t table) vec(slot int, otherwise geom.Vec2) geom.Vec2 {
	if at := t.field(slot, 8); at != 0 {
		return geom.V(t.buffer.numberAt(at), t.buffer.numberAt(at+4))
	}
	return otherwise
}

func (t table) rect(slot int) geom.Rect {
	if at, b := t.field(slot, 16), t.buffer; at != 0 {
		return geom.R(b.numberAt(at), b.numberAt(at+4), b.numberAt(at+8), b.numberAt(at+12))
	}
	return geom.Rect{}
}

func (t table) color(slot int) color.NRGBA {
	if at := t.field(slot, 4); at != 0 {
		argb := t.buffer.data[at:]
		return color.NRGBA{argb[1], argb[2], argb[3], argb[0]}
	}
	return white()
}

func (t table) blend(slot int) Blend {
	if at := t.field(slot, 8); at != 0 {
		return Blend{int(flatbuffers.GetInt32(t.buffer.data[at:])), int(flatbuffers.GetInt32(t.buffer.data[at+4:]))}
	}
	return Blend{}
}

func (t table) table(slot int) table {
	if at := t.field(slot, flatbuffers.SizeUOffsetT); at != 0 {
		return t.buffer.tableAt(t.buffer.follow(at))
	}
	return table{buffer: t.buffer}
}

// vector returns the place of the first of a field's entries, and their number.
func (t table) vector(slot int, entrySize int64) (first, count int64) {
	at, b := t.field(slot, flatbuffers.SizeUOffsetT), t.buffer
	if at == 0 {
		return 0, 0
	}
	return b.vectorAt(b.follow(at), entrySize)
}

func (b *buffer) vectorAt(at, entrySize int64) (first, count int64) {
	if !b.has(at, flatbuffers.SizeUOffsetT, "a list or a string") {
		return 0, 0
	}
	first, count = at+flatbuffers.SizeUOffsetT, int64(flatbuffers.GetUOffsetT(b.data[at:]))
	if !b.has(first, count*entrySize, "the end of a list or a string") || !b.spend(at, count*entrySize) {
		return 0, 0
	}
	return first, count
}

func (t table) text(slot int) string {
	first, count := t.vector(slot, 1)
	text := t.buffer.data[first : first+count]
	if !utf8.Valid(text) {
		t.buffer.fail(first, fmt.Errorf("the text %.40q %w", text, assetfs.ErrNotUTF8))
	}
	return string(text)
}

// tables yields the entries of a list of tables, until the file fails.
func (t table) tables(slot int) func(func(table) bool) {
	return func(yield func(table) bool) {
		first, count := t.vector(slot, flatbuffers.SizeUOffsetT)
		for i := range count {
			entry := t.buffer.tableAt(t.buffer.follow(first + i*flatbuffers.SizeUOffsetT))
			if !entry.exists() || !yield(entry) {
				return
			}
		}
	}
}
