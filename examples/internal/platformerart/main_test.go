package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func committed(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("../../platformer/assets", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestCommittedFilesMatchTheGenerator(t *testing.T) {
	b := generate()
	for name, want := range b.texts {
		if !bytes.Equal(committed(t, name), want) {
			t.Errorf("%s differs; run go generate ./examples/platformer", name)
		}
	}
	for name, want := range b.pictures {
		if !bytes.Equal(pixels(t, committed(t, name)), want.Pix) {
			t.Errorf("%s differs; run go generate ./examples/platformer", name)
		}
	}
}

// pixels decodes a PNG, whose bytes may differ between versions of Go.
func pixels(t *testing.T, data []byte) []byte {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	plain := image.NewNRGBA(picture.Bounds())
	draw.Draw(plain, plain.Rect, picture, image.Point{}, draw.Src)
	return plain.Pix
}

func TestTheFontHasEveryLetterOfTheMessages(t *testing.T) {
	for _, name := range []string{"locale/en.json", "locale/de.json"} {
		for _, letter := range string(committed(t, name)) {
			if glyphs[letter] == "" && !strings.ContainsRune("{}\t\r\n", letter) {
				t.Errorf("%s: the font has no %q", name, letter)
			}
		}
	}
}
