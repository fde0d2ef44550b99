package fonts

import (
	"unicode/utf8"

	"github.com/go-text/typesetting/language"

	"github.com/ccx-go/engine/internal/text/sysfont"
)

// recordedTable names a table that the recording has.
type recordedTable struct {
	series series
	block  block
	face   sysfont.Face
	script language.Script // of the letters that it gives, unless the font is a named one
	lacks  bool            // of a uniform block, whose font may have only some of the letters
}

// record writes down a measure. Once the game has a secret, the keys in the order of their need would spell it out.
func (f *systemFonts) record(s series, key string, m measure, face sysfont.Face) {
	if f.outside.HasSecret() && key != ascentKey && key != heightKey {
		f.recordBlock(s, key, m, face)
	} else {
		f.outside.RecordResult(s.name(), m.encode(key))
	}
}

func (f *systemFonts) recordBlock(s series, key string, m measure, face sysfont.Face) {
	b, _, ok := blockOf(key)
	id := recordedTable{series: s, block: b, face: face, lacks: b.isUniform() && m.units == notFound}
	if s.family == "" {
		first, _ := utf8.DecodeRuneInString(key)
		id.script = sysfont.Script(first)
	}
	if !ok || f.recorded[id] {
		return
	}
	f.recorded[id] = true
	t := table{block: b, since: m.since, units: []int{m.units}}
	if !b.isUniform() {
		t.units = b.unitsIn(face)
	}
	if s.family == "" && !b.isUniform() {
		for i, units := range t.units {
			// Those letters have searches of their own, which end in other ticks.
			if sysfont.Script(b.first+rune(i)) != id.script || face != nil && units == notFound {
				t.units[i] = elsewhere
			}
		}
	}
	f.outside.RecordResult(s.blocksName(), t.encode())
}
