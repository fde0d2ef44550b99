package ui

import (
	"cmp"
	"strings"

	"github.com/ccx-go/engine/ccx/render"
)

// imageLetter stands for an image in the string of a text.
const imageLetter = "\ufffc"

type textPage struct {
	spans []render.Span
	start textPlace
}

// textPlace is a place in a text that means much the same in every language.
type textPlace struct {
	section int     // the number of form feeds before it
	share   float64 // of the section's letters
}

func (p textPlace) compare(other textPlace) int {
	return cmp.Or(cmp.Compare(p.section, other.section), cmp.Compare(p.share, other.share))
}

// paginate cuts spans into pages of whole lines, of which there is at least one. It arranges them in t, whose content is lost.
// A line that is higher than a page has one to itself.
func paginate(t *render.Text, spans []render.Span, height float64) (pages []textPage) {
	for section, spans := range sectionsOf(spans, t.Context()) {
		t.SetSpans(spans...)
		lines := t.Lines()
		for first := 0; first < len(lines); {
			end := first + 1
			if !isBlank(lines[first]) {
				for end < len(lines) && lines[first].Bounds.Max().Y-lines[end].Bounds.Y <= height+1e-6 {
					end++
				}
			}
			var taken []render.Span
			taken, spans = cutSpans(spans, lengthOf(lines[first:end]))
			if !isBlank(lines[first]) { // no page starts with a gap
				start := textPlace{section, float64(lines[first].First) / float64(t.Letters())}
				pages = append(pages, textPage{trimSpans(taken), start})
			}
			first = end
		}
	}
	if len(pages) == 0 {
		return []textPage{{}}
	}
	return pages
}

func isBlank(line render.Line) bool { return strings.TrimSpace(line.Text) == "" }

func lengthOf(lines []render.Line) (bytes int) {
	for _, line := range lines {
		bytes += len(line.Text)
	}
	return bytes
}

// sectionsOf gives each span the very string that will be shown for it, and parts them at form feeds.
func sectionsOf(spans []render.Span, context *render.TextContext) [][]render.Span {
	sections := [][]render.Span{nil}
	for _, span := range spans {
		text := strings.ToValidUTF8(context.Translate(span.Text), "?")
		if span.Image != nil {
			text = imageLetter
		}
		for i, part := range strings.Split(text, "\f") {
			if i > 0 {
				sections = append(sections, nil)
			}
			span.Text = part
			sections[len(sections)-1] = append(sections[len(sections)-1], span)
		}
	}
	return sections
}

// cutSpans parts spans after that many bytes. It alters the one that the cut falls in.
func cutSpans(spans []render.Span, bytes int) (before, after []render.Span) {
	for len(spans) > 0 && bytes > 0 {
		head := spans[0]
		if len(head.Text) > bytes {
			head.Text, spans[0].Text = head.Text[:bytes], head.Text[bytes:]
		} else {
			spans = spans[1:]
		}
		before, bytes = append(before, head), bytes-len(head.Text)
	}
	return before, spans
}

// trimSpans takes the spaces and newlines from the end, which would take time to type and make an empty line.
func trimSpans(spans []render.Span) []render.Span {
	for len(spans) > 0 {
		last := &spans[len(spans)-1]
		if last.Text = strings.TrimRight(last.Text, " \t\r\n"); last.Text != "" {
			break
		}
		spans = spans[:len(spans)-1]
	}
	return spans
}
