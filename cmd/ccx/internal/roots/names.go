package roots

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/ccx-go/engine/ccx/asset"
)

// lookupName is the file in which CocosBuilder says what it has published each file as.
const lookupName = "fileLookup.plist"

func isLookup(e fs.DirEntry) bool { return e.Name() == lookupName }

// lookupIn returns the path of a folder's file name lookup, or "".
func lookupIn(folder string) string {
	path := filepath.Join(folder, lookupName)
	if _, err := os.Stat(path); err != nil {
		return ""
	}
	return path
}

// matches reports whether a name, in any letter case, fits one of the patterns, which have spaces between them.
func matches(name, patterns string) bool {
	return slices.ContainsFunc(strings.Fields(patterns), func(pattern string) bool {
		fits, _ := filepath.Match(pattern, strings.ToLower(name))
		return fits
	})
}

func isStudioSource(name string) bool { return matches(name, "cocosstudio") }

// isPublished knows CocosBuilder's output, of which there is a folder for each platform.
func isPublished(name string) bool { return matches(name, "published* publish-*") }

// isCocosRoot knows the names that mean an asset root even where no code lies beside them.
func isCocosRoot(name string) bool {
	return matches(name, "resources") || isStudioSource(name) || isPublished(name)
}

func isRootName(name string) bool { return isCocosRoot(name) || matches(name, "res assets") }

func isRootFolder(e fs.DirEntry) bool { return e.IsDir() && isRootName(e.Name()) }

// marksProject knows what lies at the top of a game in C++, Lua, JavaScript or Go, or of an editor's project.
func marksProject(e fs.DirEntry) bool {
	return matches(e.Name(), "classes src frameworks cocos2d cocos2dx proj.* cmakelists.txt project.json main.js "+
		"*.xcodeproj *.sln *.ccs *.ccbproj go.mod ccx.json")
}

func isEngineFolder(name string) bool {
	return matches(name, "cocos2d cocos2dx cocos2d-* frameworks proj.* *.xcodeproj node_modules simulator runtime build")
}

// folderScales are the scales of the usual resolution folders: CocosBuilder's, SpriteBuilder's, and those of Cocos's samples.
var folderScales = map[string]float64{
	"resources-iphone": 1, "resources-iphonehd": 2, "resources-ipad": 2, "resources-ipadhd": 4,
	"resources-xsmall": 0.5, "resources-small": 1, "resources-medium": 1.5, "resources-large": 2, "resources-xlarge": 4,
	"resources-phone": 1, "resources-phonehd": 2, "resources-tablet": 2, "resources-tablethd": 4,
	"resources-html5": 1, "resources-auto": 4,
	"iphone": 1, "iphonehd": 2, "ipad": 2, "ipadhd": 4,
	"sd": 1, "hd": 2, "hdr": 4,
}

// VariantOf returns the variant that a folder holds, if it is named as resolution folders are.
func VariantOf(folder string) (v asset.Variant, ok bool) {
	name := filepath.Base(folder)
	scale, ok := folderScales[strings.ToLower(name)]
	return asset.Variant{Folder: name, Scale: scale}, ok
}

var suffixVariants = sync.OnceValue(func() []asset.Variant { return asset.New(nil).Variants() })
