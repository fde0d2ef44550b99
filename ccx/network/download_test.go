package network_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ccx-go/engine/ccx/network"
)

const size = 200_000

func content(seed byte) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(data)
	return data
}

func serveFile(w http.ResponseWriter, r *http.Request, version byte) {
	w.Header().Set("ETag", fmt.Sprintf(`"%d"`, version))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content(version)))
}

// A faulty writer passes on so many bytes, and then calls fail.
type faulty struct {
	http.ResponseWriter
	left int
	fail func()
}

func (f *faulty) Write(p []byte) (int, error) {
	flush(f.ResponseWriter, p[:min(len(p), f.left)])
	if f.left -= len(p); f.left < 0 {
		f.fail()
		panic(http.ErrAbortHandler)
	}
	return len(p), nil
}

func (g *game) download(d network.Download) (err error) {
	h := g.Download(g.Scene, d, func(e error) { err = e })
	g.Until(func() bool { return !h.Active() })
	return err
}

func expectOnly(t *testing.T, path string, want []byte) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); !bytes.Equal(got, want) || len(files) != 1 {
		t.Errorf("the folder has %v, and the file %d bytes; it is right: %v", files, len(got), bytes.Equal(got, want))
	}
}

func TestADownloadOutlastsBrokenConnections(t *testing.T) {
	var requests atomic.Int32
	g := start(t, func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		serveFile(&faulty{w, 60_000, func() {}}, r, 1)
	})
	var progress []int64
	d := network.Download{URL: g.url, Path: filepath.Join(t.TempDir(), "new", "f"), SHA256: fmt.Sprintf("%X", sha256.Sum256(content(1)))}
	d.OnProgress = func(received, total int64) {
		if progress = append(progress, received); total != size {
			t.Errorf("the total is %d", total)
		}
	}
	if err := g.download(d); err != nil || requests.Load() != 4 || !slices.IsSorted(progress) || progress[len(progress)-1] != size {
		t.Errorf("%v after %d requests; progress %v", err, requests.Load(), progress)
	}
	expectOnly(t, d.Path, content(1))
}

func TestACancelledDownloadResumesOrStartsAgain(t *testing.T) {
	for name, c := range map[string]struct {
		serve   http.HandlerFunc
		version byte
	}{
		"unchanged": {func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Range") != "bytes=50000-" {
				http.Error(w, "not resumed", http.StatusBadRequest)
				return
			}
			serveFile(w, r, 1)
		}, 1},
		"changed":          {func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, 2) }, 2},
		"ignores If-Range": {func(w http.ResponseWriter, r *http.Request) { r.Header.Del("If-Range"); serveFile(w, r, 2) }, 2},
		"ignores Range":    {func(w http.ResponseWriter, r *http.Request) { r.Header.Del("Range"); serveFile(w, r, 1) }, 1},
		"gives another range": {func(w http.ResponseWriter, r *http.Request) {
			r.Header.Set("Range", strings.Replace(r.Header.Get("Range"), "50000", "40000", 1))
			serveFile(w, r, 1)
		}, 1},
		"refuses the range": {func(w http.ResponseWriter, r *http.Request) {
			r.Header.Set("Range", strings.Replace(r.Header.Get("Range"), "50000", "900000", 1))
			serveFile(w, r, 1)
		}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			var later atomic.Bool
			g := start(t, func(w http.ResponseWriter, r *http.Request) {
				if later.Swap(true) {
					c.serve(w, r)
				} else {
					serveFile(&faulty{w, 50_000, func() { <-r.Context().Done() }}, r, 1)
				}
			})
			var received int64
			d := network.Download{URL: g.url, Path: filepath.Join(t.TempDir(), "f"), OnProgress: func(n, _ int64) { received = n }}
			h := g.Download(nil, d, func(error) { t.Error("a cancelled download finished") })
			g.Until(func() bool { return received == 50_000 })
			if _, err := os.Stat(d.Path); err == nil {
				t.Error("half a file has landed")
			}
			h.Cancel()
			if err := g.download(d); err != nil {
				t.Error(err)
			}
			expectOnly(t, d.Path, content(c.version))
		})
	}
}

func TestAFailedDownloadLeavesTheOldFile(t *testing.T) {
	g := start(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/missing":
			http.NotFound(w, r)
		case "/stalls":
			flush(w, []byte("some"))
			<-r.Context().Done()
		case "/unsized":
			flush(w, content(1))
		case "/cut":
			_, _ = (&faulty{w, 10, func() {}}).Write(content(1))
		default:
			serveFile(w, r, 1)
		}
	})
	path := filepath.Join(t.TempDir(), "f")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, d := range map[string]network.Download{
		"404 Not Found":       {URL: "/missing"},
		"timed out":           {URL: "/stalls", Timeout: 0.1},
		"unexpected EOF":      {URL: "/cut"},
		"limit of 1000 bytes": {URL: "/unsized", MaxBytes: 1000},
		"limit of 2000 bytes": {MaxBytes: 2000},
		"SHA-256":             {SHA256: strings.Repeat("0", 64)},
	} {
		d.URL, d.Path = g.url+d.URL, path
		if err := g.download(d); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
		expectOnly(t, path, []byte("old"))
	}
	if _, ok := errors.AsType[*os.PathError](g.download(network.Download{URL: g.url, Path: filepath.Join(path, "below a file")})); !ok {
		t.Error("a path that cannot be written is not reported")
	}
}

func TestASlowDownloadThatKeepsComingDoesNotTimeOut(t *testing.T) {
	g := start(t, func(w http.ResponseWriter, _ *http.Request) {
		for piece := range slices.Chunk(content(1), size/60) {
			flush(w, piece)
			time.Sleep(20 * time.Millisecond)
		}
	})
	d := network.Download{URL: g.url, Path: filepath.Join(t.TempDir(), "f"), Timeout: 1}
	if err := g.download(d); err != nil {
		t.Error(err)
	}
	expectOnly(t, d.Path, content(1))
}

func TestTwoCopiesOfAGameTakeTurnsAtOnePath(t *testing.T) {
	path, release := filepath.Join(t.TempDir(), "file"), make(chan struct{})
	first := start(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(content(1))))
		flush(w, content(1)[:1000])
		<-release
		flush(w, content(1)[1000:])
	})
	second := start(t, func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, 2) })
	var received int64
	var errs []error
	done := func(err error) { errs = append(errs, err) }
	first.Download(nil, network.Download{URL: first.url, Path: path, OnProgress: func(n, _ int64) { received = n }}, done)
	first.Until(func() bool { return received == 1000 })
	second.Download(nil, network.Download{URL: second.url, Path: path}, done)
	second.idle(100 * time.Millisecond)
	close(release)
	first.Until(func() bool { second.Tick(); return len(errs) == 2 })
	if err := errors.Join(errs...); err != nil {
		t.Error(err)
	}
	expectOnly(t, path, content(2))
}

func TestAnotherQueryIsAnotherFileWhateverItsETag(t *testing.T) {
	var redirects atomic.Int32
	g := start(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", `"1"`)
		switch r.URL.RawQuery {
		case "":
			http.Redirect(w, r, fmt.Sprint("/?", min(redirects.Add(1), 2)), http.StatusFound)
		case "1":
			http.ServeContent(&faulty{w, 1000, func() {}}, r, "", time.Time{}, bytes.NewReader(content(1)))
		default:
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content(2)))
		}
	})
	path := filepath.Join(t.TempDir(), "file")
	if err := g.download(network.Download{URL: g.url, Path: path}); err != nil {
		t.Fatal(err)
	}
	expectOnly(t, path, content(2))
}

func TestACompressedReplyCutAfterItsHeaderIsNoEmptyFile(t *testing.T) {
	g := start(t, func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		_, _ = fmt.Fprint(conn, "HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n")
		_ = conn.Close()
	})
	if g.download(network.Download{URL: g.url, Path: filepath.Join(t.TempDir(), "file")}) == nil {
		t.Error("no error")
	}
}

func TestARangeGoesWithARequestToAnotherOrigin(t *testing.T) {
	files := start(t, func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, 1) })
	g := start(t, http.RedirectHandler(files.url, http.StatusFound).ServeHTTP)
	reply, err := g.fetch(network.Request{URL: g.url, Header: http.Header{"Range": {"bytes=2-4"}}})
	if err != nil || !bytes.Equal(reply.Body, content(1)[2:5]) {
		t.Errorf("%d bytes, %v", len(reply.Body), err)
	}
}
