package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/imagefile"
)

// access holds the flags that say how to reach a game's files. Each may be given several times.
type access struct{ roots, keys []string }

func newAccess(flags *flag.FlagSet) *access {
	a := new(access)
	flags.Func("root", "the `folder` that names in scenes are relative to (default: found by those names)", func(dir string) error {
		abs, err := folderPath(dir)
		a.roots = append(a.roots, abs)
		return err
	})
	// Package flag would quote a key that is refused here, so checkKeys does that.
	flags.Func("key", "the 32 `digits` of TexturePacker's content protection", func(key string) error {
		a.keys = append(a.keys, key)
		return nil
	})
	return a
}

// folderPath returns the absolute path of a folder that exists.
func folderPath(dir string) (string, error) {
	if info, err := os.Stat(dir); err != nil {
		return "", assetfs.FileError(dir, err)
	} else if !info.IsDir() {
		return "", fmt.Errorf("%s: not a folder", dir)
	}
	return filepath.Abs(dir)
}

func (a *access) checkKeys() error {
	if err := a.addKeys(asset.New(nil)); err != nil {
		return usageError("-key: " + err.Error())
	}
	return nil
}

func (a *access) addKeys(lib *asset.Library) error {
	for _, key := range a.keys {
		if err := lib.AddProtectionKey(key); err != nil {
			return err
		}
	}
	return nil
}

func (a *access) unprotect(data []byte) ([]byte, error) {
	var keys []*imagefile.Key
	for _, digits := range a.keys {
		key, err := imagefile.ParseKey(digits)
		if err != nil {
			return nil, err
		}
		keys = append(keys, key)
	}
	return imagefile.Unprotect(data, keys)
}
