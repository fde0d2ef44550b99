package mix

import (
	"math"
	"sync"

	"github.com/ccx-go/engine/internal/format/audiofile"
)

// A Frame is one sample for each ear.
type Frame = audiofile.Frame

// A Sound is a file ready to be played at one output rate by any number of voices.
type Sound struct {
	Name string // for errors

	file *audiofile.File
	rate int
	pcm  []Frame // nil if the sound is streamed

	loopOnce sync.Once
	loopPCM  []Frame
}

// Stream returns a Sound that is decoded while it plays.
func Stream(f *audiofile.File, rate int) *Sound { return &Sound{file: f, rate: rate} }

// Decode returns a Sound that is decoded and resampled now, and never again.
func Decode(f *audiofile.File, rate int) (*Sound, error) {
	s := Stream(f, rate)
	s.pcm = make([]Frame, s.frames())
	stream := f.Stream()
	resample(stream, f.Rate, rate).Read(s.pcm)
	return s, stream.Err()
}

func (s *Sound) frames() int { return int(math.Ceil(s.file.Seconds()*float64(s.rate) - 1e-6)) }

// looping returns the sound resampled as the endless wave that it becomes. The ends of pcm were filtered against
// silence, and would click where they meet.
func (s *Sound) looping() []Frame {
	s.loopOnce.Do(func() {
		s.loopPCM = s.pcm
		if s.file.Rate == s.rate || len(s.pcm) == 0 {
			return
		}
		original := make([]Frame, s.file.Frames)
		s.file.Stream().Read(original)
		r := resample(&repeater{src: &cursor{pcm: original}}, len(original), len(s.pcm))
		s.loopPCM = make([]Frame, len(s.pcm))
		for read := 0; read < len(s.pcm)+1024; { // the first time round begins against silence
			read += r.Read(s.loopPCM)
		}
	})
	return s.loopPCM
}

// open returns a source of the sound at the output rate, from offset seconds on.
// If the sound is streamed, it also returns the stream behind the source.
func (s *Sound) open(loop bool, offset float64) (source, *audiofile.Stream) {
	if s.pcm != nil {
		at := min(int(math.Round(offset*float64(s.rate))), len(s.pcm))
		if loop {
			return &repeater{src: &cursor{pcm: s.looping(), at: at}}, nil
		}
		return &cursor{pcm: s.pcm, at: at}, nil
	}
	stream := s.file.Stream()
	stream.Seek(int(math.Round(offset * float64(s.file.Rate))))
	if loop {
		return resample(&repeater{src: stream}, s.file.Rate, s.rate), stream
	}
	return resample(stream, s.file.Rate, s.rate), stream
}

type cursor struct {
	pcm []Frame
	at  int
}

func (c *cursor) Seek(frame int) { c.at = frame }

func (c *cursor) Read(dst []Frame) int {
	n := copy(dst, c.pcm[c.at:])
	c.at += n
	return n
}

type repeater struct {
	src interface {
		source
		Seek(frame int)
	}
}

func (r *repeater) Read(dst []Frame) int {
	n := r.src.Read(dst)
	for n < len(dst) {
		r.src.Seek(0)
		more := r.src.Read(dst[n:])
		if more == 0 {
			break
		}
		n += more
	}
	return n
}
