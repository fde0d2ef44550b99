package fonts

import (
	"encoding/binary"
	"math"
	"slices"
	"unicode"
)

// Blocks are stored in recordings, so nothing in this file may change its meaning.

const (
	blockSize = 128
	// single stands for the second block of keys that are not pairs.
	single = -1
	// lastKerned ends the letters that are measured in pairs.
	lastKerned = 0x52f
)

// Each of these letters is measured for all of its kind, which are too many to list and equally wide.
const anyIdeograph, anyHangul, anyEmoji = '一', '가', '😀'

// thaiAm and laoAm are vowels that are drawn with the letter before them, and keep their own width.
const thaiAm, laoAm = 0xe33, 0xeb3

// A block is keys that a recording holds all together once the game has a secret, so that it does not tell which were shown.
// It is the letters from first on, or their pairs with those from second on.
type block struct{ first, second rune }

// blockOf finds the places whose measures add up to a key's. There are none for a word of joined letters,
// since the words cannot be listed.
func blockOf(key string) (b block, places []rune) {
	letters := []rune(key)
	if len(letters) == 0 {
		return block{}, nil
	}
	first, rest := letters[0], slices.DeleteFunc(letters[1:], takesNoRoom)
	own, place := block{startOfBlock(first), single}, first%blockSize
	switch {
	case unicode.Is(unicode.Ideographic, first):
		return block{anyIdeograph, single}, []rune{0}
	case first >= anyHangul && first <= 0xd7a3:
		return block{anyHangul, single}, []rune{0}
	case first >= 0x1f000 && first <= 0x1faff:
		return block{anyEmoji, single}, []rune{0}
	case len(rest) == 1 && max(first, rest[0]) <= lastKerned:
		return block{own.first, startOfBlock(rest[0])}, []rune{place*blockSize + rest[0]%blockSize}
	case len(rest) == 0 || unicode.Is(unicode.So, first): // what is joined to a symbol makes one emoji with it
		return own, []rune{place}
	case len(rest) == 1 && (rest[0] == thaiAm || rest[0] == laoAm) && startOfBlock(rest[0]) == own.first:
		return own, []rune{place, rest[0] % blockSize}
	}
	return block{}, nil
}

func startOfBlock(r rune) rune { return r - r%blockSize }

// takesNoRoom is true of marks, and of the later parts of a Hangul syllable.
func takesNoRoom(r rune) bool {
	return unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) || r >= 0x1160 && r <= 0x11ff
}

// keys lists a block's keys by their places.
func (b block) keys() (keys []string) {
	if b.first == anyIdeograph || b.first == anyHangul || b.first == anyEmoji {
		return []string{string(b.first)}
	}
	for first := b.first; first < b.first+blockSize; first++ {
		if b.second == single {
			keys = append(keys, string(first))
			continue
		}
		for second := b.second; second < b.second+blockSize; second++ {
			keys = append(keys, string([]rune{first, second}))
		}
	}
	return keys
}

// A table is the measures of a block.
type table struct {
	block block
	since int
	units []int
}

func (t table) encode() []byte {
	var data []byte
	for _, n := range append([]int{int(t.block.first), int(t.block.second), t.since}, t.units...) {
		data = binary.AppendVarint(data, int64(n))
	}
	return data
}

// tables holds those of one series.
type tables map[block]table

// decodeTables leaves out what is damaged. The replay then says that it diverges.
func decodeTables(results [][]byte) tables {
	all := tables{}
	for _, result := range results {
		if numbers := varints(result); len(numbers) > 3 {
			t := table{block{rune(numbers[0]), rune(numbers[1])}, numbers[2], numbers[3:]}
			all[t.block] = t
		}
	}
	return all
}

// varints returns nil if any is out of range.
func varints(data []byte) (numbers []int) {
	for len(data) > 0 {
		n, size := binary.Varint(data)
		if size <= 0 || n < notFound || n > math.MaxInt32 {
			return nil
		}
		numbers, data = append(numbers, int(n)), data[size:]
	}
	return numbers
}

func (all tables) find(key string) (m measure, known bool) {
	b, places := blockOf(key)
	t := all[b]
	if len(places) == 0 || int(slices.Max(places)) >= len(t.units) {
		return m, false
	}
	m.since = t.since
	for _, place := range places {
		if t.units[place] == notFound {
			return measure{t.since, notFound}, true
		}
		m.units += min(t.units[place], mostUnits-m.units)
	}
	return m, true
}
