//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

func TestTheClipboardIsSharedWithAnotherXClient(t *testing.T) {
	x, expect := startForm(t)
	xdotool, xclip := needTool(t, "xdotool"), needTool(t, "xclip")
	keys := func(names ...string) { x.run(xdotool, append([]string{"key", "--delay", "400"}, names...)...) }
	awaitClipboard := func(target, want string) {
		t.Helper()
		for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
			got, _ := x.command(xclip, "-o", "-selection", "clipboard", "-t", target).Output()
			if string(got) == want {
				return
			}
			if time.Now().After(deadline) {
				t.Fatalf("the clipboard has %.100q, want %.100q", got, want)
			}
		}
	}
	copyElsewhere := func(target, text string) {
		owner := x.command(xclip, "-quiet", "-selection", "clipboard", "-t", target)
		owner.Stdin = strings.NewReader(text)
		must(0, owner.Start())
		t.Cleanup(func() { _ = owner.Wait() })
		awaitClipboard(target, text)
	}

	keys("ctrl+v") // nobody has copied anything
	copyElsewhere("UTF8_STRING", "#Grüße\r\n€\n")
	keys("ctrl+v")
	expect("12 #Grüße €")
	keys("BackSpace")
	expect("9 #Grüße")
	keys("ctrl+z") // where a US keyboard has Y
	expect("12 #Grüße €")
	keys("ctrl+y")
	expect("9 #Grüße")
	keys("ctrl+a", "ctrl+x")
	awaitClipboard("UTF8_STRING", "#Grüße ")
	awaitClipboard("STRING", "#Gr\xfc\xdfe ")
	keys("ctrl+v")
	expect("9 #Grüße")

	copyElsewhere("STRING", "#\xe9")
	keys("ctrl+a", "ctrl+v")
	expect("3 #é")

	huge := strings.Repeat("#", 8<<20) // which comes in pieces
	copyElsewhere("UTF8_STRING", huge)
	keys("ctrl+a", "ctrl+v")
	expect("65536 " + huge[:40])
	awaitClipboard("UTF8_STRING", huge) // its owner has not been left waiting
}

func TestTheClipboardIsSharedWithTheBrowser(t *testing.T) {
	dir, root := t.TempDir(), testenv.Root(t)
	in(t, root, "GOOS=js", "GOARCH=wasm").run("go", "build", "-o", filepath.Join(dir, "form.wasm"), formPackage)
	goRoot := strings.TrimSpace(in(t, root).run("go", "env", "GOROOT"))
	writeText(filepath.Join(dir, "index.html"), `<!doctype html><meta charset="utf-8"><body><script>`+
		readText(filepath.Join(goRoot, "lib/wasm/wasm_exec.js"))+`
		window.heard = [];
		console.log = line => heard.push(line);
		const go = new Go();
		WebAssembly.instantiateStreaming(fetch("form.wasm"), go.importObject).then(r => go.run(r.instance));
		</script>`)
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()

	b := newBrowser(t)
	b.send("Emulation.setFocusEmulationEnabled", object{"enabled": true})
	b.send("Page.navigate", object{"url": server.URL})
	b.await("window.heard?.length > 0")
	b.hearOnly("ready")
	awaitFrames := func() {
		b.eval("window.framesLeft = 6; (function count() { if (--framesLeft) requestAnimationFrame(count) })()")
		b.await("framesLeft == 0")
	}
	shortcut := func(letter string) {
		const control = 2
		upper := strings.ToUpper(letter)
		for _, kind := range []string{"rawKeyDown", "keyUp"} {
			b.send("Input.dispatchKeyEvent", object{"type": kind, "code": "ControlLeft", "key": "Control", "modifiers": control})
			b.send("Input.dispatchKeyEvent", object{
				"type": kind, "code": "Key" + upper, "key": letter, "windowsVirtualKeyCode": int(upper[0]), "modifiers": control,
			})
			awaitFrames()
		}
	}
	shortcut("a") // the first key lets Ebitengine's text area have the focus
	b.await(`document.activeElement.id == "ebitengine-textinput"`)

	// The keys need no permission to read.
	b.send("Browser.grantPermissions", object{"permissions": []string{"clipboardSanitizedWrite"}})
	b.eval(`navigator.clipboard.writeText("#Grüße\n€").then(() => window.written = true), 0`)
	b.await("window.written === true")
	shortcut("v")
	b.hearOnly("12 #Grüße €")
	shortcut("v")
	b.hearOnly("24 #Grüße €#Grüße €")
	shortcut("z")
	b.hearOnly("12 #Grüße €")
	shortcut("a")
	shortcut("x")
	b.send("Browser.grantPermissions", object{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}})
	b.await(fmt.Sprintf("(navigator.clipboard.readText().then(text => window.read = text), window.read === %q)", "#Grüße €"))

	// The field is in the upper half of the dialog, and the menu, whose first button pastes, opens below the mouse for lack of room.
	var size struct{ W, H float64 }
	must(0, json.Unmarshal([]byte(b.eval("({W: innerWidth, H: innerHeight})")), &size))
	unit := min(size.W/320, size.H/180)
	x, y := size.W/2, size.H/2-22*unit
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.send("Input.dispatchMouseEvent", object{"type": kind, "x": x, "y": y, "button": "right", "clickCount": 1})
		awaitFrames()
	}
	b.click(int(x-40*unit), int(y+58*unit))
	b.hearOnly("12 #Grüße €")
}
