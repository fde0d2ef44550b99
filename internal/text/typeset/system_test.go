package typeset

import (
	"image"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

// anyLetter has every letter, one em wide, except that it is still looking for those in awaited.
type anyLetter struct{ awaited string }

func (anyLetter) Line(string) (float64, float64, bool) { return 1, 1, true }

func (s anyLetter) Advance(_, letters string) (float64, bool, bool) {
	known := !strings.Contains(s.awaited, letters)
	return 1, known, known
}

func (anyLetter) Draw(string, string, float64, float64) (*image.RGBA, bool) { return nil, false }

func TestSystemLettersAreDrawnInClustersFromLeftToRight(t *testing.T) {
	font := Font{[]Face{NewSystemFace(anyLetter{}, "Any"), blocks("").Faces[0]}, 10}
	for text, want := range map[string]string{
		"ae\u0301日":       "a|e\u0301|日",
		"👩‍👩‍👧🇯🇵🇫🇷":       "👩‍👩‍👧|🇯🇵|🇫🇷",
		"क्षत्रिय":        "क्ष|त्रि|य",
		"a אב גד b":       "a|ד|ג|ב|א|b",
		"مرحبا (12) لعبة": "لعبة|(|1|2|)|مرحبا",
	} {
		var drawn []string
		for _, g := range set(text, font, Options{}).Glyphs {
			drawn = append(drawn, g.Glyph.piece.text)
		}
		if got := strings.Join(drawn, "|"); got != want {
			t.Errorf("%q is drawn as %+q, want %+q", text, got, want)
		}
	}
}

func TestALetterThatMayYetBeFoundIsBlankAndNotMissing(t *testing.T) {
	own := Font{[]Face{parse(t, goregular.TTF)}, 10}
	if l := set("a日", own, Options{}); len(l.Glyphs) != 2 || string(l.Missing) != "日" {
		t.Errorf("alone, the font draws %d glyphs and misses %q", len(l.Glyphs), string(l.Missing))
	}
	own.Faces = append(own.Faces, NewSystemFace(anyLetter{awaited: "日"}, ""))
	if l := set("a日", own, Options{}); len(l.Glyphs) != 1 || len(l.Missing) != 0 {
		t.Errorf("during the search, it draws %d glyphs and misses %q", len(l.Glyphs), string(l.Missing))
	}
}
