// Package assetfs finds and reads files as the tools that write asset files mean them.
package assetfs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/ccx-go/engine/internal/format/limit"
)

// ErrOutside is wrapped by the error for a path that climbs out of the asset root.
var ErrOutside = errors.New("leads outside the asset root")

// ErrCircle is wrapped by the error for files that name each other.
var ErrCircle = errors.New("the file includes itself")

// IsMissing reports whether err says that a name leads to no file under the asset root, so another is worth trying.
func IsMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrOutside) }

// Join returns the path that ref means when it is written in the file from, or in code if from is empty.
// It does not look at any file.
func Join(from, ref string) (string, error) {
	name := strings.ReplaceAll(ref, `\`, "/")
	if name == "" {
		return "", errors.New("empty file name")
	}
	if name[0] == '/' || len(name) > 2 && name[1:3] == ":/" {
		if from == "" {
			return "", fmt.Errorf("%s: an absolute path %w", ref, ErrOutside)
		}
		// A path on the artist's disk: the file can only have been shipped beside the one that names it.
		name = path.Base(name)
	}
	if err := CheckName(name); err != nil {
		return "", err
	}
	name = path.Join(path.Dir(from), name)
	if name == ".." || strings.HasPrefix(name, "../") {
		return "", fmt.Errorf("%s: %w", ref, ErrOutside)
	}
	return name, nil
}

// Resolve is Join and then Find: the name in fsys of the file that ref means when written in from.
func Resolve(fsys fs.FS, from, ref string) (string, error) {
	name, err := Join(from, ref)
	if err != nil {
		return "", err
	}
	return Find(fsys, name)
}

// Read returns the content of a file, unless it is over limit.Bytes. Its errors start with name.
func Read(fsys fs.FS, name string) ([]byte, error) {
	// Opening a named pipe would block, so look first.
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, FileError(name, err)
	case info.IsDir():
		return nil, fmt.Errorf("%s: is a folder, not a file", name)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: is not a regular file", name)
	case info.Size() > limit.Bytes:
		return nil, FileError(name, limit.ErrBytes)
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, FileError(name, err)
	}
	defer f.Close()
	buf := bytes.NewBuffer(make([]byte, 0, max(info.Size(), 0)+bytes.MinRead))
	if _, err := buf.ReadFrom(io.LimitReader(f, limit.Bytes+1)); err != nil {
		return nil, FileError(name, err)
	}
	if buf.Len() > limit.Bytes {
		return nil, FileError(name, limit.ErrBytes)
	}
	return buf.Bytes(), nil
}

// FileError returns "name: cause", without the operation and second copy of the path that fs adds.
func FileError(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// SplitExtension takes .pvr.ccz and .pvr.gz for one extension.
func SplitExtension(name string) (stem, extension string) {
	stem = strings.TrimSuffix(name, path.Ext(name))
	if wrapper := strings.ToLower(path.Ext(name)); wrapper == ".ccz" || wrapper == ".gz" {
		stem = strings.TrimSuffix(stem, path.Ext(stem))
	}
	return stem, name[len(stem):]
}
