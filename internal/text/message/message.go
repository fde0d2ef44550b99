// Package message writes references to translated messages into strings, and expands them.
//
// A reference is set off by marks that are not UTF-8, and differ in each run of the program. So no text or bytes from
// outside can be taken for one, a save refuses one, and it survives being joined to other text or being another's argument.
package message

import (
	"math/rand/v2"
	"strings"
)

const (
	leadLength = 8
	// A mark is the lead and one of these.
	opens, separates, closes = "\x02", "\x1f", "\x03"
)

// A reference is opening, the ID, then a separator before each name and each value, and closing.
var (
	lead                        = newLead()
	opening, separator, closing = lead + opens, lead + separates, lead + closes
)

// newLead returns bytes of which none is a character, whatever stands before or after them.
func newLead() string {
	lead := []byte{0xc0}
	for len(lead) < leadLength {
		lead = append(lead, 0x80+rand.N[byte](0x40))
	}
	return string(lead)
}

// replacedLead is what strings.ToUpper, encoding/json and a conversion to runes make of the lead.
const replacedLead = "\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"

// maxDepth bounds how deep messages are arguments of messages.
const maxDepth = 16

// Arg is a named value for a message. The value may hold references.
type Arg struct{ Name, Value string }

// Reference returns a string that stands for a message.
func Reference(id string, args ...Arg) string {
	var b strings.Builder
	length := len(opening) + len(id) + len(closing)
	for _, a := range args {
		length += 2*len(separator) + len(a.Name) + len(a.Value)
	}
	b.Grow(length)
	b.WriteString(opening)
	b.WriteString(id)
	for _, a := range args {
		b.WriteString(separator)
		b.WriteString(a.Name)
		b.WriteString(separator)
		b.WriteString(a.Value)
	}
	b.WriteString(closing)
	return b.String()
}

// In reports whether text holds a reference, or what is left of one.
func In(text string) bool {
	return strings.Contains(text, opens) && (strings.Contains(text, opening) || strings.Contains(text, replacedLead+opens))
}

// Unmarked returns text without its marks, for a log.
func Unmarked(text string) string {
	return strings.NewReplacer(lead, "", replacedLead, "", opens, "", separates, " ", closes, "").Replace(text)
}

// Expander replaces references.
type Expander struct {
	// Translate gives a message's text. Without it, a message is its ID.
	Translate func(id string, args map[string]string) string
	// Escape, if not nil, is applied to arguments, but not to the messages within them.
	Escape func(string) string
}

// Expand returns text with each reference replaced. One that was cut short is left as it is.
func (e Expander) Expand(text string) string { return e.expand(text, 0) }

func (e Expander) expand(text string, depth int) string {
	var expanded strings.Builder
	for depth < maxDepth {
		before, reference, found := strings.Cut(text, opening)
		if !found {
			break
		}
		fields, after, whole := split(reference)
		if !whole {
			break
		}
		expanded.WriteString(e.literal(before, depth))
		expanded.WriteString(e.message(fields, depth))
		text = after
	}
	if expanded.Len() == 0 {
		return e.literal(text, depth)
	}
	expanded.WriteString(e.literal(text, depth))
	return expanded.String()
}

func (e Expander) literal(text string, depth int) string {
	if depth > 0 && e.Escape != nil {
		return e.Escape(text)
	}
	return text
}

func (e Expander) message(fields []string, depth int) string {
	if e.Translate == nil {
		return fields[0]
	}
	args := make(map[string]string, len(fields)/2)
	for i := 1; i+1 < len(fields); i += 2 {
		args[fields[i]] = e.expand(fields[i+1], depth+1)
	}
	return e.Translate(fields[0], args)
}

// split returns the fields of a reference whose opening has been taken off, and the text after its closing.
func split(text string) (fields []string, after string, whole bool) {
	start, depth := 0, 0
	for i := 0; i+len(closing) <= len(text); i++ {
		switch mark := text[i : i+len(closing)]; {
		case mark == opening:
			depth++
		case mark == closing && depth > 0:
			depth--
		case mark == closing:
			return append(fields, text[start:i]), text[i+len(closing):], true
		case mark == separator && depth == 0:
			fields, start = append(fields, text[start:i]), i+len(separator)
		}
	}
	return nil, "", false
}
