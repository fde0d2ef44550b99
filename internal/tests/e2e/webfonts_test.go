//go:build e2e

package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

const fontsPage = `<!DOCTYPE html><body><script src="wasm_exec.js"></script><script>
var heard = [], widths = {}, go = new Go();
function measured(font, text) {
	const context = document.createElement("canvas").getContext("2d");
	context.font = font;
	return context.measureText(text).width;
}
WebAssembly.instantiateStreaming(fetch("game.wasm"), go.importObject).then(r => go.run(r.instance));
</script>`

// It needs the DejaVu fonts, which Chromium's package brings along.
func TestTheBrowserDrawsTheSystemsFonts(t *testing.T) {
	site, b := t.TempDir(), newBrowser(t)
	builder := in(t, testenv.Root(t), "GOOS=js", "GOARCH=wasm")
	builder.run("go", "build", "-o", filepath.Join(site, "game.wasm"), "./internal/tests/e2e/testdata/systemfonts")
	glue := readText(strings.TrimSpace(builder.run("go", "env", "GOROOT")), "lib/wasm/wasm_exec.js")
	must(0, os.WriteFile(filepath.Join(site, "wasm_exec.js"), []byte(glue), 0o600))
	must(0, os.WriteFile(filepath.Join(site, "index.html"), []byte(fontsPage), 0o600))
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close()

	b.send("Page.navigate", object{"url": server.URL})
	b.await(`widths.star > 0`)
	for _, condition := range []string{
		`Math.abs(widths.star - measured("100px sans-serif", "★")) < 0.5`,
		`Math.abs(widths.named - measured("100px DejaVu Sans Mono", "iiii")) < 1.5`,
		`widths.unknown == widths.builtIn`,
		`heard.length == 1 && heard[0].includes("no font has U+10FFF0;")`,
	} {
		if b.eval(condition) != "true" {
			t.Errorf("not so: %s\nwidths: %s\nheard: %s", condition, b.eval("widths"), b.eval("heard"))
		}
	}
	// A star is solid in the middle, where the box for a missing letter is hollow.
	b.until("the star shows", func() bool {
		red, _, _, _ := b.screenshot().At(240, 135).RGBA()
		return red > 0xf000
	})
}
