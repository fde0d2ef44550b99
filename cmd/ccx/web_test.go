package main

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/ccx-go/engine/cmd/ccx/internal/coding"
	"github.com/ccx-go/engine/cmd/ccx/internal/scaffold"
)

func writeInto(t *testing.T, dir string, files scaffold.Files) {
	t.Helper()
	err := files.Replace(dir)
	if err != nil {
		t.Fatal(err)
	}
}

func contentOf(t *testing.T, dir, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decoded(t *testing.T, encoding string, data []byte) []byte {
	t.Helper()
	var r io.Reader = bytes.NewReader(data)
	var err error
	switch encoding {
	case "gzip":
		r, err = gzip.NewReader(r)
	case "br":
		r = brotli.NewReader(r)
	}
	if err == nil {
		data, err = io.ReadAll(r)
	}
	if err != nil {
		t.Fatalf("%s: %v", encoding, err)
	}
	return data
}

func prose(word string) []byte { return bytes.Repeat([]byte(word+" "), 500) }

func TestWebBuildWritesCopiesAndRemovesOnlyItsOwnLeftovers(t *testing.T) {
	dir, noise := t.TempDir(), make([]byte, 4000)
	_, _ = rand.Read(noise)
	writeInto(t, dir, scaffold.Files{
		"go.mod": []byte("module tiny\n"), "main.go": []byte("package main\nfunc main() {}\n"),
		"web/help/old.txt": prose("old"), "web/changes.txt": prose("first"), "web/noise.bin": noise,
		"web/own.txt": prose("own"), "web/own.txt.gz": []byte("the game's own"), "web/game.wasm.gz": []byte("from another build"),
		"build/web/backup.tar.gz": []byte("somebody's"),
	})
	out := filepath.Join(dir, "build", "web")
	wantCopies := func(names ...string) {
		t.Helper()
		for _, name := range names {
			for encoding, suffix := range map[string]string{"gzip": ".gz", "br": ".br"} {
				if !bytes.Equal(decoded(t, encoding, contentOf(t, out, name+suffix)), contentOf(t, out, name)) {
					t.Errorf("%s%s is not a copy of %s", name, suffix, name)
				}
			}
		}
	}
	wantAbsent := func(names ...string) {
		t.Helper()
		for _, name := range names {
			_, err := os.Stat(filepath.Join(out, name))
			if err == nil {
				t.Errorf("%s is in the output", name)
			}
		}
	}

	printed := wantRun(t, []string{"build", "web", dir}, 0, "in all")
	wantCopies("game.wasm", "index.html", "loader.js", "wasm_exec.js", "help/old.txt", "changes.txt")
	wantAbsent("noise.bin.gz", "noise.bin.br", ".ccx-overlay")
	size := func(name string) float64 { return float64(len(contentOf(t, out, name))) }
	row := fmt.Sprintf(`%.2f MB +%.1f kB +%.1f kB +game.wasm\n`, size("game.wasm")/1e6, size("game.wasm.gz")/1e3, size("game.wasm.br")/1e3)
	if !regexp.MustCompile(`(?s)plain +gzip +br\n.*` + row).MatchString(printed) {
		t.Errorf("no row %q in\n%s", row, printed)
	}
	// The progress bar counts bytes as the browser hands them over, which is decompressed.
	if want := fmt.Sprintf("const size = %.0f;", size("game.wasm")); !bytes.Contains(contentOf(t, out, "loader.js"), []byte(want)) {
		t.Errorf("the loader lacks %q", want)
	}

	err := os.RemoveAll(filepath.Join(dir, "web", "help"))
	if err != nil {
		t.Fatal(err)
	}
	writeInto(t, dir, scaffold.Files{"web/changes.txt": noise, "main.go": []byte("package main\nfunc main() { println(2) }\n")})
	wantRun(t, []string{"build", "web", dir}, 0)
	wantCopies("game.wasm", "loader.js")
	wantAbsent("help/old.txt", "help/old.txt.gz", "help/old.txt.br", "changes.txt.gz", "changes.txt.br")
	for name, want := range map[string]string{"backup.tar.gz": "somebody's", "own.txt.gz": "the game's own"} {
		if got := contentOf(t, out, name); string(got) != want {
			t.Errorf("%s holds %.40q, want %q", name, got, want)
		}
	}
}

func TestAGamesOwnTemplatesKeepTheirMethods(t *testing.T) {
	dir := newTestGame(t)
	use := func(library string) {
		writeInto(t, dir, scaffold.Files{"game/letters.go": fmt.Appendf(nil, "//go:build js && release\n\npackage game\n\nimport _ %q\n", library)})
	}
	wantRun(t, []string{"build", "web", "-n", dir}, 0, "-overlay")
	use("github.com/ccx-go/engine/ccx/locale")
	wantRun(t, []string{"build", "web", "-n", dir}, 0, "-overlay")
	const messages = "github.com/nicksnyder/go-i18n/v2/i18n"
	for library, named := range map[string]string{"text/template": "text/template", "html/template": "text/template", messages: messages} {
		use(library)
		printed := wantRun(t, []string{"build", "web", "-n", dir}, 0, "imports "+named, "go build")
		if strings.Contains(printed, "-overlay") {
			t.Errorf("a game that imports %s is built with the overlay:\n%s", library, printed)
		}
	}
}

// compressedSite returns a folder that holds the files, each with both of its copies.
func compressedSite(t *testing.T, files scaffold.Files) string {
	dir := t.TempDir()
	for name, plain := range files {
		for _, c := range coding.All() {
			writeInto(t, dir, scaffold.Files{name: plain, name + c.Suffix: c.Compress(plain)})
		}
	}
	return dir
}

func fetch(dir, target, accept string, header ...string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", accept)
	if len(header) > 0 {
		request.Header.Set(header[0], header[1])
	}
	webHandler(dir).ServeHTTP(reply, request)
	return reply
}

func wantReply(t *testing.T, reply *httptest.ResponseRecorder, contentType, encoding string, plain []byte) {
	t.Helper()
	h := reply.Header()
	if reply.Code != http.StatusOK || !strings.HasPrefix(h.Get("Content-Type"), contentType) || h.Get("Content-Encoding") != encoding ||
		h.Get("Vary") != "Accept-Encoding" || h.Get("Content-Length") != strconv.Itoa(reply.Body.Len()) {
		t.Fatalf("status %d and %v, want %s encoded as %q", reply.Code, h, contentType, encoding)
	}
	if got := decoded(t, encoding, reply.Body.Bytes()); !bytes.Equal(got, plain) {
		t.Errorf("got %.40q, want %.40q", got, plain)
	}
}

func TestServeSendsTheCopyThatTheClientTakes(t *testing.T) {
	files := scaffold.Files{"game.wasm": prose("\x00asm"), "index.html": prose("top"), "help/index.html": prose("help"), "NOTES": prose("note")}
	dir := compressedSite(t, files)
	for accept, want := range map[string]string{
		"": "", "identity": "", "zstd": "", "gzip": "gzip", "GZip": "gzip", "gzip, deflate, br, zstd": "br", "*": "br",
		"br;q=0, gzip": "gzip", "br ; q=0.0, *": "gzip", "gzip;q=0": "", "br;q=0.5,gzip;q=0.8": "gzip", "*;q=0": "",
		"gzip;q=0.5, identity": "", "br;q=high": "", ",,;": "",
	} {
		t.Run(accept, func(t *testing.T) {
			wantReply(t, fetch(dir, "/game.wasm?v=1", accept), "application/wasm", want, files["game.wasm"])
		})
	}
	wantReply(t, fetch(dir, "/", "gzip"), "text/html", "gzip", files["index.html"])
	wantReply(t, fetch(dir, "/help/", "br"), "text/html", "br", files["help/index.html"])
	wantReply(t, fetch(dir, "/NOTES", "gzip"), "text/plain", "gzip", files["NOTES"])

	part := fetch(dir, "/NOTES", "gzip", "Range", "bytes=1-3")
	if part.Code != http.StatusPartialContent || part.Body.String() != "ote" || part.Header().Get("Content-Encoding") != "" {
		t.Errorf("a range gave status %d, %v and %q", part.Code, part.Header(), part.Body)
	}
}

func TestServeNeverSendsAStaleCopy(t *testing.T) {
	dir := compressedSite(t, scaffold.Files{"edited.txt": prose("old"), "cut.txt": prose("cut"), "gone.txt": prose("gone")})
	whole := contentOf(t, dir, "cut.txt.br")
	writeInto(t, dir, scaffold.Files{"edited.txt": prose("new"), "cut.txt.br": whole[:len(whole)-1]})
	err := os.Remove(filepath.Join(dir, "gone.txt"))
	if err != nil {
		t.Fatal(err)
	}
	wantReply(t, fetch(dir, "/edited.txt", "br, gzip"), "text/plain", "", prose("new"))
	wantReply(t, fetch(dir, "/cut.txt", "br, gzip"), "text/plain", "gzip", prose("cut"))
	if reply := fetch(dir, "/gone.txt", "br, gzip"); reply.Code != http.StatusNotFound {
		t.Errorf("a removed file has status %d", reply.Code)
	}
}

func FuzzAcceptedCodings(f *testing.F) {
	f.Add("gzip;q=0.5, br, *;q=0")
	f.Fuzz(func(t *testing.T, header string) {
		for _, c := range acceptedCodings(header) {
			if !strings.Contains(strings.ToLower(header), c.Name) && !strings.Contains(header, "*") {
				t.Errorf("%q allows %s", header, c.Name)
			}
		}
	})
}
