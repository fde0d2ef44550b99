package builder

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/numeric"
)

// Load makes the nodes of a .ccbi file, and returns their root. The Library caches what it reads, so a further load only
// makes nodes. The names in the file are found as the game's own are, through search paths, aliases and variants.
// An image, font or sub-file that is missing is no error: see [bind.OnMissing].
func Load(lib *asset.Library, name string, bindings ...bind.Binding) (scene.Noder, error) {
	return LoadScaled(lib, name, 1, bindings...)
}

// LoadScaled is [Load] with a resolution scale, such as 2 for an iPad. It multiplies the positions, sizes, scales and font
// sizes that are marked for it in the editor. It panics unless the scale is finite and above 0.
func LoadScaled(lib *asset.Library, name string, resolutionScale float64, bindings ...bind.Binding) (scene.Noder, error) {
	if !numeric.IsPositive(resolutionScale) {
		panic(fmt.Sprintf("builder: a resolution scale of %v for %s; it must be finite and above 0", resolutionScale, name))
	}
	d, err := documents().Load(lib, name)
	if err != nil {
		return nil, err
	}
	t := &tree{lib: lib, document: d, scale: resolutionScale, bindings: bindings}
	if err := t.build(); err != nil {
		return nil, err
	}
	return t.root.node, nil
}

// Files asks [asset.Library.Preload] for .ccbi files, with their sub-files, images, sheets and font files.
// Their sounds are for sound.Files.
func Files(names ...string) asset.Request { return documents().Request(names...) }
