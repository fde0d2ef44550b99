package assetfs

import (
	"path"
	"slices"
	"strings"
)

// OutlineFontExtensions returns those of TrueType and OpenType files, the commonest first.
func OutlineFontExtensions() []string { return []string{".ttf", ".otf", ".ttc"} }

// IsFontFile reports whether the name of a font is that of a file, and not of a family such as "Arial".
// A plist counts, since it may hold a character map.
func IsFontFile(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return slices.Contains(OutlineFontExtensions(), extension) || extension == ".fnt" || extension == ".plist"
}
