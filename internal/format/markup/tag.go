package markup

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// maxNumber bounds every size and offset.
const maxNumber = 4096

const spaces = " \t\r\n"

// tag gives each attribute once. One that is wrong reads as absent, and becomes the error of finish.
type tag struct {
	name          string // in lower case, as are the names of attributes
	closes, empty bool   // as in </b> and <b/>
	attributes    map[string]string
	err           error
}

// scanTag reads the tag at the start of text.
func scanTag(text string) (t *tag, length int, err error) {
	t = &tag{attributes: map[string]string{}}
	rest, closes := strings.CutPrefix(text[1:], "/")
	t.name, rest = cutName(rest)
	if t.closes = closes; t.name == "" {
		return nil, 0, errors.New(`"<" starts no tag; to show it, write &lt;`)
	}
	for {
		rest = strings.TrimLeft(rest, spaces)
		if t.empty = strings.HasPrefix(rest, "/>"); t.empty || strings.HasPrefix(rest, ">") {
			return t, len(text) - len(rest) + strings.IndexByte(rest, '>') + 1, nil
		}
		if rest, err = t.scanAttribute(rest); err != nil {
			return nil, 0, fmt.Errorf("<%s>: %w", t.name, err)
		}
	}
}

func cutName(text string) (name, rest string) {
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' })
	return strings.ToLower(text[:len(text)-len(rest)]), rest
}

func (t *tag) scanAttribute(text string) (rest string, err error) {
	name, rest := cutName(text)
	if name == "" || t.closes {
		return "", errors.New(`the tag does not end with ">"`)
	}
	rest, hasValue := strings.CutPrefix(strings.TrimLeft(rest, spaces), "=")
	if rest = strings.TrimLeft(rest, spaces); !hasValue || rest == "" {
		return "", fmt.Errorf("%s has no value", name)
	}
	var value string
	if quote := rest[:1]; quote == `"` || quote == "'" {
		var closed bool
		if value, rest, closed = strings.Cut(rest[1:], quote); !closed {
			return "", fmt.Errorf("the value of %s lacks its closing quote", name)
		}
	} else {
		end := strings.IndexAny(rest, spaces+">")
		if end < 0 {
			end = len(rest)
		}
		if strings.HasPrefix(rest[max(0, end-1):], "/>") {
			end = max(0, end-1)
		}
		value, rest = rest[:end], rest[end:]
	}
	t.attributes[name], _, err = unescape(value)
	return rest, err
}

func (t *tag) fail(format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf("<%s>: %s", t.name, fmt.Sprintf(format, args...))
	}
}

// finish returns the first fault of the tag, which may be an attribute that nobody asked for.
func (t *tag) finish() error {
	if len(t.attributes) > 0 {
		t.fail("unknown attribute %s", slices.Min(slices.Collect(maps.Keys(t.attributes))))
	}
	return t.err
}

func (t *tag) text(name string) string {
	value := t.attributes[name]
	delete(t.attributes, name)
	return strings.Trim(value, spaces)
}

func (t *tag) required(name string) string {
	value := t.text(name)
	if value == "" {
		t.fail("%s is missing", name)
	}
	return value
}

func (t *tag) number(name string, otherwise, least float64) float64 {
	text := t.text(name)
	if text == "" {
		return otherwise
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || !(value >= least && value <= maxNumber) {
		t.fail("%s is %q; give a number from %v to %v", name, text, least, maxNumber)
		return otherwise
	}
	return value
}

func (t *tag) length(name string) Length {
	percent, isShare := strings.CutSuffix(t.attributes[name], "%")
	if !isShare {
		return Length{Value: t.number(name, 0, 0)}
	}
	t.attributes[name] = percent
	return Length{t.number(name, 0, 0) / 100, true}
}

func (t *tag) color(name string, otherwise color.Color) color.Color {
	text := t.text(name)
	if text == "" {
		return otherwise
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	c, err := hex.DecodeString(digits)
	if err != nil || len(c) != 4 {
		t.fail("%s is %q; write a colour as #RGB, #RRGGBB or #RRGGBBAA", name, text)
		return otherwise
	}
	return color.NRGBA{c[0], c[1], c[2], c[3]}
}
