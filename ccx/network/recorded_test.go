package network_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/network"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/replay"
)

// online is a game that writes down all that it hears from the network, and when.
type online struct {
	network.Service
	director *ccx.Director
	heard    []string
	ends     int
}

func (o *online) app(launch func()) ccx.App {
	return ccx.App{Services: []ccx.Service{&o.Service}, Launch: func(d *ccx.Director) error {
		o.director = d
		d.RunWithScene(scene.New())
		launch()
		return nil
	}}
}

func (o *online) note(what ...any) {
	o.heard = append(o.heard, fmt.Sprintf("%d %q", o.director.TotalTicks(), fmt.Sprint(what...)))
}

func (o *online) end(err error) {
	status, _ := errors.AsType[*network.StatusError](err)
	closed, _ := errors.AsType[*network.CloseError](err)
	o.note(err, status != nil, closed != nil, errors.Is(err, network.ErrTooLarge))
	o.ends++
}

func (o *online) reply(r network.Response, err error) {
	o.note(r.Status, r.Header.Values("Motd"), string(r.Body))
	o.end(err)
}

// countingServer answers with words that start with "SECRET" wherever a recording must not hold them.
func countingServer(t *testing.T) (url string, requests *atomic.Int32) {
	requests = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		w.Header().Set("Set-Cookie", "session=SECRET")
		if r.Header.Get("Upgrade") != "" {
			c, _ := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{"v2"}})
			_, _, _ = c.Read(t.Context())
			_ = c.Write(t.Context(), websocket.MessageBinary, []byte(r.FormValue("say")))
			_ = c.Close(4001, r.FormValue("say"))
			return
		}
		w.Header()["Motd"] = []string{r.FormValue("say"), "two"}
		if r.URL.Path == "/SECRET/missing" {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, r.FormValue("say"))
	}))
	t.Cleanup(server.Close)
	return server.URL, requests
}

// expectNoSecret looks at the results both as they are stored and as the game would get them.
func expectNoSecret(t *testing.T, file string) {
	data, _ := os.ReadFile(file)
	recording, err := replay.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for e, ok := recording.Next(); ok; e, ok = recording.Next() {
		// These are "SECRET" in base64, at each of its three offsets.
		for _, form := range []string{"SECRET", "U0VDUkV", "NFQ1JFV", "TRUNSRV"} {
			if strings.Contains(e.Name+e.Text, form) {
				t.Errorf("the recording holds %s %s", e.Name, e.Text)
			}
		}
	}
}

func TestAReplayHearsWhatTheGameDidAndSendsNothing(t *testing.T) {
	url, requests := countingServer(t)
	game := func(path string) (*online, ccx.App) {
		o := new(online)
		return o, o.app(func() {
			o.Fetch(nil, network.Request{URL: url + "?say=%FFnews&key=SECRET", Body: []byte("SECRET"), Header: http.Header{"Token": {"SECRET"}}}, o.reply)
			o.Fetch(nil, network.Request{URL: url + "/SECRET/missing?say=no"}, o.reply)
			o.Fetch(nil, network.Request{URL: url + "?say=long", MaxBytes: 1}, o.reply)
			o.Fetch(nil, network.Request{URL: url + "?say=SECRET"}, nil)
			o.Download(nil, network.Download{URL: url + "?say=SECRET", Path: path, OnProgress: func(received, total int64) { o.note(received, total) }}, o.end)
			socket := o.Dial(nil, network.SocketOptions{
				URL: "ws" + url[len("http"):] + "?say=hello", Protocols: []string{"v2"},
				OnOpen: func(protocol string) { o.note(protocol) }, OnMessage: func(m network.Message) { o.note(m) }, OnClose: o.end,
			})
			o.note(socket.Send(network.Message{Data: []byte("SECRET")}))
			event.Observe(o.director.Events(), func(event.Quit) {
				if o.director.App().Title == "replayed" {
					o.Dial(nil, network.SocketOptions{URL: "ws" + url[len("http"):]})
					o.Fetch(nil, network.Request{URL: url}, nil)
				}
			})
		})
	}
	file, downloads := filepath.Join(t.TempDir(), "play"), t.TempDir()
	recorded, app := game(filepath.Join(t.TempDir(), "level"))
	g := ccxtest.Record(t, app, file)
	g.Until(func() bool { return recorded.ends == 5 && requests.Load() == 6 })
	g.Close()
	expectNoSecret(t, file)

	replayed, app := game(filepath.Join(downloads, "level"))
	var sent atomic.Int32
	replayed.Client, app.Title = &http.Client{Transport: transport(func() { sent.Add(1) })}, "replayed"
	ccxtest.Replay(t, app, file).Close()
	if !slices.Equal(replayed.heard, recorded.heard) {
		t.Errorf("the replay heard\n%s\nand the game\n%s", strings.Join(replayed.heard, "\n"), strings.Join(recorded.heard, "\n"))
	}
	if written, _ := os.ReadDir(downloads); sent.Load() != 0 || len(written) != 0 {
		t.Errorf("the replay sent %d requests and wrote %v", sent.Load(), written)
	}
}

// A transport is told of each request, and sends none.
type transport func()

func (f transport) RoundTrip(*http.Request) (*http.Response, error) {
	f()
	return nil, errors.New("not sent")
}

func TestASecretReplyIsRecordedAsItsOutcome(t *testing.T) {
	url, _ := countingServer(t)
	game := func() (*online, ccx.App) {
		o := new(online)
		return o, o.app(func() {
			o.Fetch(nil, network.Request{URL: url + "?say=SECRET", Secret: true}, o.reply)
			_ = o.Dial(nil, network.SocketOptions{
				URL: "ws" + url[len("http"):] + "?say=SECRET", Secret: true, OnMessage: func(m network.Message) { o.note(m) }, OnClose: o.end,
			}).Send(network.Message{})
		})
	}
	file := filepath.Join(t.TempDir(), "play")
	recorded, app := game()
	g := ccxtest.Record(t, app, file)
	g.Until(func() bool { return recorded.ends == 2 })
	g.Close()
	expectNoSecret(t, file)
	replayed, app := game()
	ccxtest.Replay(t, app, file)
	live, again := strings.Join(recorded.heard, ""), strings.Join(replayed.heard, "")
	if !strings.Contains(live, "[SECRET two]SECRET") || !strings.Contains(again, `"200 []"`) || len(replayed.heard) != len(recorded.heard) {
		t.Errorf("the game heard %s, and its replay %s", live, again)
	}
}

func TestARunHasASecretOnceTheGameGetsWhatItsRecordingLacks(t *testing.T) {
	url, _ := countingServer(t)
	for name, c := range map[string]struct {
		launch func(o *online)
		want   bool
	}{
		"an ordinary reply": {func(o *online) { o.Fetch(nil, network.Request{URL: url}, o.reply) }, false},
		"a secret reply":    {func(o *online) { o.Fetch(nil, network.Request{URL: url, Secret: true}, o.reply) }, true},
		"a download": {func(o *online) {
			o.Download(nil, network.Download{URL: url, Path: filepath.Join(t.TempDir(), "file")}, o.end)
		}, true},
	} {
		o := new(online)
		g := ccxtest.Record(t, o.app(func() { c.launch(o) }), filepath.Join(t.TempDir(), "play"))
		g.Until(func() bool { return o.ends == 1 })
		if got := o.director.Outside().HasSecret(); got != c.want {
			t.Errorf("after %s, HasSecret is %v", name, got)
		}
		g.Close()
	}
}

func TestAFullQueueIsFullInTheReplay(t *testing.T) {
	hold := make(chan struct{})
	game := func() (*online, ccx.App) {
		o := &online{Service: network.Service{Client: &http.Client{Transport: transport(func() { <-hold })}}}
		return o, o.app(func() {
			socket := o.Dial(nil, network.SocketOptions{URL: "ws://localhost"})
			for i := range 258 {
				if socket.Send(network.Message{}) != nil {
					o.note(i)
				}
			}
		})
	}
	file := filepath.Join(t.TempDir(), "play")
	_, app := game()
	g := ccxtest.Record(t, app, file)
	close(hold)
	g.Close()
	replayed, app := game()
	if ccxtest.Replay(t, app, file); !slices.Equal(replayed.heard, []string{`0 "256"`, `0 "257"`}) {
		t.Errorf("refused %v", replayed.heard)
	}
}

func TestARequestFailsInARecordingOfFormatOneAndWorksAfterIt(t *testing.T) {
	url, requests := countingServer(t)
	var errs []error
	o := new(online)
	fetch := func() {
		o.Fetch(nil, network.Request{URL: url}, func(_ network.Response, err error) { errs = append(errs, err) })
	}
	g := ccxtest.Replay(t, o.app(fetch), "../ccxtest/testdata/format1.replay")
	if len(errs) != 1 || !errors.Is(errs[0], network.ErrNotRecorded) || requests.Load() != 0 {
		t.Fatalf("%v, and %d requests", errs, requests.Load())
	}
	g.EnterForeground()
	fetch()
	if g.Until(func() bool { return len(errs) == 2 }); errs[1] != nil {
		t.Errorf("once the game is live: %v", errs[1])
	}
}

func TestErrorsQuoteNoSecret(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		_, _ = io.WriteString(conn, "HTTP/1.1 302 Found\r\n"+r.FormValue("line")+"\r\n\r\n")
		_ = conn.Close()
	}))
	defer server.Close()
	for _, url := range []string{"http://fox:SECRET/1@localhost", server.URL + "?line=Location:+http://a:b/SECRET", server.URL + "?line=Set-Cookie+SECRET"} {
		o := new(online)
		g := ccxtest.Start(t, o.app(func() {
			o.Fetch(nil, network.Request{URL: url}, o.reply)
			o.Download(nil, network.Download{URL: url, Path: filepath.Join(t.TempDir(), "file")}, o.end)
			o.Dial(nil, network.SocketOptions{URL: url, OnClose: o.end})
		}))
		g.Until(func() bool { return o.ends == 3 })
		if heard := strings.Join(o.heard, "\n"); strings.Contains(heard, "SECRET") || strings.Contains(heard, "<nil>") {
			t.Error(heard)
		}
	}
}
