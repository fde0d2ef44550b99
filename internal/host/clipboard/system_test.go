//go:build linux || windows

package clipboard

import (
	"os"
	"strings"
	"testing"
	"time"
)

func pasted(s *System) string {
	got := make(chan string, 1)
	s.Read(func(text string) { got <- Cut(text) })
	select {
	case text := <-got:
		return text
	case <-time.After(10 * time.Second):
		return "no answer"
	}
}

func TestOneUserOfTheClipboardPastesWhatAnotherCopied(t *testing.T) {
	if os.Getenv("CCX_REQUIRE_DISPLAY") == "" {
		t.Skip("it would overwrite your clipboard; make test runs it on a display of its own")
	}
	var copier, paster System
	defer copier.Close()
	defer paster.Close()
	for text, want := range map[string]string{"Grüße 你好 🙂": "Grüße 你好 🙂", "": "", strings.Repeat("你", 400_000): strings.Repeat("你", MaxBytes/3)} {
		copier.Write(text)
		for _, s := range []*System{&copier, &paster} { // the first waits for its own copy
			if got := pasted(s); got != want {
				t.Errorf("pasted %.20q of %d bytes, want %.20q of %d", got, len(got), want, len(want))
			}
		}
	}
}
