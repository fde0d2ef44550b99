package asset

import (
	"io/fs"
	"slices"

	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/imagefile"
)

// AddProtectionKey lets the Library read the CCZ images that TexturePacker's content protection has encrypted with key,
// which is 32 hexadecimal digits. A game may add several keys. No error or recording shows one.
func (l *Library) AddProtectionKey(key string) error {
	parsed, err := imagefile.ParseKey(key)
	if err == nil {
		l.changeFinder(func(f *finder) { f.keys = append(slices.Clip(f.keys), parsed) })
	}
	return err
}

// readUnprotected returns the content of a file, without the protection that a CCZ file may have.
func readUnprotected(fsys fs.FS, path string, keys []*imagefile.Key) ([]byte, error) {
	data, err := assetfs.Read(fsys, path)
	if err != nil {
		return nil, err
	}
	if data, err = imagefile.Unprotect(data, keys); err != nil {
		return nil, assetfs.FileError(path, err)
	}
	return data, nil
}
