// Package markup reads the tags of Cocos's RichText. It needs no XML library.
package markup

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"strings"
	"unicode/utf8"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/limit"
)

// Style is what the tags around a run say. A zero field was not given.
type Style struct {
	Face                     string
	Size                     float64
	Scale                    float64 // of Size, or of the text's own size; 1 at first
	Color                    color.Color
	Bold, Italic             bool
	Underline, Strikethrough bool
	Outline                  float64
	OutlineColor             color.Color
	Shadow                   geom.Vec2
	ShadowColor              color.Color
	Glow                     color.Color
	Link                     string
}

// Run is some text, or an image, in one style.
type Run struct {
	Style
	Text  string
	Image string
	// Width and Height are those of the image.
	Width, Height Length
}

// Length is in design units, or a share of the image's own length. The zero value was not given.
type Length struct {
	Value   float64
	IsShare bool
}

// Of returns the length for an image whose own is given.
func (l Length) Of(own float64) float64 {
	if l.IsShare {
		return l.Value * own
	}
	return l.Value
}

type element struct {
	name  string
	at    int
	style Style
}

type parser struct {
	open []element // the first is the whole text
	runs []Run
}

// Parse returns the runs of a text. Its errors give the place and the cause.
func Parse(text string) ([]Run, error) {
	p := parser{open: []element{{style: Style{Scale: 1}}}}
	for at := 0; at < len(text); {
		length, err := p.next(text[at:], at)
		if err != nil {
			return nil, errorAt(text, at+length, err)
		}
		at += length
	}
	if last := p.innermost(); len(p.open) > 1 {
		return nil, errorAt(text, last.at, fmt.Errorf("<%s> is never closed", last.name))
	}
	return p.runs, nil
}

func errorAt(text string, at int, err error) error {
	before := text[:at]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Errorf("line %d, column %d: %w", strings.Count(before, "\n")+1, column, err)
}

func (p *parser) innermost() *element { return &p.open[len(p.open)-1] }

// next takes the text, the comment or the tag at the start of rest. With an error, length is the way to its place.
func (p *parser) next(rest string, at int) (length int, err error) {
	if rest[0] != '<' {
		raw, _, _ := strings.Cut(rest, "<")
		text, fault, err := unescape(raw)
		if err != nil {
			return fault, err
		}
		p.runs = append(p.runs, Run{Style: p.innermost().style, Text: text})
		return len(raw), nil
	}
	if strings.HasPrefix(rest, "<!--") {
		comment, _, closed := strings.Cut(rest, "-->")
		if !closed {
			return 0, errors.New("the comment is never closed")
		}
		return len(comment) + len("-->"), nil
	}
	t, length, err := scanTag(rest)
	if err == nil && t.closes {
		err = p.close(t.name)
	} else if err == nil {
		err = p.enter(t, at)
	}
	if err != nil {
		return 0, err
	}
	return length, nil
}

func (p *parser) close(name string) error {
	switch last := p.innermost(); {
	case name == "br" || name == "img":
	case len(p.open) == 1:
		return fmt.Errorf("</%s> closes nothing", name)
	case last.name != name:
		return fmt.Errorf("</%s> comes where </%s> is due", name, last.name)
	default:
		p.open = p.open[:len(p.open)-1]
	}
	return nil
}

func (p *parser) enter(t *tag, at int) error {
	s := p.innermost().style
	switch t.name {
	case "br":
		p.runs = append(p.runs, Run{Style: s, Text: "\n"})
		return t.finish()
	case "img":
		t.text("type") // whether src is a file or a frame, which the asset library tells by itself
		p.runs = append(p.runs, Run{Style: s, Image: t.required("src"), Width: t.length("width"), Height: t.length("height")})
		return t.finish()
	}
	if !s.apply(t) {
		return fmt.Errorf("unknown tag <%s>; the tags are font, b, i, u, del, small, big, img, a, br, outline, shadow and glow", t.name)
	}
	if len(p.open) > limit.Depth {
		return limit.ErrDepth
	}
	if !t.empty {
		p.open = append(p.open, element{t.name, at, s})
	}
	return t.finish()
}

// apply changes the style as a tag says, with Cocos's defaults, and reports whether it knows the tag.
func (s *Style) apply(t *tag) (known bool) {
	switch t.name {
	case "font":
		s.Face, s.Color = cmp.Or(t.text("face"), s.Face), t.color("color", s.Color)
		if size := t.number("size", 0, 1); size > 0 {
			s.Size, s.Scale = size, 1
		}
	case "b":
		s.Bold = true
	case "i":
		s.Italic = true
	case "u":
		s.Underline = true
	case "del":
		s.Strikethrough = true
	case "small":
		s.Scale *= 0.8
	case "big":
		s.Scale *= 1.25
	case "a":
		s.Link, s.Underline = t.required("href"), true
	case "outline":
		s.Outline, s.OutlineColor = t.number("size", 1, 0), t.color("color", nil)
	case "shadow":
		s.Shadow = geom.V(t.number("offsetwidth", 2, -maxNumber), t.number("offsetheight", -2, -maxNumber))
		s.ShadowColor = t.color("color", nil)
		t.number("blurradius", 0, 0) // Cocos does not blur either
	case "glow":
		s.Glow = t.color("color", color.White)
	default:
		return false
	}
	return true
}
