package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

// recordedScene is a *.expected.json.
type recordedScene struct {
	Family    string
	Files     map[string]string // by form
	Resources []string
	Absent    []string
	Window    [2]int
	Step      float64
	Speed     float64
	Duration  float64
	Autoplay  string
	// Animations have other fields in each family.
	Animations []sceneFields
	Nodes      []sceneFields
	Relayout   *struct {
		Window  [2]int
		Changed []sceneFields
	}
	Cases []sceneCase

	dir string
}

type sceneCase struct {
	Play           *string
	Loop           bool
	Ticks          int
	Events         []sceneEvent
	DisputedEvents *[]sceneEvent
	Samples        []struct {
		Tick    int
		Frame   *int
		Changed []sceneFields
	}
}

type sceneEvent struct {
	tick       int
	kind, name string
}

func (e *sceneEvent) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[]any{&e.tick, &e.kind, &e.name})
}

// A sceneFamily is what differs between the editors. Each registers itself in sceneFamilies.
type sceneFamily struct {
	// load loads r.file from r.director's assets. It calls r.heard for events that do not come from the root's player.
	load func(r *sceneRun) (scene.Noder, error)
	// loaded, if set, is called once the nodes are listed.
	loaded func(r *sceneRun)
	// resize lays a loaded scene out for a window of that size.
	resize func(r *sceneRun, window [2]int)
	// play starts a case.
	play func(r *sceneRun, c sceneCase)
	// event gives the recorded kind and name of an event of the root's player, or no kind for one that is not recorded.
	event func(e timeline.Event) (kind, name string)
	// wantedEvents, if set, takes the place of the recorded or the disputed events.
	wantedEvents func(c sceneCase) []sceneEvent
	// describe adds to, or corrects, the fields that are read from any node. It sets to notCompared those that the
	// reference says not to compare. want is the node as recorded after loading.
	describe func(r *sceneRun, node scene.Noder, want, got sceneFields)
	// unrecorded, if set, picks the nodes that the recording engine dropped, with their descendants.
	unrecorded func(r *sceneRun, node scene.Noder) bool
	// frame, if set, returns the frame of the root's player, for the samples that have one.
	frame func(r *sceneRun) int
	// drifts says that a timeline may be a tick out for each time that it has chained to the next.
	drifts bool
}

var sceneFamilies = map[string]sceneFamily{}

// TestScenes replays scenes from Cocos Studio and CocosBuilder against the values that Cocos gave for them.
func TestScenes(t *testing.T) {
	dir := os.Getenv("CCX_SCENES")
	if dir == "" {
		dir = testenv.Shared(t, "scenes")
	} else if !filepath.IsAbs(dir) {
		dir = filepath.Join(testenv.Root(t), dir)
	}
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard) // each load would tell again of the letters that the built-in font lacks
	files, count := os.DirFS(dir), 0
	err := fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
		name, isScene := strings.CutSuffix(path, ".expected.json")
		if err != nil || !isScene {
			return err
		}
		data, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		s := &recordedScene{dir: filepath.Join(dir, filepath.Dir(path))}
		if err := json.Unmarshal(data, s); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		for _, form := range slices.Sorted(maps.Keys(s.Files)) {
			count++
			t.Run(name+"."+form, func(t *testing.T) { replayScene(t, s, form) })
		}
		return nil
	})
	if err != nil || count == 0 {
		t.Fatalf("%d scenes in %s; error: %v", count, dir, err)
	}
}

func replayScene(t *testing.T, s *recordedScene, form string) {
	defer func() {
		if p := recover(); p != nil {
			t.Fatalf("panic: %v", p)
		}
	}()
	r := startScene(t, s, form)
	r.expect("after loading", nil, r.observe())
	if s.Relayout != nil {
		r.resized = true
		r.family.resize(r, s.Relayout.Window)
		r.expect(fmt.Sprintf("in a window of %v", s.Relayout.Window), s.Relayout.Changed, r.observe())
	}
	for i, c := range s.Cases {
		startScene(t, s, form).replayCase(fmt.Sprintf("case %d", i), c)
	}
}

// A sceneRun is one load of a scene, in a Director of its own.
type sceneRun struct {
	t        *testing.T
	recorded *recordedScene
	family   sceneFamily
	form     string
	file     string // as the Director's assets know it
	director *ccx.Director
	root     scene.Noder
	nodes    []scene.Noder // in the order of the record
	resized  bool
	tick     int
	events   []sceneEvent
	restarts map[*scene.Node]int // by the root of a player
	failures int
}

func startScene(t *testing.T, s *recordedScene, form string) *sceneRun {
	r := &sceneRun{t: t, recorded: s, family: lookUp(t, "family", sceneFamilies, s.Family), form: form}
	var layers []fs.FS
	for _, folder := range s.Resources {
		layers = append(layers, os.DirFS(filepath.Join(s.dir, folder)))
	}
	r.file = s.Files[form]
	if !fs.ValidPath(r.file) { // it lies outside the record's folder
		layers = append(layers, os.DirFS(filepath.Join(s.dir, filepath.Dir(r.file))))
		r.file = filepath.Base(r.file)
	}
	r.director = ccx.NewDirector(ccx.App{Assets: asset.Layers(append(layers, os.DirFS(s.dir))...)})
	t.Cleanup(func() { r.director.Close() })
	r.setWindow(s.Window)
	running := scene.New()
	r.director.RunWithScene(running)
	advance(r.director, 0)
	var err error
	if r.root, err = r.family.load(r); err != nil {
		t.Fatal(err)
	}
	running.AddChild(r.root)
	r.list(r.root)
	if len(r.nodes) != len(s.Nodes) {
		t.Fatalf("%d nodes, want %d", len(r.nodes), len(s.Nodes))
	}
	if r.family.loaded != nil {
		r.family.loaded(r)
	}
	return r
}

func (r *sceneRun) setWindow(window [2]int) {
	r.director.SetScreenSize(image.Pt(window[0], window[1]))
	r.director.SetDesignResolution(geom.Size{W: float64(window[0]), H: float64(window[1])}, ccx.ShowAll)
}

// heard notes an event at the present tick.
func (r *sceneRun) heard(kind, name string) {
	r.events = append(r.events, sceneEvent{r.tick, kind, name})
}

// missing fails the test for a file that did not load, unless the record says that it is absent.
// Sounds and TrueType fonts are left out of all the data.
func (r *sceneRun) missing(err error) {
	leftOut := errors.Is(err, fs.ErrNotExist) && regexp.MustCompile(`(?i)\.(ttf|ttc|otf|wav|mp3|ogg)\b`).MatchString(err.Error())
	if !leftOut && !slices.ContainsFunc(r.recorded.Absent, func(name string) bool { return strings.Contains(err.Error(), name) }) {
		r.t.Errorf("missing: %v", err)
	}
}

func (r *sceneRun) replayCase(name string, c sceneCase) {
	r.listen()
	r.family.play(r, c)
	states := map[int][]sceneFields{}
	drifts := map[int][]int{}
	const mostDrift = 16
	for r.tick = 1; r.tick <= c.Ticks+mostDrift; r.tick++ {
		advance(r.director, r.recorded.Step)
		for _, sample := range c.Samples {
			if sample.Tick == r.tick {
				drifts[r.tick] = r.drifts()
				if sample.Frame != nil && r.family.frame != nil && r.family.frame(r) != *sample.Frame {
					r.fail("%s, tick %d: frame is %d, want %d", name, r.tick, r.family.frame(r), *sample.Frame)
				}
			}
			if near := max(sample.Tick-r.tick, r.tick-sample.Tick); near == 0 || r.family.drifts && near <= mostDrift {
				states[r.tick] = r.observe()
			}
		}
	}
	for _, sample := range c.Samples {
		want, got := r.wanted(sample.Changed), slices.Clone(states[sample.Tick])
		for i, drift := range drifts[sample.Tick] {
			for tick := sample.Tick - drift; tick <= sample.Tick+drift; tick++ {
				if states[tick] != nil && len(differences(states[tick][i], want[i])) == 0 {
					got[i] = states[tick][i]
				}
			}
		}
		r.expect(fmt.Sprintf("%s, tick %d", name, sample.Tick), sample.Changed, got)
	}
	r.expectEvents(name, c)
}

func (r *sceneRun) listen() {
	r.restarts = map[*scene.Node]int{}
	for _, node := range r.nodes {
		player := timeline.Of(node)
		if player == nil {
			continue
		}
		player.OnEvent(func(e timeline.Event) {
			if e.Kind == timeline.Completed {
				r.restarts[node.AsNode()]++
			}
			if kind, name := r.family.event(e); kind != "" && node == r.root {
				r.heard(kind, name)
			}
		})
	}
}

// drifts returns by how many ticks each node may be out.
func (r *sceneRun) drifts() []int {
	if !r.family.drifts {
		return nil
	}
	drifts := make([]int, len(r.nodes))
	for i, node := range r.nodes {
		for n := node.AsNode(); n != nil; n = n.Parent() {
			drifts[i] = max(drifts[i], r.restarts[n])
		}
	}
	return drifts
}

// expectEvents allows each event to be a tick out, and one more for each restart before it.
// So one at the very end may be on either side of it.
func (r *sceneRun) expectEvents(name string, c sceneCase) {
	want := c.Events
	if c.DisputedEvents != nil {
		want = *c.DisputedEvents
	}
	if r.family.wantedEvents != nil {
		want = r.family.wantedEvents(c)
	}
	got := slices.Clone(r.events)
	same, slack := true, 1
	for _, w := range want {
		i := slices.IndexFunc(got, func(g sceneEvent) bool {
			return g.kind == w.kind && g.name == w.name && g.tick >= w.tick-slack && g.tick <= w.tick+slack
		})
		if i < 0 {
			same = false
			break
		}
		got = slices.Delete(got, i, i+1)
		if r.family.drifts && w.kind == "complete" {
			slack++
		}
	}
	if !same || slices.ContainsFunc(got, func(e sceneEvent) bool { return e.tick <= c.Ticks-slack }) {
		r.fail("%s: events are %v, want %v up to tick %d", name, r.events, want, c.Ticks)
	}
}

func (r *sceneRun) fail(format string, args ...any) {
	const mostFailures = 12
	r.t.Errorf(format, args...)
	r.failures++
	if r.failures >= mostFailures {
		r.t.FailNow()
	}
}
