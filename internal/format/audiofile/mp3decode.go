package audiofile

import (
	"bytes"
	"encoding/binary"
	"io"

	mp3 "github.com/hajimehoshi/go-mp3"
)

type mp3Decoder struct {
	feed   mp3Feed
	dec    *mp3.Decoder
	pcm    [1152 * 4]byte
	frames [1152]Frame
}

// seek starts two frames early, to fill the filters, and before those feeds the data into which they may reach back.
func (d *mp3Decoder) seek(frame int) int {
	const furthestReach = 511 // bytes
	frames := d.feed.frames
	if len(frames) == 0 {
		return 0
	}
	samples := mp3HeaderOf(frames[0]).samples()
	audible := max(0, min(frame/samples, len(frames))-2)
	first := audible
	for reach := 0; first > 0 && reach < furthestReach; {
		first--
		_, end := mp3HeaderOf(frames[first]).sideInfo()
		reach += len(frames[first]) - end
	}
	d.dec, d.feed = nil, mp3Feed{frames: frames, at: first, audible: audible}
	return first * samples
}

func (d *mp3Decoder) next() (_ []Frame, err error) {
	if d.dec == nil {
		if d.dec, err = mp3.NewDecoder(&d.feed); err != nil {
			return nil, err
		}
	}
	n, err := d.dec.Read(d.pcm[:])
	for i := range n / 2 {
		d.frames[i/2][i%2] = float32(int16(binary.LittleEndian.Uint16(d.pcm[2*i:]))) / (1 << 15)
	}
	return d.frames[:n/4], err
}

// An mp3Feed gives the library nothing but whole frames that it understands.
type mp3Feed struct {
	frames    [][]byte
	at        int
	audible   int // the frames before this one lack the data that they reach back for
	unread    []byte
	reservoir []byte // the latest main data, into which the next frame may reach back
	scratch   []byte
}

func (f *mp3Feed) Read(p []byte) (int, error) {
	if len(f.unread) == 0 {
		if f.at == len(f.frames) {
			return 0, io.EOF
		}
		f.unread = f.frames[f.at]
		f.at++
		if mp3HeaderOf(f.unread).version() != mpeg1 {
			f.unread = f.widen(f.unread)
		}
		if f.at <= f.audible {
			f.unread = silenced(f.unread)
		}
	}
	n := copy(p, f.unread)
	f.unread = f.unread[n:]
	return n, nil
}

// silenced returns a frame that says nothing itself, and still carries data for those after it.
func silenced(frame []byte) []byte {
	h := mp3HeaderOf(frame)
	start, end := h.sideInfo()
	reachSize := 1
	if h.version() == mpeg1 {
		reachSize = 2
	}
	frame = bytes.Clone(frame)
	clear(frame[start+reachSize : end])
	return frame
}

// widen rewrites a low-rate frame as an unpadded MPEG-2 frame of the highest bit rate. The library miscounts padded
// MPEG-2 frames by a byte and refuses MPEG-2.5, whose 11025 and 12000 Hz use the very tables of MPEG-2's 16000 Hz.
func (f *mp3Feed) widen(frame []byte) []byte {
	const noChecksum, bitrateBits, rateBits, padded = 1 << 16, 15 << 12, 3 << 10, 1 << 9
	old := mp3HeaderOf(frame)
	h := old&^(bitrateBits|padded) | 14<<12 | noChecksum
	if h.version() == mpeg25 {
		h = h&^rateBits | 2<<10 | mpeg2<<19
	}
	start, end := old.sideInfo()
	own := frame[end:]
	f.reservoir = append(f.reservoir, own...)
	f.reservoir = append(f.reservoir[:0], f.reservoir[max(0, len(f.reservoir)-255):]...)

	// What the next frame reaches back for must stay at the very end; the filling goes before it.
	reach := 0
	if f.at < len(f.frames) {
		nextStart, _ := mp3HeaderOf(f.frames[f.at]).sideInfo()
		reach = min(int(f.frames[f.at][nextStart]), len(f.reservoir))
	}
	out := binary.BigEndian.AppendUint32(f.scratch[:0], uint32(h))
	out = append(append(out, frame[start:end]...), own...)
	out = append(out, make([]byte, max(0, h.size()-len(out)))...)[:h.size()]
	copy(out[len(out)-reach:], f.reservoir[len(f.reservoir)-reach:])
	f.scratch = out
	return out
}
