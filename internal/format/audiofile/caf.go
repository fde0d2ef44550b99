package audiofile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The flags of linear PCM in a CAF file.
const (
	cafFloat = 1 << iota
	cafLittleEndian
)

func isCAF(data []byte) bool { return hasAt(data, 0, "caff\x00") }

// A cafDescription is the "desc" chunk.
type cafDescription struct {
	Rate                                                   float64
	Codec                                                  [4]byte
	Flags, BytesPerPacket, FramesPerPacket, Channels, Bits uint32
}

// A cafPacketTable is the start of the "pakt" chunk, which says how much of the last packet is only filling.
type cafPacketTable struct {
	Packets, Frames int64
	Lead, Tail      int32
}

func openCAF(data []byte) (*File, error) {
	chunks, err := cafChunks(data)
	if err != nil {
		return nil, err
	}
	var desc cafDescription
	if _, err := binary.Decode(chunks["desc"], binary.BigEndian, &desc); err != nil {
		return nil, errors.New(`CAF file without a whole "desc" chunk`)
	}
	const editCountSize = 4
	if len(chunks["data"]) < editCountSize {
		return nil, errors.New(`CAF file without a "data" chunk`)
	}
	if !(math.Abs(desc.Rate) < math.MaxInt32) {
		return nil, fmt.Errorf("sample rate of %g Hz; %d to %d would work", desc.Rate, MinRate, MaxRate)
	}
	f := &File{Info: Info{Format: "caf", Rate: int(math.Round(desc.Rate)), Channels: int(desc.Channels)}}
	if err := checkLayout(f.Rate, f.Channels); err != nil {
		return nil, err
	}
	if err := desc.useSamples(f, chunks["data"][editCountSize:]); err != nil {
		return nil, err
	}
	var table cafPacketTable
	_, err = binary.Decode(chunks["pakt"], binary.BigEndian, &table)
	if err == nil && table.Lead >= 0 && table.Frames > 0 && table.Frames <= int64(f.Frames)-int64(table.Lead) {
		f.lead, f.Frames = int(table.Lead), int(table.Frames)
	}
	return f, nil
}

// cafChunks returns the first chunk of each name.
func cafChunks(data []byte) (map[string][]byte, error) {
	const fileHeaderSize, chunkHeaderSize, toTheEnd = 8, 12, math.MaxUint64
	chunks := map[string][]byte{}
	rest := data[min(fileHeaderSize, len(data)):]
	for n := 0; len(rest) >= chunkHeaderSize && n < maxChunks; n++ {
		id, size := string(rest[:4]), binary.BigEndian.Uint64(rest[4:])
		rest = rest[chunkHeaderSize:]
		if id == "data" && size == toTheEnd {
			size = uint64(len(rest))
		}
		if size > uint64(len(rest)) {
			if id == "data" {
				return nil, fmt.Errorf("the file is cut short: %d of %d bytes of samples", len(rest), size)
			}
			break
		}
		if chunks[id] == nil {
			chunks[id] = rest[:size]
		}
		rest = rest[size:]
	}
	return chunks, nil
}

func (desc *cafDescription) useSamples(f *File, samples []byte) error {
	const advice = "save it as PCM or IMA4"
	switch codec := string(desc.Codec[:]); codec {
	case "lpcm":
		// A sample with fewer bits than its bytes have lies in the high ones.
		width := int(desc.BytesPerPacket / desc.Channels)
		sample := desc.sampleReader(width)
		if sample == nil || desc.BytesPerPacket%desc.Channels != 0 || desc.FramesPerPacket > 1 {
			return fmt.Errorf("CAF with %d bytes of PCM to a packet of %d channels; save it with 8 to 32 bits or as floating point",
				desc.BytesPerPacket, desc.Channels)
		}
		f.usePCM(samples, width, sample)
		return nil
	case "ima4":
		f.useIMA4(samples)
		return nil
	case "aac ", "aach", "aacl", "aacp":
		return errors.New("a CAF file that holds AAC; " + advice)
	case "alac":
		return errors.New("a CAF file that holds Apple Lossless; " + advice)
	default:
		return fmt.Errorf("a CAF file in the encoding %q; %s", codec, advice)
	}
}

func (desc *cafDescription) sampleReader(width int) sampleReader {
	var order binary.ByteOrder = binary.BigEndian
	if desc.Flags&cafLittleEndian != 0 {
		order = binary.LittleEndian
	}
	if desc.Flags&cafFloat != 0 {
		return floatReader(width, order)
	}
	return intReader(width, order)
}
