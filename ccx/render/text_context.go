package render

import (
	"fmt"
	"image"
	"log"
	"strings"
	"unicode"

	"github.com/ccx-go/engine/internal/text/message"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// Translator gives the messages of one language. The service of package locale is one.
type Translator interface {
	// Language returns a BCP 47 tag such as "pt-BR".
	Language() string
	// Has reports whether the language has a message of its own. It is for messages that a game may leave out.
	Has(id string) bool
	// Translate returns the text of a message.
	Translate(id string, args map[string]string) string
}

// SystemFonts measures and draws with fonts that the game does not ship. The service of package fonts provides it.
// The family "" is whichever font has the letters. Measures are in ems. They must not change while a [TextContext] is in use.
type SystemFonts interface {
	// Line returns the distances from the top of a line to its baseline and to the next line, if the family has been found.
	Line(family string) (ascent, height float64, found bool)
	// Advance returns the width of a few letters that are drawn together. While the search goes on, known is false.
	Advance(family, letters string) (advance float64, found, known bool)
	// Draw returns such letters with size pixels to the em, or nil. The pen is at (shift, 0), and y runs down.
	// The picture is white unless it is colored.
	Draw(family, letters string, size, shift float64) (img *image.RGBA, colored bool)
}

// TextContext is what a [Text] takes from its surroundings: a language and the system's fonts. It does not change, so a
// service that has news gives the stage another. The zero value has neither. Use it on the game's goroutine.
type TextContext struct {
	translator Translator
	fonts      SystemFonts
	faces      map[string]*typeset.SystemFace
	logged     *textLog // shared with the contexts that are made from this one
}

// textLog is what has been logged.
type textLog struct {
	missing map[rune]bool
	altered bool
}

func (c *TextContext) told() *textLog {
	if c.logged == nil {
		c.logged = &textLog{missing: map[rune]bool{}}
	}
	return c.logged
}

func (c *TextContext) with(translator Translator, fonts SystemFonts) *TextContext {
	return &TextContext{translator: translator, fonts: fonts, faces: map[string]*typeset.SystemFace{}, logged: c.told()}
}

// WithTranslator returns a context like c with another translator, or with none.
func (c *TextContext) WithTranslator(t Translator) *TextContext { return c.with(t, c.fonts) }

// WithSystemFonts returns a context like c with other system fonts, or with none.
func (c *TextContext) WithSystemFonts(f SystemFonts) *TextContext { return c.with(c.translator, f) }

// Translator returns the translator, or nil. So does a nil context.
func (c *TextContext) Translator() Translator {
	if c == nil {
		return nil
	}
	return c.translator
}

// Translate returns text with the messages that locale.Text has put into it translated, and the rest as it is.
// Without a translator, and in a nil context, a message is its ID.
func (c *TextContext) Translate(text string) string { return c.expand(text, message.Expander{}) }

func (c *TextContext) expand(text string, e message.Expander) string {
	if !message.In(text) {
		return text
	}
	if t := c.Translator(); t != nil {
		e.Translate = t.Translate
	}
	expanded := e.Expand(text)
	if c != nil && message.In(expanded) {
		c.logAltered(expanded)
	}
	return expanded
}

// logAltered tells of the first message that the game has made unreadable.
func (c *TextContext) logAltered(text string) {
	if told := c.told(); !told.altered {
		told.altered = true
		log.Printf("render: %q comes from locale.Text, and was then cut, given another letter case or encoded; "+
			"write it so in the message file, or change what the locale service's Translate returns", message.Unmarked(text))
	}
}

// systemFace returns nil if there is none.
func (c *TextContext) systemFace(family string) *typeset.SystemFace {
	if c == nil || c.fonts == nil {
		return nil
	}
	face, asked := c.faces[family]
	if !asked {
		face = typeset.NewSystemFace(c.fonts, family)
		c.faces[family] = face
	}
	return face
}

// logMissing tells of the letters that it has not told of before.
func (c *TextContext) logMissing(letters []rune) {
	const mostNamed = 8
	var named []string
	fresh := 0
	for _, r := range letters {
		if c.told().missing[r] || !unicode.IsGraphic(r) && !unicode.Is(unicode.Co, r) {
			continue
		}
		c.logged.missing[r] = true
		if fresh++; fresh <= mostNamed {
			named = append(named, fmt.Sprintf("%#U", r))
		}
	}
	if fresh == 0 {
		return
	}
	list := strings.Join(named, ", ")
	if fresh > mostNamed {
		list += fmt.Sprintf(" and %d more", fresh-mostNamed)
	}
	advice := "ship a font that does, and add it with Font.WithFallback"
	if c.fonts == nil {
		advice = "list a fonts.Service in App.Services, or " + advice
	}
	log.Printf("render: no font has %s; %s", list, advice)
}
