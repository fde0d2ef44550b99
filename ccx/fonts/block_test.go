package fonts

import "testing"

func FuzzRecordedMeasures(f *testing.F) {
	f.Add(table{block{0, single}, 1, make([]int, blockSize)}.encode(), "a")
	f.Add(table{block{anyIdeograph, single}, 0, []int{unitsPerEm}}.encode(), "日")
	f.Add(measure{1, 1024}.encode("AV"), "AV")
	f.Fuzz(func(t *testing.T, result []byte, key string) {
		inTable, _ := decodeTables([][]byte{result}).find(key)
		for _, m := range []measure{inTable, decodeMeasures([][]byte{result})[key]} {
			if m.units < notFound || m.units > mostUnits {
				t.Errorf("%q measures %d", key, m.units)
			}
		}
	})
}
