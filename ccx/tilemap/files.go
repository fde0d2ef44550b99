package tilemap

import (
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/internal/assetfs"
)

// mapFiles are a map's file, and the tilesets and templates that it has opened, by their paths as found and as written.
type mapFiles struct {
	root   *asset.File
	opened map[string]*asset.File
}

func newMapFiles(root *asset.File) *mapFiles {
	return &mapFiles{root, map[string]*asset.File{root.Name(): root}}
}

// open is a tiled.Opener. It asks by way of the map, so that a tileset comes in the map's own resolution variant.
func (m *mapFiles) open(from, ref string) (name string, data []byte, err error) {
	path, err := assetfs.Join(from, ref)
	if err != nil {
		return "", nil, err
	}
	f := m.opened[path]
	if f == nil {
		f, err = m.root.Open(strings.Repeat("../", strings.Count(m.root.Name(), "/")) + path)
		if err != nil {
			return "", nil, err
		}
		m.opened[path], m.opened[f.Name()] = f, f
	}
	return f.Name(), f.Data(), nil
}
