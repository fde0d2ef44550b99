package asset

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/bmfont"
	"github.com/ccx-go/engine/internal/format/plistfile"
	"github.com/ccx-go/engine/internal/numeric"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// outlineFontSize is the own size of a TrueType or OpenType font, which has none.
const outlineFontSize = 24

// Font returns a font that was registered under name, or else the one in a file: TrueType, OpenType, BMFont, or the
// plist of a character map. A size of 0 is the font's own: that at which a bitmap font was made, and 24 for the others.
func (l *Library) Font(name string, size float64) (*render.Font, error) {
	font := l.fonts[assetfs.Fold(name)]
	if font == nil {
		var err error
		font, err = fonts().Load(l, name)
		if path.Ext(name) == "" && (errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNoFiles)) {
			return nil, fmt.Errorf("%w; for a system font call FindFont, or else RegisterFont(%q, ...) first", err, name)
		} else if err != nil {
			return nil, err
		}
	}
	if size == 0 {
		return font, nil
	}
	return font.WithSize(size), nil
}

// FindFont returns a font for any name that an editor may have saved, such as "Arial" or "fonts/title.ttf". It takes
// the first of: what [Library.Font] gives, a file of that name with .ttf, .otf or .ttc added, also in the folder fonts,
// the system's font if the game has the service of package fonts, and the built-in font.
//
// The font is never nil, even with an error. The error is for a file that is damaged, or was named and is missing.
// A size that is not above 0 is the font's own.
func (l *Library) FindFont(name string, size float64) (*render.Font, error) {
	if !numeric.IsPositive(size) {
		size = 0
	}
	family, isFile := fontFamily(name)
	font, err := l.Font(name, size)
	if err == nil {
		return font, nil
	}
	if !isFile {
		err = nil
	}
	if font := l.fonts[assetfs.Fold(family)]; font != nil {
		return font.WithSize(cmp.Or(size, font.Size())), err
	}
	for _, file := range filesOfFamily(family) {
		if _, missing := l.Path(file); missing != nil {
			continue
		}
		font, damage := l.Font(file, size)
		if damage == nil {
			return font, err
		}
		err = cmp.Or(err, damage)
	}
	return render.SystemFont(family, cmp.Or(size, outlineFontSize)), err
}

// fontFamily returns "Arial" for "Arial" and for "fonts/Arial.ttf", and reports whether name is that of a file.
func fontFamily(name string) (family string, isFile bool) {
	base := name[strings.LastIndexAny(name, `/\`)+1:]
	if assetfs.IsFontFile(base) {
		return strings.TrimSuffix(base, path.Ext(base)), true
	}
	return base, base != name
}

// filesOfFamily returns the names under which a game may keep a font that is asked for by its family.
func filesOfFamily(family string) (files []string) {
	for _, folder := range []string{"", "fonts/"} {
		for _, extension := range assetfs.OutlineFontExtensions() {
			files = append(files, folder+family+extension)
		}
	}
	return files
}

// RegisterFont makes [Library.Font] answer a name such as "Arial", in any letter case, with font and its fallbacks.
func (l *Library) RegisterFont(name string, font *render.Font) {
	if l.fonts == nil {
		l.fonts = fontNames{}
	}
	name = assetfs.Fold(name)
	font.Retain()
	if old := l.fonts[name]; old != nil {
		old.Release()
	}
	l.fonts[name] = font
}

// Fonts asks [Library.Preload] for font files, with their pages.
func Fonts(names ...string) Request { return fonts().Request(names...) }

type fontNames map[string]*render.Font

func (names fontNames) release() {
	for _, font := range names {
		font.Release()
	}
	clear(names)
}

func fonts() Kind[*render.Font] {
	return Kind[*render.Font]{Name: "font", Replace: (*render.Font).Replace, Read: func(f *File) (*render.Font, error) {
		switch {
		case typeset.Sniff(f.data):
			return render.NewFont(f.data, outlineFontSize)
		case bmfont.Sniff(f.data):
			return render.NewBitmapFont(f.data, f.Texture)
		case plistfile.HasKey(f.data, "itemWidth", "textureFilename"):
			return readCharMap(f)
		case len(f.data) == 0:
			return nil, errors.New("the file is empty")
		}
		return nil, errors.New("not a TrueType, OpenType or BMFont file")
	}}
}
