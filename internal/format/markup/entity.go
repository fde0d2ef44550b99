package markup

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Escape returns text as it must be written to be shown as it is, also within an attribute's quotes.
func Escape(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&apos;").Replace(text)
}

// unescape replaces entities. An ampersand that starts none, as in "Q & A", stays. With an error, fault is its offset.
func unescape(text string) (plain string, fault int, err error) {
	var b strings.Builder
	for rest := text; ; {
		before, after, found := strings.Cut(rest, "&")
		b.WriteString(before)
		if !found {
			return b.String(), 0, nil
		}
		tail := strings.TrimLeftFunc(after, func(r rune) bool {
			return r == '#' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
		})
		name := after[:len(after)-len(tail)]
		if name == "" || !strings.HasPrefix(tail, ";") {
			b.WriteByte('&')
			rest = after
			continue
		}
		r, known := entity(name)
		if !known {
			return "", len(text) - len(after) - 1, fmt.Errorf("unknown entity &%s; write the letter itself, or &amp; for an ampersand", name)
		}
		b.WriteRune(r)
		rest = tail[1:]
	}
}

func entity(name string) (r rune, known bool) {
	digits, isNumber := strings.CutPrefix(strings.ToLower(name), "#")
	if !isNumber {
		r, known = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\'', "nbsp": '\u00a0'}[name]
		return r, known
	}
	base := 10
	if hexadecimal, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hexadecimal, 16
	}
	code, err := strconv.ParseUint(digits, base, 21)
	return rune(code), err == nil && code > 0 && utf8.ValidRune(rune(code))
}
