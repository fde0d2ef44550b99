package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"
	"slices"
)

// A file is the magic, a version byte, and then pieces: a 16-bit length, its complement, the CRC-32 of all pieces so
// far, and that many bytes of one DEFLATE stream. The stream is a block for each flush: three columns, each after its
// length. The first block starts with the header. Nothing marks the end, so a file is whole after every flush.
const (
	magic        = "ccx replay\n"
	pieceHeading = 8

	// Version is that of the layout. A new kind of event, or a new field, needs a new one; other checksums do not.
	Version = 2
)

// Writer writes a recording. It keeps events in memory until Flush.
type Writer struct {
	out        io.Writer
	coder      coder
	deflater   *flate.Writer
	compressed bytes.Buffer
	block      []byte
	pieces     []byte
	crc        uint32
	size       int
	unpacked   int
	err        error
}

// NewWriter starts a recording.
func NewWriter(out io.Writer, h Header) *Writer {
	w := &Writer{out: out, pieces: append([]byte(magic), Version)}
	w.deflater, w.err = flate.NewWriter(&w.compressed, flate.DefaultCompression)
	w.coder.header(&h)
	return w
}

// Add appends an event.
func (w *Writer) Add(e Event) { w.coder.event(&e) }

// Size returns how many bytes have been flushed.
func (w *Writer) Size() int { return w.size }

// Flush writes what was added, in one call of Write. After an error it writes nothing more, and returns that error.
func (w *Writer) Flush() error {
	empty := len(w.coder.columns[plainColumn]) == 0
	w.block = w.block[:0]
	for i, column := range &w.coder.columns {
		w.block = append(binary.AppendUvarint(w.block, uint64(len(column))), column...)
		w.coder.columns[i] = column[:0]
	}
	if empty || w.err != nil {
		return w.err
	}
	// What has been written must stay playable, and packing can add a little.
	w.unpacked += len(w.block)
	if max(w.unpacked, w.size+len(w.block)) > mostBytes-mostBytes/100 {
		w.err = errTooLarge
		return w.err
	}
	_, _ = w.deflater.Write(w.block) // into memory, which cannot fail
	_ = w.deflater.Flush()
	for piece := range slices.Chunk(w.compressed.Bytes(), math.MaxUint16) {
		w.crc = crc32.Update(w.crc, crc32.IEEETable, piece)
		size := uint32(len(piece))
		w.pieces = binary.LittleEndian.AppendUint32(w.pieces, size|^size<<16)
		w.pieces = append(binary.LittleEndian.AppendUint32(w.pieces, w.crc), piece...)
	}
	_, w.err = w.out.Write(w.pieces)
	w.size, w.pieces = w.size+len(w.pieces), w.pieces[:0]
	w.compressed.Reset()
	return w.err
}
