package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// editor is one line of text with a selection. Positions count letters: grapheme clusters, so that
// an accent or a flag is never cut in half.
type editor struct {
	text          string
	starts        []int // the first byte of each letter
	caret, anchor int   // the moving and the fixed end of the selection
	maxLength     int   // 0 for no limit
}

func letterStarts(text string) (starts []int) {
	var s segmenter.Segmenter
	s.Init([]rune(text))
	for it := s.GraphemeIterator(); it.Next(); {
		starts = append(starts, it.Grapheme().OffsetInBytes)
	}
	return starts
}

func (e *editor) length() int { return len(e.starts) }

func (e *editor) offset(letter int) int {
	if letter < len(e.starts) {
		return e.starts[letter]
	}
	return len(e.text)
}

func (e *editor) selection() (from, to int) { return min(e.caret, e.anchor), max(e.caret, e.anchor) }

// around returns the text on either side of the selection.
func (e *editor) around() (before, after string) {
	from, to := e.selection()
	return e.text[:e.offset(from)], e.text[e.offset(to):]
}

func (e *editor) moveTo(letter int, extend bool) {
	if e.caret = min(max(letter, 0), e.length()); !extend {
		e.anchor = e.caret
	}
}

// insert replaces the selection.
func (e *editor) insert(text string) {
	before, after := e.around()
	e.splice(before, text, after)
}

// splice makes the text before + inserted + after, less whatever of inserted is over the limit.
func (e *editor) splice(before, inserted, after string) {
	inserted = strings.Map(oneLine, strings.ReplaceAll(inserted, "\r\n", "\n"))
	e.setText(before + inserted + after)
	for e.maxLength > 0 && e.length() > e.maxLength && inserted != "" {
		own := letterStarts(inserted)
		inserted = inserted[:own[max(0, len(own)-(e.length()-e.maxLength))]]
		e.setText(before + inserted + after)
	}
	e.moveTo(e.letterFrom(len(before)+len(inserted)), false)
}

// letterFrom returns the first letter that starts at a byte or after it.
func (e *editor) letterFrom(offset int) int {
	letter, _ := slices.BinarySearch(e.starts, offset)
	return letter
}

// setText finds letters only around what differs, so that a keystroke in a long text costs little.
func (e *editor) setText(text string) {
	head, tail := sharedEnds(e.text, text)
	growth := len(text) - len(e.text)
	first, last := max(e.letterFrom(head-utf8.UTFMax)-1, 0), e.letterFrom(len(e.text)-tail)
	for first > 0 && !e.startsAfresh(first) {
		first--
	}
	for last < e.length() && !e.startsAfresh(last) {
		last++
	}
	from, end := e.offset(first), min(last+1, e.length())
	found := letterStarts(text[from : e.offset(end)+growth])
	// That letter may now be part of the one before it.
	if last < end && (len(found) == 0 || from+found[len(found)-1] != e.starts[last]+growth) {
		found, end = letterStarts(text[from:]), e.length()
	}
	for i := range found {
		found[i] += from
	}
	for i := end; i < len(e.starts); i++ {
		e.starts[i] += growth
	}
	e.text, e.starts = text, slices.Replace(e.starts, first, end, found...)
}

// startsAfresh reports whether the letters from one on are cut alike whatever comes before, as flags and emoji are not.
func (e *editor) startsAfresh(letter int) bool {
	const emojiLetter = 'ℹ'
	r, _ := utf8.DecodeRuneInString(e.text[e.starts[letter]:])
	return r < utf8.RuneSelf || unicode.IsLetter(r) && r != emojiLetter
}

// sharedEnds returns how many bytes two strings start with alike, and how many of the rest they end with alike.
func sharedEnds(a, b string) (head, tail int) {
	most := min(len(a), len(b))
	for head < most && a[head] == b[head] {
		head++
	}
	for head+tail < most && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}

func oneLine(r rune) rune {
	switch {
	case r == '\n' || r == '\t' || r == 0x2028 || r == 0x2029:
		return ' '
	case unicode.IsControl(r):
		return -1
	}
	return r
}

// erase removes the selection, or if there is none, the letters from the caret to a position.
func (e *editor) erase(upTo int) {
	if e.caret == e.anchor {
		e.moveTo(upTo, true)
	}
	e.insert("")
}

// wordEdge returns the far edge of the next word from a position, in direction -1 or 1.
func (e *editor) wordEdge(at, direction int) int {
	for inWord := false; ; at += direction {
		letter := at + min(direction, 0)
		if letter < 0 || letter >= e.length() {
			return at
		}
		r, _ := utf8.DecodeRuneInString(e.text[e.starts[letter]:])
		isWord := unicode.IsLetter(r) || unicode.IsNumber(r)
		if inWord && !isWord {
			return at
		}
		inWord = isWord
	}
}
