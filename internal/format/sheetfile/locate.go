package sheetfile

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// Aseprite lists all the tags of a sprite, with the sprite's frame numbers, even when it exports one tag or leaves out
// empty frames. Only the names of the frames tell which are there.

// A span is the frames of a sheet from one index up to another, which is left out.
type span struct{ from, to int }

// A locator returns the frames that a sheet has of a tag.
type locator func(*jsonTag) span

// locateTags also returns the tags of which the sheet holds one, if it cannot be told which.
func locateTags(frames []Frame, meta jsonMeta) (_ locator, unclear []string) {
	tags := meta.FrameTags
	fit := !slices.ContainsFunc(tags, func(t jsonTag) bool { return t.last() >= len(frames) })
	asWritten := func(t *jsonTag) span { return span{t.first(), t.last() + 1} }

	if named := tagsInNames(frames, tags); len(named.spans) > 0 {
		if fit && named.agreeWithNumbers() {
			return asWritten, nil
		}
		return func(t *jsonTag) span { return named.spans[t] }, nil
	}
	numbers := frameNumbers(frames)
	if len(numbers) == 0 {
		return func(*jsonTag) span { return span{} }, nil
	}
	hasGaps := numbers[len(numbers)-1]-numbers[0] >= len(numbers)
	if fit && (!hasGaps || !meta.keepsSpriteNumbers()) {
		return asWritten, nil
	}
	if mayBe := oneTagOf(tags, numbers); mayBe != nil {
		exported, unclear := meta.chooseTag(mayBe)
		return func(t *jsonTag) span {
			if exported != nil && asWritten(t) == asWritten(exported) {
				return span{0, len(numbers)}
			}
			return span{}
		}, unclear
	}
	return func(t *jsonTag) span {
		return span{sort.SearchInts(numbers, t.first()), sort.SearchInts(numbers, t.last()+1)}
	}, nil
}

// chooseTag returns the tag that passes a test, or of several the one that the image is named after.
// Failing that, it returns the names of them all.
func (m jsonMeta) chooseTag(mayBe func(*jsonTag) bool) (chosen *jsonTag, unclear []string) {
	if t, _ := tagInName(m.Image, tagsByName(m.FrameTags)); t != nil && mayBe(t) {
		return t, nil
	}
	differ := false
	for i := range m.FrameTags {
		if t := &m.FrameTags[i]; mayBe(t) {
			chosen, unclear = cmp.Or(chosen, t), append(unclear, t.Name)
			differ = differ || t.From != chosen.From || t.To != chosen.To
		}
	}
	if differ {
		return nil, unclear
	}
	return chosen, nil
}

// keepsSpriteNumbers is false for other tools, and for the versions of Aseprite that renumbered tags around empty frames.
func (m jsonMeta) keepsSpriteNumbers() bool {
	var patch, beta int
	_, _ = fmt.Sscanf(string(m.Version), `"1.2.%d`, &patch) // any other version leaves them 0
	_, _ = fmt.Sscanf(string(m.Version), `"1.3-beta%d`, &beta)
	renumbers := patch >= 14 && patch <= 34 || beta >= 1 && beta <= 14
	app := strings.ToLower(string(m.App))
	return !renumbers && (app == "" || strings.Contains(app, "aseprite") || strings.Contains(app, "libresprite"))
}

// oneTagOf returns nil unless the frames look like the export of one tag, which Aseprite numbers from the start.
// It then returns a test for that tag, which all tags of the same length pass.
func oneTagOf(tags []jsonTag, numbers []int) func(*jsonTag) bool {
	first, last := numbers[0], numbers[len(numbers)-1]
	has := func(test func(*jsonTag) bool) bool {
		return slices.ContainsFunc(tags, func(t jsonTag) bool { return test(&t) })
	}
	switch {
	case !has(func(t *jsonTag) bool { return t.last() > last }):
		return nil // the sprite is there to its end
	case first > 0 && has(func(t *jsonTag) bool { return t.first() == first && t.last() == last }):
		return nil // the numbers are the sprite's
	}
	asLong := func(t *jsonTag) bool { return t.length() == last+1 }
	countedFromOne := func(t *jsonTag) bool { return first == 1 && t.length() == last }
	endsEmpty := func(t *jsonTag) bool { return t.length() > last+1 }
	switch {
	case has(asLong):
		return asLong
	case has(countedFromOne):
		return countedFromOne
	case has(endsEmpty) && has(func(t *jsonTag) bool { return t.first() > last }): // or else a whole tag would be empty
		return endsEmpty
	}
	return nil
}

const digits = "0123456789"

// cutNumber splits "hero 12.aseprite" around its last number, which is -1 if it has none.
func cutNumber(name string) (before string, number int, after string) {
	end := strings.LastIndexAny(name, digits) + 1
	before = strings.TrimRight(name[:end], digits)
	number, err := strconv.Atoi(name[len(before):end])
	if err != nil || number > 1e9 {
		return name, -1, ""
	}
	return before, number, name[end:]
}

// frameNumbers returns the rising numbers in the names of the frames, or of the first layer's if layers are split.
// Names that are not numbered so count from 0.
func frameNumbers(frames []Frame) (numbers []int) {
	var prefix, suffix string
	for i := range frames {
		before, number, after := cutNumber(frames[i].Name)
		if i == 0 {
			prefix, suffix = before, after
		}
		if number < 0 || before != prefix || after != suffix || i > 0 && number <= numbers[i-1] {
			break
		}
		numbers = append(numbers, number)
	}
	if isLayer := strings.HasSuffix(prefix, ") "); isLayer || len(numbers) == len(frames) {
		return numbers
	}
	numbers = numbers[:0]
	for i := range frames {
		numbers = append(numbers, i)
	}
	return numbers
}

// namedTags are the tags that the names of frames mention.
type namedTags struct {
	ofFrame []*jsonTag
	spans   map[*jsonTag]span // the first row of frames that mention each
}

func tagsByName(tags []jsonTag) map[string]*jsonTag {
	byName := map[string]*jsonTag{}
	for i := range slices.Backward(tags) {
		byName[tags[i].Name] = &tags[i]
	}
	// A tag called "1" would be seen in every frame with that number.
	maps.DeleteFunc(byName, func(name string, _ *jsonTag) bool { return strings.Trim(name, digits) == "" })
	return byName
}

func tagsInNames(frames []Frame, tags []jsonTag) namedTags {
	byName := tagsByName(tags)
	named := namedTags{make([]*jsonTag, len(frames)), map[*jsonTag]span{}}
	var row string // what the names of a row share
	for i := range frames {
		t, shared := tagInName(frames[i].Name, byName)
		known, seen := named.spans[t]
		switch {
		case t == nil:
		case !seen:
			named.spans[t], row = span{i, i + 1}, shared
		case known.to == i && shared == row:
			if i-known.from >= t.length() {
				return namedTags{} // more frames than the tag has, so the sprite is only named like it
			}
			named.spans[t] = span{known.from, i + 1}
		}
		named.ofFrame[i] = t
	}
	return named
}

// tagInName finds the tag in Aseprite's own "hero #run 3.aseprite", or in a name of the artist's like "hero_run_3".
// It also returns the name without its number.
func tagInName(name string, tags map[string]*jsonTag) (*jsonTag, string) {
	const longestName = 256
	if len(name) > longestName {
		return nil, ""
	}
	separators, extension := " #_-:/.", path.Ext(name)
	stem := strings.TrimSuffix(name, ".png")
	isDefault := extension == ".aseprite" || extension == ".ase"
	if isDefault {
		stem = strings.TrimSuffix(name, extension)
	}
	// The number is left out for a tag of one frame, and the tag's own name may end in one.
	for _, text := range []string{stem, strings.TrimRight(strings.TrimRight(stem, digits), separators)} {
		for at := range len(text) {
			marked := at > 0 && text[at-1] == '#'
			startsWord := at == 0 || strings.IndexByte(separators, text[at-1]) >= 0
			if t := tags[text[at:]]; t != nil && (marked || startsWord && !isDefault) {
				return t, text
			}
		}
	}
	return nil, ""
}

// agreeWithNumbers reports whether the mentioned tags start and end where their numbers say. All must fit in the sheet.
func (n namedTags) agreeWithNumbers() bool {
	inItsTag := func(frame int) bool {
		t := n.ofFrame[frame]
		return t != nil && t.first() <= frame && frame <= t.last()
	}
	for t := range n.spans {
		if t.length() == 0 || !inItsTag(t.first()) || !inItsTag(t.last()) {
			return false
		}
	}
	return true
}
