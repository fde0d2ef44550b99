package studiofile

import (
	"bytes"
	"regexp"

	"github.com/ccx-go/engine/internal/assetfs"
)

// Sniff reports whether data is meant as a scene, even of a form that Parse refuses.
func Sniff(data []byte) bool {
	start := data[:min(len(data), 256)]
	switch {
	case isFlatBuffer(data): // it has no mark, but Studio's has its version near the start
		return regexp.MustCompile(`\x00\x00\x00\d+\.\d+\.\d+\.\d+\x00`).Match(start)
	case bytes.HasPrefix(data, []byte("Cocostudio")), isProtobuf(start):
		return bytes.IndexByte(start, 0) >= 0 // and not a text that starts alike
	}
	text := bytes.TrimSpace(assetfs.Text(data))
	if bytes.HasPrefix(text, []byte("{")) {
		// A game's own data may use one word of a pair, but hardly both.
		has := func(word string) bool { return bytes.Contains(text, []byte(`"`+word+`"`)) }
		return has("widgetTree") || has("ObjectData") && has("ctype") || has("gameobjects") && has("CCNode")
	}
	return regexp.MustCompile(`^(<\?xml[^>]*>)?\s*<(GameFile|GameProjectFile)\b`).Match(text)
}
