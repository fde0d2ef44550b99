package fonts_test

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	samples "github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/fonts"
	"github.com/ccx-go/engine/ccx/network"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/replay"
)

// kernedMachine's M+ kerns, and has ideographs.
func kernedMachine() fstest.MapFS {
	return fstest.MapFS{"go.ttf": {Data: goregular.TTF}, "japanese.ttf": {Data: samples.MPlus1pRegular_ttf}}
}

func fontResults(t *testing.T, file string) (results []string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	r, err := replay.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for e, ok := r.Next(); ok; e, ok = r.Next() {
		if e.Kind == replay.Result && strings.HasPrefix(e.Name, "font") {
			results = append(results, e.Name+e.Text)
		}
	}
	return results
}

func TestARecordingIsTheSameWhicheverSecretALabelShowed(t *testing.T) {
	captureLog(t)
	ways := map[string]func(t *testing.T, g *ccxtest.Game, label *scene.Label, secret string){
		"reply": func(t *testing.T, g *ccxtest.Game, label *scene.Label, secret string) {
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, secret) }))
			defer server.Close()
			network.From(label).Fetch(label, network.Request{URL: server.URL, Secret: true}, func(r network.Response, _ error) {
				label.SetText(string(r.Body))
			})
			g.Until(func() bool { return label.Text() != "" })
		},
		"password": func(_ *testing.T, g *ccxtest.Game, label *scene.Label, secret string) {
			field := ui.NewTextField(ui.TextFieldOptions{Password: true})
			label.Parent().AsNode().AddChild(field)
			field.SetPosition(label.Position())
			g.Tap(field)
			g.Type(secret)
			label.SetText(field.Text())
		},
	}
	for name, show := range ways {
		t.Run(name, func(t *testing.T) {
			var all [][]string
			for _, secret := range []string{"K7x9 ёж 山田 あい ★ ა", "AVto1 да 森们川 ねこ ☭☆ ბ"} {
				file, label := filepath.Join(t.TempDir(), "run.replay"), scene.NewLabel("", render.SystemFont("Go", 10))
				app := showing(&fonts.Service{Files: kernedMachine()}, label)
				app.Services = append(app.Services, new(network.Service))
				g := ccxtest.Record(t, app, file)
				show(t, g, label, secret)
				g.Step(2)
				if label.Text() != secret || label.ContentSize().W < 60 {
					t.Fatalf("the label shows %q, %v wide", label.Text(), label.ContentSize().W)
				}
				g.Close()
				all = append(all, fontResults(t, file))
			}
			if !slices.Equal(all[0], all[1]) {
				t.Errorf("the recordings differ in their measures, of which they have %d and %d", len(all[0]), len(all[1]))
			}
		})
	}
}

func TestTextAfterASecretReplaysWithoutTheFonts(t *testing.T) {
	lines := []string{"AVATAR To", "日本語", "、あい。カ", "Où Ça, Привет", "e\u0301 新字 ★"}
	var labels []*scene.Label
	app := func(files heldFS) ccx.App {
		labels = []*scene.Label{scene.NewLabel("", render.SystemFont("M+ 1p", 20)), scene.NewLabel("", render.DefaultFont(20))}
		app := showing(&fonts.Service{Files: files}, labels[0], labels[1])
		ticks := 0
		labels[0].ScheduleUpdate(0, func(float64) {
			ccx.DirectorOf(labels[0]).Outside().NoteSecret()
			ticks++
			for _, l := range labels {
				l.SetText(strings.Join(lines[:min(ticks/3, len(lines))], " "))
			}
		})
		return app
	}
	// The first lines are asked for while the search is held up, and the others as fonts arrive.
	var recording bytes.Buffer
	disk := heldFS{kernedMachine(), make(chan struct{})}
	d := ccx.NewDirector(app(disk))
	d.Record(&recording)
	step(t, d, 10)
	close(disk.release)
	whole := scene.NewLabel(strings.Join(lines, " "), render.SystemFont("M+ 1p", 20))
	ccxtest.Start(t, showing(&fonts.Service{Files: kernedMachine()}, whole))
	for deadline := time.Now().Add(time.Minute); labels[0].ContentSize() != whole.ContentSize(); time.Sleep(time.Millisecond) {
		if step(t, d, 1); time.Now().After(deadline) {
			t.Fatalf("the label stays %v", labels[0].ContentSize())
		}
	}
	step(t, d, 5)
	if err := d.Close(); err != nil {
		t.Fatal(err)
	}

	file := filepath.Join(t.TempDir(), "run.replay")
	if err := os.WriteFile(file, recording.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	ccxtest.Replay(t, app(heldFS{fstest.MapFS{}, disk.release}), file)
	wantWidth(t, labels[0], whole.ContentSize().W)
}

// worldMachine has two fonts with different symbols, and a Thai one that comes with Ebitengine's examples.
func worldMachine(t *testing.T) fstest.MapFS {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/hajimehoshi/ebiten/v2").Output()
	if err != nil {
		t.Fatal(err)
	}
	thai, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "examples", "texti18n", "NotoSansThai-Regular.ttf"))
	if err != nil {
		t.Fatal(err)
	}
	files := kernedMachine()
	files["thai.ttf"], files["pixels.ttf"] = &fstest.MapFile{Data: thai}, &fstest.MapFile{Data: samples.PressStart2P_ttf}
	return files
}

// chat shows a line after a login, and the next one every ten ticks.
func chat(files fstest.MapFS, font *render.Font, lines []string) ccx.App {
	label, ticks := scene.NewLabel("", font), 0
	label.ScheduleUpdate(0, func(float64) {
		ccx.DirectorOf(label).Outside().NoteSecret()
		label.SetText(lines[min(ticks/10, len(lines)-1)])
		ticks++
	})
	return showing(&fonts.Service{Files: files}, label)
}

func TestAChatAfterALoginReplaysWithoutTheFonts(t *testing.T) {
	captureLog(t)
	files := worldMachine(t)
	for name, lines := range map[string][]string{
		"ideographs that the machine lacks": {"日本", "我们说", "这日"},
		"letters that the machine lacks":    {"ა", "ბ", "გ"},
		"Thai with the vowel am":            {"สวัสดี", "ทำน้ำ"},
		"symbols of two fonts":              {"★", "▶◀", "☆♡♥♪", "₽€₹₮", "←↖⇒"},
		"separate accents":                  {"Vie\u0323\u0302t i\u0301 i\u0303 l\u030c", "Привет, и\u0306"},
		"emoji":                             {"😀", "🄐🈚", "❤\ufe0f\u200d🔥", "✌🏽", "♥\u200d♂\ufe0f"},
	} {
		for _, family := range []string{"", "M+ 1p"} {
			t.Run(name+" in "+cmp.Or(family, "fallbacks"), func(t *testing.T) {
				font := render.DefaultFont(20)
				if family != "" {
					font = render.SystemFont(family, 20)
				}
				var recording bytes.Buffer
				d := ccx.NewDirector(chat(files, font, lines))
				d.Record(&recording)
				for range 10*len(lines) + 10 {
					step(t, d, 1)
					time.Sleep(3 * time.Millisecond) // fonts arrive meanwhile, and any tick must do for that
				}
				file := filepath.Join(t.TempDir(), "run.replay")
				if err := errors.Join(d.Close(), os.WriteFile(file, recording.Bytes(), 0o600)); err != nil {
					t.Fatal(err)
				}
				ccxtest.Replay(t, chat(nil, font, lines), file)
			})
		}
	}
}
