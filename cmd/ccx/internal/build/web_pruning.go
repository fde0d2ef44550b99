package build

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/ccx-go/engine/cmd/ccx/internal/scaffold"
)

// Go's linker drops unused methods only if nothing in the program looks one up by a name that it cannot see.
// text/template does, and Ebitengine fills in its shaders with it. That alone keeps text shaping and every file
// reader in every game, a quarter of the download. Ebitengine's templates read only fields, and the messages of
// ccx/locale only strings. So where they are the only ones, text/template is compiled without that lookup.
const (
	methodLookup = "ptr.MethodByName(fieldName)"
	noMethod     = "(reflect.Value{})"
)

// A pruning is the overlay for "go build" that takes the lookup out.
type pruning struct {
	source string // the file of text/template that has the lookup
	dir    string // holds the overlay during the build
}

const messageLibrary = "github.com/nicksnyder/go-i18n/"

func fillsTemplates(library string) bool {
	return library == "text/template" || strings.HasPrefix(library, messageLibrary)
}

// callsNoMethods reports whether a package is known to fill in templates without methods. The message library only passes on its user's data.
func callsNoMethods(user string) bool {
	return strings.HasPrefix(user, "github.com/hajimehoshi/ebiten/v2/internal/") || strings.HasPrefix(user, messageLibrary) ||
		user == "github.com/ccx-go/engine/ccx/locale"
}

// planPruning returns the pruning for a game, or else why it can have none.
func planPruning(ctx context.Context, project scaffold.Project, opts Options) (p pruning, obstacle string, err error) {
	const imports = `{{range .Imports}}{{println $.ImportPath .}}{{end}}`
	// With -e, a broken game is left for the compiler to explain.
	listed, err := askGo(ctx, project.Dir, targetEnv("js", "wasm"), "list", "-e", "-deps", "-tags", opts.Tags, "-f", imports, relative(project.Main))
	if err != nil {
		return pruning{}, "", err
	}
	for line := range strings.Lines(listed) {
		user, library, _ := strings.Cut(strings.TrimSpace(line), " ")
		if fillsTemplates(library) && !callsNoMethods(user) {
			return pruning{}, user + " imports " + library, nil
		}
	}
	folders, err := askGo(ctx, project.Dir, nil, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return pruning{}, "", err
	}
	root, cache, _ := strings.Cut(folders, "\n")
	if isWithin(cache, root) {
		return pruning{}, "this Go lies in the module cache, where it takes no overlay; install that version of Go", nil
	}
	return pruning{source: filepath.Join(root, "src", "text", "template", "exec.go"), dir: filepath.Join(opts.Out, ".ccx-overlay")}, "", nil
}

func (p pruning) overlay() string { return filepath.Join(p.dir, "overlay.json") }

func (p pruning) write() error {
	source, err := os.ReadFile(p.source)
	if err != nil {
		return err
	}
	const name = "exec.go.txt"
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{p.source: filepath.Join(p.dir, name)}})
	if err != nil {
		return err
	}
	return scaffold.Files{
		name:                       bytes.Replace(source, []byte(methodLookup), []byte(noMethod), 1),
		filepath.Base(p.overlay()): overlay,
	}.Replace(p.dir)
}

// compileWasm adds the steps that make a game as small as it can be.
func (p *Plan) compileWasm(ctx context.Context, project scaffold.Project, opts Options, file string) error {
	err := checkMain(ctx, project, targetEnv("js", "wasm"), opts.Tags)
	if err != nil {
		return err
	}
	pruning, obstacle, err := planPruning(ctx, project, opts)
	if err != nil {
		return err
	}
	if obstacle != "" {
		p.work("unused methods stay in game.wasm, since "+obstacle, func() error { return nil })
		p.goBuild(project, targetEnv("js", "wasm"), opts.Tags, "-s -w", file)
		return nil
	}
	p.work("write an overlay that lets the linker drop unused methods", pruning.write)
	p.goBuild(project, targetEnv("js", "wasm"), opts.Tags, "-s -w", file, "-overlay", pruning.overlay())
	p.work("remove the overlay", func() error { return os.RemoveAll(pruning.dir) })
	return nil
}
