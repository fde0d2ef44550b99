//go:build e2e

package e2e

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

const formPackage = "./internal/tests/e2e/testdata/form"

// startForm runs the form on a display of its own, with a German keyboard. expect waits for its next line.
func startForm(t *testing.T) (x shell, expect func(want string)) {
	xdotool, form := needTool(t, "xdotool"), filepath.Join(t.TempDir(), "form")
	in(t, testenv.Root(t)).run("go", "build", "-o", form, formPackage)
	// lines starts a command, and returns a function that waits for its next line.
	lines := func(cmd *exec.Cmd) func() string {
		out := bufio.NewScanner(must(cmd.StdoutPipe()))
		cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
		must(0, cmd.Start())
		t.Cleanup(func() { _ = cmd.Wait() })
		return func() string {
			defer time.AfterFunc(time.Minute, func() { _ = cmd.Cancel() }).Stop()
			out.Scan()
			return strings.TrimSpace(out.Text())
		}
	}
	display := lines(in(t, "").command(needTool(t, "Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"))()
	if display == "" {
		t.Fatal("Xvfb did not start")
	}
	x = in(t, "", "DISPLAY=:"+display, "LANG=C.UTF-8")
	x.run(needTool(t, "setxkbmap"), "de")
	next := lines(x.command(form))
	x.run(xdotool, "search", "--sync", "--onlyvisible", "--name", "^form$", "windowfocus", "--sync")
	expect = func(want string) {
		t.Helper()
		if got := next(); got != want {
			t.Fatalf("the form printed %.100q, want %.100q", got, want)
		}
	}
	expect("ready")
	return x, expect
}

func TestKeyboardTypesIntoTextFields(t *testing.T) {
	x, expect := startForm(t)
	xdotool := needTool(t, "xdotool")
	x.run(xdotool, "type", "--delay", "10", "Grüße, Weltx")
	x.run(xdotool, "key", "--delay", "400", "BackSpace", "Home", "Delete", "g", "Return")
	expect("grüße, Welt")
	x.run(xdotool, "type", "--delay", "10", "S3cret pässword\r")
	expect("S3cret pässword")
}
