// Package roots finds where a project keeps its assets, and says how a game must be set up to load them.
// Its paths are absolute paths of the operating system.
package roots

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ccx-go/engine/internal/assetfs"
)

// A Tree lists the files that may be a game's assets.
type Tree struct {
	Files []File
	// Skipped are the folders of a project that hold its code, its engine or its builds.
	Skipped []string

	byName map[string][]File // by plainName
	left   int               // how many more entries may be listed, or negative for no limit
	report func(path string, err error)
}

// A File is a file with the asset root that it lies in.
type File struct{ Path, Root string }

// Walk lists a folder that may be an asset root, the top of a project, or hold several projects.
// It leaves out hidden files and folders, as embedding does. Folders that cannot be read go to report.
func Walk(dir string, report func(path string, err error)) *Tree {
	t := &Tree{byName: map[string][]File{}, left: -1, report: report}
	t.visit(dir, dir)
	return t
}

// Around lists the asset root that a folder lies in, and the others of its project. It returns that root too.
// If no folder above is named as roots are, the root is the folder itself.
func Around(dir string) (t *Tree, root string) {
	const enough = 50_000 // the folder may be someone's home
	t = &Tree{byName: map[string][]File{}, left: enough, report: func(string, error) {}}
	root, isNamed := enclosingRoot(dir)
	t.visit(root, root)
	if !isNamed {
		return t, root
	}
	siblings, _ := os.ReadDir(filepath.Dir(root))
	for _, entry := range siblings {
		if path := filepath.Join(filepath.Dir(root), entry.Name()); path != root && isRootFolder(entry) {
			t.visit(path, path)
		}
	}
	return t, root
}

func enclosingRoot(dir string) (root string, isNamed bool) {
	for _, folder := range Ancestors(dir) {
		switch named := isRootName(filepath.Base(folder)); {
		case isPublished(filepath.Base(folder)) || lookupIn(folder) != "":
			return folder, true
		case named:
			root = folder // and further up for Resources/res
		case root != "":
			return root, true
		}
	}
	return dir, false
}

func (t *Tree) visit(dir, root string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.report(dir, err)
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.HasPrefix(e.Name(), ".") })
	if slices.ContainsFunc(entries, isLookup) {
		root = dir
	}
	inRoot := isRootName(filepath.Base(root)) || lookupIn(root) != ""
	isProject := !inRoot && slices.ContainsFunc(entries, marksProject)
	hasRoot := isProject && slices.ContainsFunc(entries, isRootFolder)
	for _, entry := range entries {
		if t.left == 0 {
			return
		}
		t.left--
		switch path := filepath.Join(dir, entry.Name()); {
		case !entry.IsDir() && hasRoot:
		case !entry.IsDir():
			t.add(File{path, root})
		case isPublished(entry.Name()), isRootFolder(entry) && !inRoot && (isProject || isCocosRoot(entry.Name())):
			t.visit(path, path)
		case hasRoot || isProject && isEngineFolder(entry.Name()):
			t.Skipped = append(t.Skipped, path)
		default:
			t.visit(path, root)
		}
	}
}

func (t *Tree) add(f File) {
	t.Files = append(t.Files, f)
	name := plainName(f.Path)
	t.byName[name] = append(t.byName[name], f)
}

// Has reports whether any folder has a file of that name, in any variant.
func (t *Tree) Has(name string) bool { return len(t.byName[plainName(name)]) > 0 }

// FoldersFor lists the folders under which name may lead to a file, those nearest to from first.
// They lie in from's root, or else in the root that Cocos Studio publishes it to or from.
func (t *Tree) FoldersFor(from File, name string) (folders []string) {
	for _, f := range t.byName[plainName(name)] {
		if f.Root != from.Root && !arePaired(f.Root, from.Root) {
			continue
		}
		for _, folder := range Ancestors(filepath.Dir(f.Path)) {
			if Contains(f.Root, folder) && !slices.Contains(folders, folder) {
				folders = append(folders, folder)
			}
		}
	}
	shared := func(folder string) int { return len(Common(folder, from.Path)) }
	slices.SortStableFunc(folders, func(a, b string) int { return shared(b) - shared(a) })
	return folders
}

func arePaired(a, b string) bool {
	return filepath.Dir(a) == filepath.Dir(b) && (isStudioSource(filepath.Base(a)) || isStudioSource(filepath.Base(b)))
}

// plainName returns the last part of a path, folded, and without the suffix of a variant.
func plainName(path string) string {
	name := assetfs.Fold(path[strings.LastIndexAny(path, `/\`)+1:])
	for _, v := range suffixVariants() {
		name = strings.Replace(name, v.Suffix+".", ".", 1)
	}
	return name
}
