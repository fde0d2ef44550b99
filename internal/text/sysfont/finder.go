//go:build !js

package sysfont

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	bcp47 "golang.org/x/text/language"

	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// Instant says that Find is quick enough for the game's goroutine.
const Instant = false

// Finder finds fonts. It is safe from any goroutine.
type Finder struct {
	options Options
	mu      sync.Mutex
	fonts   *fontscan.FontMap // nil until the first search
	faces   map[*font.Font]*fileFace
}

// NewFinder returns a Finder, which reads nothing until it is asked.
func NewFinder(options Options) *Finder {
	return &Finder{options: options, faces: map[*font.Font]*fileFace{}}
}

// Find returns the font for a query, or nil. The first call scans the fonts, which without an index can take seconds.
func (f *Finder) Find(q Query) (face Face, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	// The parser trusts some offsets in a file.
	defer func() {
		if r := recover(); r != nil {
			face, err = nil, fmt.Errorf("a damaged font: %v", r)
		}
	}()
	if f.fonts == nil {
		err = f.scan()
	}
	var found *font.Face
	if q.Name != "" {
		found = f.byName(parseName(q.Name))
	} else {
		found = f.byLetter(q.Letter, q.Language)
	}
	if found == nil {
		return nil, err
	}
	if f.faces[found.Font] == nil {
		f.faces[found.Font] = newFileFace(found.Font)
	}
	return f.faces[found.Font], err
}

func (f *Finder) scan() error {
	f.fonts = fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if f.options.Files == nil {
		return f.scanMachine()
	}
	var damage error
	err := fs.WalkDir(f.options.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := assetfs.Read(f.options.Files, name)
		if err == nil && typeset.Sniff(data) {
			err = f.fonts.AddFont(bytes.NewReader(data), name, "")
		}
		if err != nil {
			damage = assetfs.FileError(name, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return damage
}

func (f *Finder) scanMachine() error {
	dir := f.options.CacheDir()
	if dir == "" {
		// The library finds nothing unless it can write its index.
		var err error
		if dir, err = os.MkdirTemp("", "ccx-fonts"); err != nil {
			return fmt.Errorf("no folder for the index of fonts: %w", err)
		}
		defer func() { _ = os.RemoveAll(dir) }()
	}
	return f.fonts.UseSystemFonts(dir)
}

func (f *Finder) byName(s style) *font.Face {
	aspect := font.Aspect{Style: font.StyleNormal, Weight: font.WeightNormal}
	if s.bold {
		aspect.Weight = font.WeightBold
	}
	if s.italic {
		aspect.Style = font.StyleItalic
	}
	f.fonts.SetQuery(fontscan.Query{Families: s.families, Aspect: aspect})
	f.fonts.SetScript(language.Latin)
	// The library answers an unknown name with any font.
	found := f.fonts.ResolveFace(' ')
	if found == nil {
		return nil
	}
	family, _ := f.fonts.FontMetadata(found.Font)
	if !slices.ContainsFunc(s.families, func(wanted string) bool { return font.NormalizeFamily(wanted) == family }) {
		return nil
	}
	return found
}

func (f *Finder) byLetter(r rune, tag string) *font.Face {
	f.fonts.SetScript(language.LookupScript(r))
	// One at a time, since a font may list the letter in a form that cannot be drawn here.
	for families := append(preferred(Script(r), tag), fontscan.SansSerif); len(families) > 0; families = families[1:] {
		f.fonts.SetQuery(fontscan.Query{Families: families})
		if found := f.fonts.ResolveFace(r); found != nil && draws(found, r) {
			return found
		}
	}
	return nil
}

// preferred lists the usual fonts of Linux, Android, Apple's systems and Windows for the scripts where the choice matters.
func preferred(script language.Script, tag string) []string {
	if script == emoji {
		return []string{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"}
	}
	if !slices.Contains([]language.Script{language.Han, language.Hiragana, language.Katakana, language.Hangul, language.Bopomofo}, script) {
		return nil
	}
	switch writing, _ := bcp47.Make(tag).Script(); {
	case script == language.Hangul || writing.String() == "Kore":
		return []string{"Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"}
	case script == language.Hiragana || script == language.Katakana || writing.String() == "Jpan":
		return []string{"Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", "Meiryo"}
	case writing.String() == "Hant":
		return []string{"Noto Sans CJK TC", "PingFang TC", "Heiti TC", "Microsoft JhengHei"}
	}
	return []string{"Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Heiti SC", "Microsoft YaHei"}
}
