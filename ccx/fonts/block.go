package fonts

import (
	"encoding/binary"
	"math"
	"slices"
	"unicode"

	"github.com/ccx-go/engine/internal/text/sysfont"
)

// Blocks are stored in recordings, so nothing in this file may change its meaning.

const (
	blockSize = 128
	// single stands for the second block of keys that are not pairs.
	single = -1
	// elsewhere stands in a table for a letter that another font would give.
	elsewhere = -2
	// lastKerned ends the letters that are measured in pairs.
	lastKerned = 0x52f
)

// These stand for the scripts whose letters are all equally wide.
const anyIdeograph, anyHangul, anyEmoji = 0x4e00, 0xac00, 0x1f600

// A block is keys that a recording holds all together once the game has a secret, so that it does not tell which were shown.
// It is the letters from first on, or their pairs with those from second on.
type block struct{ first, second rune }

// blockOf finds a key's place. There is none for a word of joined letters, since the words cannot be listed.
func blockOf(key string) (b block, place int, ok bool) {
	letters := []rune(key)
	if len(letters) == 0 {
		return block{}, 0, false
	}
	first := letters[0]
	switch {
	case unicode.Is(unicode.Ideographic, first):
		return block{anyIdeograph, single}, 0, true
	case first >= anyHangul && first <= 0xd7a3:
		return block{anyHangul, single}, 0, true
	case first >= 0x1f000 && first <= 0x1faff:
		return block{anyEmoji, single}, 0, true
	case !slices.ContainsFunc(letters[1:], takesRoom):
		return block{first - first%blockSize, single}, int(first % blockSize), true
	case len(letters) == 2 && max(first, letters[1]) <= lastKerned:
		second := letters[1]
		return block{first - first%blockSize, second - second%blockSize}, int(first%blockSize*blockSize + second%blockSize), true
	}
	return block{}, 0, false
}

func takesRoom(r rune) bool { return !unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) }

func (b block) isUniform() bool {
	return b.first == anyIdeograph || b.first == anyHangul || b.first == anyEmoji
}

// A table is the measures of a block in one font.
type table struct {
	block block
	since int
	units []int
}

// unitsIn measures a block that is not uniform. The face may be nil.
func (b block) unitsIn(face sysfont.Face) []int {
	firsts, seconds := lettersIn(face, b.first), lettersIn(face, b.second)
	var units []int
	for _, first := range firsts {
		if b.second == single {
			units = append(units, unitsOf(face, first))
			continue
		}
		for _, second := range seconds {
			units = append(units, unitsOf(face, first, second))
		}
	}
	return units
}

// lettersIn lists a block's letters, with 0 for each that the face lacks.
func lettersIn(face sysfont.Face, first rune) (letters [blockSize]rune) {
	for i := range letters {
		if r := first + rune(i); first != single && face != nil && !unicode.IsControl(r) && face.Has(r) {
			letters[i] = r
		}
	}
	return letters
}

func unitsOf(face sysfont.Face, letters ...rune) int {
	m := measure{units: notFound}
	if !slices.Contains(letters, 0) {
		m.set(face.Advance(string(letters)), true)
	}
	return m.units
}

func (t table) encode() []byte {
	var data []byte
	for _, n := range append([]int{int(t.block.first), int(t.block.second), t.since}, t.units...) {
		data = binary.AppendVarint(data, int64(n))
	}
	return data
}

// tables holds those of one series, oldest first.
type tables map[block][]table

// decodeTables leaves out what is damaged. The replay then says that it diverges.
func decodeTables(results [][]byte) tables {
	all := tables{}
	for _, result := range results {
		if numbers := varints(result); len(numbers) > 3 {
			t := table{block{rune(numbers[0]), rune(numbers[1])}, numbers[2], numbers[3:]}
			all[t.block] = append(all[t.block], t)
		}
	}
	return all
}

// varints returns nil if any is out of range.
func varints(data []byte) (numbers []int) {
	for len(data) > 0 {
		n, size := binary.Varint(data)
		if size <= 0 || n < elsewhere || n > math.MaxInt32 {
			return nil
		}
		numbers, data = append(numbers, int(n)), data[size:]
	}
	return numbers
}

// find prefers a font that has the key to the news that none has.
func (all tables) find(key string) (m measure, known bool) {
	b, place, ok := blockOf(key)
	if !ok {
		return m, false
	}
	for _, t := range all[b] {
		if place >= len(t.units) || t.units[place] == elsewhere || t.units[place] > mostUnits {
			continue
		}
		if !known || m.units == notFound && t.units[place] != notFound {
			m, known = measure{t.since, t.units[place]}, true
		}
	}
	return m, known
}
