package fonts_test

import (
	"bytes"
	"errors"
	"image"
	"io/fs"
	"log"
	"math"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	samples "github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/fonts"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

func TestMain(m *testing.M) { ccxtest.Main(m) }

func machine() fstest.MapFS {
	return fstest.MapFS{
		"mono.ttf": {Data: gomono.TTF}, "bold/mono.ttf": {Data: gomonobold.TTF},
		"japanese.ttf": {Data: samples.MPlus1pRegular_ttf}, "README": {Data: []byte("not a font at all")},
	}
}

func showing(service *fonts.Service, nodes ...scene.Noder) ccx.App {
	app := ccx.App{DesignSize: geom.Size{W: 200, H: 100}, Launch: func(d *ccx.Director) error {
		s := scene.New()
		for _, n := range nodes {
			n.AsNode().SetPosition(geom.V(100, 50))
			s.AddChild(n)
		}
		d.RunWithScene(s)
		return nil
	}}
	if service != nil {
		app.Services = []ccx.Service{service}
	}
	return app
}

func captureLog(t *testing.T) *bytes.Buffer {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	t.Cleanup(func() { log.SetOutput(os.Stderr) })
	return &logged
}

func wantWidth(t *testing.T, l *scene.Label, want float64) {
	t.Helper()
	if got := l.ContentSize().W; math.Abs(got-want) > 0.02 {
		t.Errorf("%q is %v wide, want %v", l.Text(), got, want)
	}
}

// Every letter of Go Mono is 0.6 em wide, and an ideograph is one em.
func TestFontsAreFoundByNameAndByLetter(t *testing.T) {
	named := scene.NewLabel("iW日本", asset.Must(asset.New(nil).FindFont("GoMono-Regular", 10)))
	lacking := scene.NewLabel("日本語", render.DefaultFont(20))
	unknown, builtIn := scene.NewLabel("iW", render.SystemFont("Marker Felt", 10)), scene.NewLabel("iW", render.DefaultFont(10))
	ccxtest.Start(t, showing(&fonts.Service{Files: machine()}, named, lacking, unknown))
	wantWidth(t, named, 32)
	wantWidth(t, lacking, 60)
	wantWidth(t, unknown, builtIn.ContentSize().W)
}

func TestAGamesOwnFallbackComesBeforeTheSystems(t *testing.T) {
	digits := asset.Must(render.NewCharMapFont(render.NewTexture(image.NewRGBA(image.Rect(0, 0, 3, 10))), geom.Size{W: 3, H: 10}, '日'))
	label := scene.NewLabel("日本", render.DefaultFont(10).WithFallback(digits))
	ccxtest.Start(t, showing(&fonts.Service{Files: machine()}, label))
	wantWidth(t, label, 13)
}

func TestALetterThatNothingHasIsLoggedOnceWithAdvice(t *testing.T) {
	for advice, service := range map[string]*fonts.Service{"; list a fonts.Service": nil, "; ship a font": new(fonts.Service)} {
		logged := captureLog(t)
		// Under a test the service sees no font of the machine, whatever it has.
		label := scene.NewLabel("a ★日", nil)
		g := ccxtest.Start(t, showing(service, label, scene.NewLabel("日", nil)))
		label.SetText("日★\u00a0\u200d\n")
		g.Step(2)
		if got := logged.String(); strings.Count(got, "\n") != 1 || !strings.Contains(got, "U+2605 '★', U+65E5 '日'"+advice) {
			t.Errorf("the log is %q", got)
		}
	}
}

func TestADamagedFontIsLoggedAndTheOthersServe(t *testing.T) {
	logged, files := captureLog(t), machine()
	files["cut.ttf"] = &fstest.MapFile{Data: gomono.TTF[:300]}
	label := scene.NewLabel("日", render.DefaultFont(20))
	ccxtest.Start(t, showing(&fonts.Service{Files: files}, label))
	if wantWidth(t, label, 20); !strings.Contains(logged.String(), "fonts: cut.ttf: ") {
		t.Errorf("the log is %q", logged)
	}
}

func inkOf(img image.Image) (sum float64) {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			r, _, _, _ := img.At(x, y).RGBA()
			sum += float64(r) / 0xffff
		}
	}
	return sum
}

func TestSystemLettersLookLikeThoseOfTheSameFileShipped(t *testing.T) {
	for name, data := range map[string][]byte{"Go Mono Bold": gomonobold.TTF, "M+ 1p": samples.MPlus1pRegular_ttf} {
		look := func(font *render.Font) *image.RGBA {
			g := ccxtest.Start(t, showing(&fonts.Service{Files: machine()}, scene.NewLabel("AVgé 1", font)))
			defer g.Close()
			return g.Frame()
		}
		got, want := look(render.SystemFont(name, 40)), look(asset.Must(render.NewFont(data, 40)))
		off := 0.0
		for i := 0; i < len(want.Pix); i += 4 {
			off += math.Abs(float64(got.Pix[i])-float64(want.Pix[i])) / 255
		}
		if ink := inkOf(want); !(off < 0.05*ink) {
			t.Errorf("%s: %.0f of %.0f pixels differ", name, off, ink)
		}
	}
}

// heldFS is a slow disk: it opens nothing until it is released.
type heldFS struct {
	fs.FS
	release chan struct{}
}

func (h heldFS) Open(name string) (fs.File, error) {
	<-h.release
	return h.FS.Open(name)
}

// shop is a game whose course depends on the width of its text.
type shop struct {
	label *scene.Label
	taps  int
}

func (s *shop) app(files fs.FS) ccx.App {
	s.label = scene.NewLabel("日本 iiii", render.SystemFont("Go Mono", 20))
	s.label.OnTap(func(event.Touch) {
		s.taps++
		s.label.SetText(s.label.Text() + "語")
	})
	return showing(&fonts.Service{Files: files}, s.label)
}

func step(t *testing.T, d *ccx.Director, ticks int) {
	t.Helper()
	for range ticks {
		if err := d.Step(1.0 / 60); err != nil {
			t.Fatal(err)
		}
	}
}

// tapTheRightEnd misses the label until its fonts have come.
func tapTheRightEnd(t *testing.T, d *ccx.Director) {
	t.Helper()
	for _, kind := range []event.InputKind{event.InputTouchBegan, event.InputTouchEnded} {
		d.Inject(event.Input{Kind: kind, Position: geom.V(148, 50)})
		step(t, d, 1)
	}
}

func TestFontsArriveWhileTheGameRunsAndItsRecordingPlaysAnywhere(t *testing.T) {
	logged := captureLog(t)
	var recording bytes.Buffer
	live, disk := new(shop), heldFS{machine(), make(chan struct{})}
	d := ccx.NewDirector(live.app(disk))
	d.Record(&recording)
	step(t, d, 10)
	tapTheRightEnd(t, d)
	close(disk.release)
	for deadline := time.Now().Add(time.Minute); math.Abs(live.label.ContentSize().W-100) > 0.1; time.Sleep(time.Millisecond) {
		if step(t, d, 1); time.Now().After(deadline) {
			t.Fatalf("the label stays %v wide", live.label.ContentSize().W)
		}
	}
	tapTheRightEnd(t, d)
	step(t, d, 5)
	if err := d.Close(); err != nil || live.taps != 1 {
		t.Fatalf("%d taps landed, want the second alone (%v)", live.taps, err)
	}
	wantWidth(t, live.label, 120)

	file := t.TempDir() + "/shop.replay"
	if err := os.WriteFile(file, recording.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, files := range map[string]fs.FS{"none": nil, "others": fstest.MapFS{"a.ttf": {Data: samples.PressStart2P_ttf}}, "the same": machine()} {
		again := new(shop)
		g := ccxtest.Replay(t, again.app(files), file)
		if again.taps != 1 || again.label.ContentSize() != live.label.ContentSize() {
			t.Errorf("with %s, %d taps landed on a label of %v", name, again.taps, again.label.ContentSize())
		}
		g.Close()
	}
	if logged.Len() > 0 {
		t.Errorf("the log is %q", logged)
	}

	// Without the recorded measures it does diverge.
	app := new(shop).app(nil)
	app.Services = nil
	d = ccx.NewDirector(app)
	defer d.Close()
	err := d.Replay(&recording)
	for err == nil && d.Replaying() {
		err = d.Update()
	}
	if _, diverged := errors.AsType[*ccx.DivergenceError](err); !diverged {
		t.Errorf("without the service the replay gave %v", err)
	}
}

func TestAReplayDrawsWithTheFontsAtHandAndThenGoesOnLive(t *testing.T) {
	file := t.TempDir() + "/shop.replay"
	g := ccxtest.Record(t, new(shop).app(machine()), file)
	g.Step(3)
	g.Close()
	again, files := new(shop), fstest.MapFS{"a.ttf": {Data: samples.MPlus1pRegular_ttf}}
	g = ccxtest.StartReplay(t, again.app(files), file)
	if ink := inkOf(g.Frame()); ink < 100 {
		t.Errorf("only %.0f pixels are lit", ink)
	}
	g.Step(5)
	again.label.SetText("新字")
	wantWidth(t, again.label, 40)
}

func TestChangingAScoreInSystemFontsMakesNoGarbage(t *testing.T) {
	label, scores, next := scene.NewLabel("", render.SystemFont("Go Mono", 20)), []string{"得点 12", "得点 21"}, 0
	ccxtest.Start(t, showing(&fonts.Service{Files: machine()}, label))
	change := func() {
		next++
		label.SetText(scores[next%2])
	}
	change()
	if n := testing.AllocsPerRun(20, change); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
