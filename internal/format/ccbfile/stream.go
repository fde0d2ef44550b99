package ccbfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/ccx-go/engine/internal/numeric"
)

var errEnd = errors.New("the file ends too soon")

// A stream reads the format's basic types. After its first error it yields zeros, so that every loop ends.
type stream struct {
	data    []byte
	at      int
	strings []string
	err     error
}

func (s *stream) fail(err error) {
	if s.err == nil {
		s.err = fmt.Errorf("byte %d: %w", s.at, err)
	}
}

// take returns the next n bytes, or nil.
func (s *stream) take(n int) []byte {
	if n > len(s.data)-s.at {
		s.fail(errEnd)
	}
	if s.err != nil {
		return nil
	}
	s.at += n
	return s.data[s.at-n : s.at]
}

func (s *stream) byte() byte {
	if b := s.take(1); b != nil {
		return b[0]
	}
	return 0
}

// gamma reads an Elias gamma code, which is 1 or more. Bits come from the low end of each byte.
func (s *stream) gamma() int64 {
	var current byte
	left := 0
	bit := func() int64 {
		if left == 0 {
			current, left = s.byte(), 8
		}
		b := current & 1
		current >>= 1
		left--
		return int64(b)
	}
	length := 0
	for bit() == 0 {
		length++
		if length > 32 {
			s.fail(errors.New("an integer of over 32 bits"))
			return 1
		}
	}
	value := int64(1)
	for range length {
		value = value<<1 | bit()
	}
	if s.err != nil {
		return 1
	}
	return value
}

func (s *stream) unsigned() int { return int(min(s.gamma()-1, math.MaxInt32)) }

func (s *stream) signed() int {
	code := s.gamma()
	if code%2 == 1 {
		return int(min(code/2, math.MaxInt32))
	}
	return int(max(-code/2, math.MinInt32))
}

// upTo reads one of a range of constants.
func (s *stream) upTo(most int, what string) int {
	n := s.unsigned()
	if n > most {
		s.fail(fmt.Errorf("%s %d is unknown", what, n))
		return 0
	}
	return n
}

func (s *stream) float() float64 {
	switch form := s.byte(); form {
	case 0, 1:
		return float64(form)
	case 2:
		return -1
	case 3:
		return 0.5
	case 4:
		return float64(s.signed())
	case 5:
		if b := s.take(4); b != nil {
			value := float64(math.Float32frombits(binary.LittleEndian.Uint32(b)))
			if numeric.IsFinite(value) {
				return value
			}
			s.fail(fmt.Errorf("a number is %v", value))
		}
	default:
		s.fail(fmt.Errorf("form %d of a number is unknown", form))
	}
	return 0
}

// literal reads a text that is written out, after its length.
func (s *stream) literal() string {
	high, low := s.byte(), s.byte()
	text := s.take(int(high)<<8 | int(low))
	if !utf8.Valid(text) {
		s.fail(fmt.Errorf("the text %.40q is not UTF-8", text))
	}
	return string(text)
}

// text reads a text by its place in the table.
func (s *stream) text() string {
	i := s.unsigned()
	if i >= len(s.strings) {
		s.fail(fmt.Errorf("text %d of a table of %d", i, len(s.strings)))
		return ""
	}
	return s.strings[i]
}
