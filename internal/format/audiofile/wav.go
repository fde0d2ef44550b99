package audiofile

import (
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	wavPCM        = 1
	wavFloat      = 3
	wavExtensible = 0xFFFE
	maxChunks     = 1024
)

func isWAV(data []byte) bool { return hasAt(data, 0, "RIFF") && hasAt(data, 8, "WAVE") }

func openWAV(data []byte) (*File, error) {
	f := &File{Info: Info{Format: "wav"}}
	format, samples, err := wavChunks(data[12:], &f.Info)
	if err != nil {
		return nil, err
	}
	le := binary.LittleEndian
	f.FmtSize, f.FormatTag = len(format), int(le.Uint16(format))
	f.Channels, f.Rate, f.Bits = int(le.Uint16(format[2:])), int(le.Uint32(format[4:])), int(le.Uint16(format[14:]))
	if err := checkLayout(f.Rate, f.Channels); err != nil {
		return nil, err
	}
	tag := f.FormatTag
	if tag == wavExtensible && len(format) >= 26 {
		tag = int(le.Uint16(format[24:]))
	}
	width := (f.Bits + 7) / 8
	sample := wavSampleReader(tag, width)
	if sample == nil {
		return nil, fmt.Errorf("WAV encoding %#x with %d bits; save it as PCM (8 to 32 bits) or floating point", tag, f.Bits)
	}
	f.usePCM(samples, width, sample)
	return f, nil
}

// wavChunks finds the fmt and data chunks. The size in the RIFF header is so often wrong that it is not consulted.
func wavChunks(rest []byte, info *Info) (format, samples []byte, err error) {
	for len(rest) >= 8 && len(info.Chunks) < maxChunks {
		id, size := string(rest[:4]), int64(binary.LittleEndian.Uint32(rest[4:]))
		rest = rest[8:]
		if id == "data" && samples == nil {
			// A recorder writing to a pipe cannot go back, and leaves a huge size.
			if missing := size - int64(len(rest)); size < 0x7FFF0000 && missing > 64 {
				return nil, nil, fmt.Errorf("the file is cut short: %d of %d bytes of samples", len(rest), size)
			}
			size = min(size, int64(len(rest)))
			samples = rest[:size]
		}
		if size > int64(len(rest)) {
			break
		}
		if id == "fmt " && format == nil {
			format = rest[:size]
		}
		info.Chunks = append(info.Chunks, id)
		rest = rest[size:]
		if size%2 == 1 && len(rest) > 0 && rest[0] < 'A' { // some writers leave out the pad byte
			rest = rest[1:]
		}
	}
	switch {
	case len(format) < 16:
		return nil, nil, errors.New(`WAV file without a whole "fmt " chunk`)
	case samples == nil:
		return nil, nil, errors.New(`WAV file without a "data" chunk`)
	}
	return format, samples, nil
}

func wavSampleReader(tag, width int) sampleReader {
	switch {
	case tag == wavPCM && width == 1:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case tag == wavPCM:
		return intReader(width, binary.LittleEndian)
	case tag == wavFloat:
		return floatReader(width, binary.LittleEndian)
	}
	return nil
}
