package roots

import (
	"path/filepath"
	"strings"
)

// Ancestors lists a folder and all those above it, nearest first.
func Ancestors(folder string) []string {
	all := []string{folder}
	for parent := filepath.Dir(folder); parent != folder; folder, parent = parent, filepath.Dir(parent) {
		all = append(all, parent)
	}
	return all
}

// Contains reports whether path is folder or lies in it.
func Contains(folder, path string) bool {
	const separator = string(filepath.Separator)
	return path == folder || strings.HasPrefix(path, strings.TrimSuffix(folder, separator)+separator)
}

// Common returns the deepest folder that contains both. On different disks, that is the top of the first's.
func Common(folder, path string) string {
	for !Contains(folder, path) && filepath.Dir(folder) != folder {
		folder = filepath.Dir(folder)
	}
	return folder
}

// Name returns the name of a path in a root's file system.
func Name(root, path string) string {
	name, err := filepath.Rel(root, path)
	if err != nil {
		name = path // on another disk, which the Library refuses
	}
	return filepath.ToSlash(name)
}
