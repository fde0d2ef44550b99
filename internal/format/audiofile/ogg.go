package audiofile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/bits"

	"github.com/jfreymuth/vorbis"
)

func isOgg(data []byte) bool { return hasAt(data, 0, "OggS") }

// An oggPacket is one unit of Vorbis data. The last to end on a page carries the count of frames up to its end.
type oggPacket struct {
	data    []byte
	granule int64 // or -1
}

// oggPackets returns the packets of the first stream in data.
func oggPackets(data []byte) (packets []oggPacket, err error) {
	const headerSize, lastPage = 27, 4
	var partial []byte
	for at := 0; at < len(data); {
		page := data[at:]
		size := headerSize
		if len(page) >= size {
			size += int(page[26])
		}
		lacing := page[min(headerSize, len(page)):min(size, len(page))]
		body := size
		for _, n := range lacing {
			size += int(n)
		}
		if size > len(page) {
			return nil, fmt.Errorf("the file is cut short in the Ogg page at byte %d", at)
		}
		if !isOgg(page) || oggChecksum(page[:size]) != binary.LittleEndian.Uint32(page[22:]) {
			return nil, fmt.Errorf("the Ogg page at byte %d is damaged", at)
		}
		at += size
		if [4]byte(page[14:]) != [4]byte(data[14:]) { // another stream's serial number
			continue
		}
		before, end := len(packets), body
		for _, n := range lacing {
			if end += int(n); n < 255 {
				packet := page[body:end]
				if partial != nil {
					packet, partial = append(partial, packet...), nil
				}
				packets, body = append(packets, oggPacket{packet, -1}), end
			}
		}
		partial = append(partial, page[body:end]...)
		if len(packets) > before {
			packets[len(packets)-1].granule = int64(binary.LittleEndian.Uint64(page[6:]))
		}
		if page[5]&lastPage != 0 {
			break
		}
	}
	return packets, nil
}

// oggChecksum is CRC-32 with its bits the other way round, over a page whose own checksum counts as zero.
func oggChecksum(page []byte) uint32 {
	var crc uint32
	for i, b := range page {
		if i >= 22 && i < 26 {
			b = 0
		}
		crc = crc32.IEEETable[byte(crc)^bits.Reverse8(b)] ^ crc>>8
	}
	return bits.Reverse32(crc)
}

func openOgg(data []byte) (*File, error) {
	packets, err := oggPackets(data)
	switch {
	case err != nil:
		return nil, err
	case len(packets) > 0 && hasAt(packets[0].data, 0, "OpusHead"):
		return nil, errors.New("an Ogg Opus file; save it as Ogg Vorbis")
	case len(packets) < 3 || !hasAt(packets[0].data, 0, "\x01vorbis") || !hasAt(packets[2].data, 0, "\x05vorbis"):
		return nil, errors.New("an Ogg file without Vorbis headers")
	}
	if err := checkCodebooks(packets[2].data[7:]); err != nil {
		return nil, err
	}
	d := &oggDecoder{packets: packets}
	if err := d.start(); err != nil {
		return nil, err
	}
	f := &File{Info: Info{Format: "ogg", Rate: d.dec.SampleRate(), Channels: d.dec.Channels()}}
	origin, err := d.origin()
	if err != nil {
		return nil, err
	}
	f.newDecoder = func() decoder { return &oggDecoder{packets: packets, first: origin} }
	f.lead = int(max(0, -origin))
	if len(packets) > 3 {
		frames := packets[len(packets)-1].granule - max(0, origin)
		if frames < 0 || frames > min(int64(len(packets))*4096, 1<<31-1) { // no packet holds more
			return nil, fmt.Errorf("%d Vorbis packets cannot hold the %d samples declared", len(packets)-3, frames)
		}
		f.Frames = int(frames)
	}
	return f, nil
}

type oggDecoder struct {
	packets []oggPacket // three headers, then sound
	at      int         // counted from the first packet of sound
	first   int64       // the position of the first decoded frame
	dec     vorbis.Decoder
	samples []float32
	frames  []Frame
}

// start reads the identification and set-up headers. The comments between them are of no use to a game.
func (d *oggDecoder) start() error {
	if err := d.dec.ReadHeader(d.packets[0].data); err != nil {
		return err
	}
	if err := checkLayout(d.dec.SampleRate(), d.dec.Channels()); err != nil {
		return err
	}
	if err := d.dec.ReadHeader(d.packets[2].data); err != nil {
		return err
	}
	d.samples = make([]float32, d.dec.BufferSize())
	return nil
}

// origin returns the position of the first decoded frame, which is not zero in a file cut from a longer one.
func (d *oggDecoder) origin() (int64, error) {
	var decoded int64
	for i := 3; i < len(d.packets)-1; i++ {
		block, err := d.next()
		if err != nil {
			return 0, err
		}
		if decoded += int64(len(block)); d.packets[i].granule >= 0 {
			return d.packets[i].granule - decoded, nil
		}
	}
	return 0, nil
}

// seek goes to the end of a page. The first packet after Clear yields nothing, so the next frame is the one that the
// page counts up to. The last page's count leaves out the filling, and is of no use here.
func (d *oggDecoder) seek(frame int) (reached int) {
	d.at = 0
	d.dec.Clear()
	for i := 3; i < len(d.packets)-1; i++ {
		p := d.packets[i]
		end := p.granule - d.first
		if p.granule < 0 || len(p.data) == 0 || end <= 0 {
			continue
		}
		if end > int64(frame) {
			break
		}
		d.at, reached = i-3, int(end)
	}
	return reached
}

func (d *oggDecoder) next() ([]Frame, error) {
	if d.samples == nil {
		if err := d.start(); err != nil {
			return nil, err
		}
	}
	if 3+d.at == len(d.packets) {
		return nil, io.EOF
	}
	packet := d.packets[3+d.at].data
	d.at++
	if len(packet) == 0 {
		return nil, nil
	}
	samples, err := d.dec.DecodeInto(packet, d.samples)
	d.frames = appendStereo(d.frames[:0], samples, vorbisOrder[d.dec.Channels()])
	return d.frames, err
}
