package ui

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

func TestAnEditedTextHasTheLettersOfAFreshOne(t *testing.T) {
	// Accents, halves of flags, joined emoji, parts of Hangul syllables, an Indic conjunct, and a sign that joins what follows.
	runes := rapid.SliceOfN(rapid.SampledFrom([]rune("ab\u0301\u0302🇩🇪🇩👩\u200d👧\u1100\u1161\u11a8क\u094dष\u0600")), 0, 12)
	testenv.Check(t, func(rt *rapid.T) {
		var e editor
		for range 20 {
			old := []rune(e.text)
			from := rapid.IntRange(0, len(old)).Draw(rt, "from")
			to := rapid.IntRange(from, min(from+6, len(old))).Draw(rt, "to")
			e.setText(string(slices.Concat(old[:from], runes.Draw(rt, "inserted"), old[to:])))
			if want := letterStarts(e.text); !slices.Equal(e.starts, want) {
				rt.Fatalf("the letters of %+q start at %v, want %v", e.text, e.starts, want)
			}
		}
	})
}

func TestEditedEmojiAreCutAsALabelCutsThem(t *testing.T) {
	var e editor
	for _, text := range []string{"\u200d👩", "👩👧\u200d👩", "👩👧\u200d👩", "👩👩👧\u200d👩"} {
		if e.setText(text); !slices.Equal(e.starts, letterStarts(text)) {
			t.Errorf("the letters of %+q start at %v, want %v", text, e.starts, letterStarts(text))
		}
	}
}
