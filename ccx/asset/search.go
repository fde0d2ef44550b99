package asset

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/imagefile"
	"github.com/ccx-go/engine/internal/numeric"
)

// A Variant is a set of files made for another resolution, told by a suffix, a folder or both.
type Variant struct {
	// Suffix comes before the extension: "-hd" finds ship-hd.png for ship.png.
	Suffix string
	// Folder is looked for beside the file and at the top: "hd" finds art/hd/ship.png
	// or hd/art/ship.png for art/ship.png.
	Folder string
	// Scale is the number of pixels in one design unit. Zero means 1.
	Scale float64
}

func (v Variant) unmarked() bool { return v.Suffix == "" && v.Folder == "" }

// A finder turns names into paths. It never changes, so a background load can keep using one.
type finder struct {
	fsys     fs.FS
	paths    []string
	variants []Variant // nil for the usual ones
	scale    float64   // 0 until it is set
	aliases  byName[string]
	keys     []*imagefile.Key
	found    *sync.Map // name to location
	listings *assetfs.Listings
	// generation counts the changes after which a name may mean another file.
	generation int
}

// A location is a file, and the pixels in one design unit for what it holds.
type location struct {
	path  string
	scale float64
}

func (l *Library) changeFinder(change func(*finder)) {
	f := *l.finder
	f.found = new(sync.Map)
	change(&f)
	if cmp.Or(f.scale, 1) != cmp.Or(l.finder.scale, 1) || !slices.Equal(f.paths, l.finder.paths) || !slices.Equal(f.variants, l.finder.variants) {
		f.generation++
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.finder = &f
}

// Mount lays fsys over the Library's files, as for a patch or a downloaded level pack.
// What is already loaded stays until it is purged or reloaded.
func (l *Library) Mount(fsys fs.FS) {
	l.changeFinder(func(f *finder) { f.fsys, f.listings = Layers(fsys, f.fsys), new(assetfs.Listings) })
}

// SetSearchPaths names the folders in which files are looked for, in order, before the root.
func (l *Library) SetSearchPaths(folders ...string) {
	l.changeFinder(func(f *finder) { f.paths = slices.Clone(folders) })
}

// SearchPaths returns the folders in which files are looked for before the root.
func (l *Library) SearchPaths() []string { return slices.Clone(l.finder.paths) }

// SetVariants replaces the usual variants, which are the suffixes -hd and @2x at scale 2, @3x at 3,
// and -ipadhd and @4x at 4. A file with no mark is always a variant: at scale 1,
// unless a Variant with no Suffix and no Folder gives another.
func (l *Library) SetVariants(variants ...Variant) {
	l.changeFinder(func(f *finder) { f.variants = append([]Variant{}, variants...) })
}

// Variants returns the variants that are looked for, which at first are the usual ones.
func (l *Library) Variants() []Variant { return slices.Clone(l.finder.known()) }

// SetContentScale says how many pixels the screen has for one design unit. If it has not been called when
// the Director launches, the Director calls it with the scale of its screen.
// From then on a name finds the smallest variant that is at least so sharp, or else the sharpest.
// Whichever it finds, a sprite has the same size in design units.
func (l *Library) SetContentScale(scale float64) {
	if !numeric.IsPositive(scale) {
		panic(fmt.Sprintf("asset: content scale %v; it must be a number above zero", scale))
	}
	l.changeFinder(func(f *finder) { f.scale = scale })
}

// ContentScale returns the scale that variants are chosen for. Until one is set it is 0, and names are found as at 1.
func (l *Library) ContentScale() float64 { return l.finder.scale }

// SetAliases makes each key another name for the file in its value, like Cocos's file name lookup.
func (l *Library) SetAliases(aliases map[string]string) {
	var named byName[string]
	for _, name := range slices.Sorted(maps.Keys(aliases)) {
		named.set(name, aliases[name])
	}
	l.changeFinder(func(f *finder) { f.aliases = named })
}

// Aliases returns the other names of files.
func (l *Library) Aliases() map[string]string { return maps.Clone(l.finder.aliases.values) }

func (f *finder) find(name string) (location, error) {
	if at, ok := f.found.Load(name); ok {
		return at.(location), nil
	}
	at, err := f.search(name, f.ranked())
	if errors.Is(err, fs.ErrNotExist) {
		// The file may have been made, in another spelling, since its folder was listed.
		afresh := *f
		afresh.listings = f.listings.Afresh()
		at, err = afresh.search(name, f.ranked())
	}
	if err == nil {
		f.found.Store(name, at)
	}
	return at, err
}

// search returns the first of the variants of name that exists, after aliases and search paths.
func (f *finder) search(name string, variants []Variant) (location, error) {
	if f.fsys == nil {
		return location{}, fmt.Errorf("%s: %w: %w", name, fs.ErrNotExist, errNoFiles)
	}
	alias, _ := f.aliases.get(name)
	target := cmp.Or(alias, name)
	var all []location
	var err error
	for _, folder := range append(slices.Clip(f.paths), ".") {
		var more []location
		more, err = candidates(folder, target, variants)
		all = append(all, more...)
	}
	if len(all) == 0 {
		return location{}, err
	}
	at, err := f.firstOf(all)
	if !errors.Is(err, fs.ErrNotExist) {
		return at, err
	}
	where := ""
	if len(f.paths) > 0 {
		where = fmt.Sprintf(" in %s or at the root", strings.Join(f.paths, ", "))
	}
	return location{}, fmt.Errorf("%s: %w%s%s", name, fs.ErrNotExist, where, f.listings.Hint(target))
}

// firstOf returns the first of some places that holds a file, as that is spelled there.
func (f *finder) firstOf(places []location) (location, error) {
	var denied error
	for _, at := range places {
		path, err := f.listings.Find(f.fsys, at.path)
		if err == nil {
			return location{path, at.scale}, nil
		}
		if denied == nil && errors.Is(err, fs.ErrPermission) {
			denied = err
		}
	}
	return location{}, cmp.Or(denied, fs.ErrNotExist)
}

// candidates lists where name may be in one search path, best first.
func candidates(folder, name string, variants []Variant) (all []location, err error) {
	inner, err := assetfs.Join("", name)
	plain, nested := inner, err == nil && path.Dir(inner) != "."
	if folder != "." && (err == nil || strings.HasPrefix(name, "..")) {
		plain, err = assetfs.Join("", folder+"/"+name)
	}
	if err != nil {
		return nil, err
	}
	for _, v := range variants {
		file := withSuffix(plain, v.Suffix)
		all = append(all, location{path.Join(path.Dir(file), v.Folder, path.Base(file)), v.Scale})
		if nested && v.Folder != "" {
			all = append(all, location{path.Join(folder, v.Folder, withSuffix(inner, v.Suffix)), v.Scale})
		}
	}
	return all, nil
}

func (f *finder) known() []Variant {
	if f.variants != nil {
		return f.variants
	}
	return usualVariants()
}

func usualVariants() []Variant {
	return []Variant{{Suffix: "-hd", Scale: 2}, {Suffix: "@2x", Scale: 2}, {Suffix: "@3x", Scale: 3}, {Suffix: "-ipadhd", Scale: 4}, {Suffix: "@4x", Scale: 4}}
}

// ranked returns the variants that are sharp enough, smallest first, and then the others, sharpest first.
func (f *finder) ranked() []Variant {
	variants := slices.Clone(f.known())
	if !slices.ContainsFunc(variants, Variant.unmarked) {
		variants = append(variants, Variant{})
	}
	for i := range variants {
		if !(variants[i].Scale > 0) {
			variants[i].Scale = 1
		}
	}
	wanted := cmp.Or(f.scale, 1)
	slices.SortStableFunc(variants, func(a, b Variant) int {
		if a.Scale >= wanted && b.Scale >= wanted {
			return cmp.Compare(a.Scale, b.Scale)
		}
		return cmp.Compare(b.Scale, a.Scale)
	})
	return variants
}

// suffixOf returns the variant suffix that a file's name has, if any.
func (f *finder) suffixOf(name string) string {
	stem, _ := assetfs.SplitExtension(assetfs.Fold(name))
	for _, v := range slices.Concat(f.variants, usualVariants()) {
		if v.Suffix != "" && strings.HasSuffix(stem, assetfs.Fold(v.Suffix)) {
			return v.Suffix
		}
	}
	return ""
}

// suffixesLike lists the suffix that a file has, and then the others of its scale, since one tool writes -hd and
// another @2x. It is empty for a file that has none.
func (f *finder) suffixesLike(name string) []string {
	own := f.suffixOf(name)
	if own == "" {
		return nil
	}
	variants := slices.Concat(f.variants, usualVariants())
	scale := variants[slices.IndexFunc(variants, func(v Variant) bool { return v.Suffix == own })].Scale
	suffixes := []string{own}
	for _, v := range f.known() {
		if v.Scale == scale && v.Suffix != "" && v.Suffix != own {
			suffixes = append(suffixes, v.Suffix)
		}
	}
	return suffixes
}

func withSuffix(name, suffix string) string {
	stem, extension := assetfs.SplitExtension(name)
	return stem + suffix + extension
}
