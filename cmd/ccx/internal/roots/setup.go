package roots

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/internal/assetfs"
)

// A Setup is what a game must tell its Library.
type Setup struct {
	// Root is the folder of App.Assets. It is the root that the files were found in, unless they need more than that holds.
	Root        string
	SearchPaths []string
	// Variants is nil for the usual ones.
	Variants []asset.Variant
	// Lookup is the file of aliases, if there is one.
	Lookup string
}

// Setup returns the setup for a root's resolution folders and file name lookup, with no search paths.
func (t *Tree) Setup(root string) Setup {
	var folders, suffixes []asset.Variant
	usual := suffixVariants()
	for _, f := range t.Files {
		if !Contains(root, f.Path) || f.Root != root && Contains(root, f.Root) {
			continue
		}
		for dir := filepath.Dir(f.Path); dir != root; dir = filepath.Dir(dir) {
			if v, ok := VariantOf(dir); ok && !slices.Contains(folders, v) {
				folders = append(folders, v)
			}
		}
		for _, v := range usual {
			if strings.Contains(assetfs.Fold(filepath.Base(f.Path)), v.Suffix+".") && !slices.Contains(suffixes, v) {
				suffixes = append(suffixes, v)
			}
		}
	}
	s := Setup{Root: root, Lookup: lookupIn(root)}
	if folders != nil {
		// A tablet's art is laid out for another screen, so of two at one scale the phone's comes first.
		forTablet := func(v asset.Variant) int { return strings.Count(v.Folder, "ipad") + strings.Count(v.Folder, "tablet") }
		s.Variants = append(folders, suffixes...)
		slices.SortStableFunc(s.Variants, func(a, b asset.Variant) int {
			return cmp.Or(cmp.Compare(a.Scale, b.Scale), forTablet(a)-forTablet(b))
		})
	}
	return s
}

// Searching returns the setup with further search paths. For one outside the root, the root moves up.
func (s Setup) Searching(folders ...string) Setup {
	paths, root := slices.Clone(s.SearchPaths), s.Root
	for _, folder := range folders {
		root = Common(root, folder)
	}
	if root != s.Root {
		folders = append(slices.Clip(folders), s.Root) // names that led somewhere still do
	}
	for _, folder := range folders {
		if folder != root && !slices.Contains(paths, folder) {
			paths = append(paths, folder)
		}
	}
	s.Root, s.SearchPaths = root, paths
	return s
}

// Apply sets up a Library that reads from the root.
func (s Setup) Apply(lib *asset.Library) error {
	lib.SetSearchPaths(s.searchNames()...)
	if s.Variants != nil {
		lib.SetVariants(s.Variants...)
	}
	if s.Lookup == "" {
		return nil
	}
	return lib.LoadAliases(Name(s.Root, s.Lookup))
}

// Code returns the calls by which a game does what Apply does.
func (s Setup) Code() (calls []string) {
	var paths, variants []string
	for _, name := range s.searchNames() {
		paths = append(paths, fmt.Sprintf("%q", name))
	}
	for _, v := range s.Variants {
		mark := fmt.Sprintf("Folder: %q", v.Folder)
		if v.Folder == "" {
			mark = fmt.Sprintf("Suffix: %q", v.Suffix)
		}
		variants = append(variants, fmt.Sprintf("asset.Variant{%s, Scale: %g}", mark, v.Scale))
	}
	if paths != nil {
		calls = append(calls, "d.Assets().SetSearchPaths("+strings.Join(paths, ", ")+")")
	}
	if variants != nil {
		calls = append(calls, "d.Assets().SetVariants("+strings.Join(variants, ", ")+")")
	}
	if s.Lookup != "" {
		calls = append(calls, fmt.Sprintf("d.Assets().LoadAliases(%q)", Name(s.Root, s.Lookup)))
	}
	return calls
}

func (s Setup) searchNames() (names []string) {
	for _, folder := range s.SearchPaths {
		names = append(names, Name(s.Root, folder))
	}
	return names
}
