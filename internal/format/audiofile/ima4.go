package audiofile

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
)

// An IMA4 packet has a block for each channel: two bytes of state, and then four bits for each sample.
const (
	ima4Frames    = 64
	ima4BlockSize = 2 + ima4Frames/2
)

// imaSteps are the step sizes of the IMA's ADPCM standard.
var imaSteps = [...]int{
	7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
	130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
	1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132,
	7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
}

func (f *File) useIMA4(data []byte) {
	f.Frames = len(data) / (ima4BlockSize * f.Channels) * ima4Frames
	f.newDecoder = func() decoder { return &ima4Decoder{data: data, order: wavOrder[f.Channels]} }
}

type ima4Decoder struct {
	data     []byte
	at       int
	order    string
	channels [MaxChannels]imaChannel
	samples  [MaxChannels * ima4Frames]float32
	frames   [ima4Frames]Frame
}

func (d *ima4Decoder) seek(frame int) int {
	packet := frame / ima4Frames
	d.at = packet * ima4BlockSize * len(d.order)
	clear(d.channels[:])
	return packet * ima4Frames
}

func (d *ima4Decoder) next() ([]Frame, error) {
	channels := len(d.order)
	if len(d.data)-d.at < channels*ima4BlockSize {
		return nil, io.EOF
	}
	for c := range channels {
		block, channel := d.data[d.at:][:ima4BlockSize], &d.channels[c]
		d.at += ima4BlockSize
		if err := channel.resume(binary.BigEndian.Uint16(block)); err != nil {
			return nil, err
		}
		for i, codes := range block[2:] {
			d.samples[2*i*channels+c] = channel.decode(codes & 15)
			d.samples[(2*i+1)*channels+c] = channel.decode(codes >> 4)
		}
	}
	return appendStereo(d.frames[:0], d.samples[:channels*ima4Frames], d.order), nil
}

// An imaChannel is the last sample, and the place in imaSteps.
type imaChannel struct{ level, step int }

// resume takes the state that opens a block. That lacks the level's low bits, so a level that agrees with it is kept.
func (c *imaChannel) resume(header uint16) error {
	const low = 0x7F
	stated := imaChannel{level: int(int16(header &^ low)), step: int(header & low)}
	if stated.step >= len(imaSteps) {
		return fmt.Errorf("damaged IMA4 data (step %d of %d)", stated.step, len(imaSteps))
	}
	if gap := stated.level - c.level; stated.step != c.step || max(gap, -gap) > low {
		*c = stated
	}
	return nil
}

// decode takes a sign bit and three bits of size.
func (c *imaChannel) decode(code byte) float32 {
	step, size := imaSteps[c.step], int(code&7)
	change := step/8 + (size&1)*(step/4) + (size>>1&1)*(step/2) + (size>>2)*step
	if code&8 != 0 {
		change = -change
	}
	c.level = max(math.MinInt16, min(c.level+change, math.MaxInt16))
	if size < 4 {
		c.step = max(0, c.step-1)
	} else {
		c.step = min(c.step+2*(size-3), len(imaSteps)-1)
	}
	return float32(c.level) / (1 << 15)
}
