package locale_test

import (
	"bytes"
	"log"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/platform"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

func files(pairs ...string) fstest.MapFS {
	all := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		all["locale/"+pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return all
}

func messages() fstest.MapFS {
	return files(
		"en.json", `{"play": "Play", "quit": "Quit", "hello": "Hello, <b>{{.Name}}</b>", "item": {"key": "a key"},
			"coins": {"one": "{{.Count}} coin", "few": null, "other": "{{.Count}} coins"}}`,
		"de.json", "\ufeff{\"play\": \"Spielen\",\r\n\"quit\": \"\", \"hello\": \"<i>{{.Name}}</i>, hallo\"}",
		"items.de.JSON", `{"item": {"key": "ein Schlüssel"}}`,
		"pt.json", `{"play": "Jogar", "quit": "Sair", "hello": "Olá, <b>{{.Name}}"}`,
		"pt_BR.json", `{"quit": "Fechar"}`,
		"ru.json", `{"coins": {"one": "{{.Count}} монета", "few": "{{.Count}} монеты", "many": "{{.PluralCount}} монет", "other": "{{.Count}} монеты"}}`,
		"notes.txt", "for translators",
	)
}

func showing(assets fstest.MapFS, nodes ...scene.Noder) (ccx.App, *locale.Service) {
	service := new(locale.Service)
	return ccx.App{Assets: assets, Services: []ccx.Service{service}, Launch: func(d *ccx.Director) error {
		s := scene.New()
		for _, n := range nodes {
			s.AddChild(n)
		}
		d.RunWithScene(s)
		return nil
	}}, service
}

func captureLog(t *testing.T) *bytes.Buffer {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	t.Cleanup(func() { log.SetOutput(os.Stderr) })
	return &logged
}

func wantText(t *testing.T, l *scene.Label, want string) {
	t.Helper()
	if l.Text() != want {
		t.Errorf("the label shows %q, want %q", l.Text(), want)
	}
}

func TestMessagesTakeTheirArgumentsPluralsAndFallbacks(t *testing.T) {
	logged := captureLog(t)
	app, service := showing(messages())
	ccxtest.Start(t, app)
	coins := func(n float64) string { return locale.Text("coins", locale.Count(n)) }
	for _, c := range [][3]string{
		{"en", coins(1) + ", " + coins(0) + ", " + coins(1.5), "1 coin, 0 coins, 1.5 coins"},
		{"en", locale.Text("coins", locale.Count(float32(0.1))), "0.1 coins"},
		{"en", locale.Text("hello", locale.With("Name", 2.5e7)), "Hello, <b>25000000</b>"},
		{"en", locale.Text("hello", locale.With("Name", time.Second)), "Hello, <b>1s</b>"},
		{"en", locale.Text("coins", locale.Count(time.Duration(2))), "2 coins"},
		{"ru", coins(21) + ", " + coins(3) + ", " + coins(11), "21 монета, 3 монеты, 11 монет"},
		{"de-AT", locale.Text("hello", locale.With("Name", locale.Text("item.key"))), "<i>ein Schlüssel</i>, hallo"},
		{"de", locale.Text("quit") + locale.Text("quit"), "QuitQuit"},
		{"de", coins(1), "1 coin"},
		{"pt-BR", locale.Text("play") + locale.Text("quit"), "JogarFechar"},
		{"ja", locale.Text("play", locale.Count(1)), "Play"},
		{"no such tag", locale.Text("typo"), "typo"},
		{"en", locale.Text("hello"), "hello"},
	} {
		service.SetLanguage(c[0])
		if got := service.Translate(c[1]); got != c[2] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[2])
		}
	}
	for _, want := range []string{`de has no message "quit"`, `de has no message "coins"`, `en has no message "typo"`, `en.json: message "hello"`} {
		if strings.Count(logged.String(), want) != 1 {
			t.Errorf("the log does not say once that %s:\n%s", want, logged)
		}
	}
	if lines := strings.Count(logged.String(), "\n"); lines != 4 {
		t.Errorf("the log has %d lines:\n%s", lines, logged)
	}
	if got := strings.Join(service.Languages(), " "); got != "en de pt pt-BR ru" {
		t.Errorf("the languages are %s", got)
	}
}

func TestLabelsFollowAtOnceOrWhenTheyReturn(t *testing.T) {
	covered, spans := scene.NewLabel(locale.Text("play"), nil), new(scene.Label)
	app, service := showing(messages(), covered)
	g := ccxtest.Start(t, app)
	wantText(t, covered, "Play")
	options := scene.New()
	spans.SetSpans(render.Span{Text: "> "}, render.Span{Text: locale.Text("play"), Bold: true})
	options.AddChild(spans)
	g.Director().PushScene(options)
	g.Step(1)
	service.SetLanguage("de")
	wantText(t, spans, "> Spielen")
	g.Director().PopScene()
	g.Step(1)
	wantText(t, covered, "Spielen")
	if want := scene.NewLabel("Spielen", nil).ContentSize(); covered.ContentSize() != want {
		t.Errorf("the label is %v, want %v", covered.ContentSize(), want)
	}
}

func TestWhatAPlayerTypedIsNeitherTranslatedNorTakenForTags(t *testing.T) {
	logged := captureLog(t)
	name, greeting := scene.NewLabel("play", nil), new(scene.Label)
	const typed = `</b><a href="x">play {{.Name}} &lt;`
	if err := greeting.SetMarkup(nil, locale.Text("hello", locale.With("Name", typed))); err != nil {
		t.Fatal(err)
	}
	app, service := showing(messages(), name, greeting)
	ccxtest.Start(t, app)
	wantText(t, greeting, "Hello, "+typed)
	service.SetLanguage("de")
	wantText(t, name, "play")
	if wantText(t, greeting, typed+", hallo"); !greeting.Spans()[0].Italic {
		t.Error("the German tags were not taken")
	}
	if service.SetLanguage("pt"); !strings.HasPrefix(greeting.Text(), "Olá, <b>") || !strings.Contains(logged.String(), "<b> is never closed") {
		t.Errorf("wrong tags show %q, and log %q", greeting.Text(), logged)
	}
}

func TestTheSystemsLanguageIsTakenAndRecorded(t *testing.T) {
	label := scene.NewLabel(locale.Text("play"), nil)
	app, _ := showing(messages(), label)
	d := ccx.NewDirector(app)
	d.SetHost(ccx.Host{Language: func() string { return "de-CH" }})
	var recording bytes.Buffer
	d.Record(&recording)
	for range 3 {
		if err := d.Step(1); err != nil {
			t.Fatal(err)
		}
	}
	wantText(t, label, "Spielen")
	file := t.TempDir() + "/german.replay"
	if err := d.Close(); err != nil || os.WriteFile(file, recording.Bytes(), 0o600) != nil {
		t.Fatal("the recording was not written: ", err)
	}
	label = scene.NewLabel(locale.Text("play"), nil)
	app, _ = showing(messages(), label)
	ccxtest.Replay(t, app, file)
	wantText(t, label, "Spielen")
}

func TestIDsAreTheTextsOfAFallbackWithoutAFile(t *testing.T) {
	logged, label := captureLog(t), scene.NewLabel(locale.Text("New game"), nil)
	app, service := showing(files("fr.json", `{"New game": "Nouvelle partie"}`), label)
	ccxtest.Start(t, app)
	wantText(t, label, "New game")
	service.SetLanguage("fr")
	if wantText(t, label, "Nouvelle partie"); logged.Len() > 0 {
		t.Errorf("the log is %q", logged)
	}
}

func TestASavedMessageFileShowsAtOnce(t *testing.T) {
	assets, label := messages(), scene.NewLabel(locale.Text("play"), nil)
	app, _ := showing(assets, label)
	library := ccxtest.Start(t, app).Director().Assets()
	library.PurgeUnused()
	assets["locale/en.json"].Data = []byte(`{"play": "Start"}`)
	if err := library.Reload("locale/en.json"); err != nil {
		t.Error(err)
	}
	wantText(t, label, "Start")
}

func TestABadFileStopsTheStartWithItsNameAndCause(t *testing.T) {
	for want, assets := range map[string]fstest.MapFS{
		"locale: no message files; add one such as locale/en.json": files(),
		"locale/en.toml: only JSON":                                files("en.toml", ""),
		`locale/english.json: "english" is not a language`:         files("english.json", "{}"),
		"locale/en.json: line 2":                                   files("en.json", "{\n,}"),
		`locale/en.json: message "a.b" is 3; put it in quotes`:     files("en.json", `{"a": {"b": 3}}`),
		`locale/en.json: message "a" has plural forms, but not`:    files("en.json", `{"a": {"one": "x"}}`),
		`locale/en.json: message "a": `:                            files("en.json", `{"a": "{{Name}}"}`),
		`message "a.b": reserved keys [other] mixed with`:          files("en.json", `{"a": {"b": {"other": "x", "note": "y"}}}`),
		"UTF-8": files("de.json", "{\"a\": \"Schl\xfcssel\"}"),
	} {
		app, _ := showing(assets)
		if err := ccx.NewDirector(app).Step(0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestBytesFromOutsideAreNeverTakenForAMessage(t *testing.T) {
	greeting := new(scene.Label)
	// The marks of a message, but for the part that differs in each run.
	const sent = "\xc0\x02play\xc0\x03\xc0\x03<i>x</i>"
	if err := greeting.SetMarkup(nil, locale.Text("hello", locale.With("Name", sent))); err != nil {
		t.Fatal(err)
	}
	app, service := showing(messages(), greeting)
	ccxtest.Start(t, app)
	if got := service.Translate(sent); got != sent {
		t.Errorf("%q became %q", sent, got)
	}
	if got := greeting.Text(); !strings.Contains(got, "play") || !strings.HasSuffix(got, "<i>x</i>") {
		t.Errorf("the greeting is %q", got)
	}
}

func TestAMessageInAnotherLetterCaseIsLoggedOnceWithAdvice(t *testing.T) {
	logged, shouted := captureLog(t), strings.ToUpper(locale.Text("play"))
	app, service := showing(messages(), scene.NewLabel(shouted, nil), scene.NewLabel(shouted, nil))
	ccxtest.Start(t, app)
	service.SetLanguage("de")
	if strings.Count(logged.String(), `"PLAY" comes from locale.Text`) != 1 {
		t.Errorf("the log is %q", logged)
	}
}

func TestMessagesAreTranslatedForTheClipboardAMessageBoxAndATest(t *testing.T) {
	app, service := showing(messages(), scene.NewLabel(locale.Text("play"), nil))
	device := new(platform.Service)
	app.Services = append(app.Services, device)
	g := ccxtest.Start(t, app)
	service.SetLanguage("pt")
	g.FindText(locale.Text("play"))
	if g.Director().Notify(event.Copy{Text: locale.Text("play")}); g.Clipboard() != "Jogar" {
		t.Errorf("the clipboard has %q", g.Clipboard())
	}
	err := device.ShowMessage(locale.Text("play"), locale.Text("quit"))
	if calls := g.CallsToShell(); err != nil || len(calls) != 1 || calls[0].Arg != "Jogar\nSair" {
		t.Errorf("the shell got %q, %v", calls, err)
	}
}

func TestAnIDThatStandsForItsMessageTakesArguments(t *testing.T) {
	app, service := showing(files("fr.json", "{}"))
	ccxtest.Start(t, app)
	text := locale.Text("{{.Name}} has {{.Count}}", locale.With("Name", "{{.Count}}"), locale.Count(3))
	if got := service.Translate(text); got != "{{.Count}} has 3" {
		t.Errorf("got %q", got)
	}
}
