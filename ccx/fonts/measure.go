package fonts

import (
	"encoding/binary"
	"math"
)

// Measures are stored in recordings, so nothing in this file may change its meaning.

// The keys of a font's own measures. The others are letters, among which there is no control character.
const (
	ascentKey = "\x01"
	heightKey = "\x02"
)

const (
	unitsPerEm = 2048
	mostUnits  = 256 * unitsPerEm
	notFound   = -1
)

// series is the measures of a named font, or of the fonts that serve a language.
type series struct{ family, language string }

func (s series) name() string { return "fonts " + s.language + "/" + s.family }

func (s series) blocksName() string { return "font blocks " + s.language + "/" + s.family }

type measure struct {
	since int // how many times fonts had arrived when it was taken
	units int
}

func (m *measure) set(ems float64, found bool) {
	if found && !math.IsNaN(ems) {
		m.units = int(math.Round(min(max(ems*unitsPerEm, 0), mostUnits)))
	}
}

func (m measure) ems() float64 { return float64(max(m.units, 0)) / unitsPerEm }

func (m measure) encode(key string) []byte {
	return append(binary.AppendVarint(binary.AppendVarint(nil, int64(m.since)), int64(m.units)), key...)
}

// decodeMeasures leaves out what is damaged. The replay then says that it diverges.
func decodeMeasures(results [][]byte) map[string]measure {
	measures := make(map[string]measure, len(results))
	for _, result := range results {
		since, n := binary.Varint(result)
		if n <= 0 || since > math.MaxInt32 {
			continue
		}
		units, m := binary.Varint(result[n:])
		if m > 0 && units >= notFound && units <= mostUnits {
			measures[string(result[n+m:])] = measure{int(since), int(units)}
		}
	}
	return measures
}
