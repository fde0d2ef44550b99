package fonts

import (
	"image"
	"unicode/utf8"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/text/sysfont"
)

// arrivals names the series of a recording that has a result for each tick in which fonts arrived.
const arrivals = "fonts arrived"

// systemFonts is the service's render.SystemFonts.
//
// The size of a text steers the game, so every measure is recorded, with the number of arrivals before it was known.
// A replay measures by those alone, and uses the machine's fonts only to draw.
type systemFonts struct {
	stage    *scene.Stage
	outside  ccx.Outside
	search   *search
	measures map[series]map[string]measure
	tables   map[series]tables
	awaited  map[seriesBlock]bool // the game has asked for a key of it in vain since the last arrival
	arrived  int
	unheard  bool // a replay was asked for a measure that its recording lacks
}

func (f *systemFonts) tick() {
	news := false
	if f.outside.Isolated() {
		_, news, _ = f.outside.NextResult(arrivals)
	} else {
		news, f.unheard = f.search.step() || f.unheard, false
	}
	if news {
		f.arrived++
		clear(f.awaited)
		f.outside.RecordResult(arrivals, nil)
		f.publish()
	}
}

func (f *systemFonts) publish() { f.stage.SetTextContext(f.stage.TextContext().WithSystemFonts(f)) }

func (f *systemFonts) Line(family string) (ascent, height float64, found bool) {
	ascent, found, _ = f.measure(family, ascentKey)
	if !found {
		return 0, 0, false
	}
	height, found, _ = f.measure(family, heightKey)
	return ascent, height, found
}

func (f *systemFonts) Advance(family, letters string) (advance float64, found, known bool) {
	return f.measure(family, letters)
}

// Draw finds its font loaded, except for measures from a recording or a table.
func (f *systemFonts) Draw(family, letters string, size, shift float64) (img *image.RGBA, colored bool) {
	q := f.query(family, letters)
	face, _ := f.search.face(q, true)
	if first, _ := utf8.DecodeRuneInString(letters); family != "" && (face == nil || !face.Has(first)) {
		face, _ = f.search.face(f.query("", letters), true)
	}
	if face == nil {
		return nil, false
	}
	return face.Draw(letters, size, shift)
}

func (f *systemFonts) query(family, letters string) sysfont.Query {
	if family != "" {
		return sysfont.Query{Name: family}
	}
	var q sysfont.Query
	q.Letter, _ = utf8.DecodeRuneInString(letters)
	if translator := f.stage.TextContext().Translator(); translator != nil {
		q.Language = translator.Language()
	}
	return q
}

// measure returns what is known of a key, and if that is nothing, takes it from the font once that has been found.
func (f *systemFonts) measure(family, key string) (ems float64, found, known bool) {
	q := f.query(family, key)
	s := series{q.Name, q.Language}
	if f.measures[s] == nil {
		f.measures[s] = decodeMeasures(f.outside.AllResults(s.name()))
		f.tables[s] = decodeTables(f.outside.AllResults(s.blocksName()))
	}
	m, known := f.measures[s][key]
	if !known {
		m, known = f.tables[s].find(key)
	}
	switch {
	case known:
	case f.outside.Isolated():
		f.unheard = true
		return 0, false, false
	default:
		if m, known = f.learn(s, key); !known {
			return 0, false, false
		}
		f.measures[s][key] = m
	}
	if m.since > f.arrived {
		return 0, false, false
	}
	return m.ems(), m.units != notFound, true
}

func take(face sysfont.Face, key string) (ems float64, found bool) {
	if key == ascentKey || key == heightKey {
		ascent, height := face.Line()
		if key == ascentKey {
			return ascent, true
		}
		return height, true
	}
	first, _ := utf8.DecodeRuneInString(key)
	return face.Advance(key), face.Has(first)
}
