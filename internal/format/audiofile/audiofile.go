// Package audiofile reads WAV, CAF, MP3 and Ogg Vorbis files as stereo samples.
package audiofile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// Limits on what a file may declare.
const (
	MaxBytes    = 512 << 20
	MaxChannels = 8
	MinRate     = 1000
	MaxRate     = 384000
	MaxSeconds  = 6 * 3600
)

// A Frame is one sample for the left ear and one for the right, from -1 to 1.
type Frame [2]float32

// Info holds the facts of a file.
type Info struct {
	Format   string // "wav", "caf", "mp3" or "ogg"
	Rate     int
	Channels int
	Frames   int // without the silence that an encoder says it added

	Bits, FormatTag, FmtSize int      // WAV only
	Chunks                   []string // WAV only

	MPEG  string // MP3 only: "1", "2" or "2.5"
	Layer int    // MP3 only
	ID3v2 bool   // MP3 only
}

// Seconds returns the length of the sound.
func (i Info) Seconds() float64 { return float64(i.Frames) / float64(i.Rate) }

// A File is a sound whose headers have been read. It is immutable, and any number of streams may read it at once.
type File struct {
	Info
	lead       int // decoded frames that come before the sound
	newDecoder func() decoder
}

// A decoder yields a file's frames in blocks of its own choosing.
type decoder interface {
	// next returns a block, possibly empty, that is valid until the next call.
	next() ([]Frame, error)
	// seek moves to some frame at or before the given one, and returns which. The frames are right from the given one on.
	seek(frame int) int
}

// Sniff reports whether data begins as a sound file does, even one of a kind that Open refuses.
func Sniff(data []byte) bool {
	return isWAV(data) || isCAF(data) || isOgg(data) || isMP3(data) || otherKind(data) != ""
}

// Open reads the headers of a sound file, whose kind it tells from the content. The File keeps data.
func Open(data []byte) (f *File, err error) {
	defer recoverDamage(&err)
	switch {
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("%d MB of sound; the limit is %d MB", len(data)>>20, MaxBytes>>20)
	case isWAV(data):
		f, err = openWAV(data)
	case isCAF(data):
		f, err = openCAF(data)
	case isOgg(data):
		f, err = openOgg(data)
	case isMP3(data) && otherKind(data) == "":
		f, err = openMP3(data)
	default:
		return nil, fmt.Errorf("%s; WAV, CAF, MP3 and Ogg Vorbis can be played", describe(data))
	}
	if err != nil {
		return nil, err
	}
	if f.Seconds() > MaxSeconds {
		return nil, fmt.Errorf("%.0f seconds of sound; the limit is %d", f.Seconds(), MaxSeconds)
	}
	return f, nil
}

func checkLayout(rate, channels int) error {
	if rate < MinRate || rate > MaxRate {
		return fmt.Errorf("sample rate of %d Hz; %d to %d would work", rate, MinRate, MaxRate)
	}
	if channels < 1 || channels > MaxChannels {
		return fmt.Errorf("%d channels; 1 to %d would work", channels, MaxChannels)
	}
	return nil
}

func hasAt(data []byte, at int, s string) bool {
	return at <= len(data) && bytes.HasPrefix(data[at:], []byte(s))
}

// recoverDamage is deferred around the codec libraries, which index out of range on damaged input.
func recoverDamage(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("damaged sound data (%v)", r)
	}
}

// Check decodes the whole file and reports the first damage.
func (f *File) Check() error {
	s, buf := f.Stream(), make([]Frame, 4096)
	for s.Read(buf) > 0 && s.Err() == nil {
	}
	return s.Err()
}

// A Stream decodes a File as it is read. It yields exactly Info.Frames frames: silence stands in from the first damage on.
type Stream struct {
	file       *File
	dec        decoder
	block      []Frame
	skip, left int
	dry        bool
	err        error
}

// Stream returns a new stream at the start of the sound.
func (f *File) Stream() *Stream {
	return &Stream{file: f, dec: f.newDecoder(), skip: f.lead, left: f.Frames}
}

// Seek moves to a frame, or to the nearer end of the sound. It does not decode all that lies before the frame.
func (s *Stream) Seek(frame int) {
	frame = max(0, min(frame, s.file.Frames))
	decoded := s.file.lead + frame
	s.skip = decoded - s.dec.seek(decoded)
	s.block, s.left, s.dry = nil, s.file.Frames-frame, false
}

// Err returns the damage met so far.
func (s *Stream) Err() error { return s.err }

// Read fills dst and returns the number of frames, which is less than len(dst) only at the end.
func (s *Stream) Read(dst []Frame) int {
	dst = dst[:min(len(dst), s.left)]
	n := 0
	for n < len(dst) && !s.dry {
		if len(s.block) == 0 {
			s.decode(n)
		}
		c := copy(dst[n:], s.block)
		s.block = s.block[c:]
		n += c
	}
	clear(dst[n:])
	s.left -= len(dst)
	return len(dst)
}

func (s *Stream) decode(pending int) {
	block, err := guardedNext(s.dec)
	if err != nil {
		if errors.Is(err, io.EOF) {
			err = errors.New("the sound data ends early")
		}
		at := float64(s.file.Frames-s.left+pending) / float64(s.file.Rate)
		s.dry, s.err = true, fmt.Errorf("at %.2f s: %w", at, err)
		return
	}
	drop := min(s.skip, len(block))
	s.skip -= drop
	s.block = block[drop:]
}

func guardedNext(d decoder) (block []Frame, err error) {
	defer recoverDamage(&err)
	return d.next()
}
