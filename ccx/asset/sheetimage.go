package asset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/sheetfile"
)

// sheetImage finds the image of a sheet: beside it, or else where the game's own names lead.
func sheetImage(f *File, named []string) (string, error) {
	finder, refs := f.load.finder, sheetfile.ImageNames(f.path, named)
	var first error
	for _, ref := range refs {
		found, err := f.resolveAliased(ref)
		if !assetfs.IsMissing(err) {
			return found, err
		}
		first = cmp.Or(first, err)
	}
	for _, ref := range refs {
		beside, _ := assetfs.Join(finder.withoutSearchPath(f.path), ref) // empty if it leaves the root
		for _, name := range slices.Compact([]string{cmp.Or(beside, ref), ref}) {
			if found, err := finder.findToMatch(name, f.location); !assetfs.IsMissing(err) {
				return found, err
			}
		}
	}
	return "", fmt.Errorf("its image %w; if it is elsewhere, load the sheet with SheetWithImage", first)
}

// resolveAliased is resolve, unless the game has made the file's path an alias of another.
func (f *File) resolveAliased(ref string) (string, error) {
	finder := f.load.finder
	name, err := assetfs.Join(finder.withoutSearchPath(f.path), ref)
	if _, aliased := finder.aliases.get(name); err == nil && aliased {
		return finder.findToMatch(name, f.location)
	}
	return f.resolve(ref)
}

// withoutSearchPath returns the name by which a game asks for the file at a path.
func (f *finder) withoutSearchPath(file string) string {
	for _, folder := range f.paths {
		folder, _ = assetfs.Join("", folder)
		if strings.HasPrefix(assetfs.Fold(file), assetfs.Fold(folder)+"/") {
			depth := strings.Count(folder, "/") + 1
			return strings.SplitN(file, "/", depth+1)[depth]
		}
	}
	return file
}

// findToMatch finds an image that a sheet measures: of the sheet's own variant, or else with no mark.
func (f *finder) findToMatch(name string, sheet location) (string, error) {
	var variants []Variant
	for _, suffix := range f.suffixesLike(sheet.path) {
		variants = append(variants, Variant{Suffix: suffix})
	}
	for _, v := range f.ranked() {
		if v.Scale == sheet.scale && !v.unmarked() {
			variants = append(variants, v)
		}
	}
	// A file with no mark comes last, even if it is in an earlier search path.
	at, err := f.search(name, variants)
	if len(variants) == 0 || assetfs.IsMissing(err) {
		at, err = f.search(name, []Variant{{}})
	}
	return at.path, err
}

// findPair finds a sheet and the image that the game gives it, at the best scale that both have.
func (f *finder) findPair(sheet, image string) (at location, imagePath string, err error) {
	best, err := f.find(sheet)
	if err != nil {
		return location{}, "", err
	}
	reached := false // a better variant than the best is one that an earlier search path hides
	for _, v := range f.ranked() {
		at, err := f.search(sheet, []Variant{v})
		reached = reached || at == best
		if !reached || err != nil {
			continue
		}
		alike := slices.DeleteFunc(f.ranked(), func(other Variant) bool { return other.Scale != v.Scale })
		imageAt, err := f.search(image, slices.Insert(alike, 0, v))
		if err == nil {
			return at, imageAt.path, nil
		}
	}
	imagePath, err = f.findToMatch(image, best)
	if err != nil {
		return location{}, "", fmt.Errorf("%s: its image %w", best.path, err)
	}
	return best, imagePath, nil
}

// noteImage remembers how a sheet was first loaded, for the animation files that name it.
func (l *Library) noteImage(sheet, image string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, known := l.images[sheet]; !known {
		l.images[sheet] = image
	}
}

func (l *Library) firstImage(sheet string) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.images[sheet]
}
