package layering

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

// order lists the public packages from the top down. Each may import only those after it.
var order = strings.Fields(`
	cmd/demo cmd/ccx mobile
	ccx/ccxtest
	ccx/debug ccx/input ccx/locale ccx/fonts ccx/platform ccx/live ccx/sound ccx/store ccx/network
	ccx
	ccx/studio ccx/builder
	ccx/bind ccx/skeleton ccx/timeline ccx/transition ccx/ui ccx/physics ccx/tilemap ccx/particle
	ccx/action
	ccx/scene
	ccx/asset
	ccx/render ccx/event ccx/schedule
	ccx/pool ccx/ease ccx/geom`)

// dependencies maps each package of the module to all that it links, with the module's own path left out.
func dependencies(t *testing.T) map[string][]string {
	cmd := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	cmd.Dir = testenv.Root(t)
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), testenv.ModulePath+"/", "")) {
		paths := strings.Fields(line)
		all[paths[0]] = paths[1:]
	}
	return all
}

func isPublic(path string) bool { return path == "ccx" || strings.HasPrefix(path, "ccx/") }

func TestPackagesImportOnlyWhatStandsBelowThem(t *testing.T) {
	all := dependencies(t)
	for _, path := range order {
		if all[path] == nil {
			t.Errorf("%s does not exist", path)
		}
	}
	for path, deps := range all {
		rank := slices.Index(order, path)
		if rank < 0 && isPublic(path) {
			t.Errorf("%s has no place in the order", path)
		}
		for _, dep := range deps {
			if at := slices.Index(order, dep); at >= 0 && at < rank {
				t.Errorf("%s links %s, which stands above it", path, dep)
			}
			knowsTheEngine := isPublic(dep) && dep != "ccx/geom" || strings.Contains(dep, "/ebiten/")
			if strings.HasPrefix(path, "internal/format/") && knowsTheEngine {
				t.Errorf("%s links %s, but a file reader returns plain data", path, dep)
			}
		}
	}
}

func TestAGameLinksNoLibraryOfAPackageThatItDoesNotImport(t *testing.T) {
	all := dependencies(t)
	for library, owner := range map[string]string{
		"github.com/go-text/typesetting/fontscan": "ccx/fonts",
		"github.com/nicksnyder/go-i18n/v2/i18n":   "ccx/locale",
		"github.com/google/flatbuffers/go":        "ccx/studio",
	} {
		for _, path := range order {
			if linked := slices.Contains(all[path], library); isPublic(path) && linked != (path == owner) {
				t.Errorf("that %s links %s is %v", path, library, linked)
			}
		}
	}
}

func TestOnlyTheAppointedPackagesDrawPollOrDefineHooks(t *testing.T) {
	rules := []struct {
		what    string
		pattern *regexp.Regexp
		allowed string
	}{
		{"issues a draw call", regexp.MustCompile(`\.Draw(Image|Triangles32|TrianglesShader(32)?|RectShader)\(|\btext\.Draw\(`), "ccx/render"},
		{"polls input", regexp.MustCompile(`/inpututil"|/textinput"|ebiten\.(Is\w+Pressed|CursorPosition|AppendTouchIDs|AppendInputChars|Wheel)F?\(`), "ccx"},
		{"defines a hook that belongs to games", regexp.MustCompile(
			`(?m)^func \(.*?\) (On(Enter|Exit|Cleanup|EnterTransitionDidFinish|ExitTransitionDidStart)\(|Update\(\w+ float64\)|Draw\(\w+ \*render.Canvas\))`), "ccx/schedule"}, // which has no nodes
	}
	module, read := os.DirFS(testenv.Root(t)), 0
	err := fs.WalkDir(module, "ccx", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(module, path)
		read++
		for _, rule := range rules {
			if found := rule.pattern.Find(source); found != nil && filepath.ToSlash(filepath.Dir(path)) != rule.allowed {
				t.Errorf("%s %s: %s", path, rule.what, found)
			}
		}
		return err
	})
	if err != nil || read == 0 {
		t.Fatalf("read %d files: %v", read, err)
	}
}

func TestEveryPublicPackageHasARunnableExample(t *testing.T) {
	example := regexp.MustCompile(`(?ms)^func Example\w*\(\) \{.*?// Output:`)
	for _, path := range order {
		files, _ := filepath.Glob(filepath.Join(testenv.Root(t), path, "*_test.go"))
		if isPublic(path) && !slices.ContainsFunc(files, func(file string) bool {
			source, _ := os.ReadFile(file)
			return example.Match(source)
		}) {
			t.Errorf("%s has no Example with an Output", path)
		}
	}
}
