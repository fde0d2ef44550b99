// Package message writes references to translated messages into strings, and expands them.
//
// A reference is set off by bytes that never occur in UTF-8. So no text that was typed, pasted or read from a
// text file can be taken for one, and a reference survives being joined to other text or being another's argument.
package message

import "strings"

// A reference is opening, the ID, then a separator before each name and each value, and closing.
const (
	lead      = "\xc0"
	opening   = lead + "\x02"
	separator = lead + "\x1f"
	closing   = lead + "\x03"
)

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

// In reports whether text holds a reference.
func In(text string) bool { return strings.Contains(text, opening) }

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
