package sheetfile

import (
	"path"
	"slices"
	"strings"

	"github.com/ccx-go/engine/internal/assetfs"
)

// ImageNames lists what a sheet's image may be called, best first. Many sheets name none, or one that has since been
// renamed along with the sheet or converted, so the sheet's own name and other extensions will also do.
func ImageNames(sheet string, named []string) []string {
	names, alike := slices.Clone(named), []string{path.Base(sheet)}
	for _, name := range named {
		base := path.Base(strings.ReplaceAll(name, `\`, "/"))
		names, alike = append(names, base), append(alike, base)
	}
	for _, base := range alike {
		stem, _ := assetfs.SplitExtension(base)
		for _, extension := range []string{".png", ".pvr.ccz", ".pvr.gz", ".pvr", ".webp", ".jpg", ".jpeg", ".tiff", ".tif"} {
			if !slices.Contains(names, stem+extension) {
				names = append(names, stem+extension)
			}
		}
	}
	return slices.Compact(names)
}
