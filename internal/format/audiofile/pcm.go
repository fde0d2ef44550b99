package audiofile

import (
	"encoding/binary"
	"io"
	"math"
)

// A sampleReader returns the sample that its bytes start with.
type sampleReader func([]byte) float32

// intReader reads signed samples of 1 to 4 bytes. It is nil for any other width.
func intReader(width int, order binary.ByteOrder) sampleReader {
	switch {
	case width == 1:
		return func(b []byte) float32 { return float32(int8(b[0])) / (1 << 7) }
	case width == 2:
		return func(b []byte) float32 { return float32(int16(order.Uint16(b))) / (1 << 15) }
	case width == 3 && order == binary.BigEndian:
		return func(b []byte) float32 { return float32(int32(int8(b[0]))<<16|int32(order.Uint16(b[1:]))) / (1 << 23) }
	case width == 3:
		return func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(order.Uint16(b))) / (1 << 23) }
	case width == 4:
		return func(b []byte) float32 { return float32(int32(order.Uint32(b))) / (1 << 31) }
	}
	return nil
}

// floatReader reads samples of 4 or 8 bytes. It is nil for any other width.
func floatReader(width int, order binary.ByteOrder) sampleReader {
	switch width {
	case 4:
		return func(b []byte) float32 { return math.Float32frombits(order.Uint32(b)) }
	case 8:
		return func(b []byte) float32 { return float32(math.Float64frombits(order.Uint64(b))) }
	}
	return nil
}

// usePCM gives f its uncompressed samples, each of width bytes.
func (f *File) usePCM(data []byte, width int, sample sampleReader) {
	f.Frames = len(data) / (width * f.Channels)
	f.newDecoder = func() decoder {
		return &pcmDecoder{data: data, width: width, sample: sample, order: wavOrder[f.Channels]}
	}
}

type pcmDecoder struct {
	data      []byte
	at, width int
	sample    sampleReader
	order     string
	samples   []float32
	frames    []Frame
}

func (d *pcmDecoder) seek(frame int) int {
	d.at = frame * d.width * len(d.order)
	return frame
}

func (d *pcmDecoder) next() ([]Frame, error) {
	n := min((len(d.data)-d.at)/d.width, 1024*len(d.order))
	if n == 0 {
		return nil, io.EOF
	}
	d.samples = d.samples[:0]
	for range n {
		d.samples = append(d.samples, d.sample(d.data[d.at:]))
		d.at += d.width
	}
	d.frames = appendStereo(d.frames[:0], d.samples, d.order)
	return d.frames, nil
}
