package fonts

import (
	"strings"
	"unicode"

	"github.com/ccx-go/engine/internal/text/sysfont"
)

// seriesBlock names a table.
type seriesBlock struct {
	series series
	block  block
}

// learn takes a measure from the machine's fonts, and records it. Once the game has a secret, the keys in the order of
// their need would spell it out. So a whole block is recorded, and the game goes by that table, as its replay will.
func (f *systemFonts) learn(s series, key string) (m measure, known bool) {
	b, places := blockOf(key)
	ofTheFont := key == ascentKey || key == heightKey
	secret, listed := f.outside.HasSecret() && !ofTheFont, len(places) > 0 && !ofTheFont
	if secret && listed {
		f.learnBlock(s, b)
		m, known = f.tables[s].find(key)
	} else {
		m, known = f.learnKey(s, key)
	}
	if known && !secret {
		f.outside.RecordResult(s.name(), m.encode(key))
	}
	if !known && listed {
		f.awaited[seriesBlock{s, b}] = true
	}
	return m, known
}

func (f *systemFonts) learnKey(s series, key string) (m measure, known bool) {
	face, known := f.search.face(f.query(s.family, key), false)
	m = measure{since: f.arrived, units: notFound}
	if face != nil {
		m.set(take(face, key))
	}
	return m, known
}

// learnBlock records a table once the font of each of its letters is known.
func (f *systemFonts) learnBlock(s series, b block) {
	// A replay has a table from the last arrival on, and must not have a measure that the game was refused since then.
	if f.awaited[seriesBlock{s, b}] {
		return
	}
	keys := b.keys()
	faces, complete := f.facesOf(s, keys)
	if !complete {
		return
	}
	t := table{b, f.arrived, unitsOf(keys, faces)}
	f.tables[s][b] = t
	f.outside.RecordResult(s.blocksName(), t.encode())
}

// facesOf asks for all the fonts at once, so that they arrive together.
func (f *systemFonts) facesOf(s series, keys []string) (faces []sysfont.Face, complete bool) {
	faces, complete = make([]sysfont.Face, len(keys)), true
	for i, key := range keys {
		if !strings.ContainsFunc(key, unicode.IsControl) {
			face, known := f.search.face(f.query(s.family, key), false)
			faces[i], complete = face, complete && known
		}
	}
	return faces, complete
}

// unitsOf measures each key in its face, which may be nil.
func unitsOf(keys []string, faces []sysfont.Face) []int {
	units := make([]int, len(keys))
	has := map[rune]bool{} // a letter is in many pairs, all of one face, and asking that reads its outline
	for i, key := range keys {
		found := faces[i] != nil
		for _, r := range key {
			if _, asked := has[r]; found && !asked {
				has[r] = faces[i].Has(r)
			}
			found = found && has[r]
		}
		m := measure{units: notFound}
		if found {
			m.set(faces[i].Advance(key), true)
		}
		units[i] = m.units
	}
	return units
}
