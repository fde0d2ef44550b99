// Package sysfont finds, measures and draws the fonts of the machine: from its files, or on the web through the browser.
package sysfont

import (
	"image"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/language"
)

// Options say where a Finder looks.
type Options struct {
	// Files, if not nil, holds the only fonts there are.
	Files fs.FS
	// CacheDir returns the folder for the index of the machine's fonts, or "" to keep none.
	CacheDir func() string
}

// Query asks for a font by its name, or without one for any font that has a letter.
type Query struct {
	Name     string
	Letter   rune
	Language string // decides between the Chinese, Japanese and Korean forms of an ideograph
}

// Face is a font that was found. Its measures are in ems. It is for one goroutine.
type Face interface {
	Line() (ascent, height float64)
	Has(r rune) bool
	Advance(letters string) float64
	// Draw has size pixels to the em, the pen at (shift, 0), and y down. The picture is white unless it is colored.
	Draw(letters string, size, shift float64) (img *image.RGBA, colored bool)
}

// emoji stands beside Unicode's scripts, which count emoji with punctuation.
const emoji = language.Script(0x5a737965) // Zsye

// Script returns what the letters that one font should serve have in common.
func Script(r rune) language.Script {
	switch script := language.LookupScript(r); {
	case r >= 0x1f000 && r <= 0x1faff:
		return emoji
	case script == language.Common && (r >= 0x3000 && r <= 0x33ff || r >= 0xff00 && r <= 0xffef):
		return language.Han // wide punctuation
	default:
		return script
	}
}

// style is a font's name, taken apart.
type style struct {
	families     []string // any of which will do, best first
	bold, italic bool
}

// parseName reads a family, perhaps with a style, or a PostScript name as iOS takes them: "Arial-BoldMT", "MarkerFelt-Wide".
func parseName(name string) style {
	name = strings.TrimSpace(name)
	lower := strings.ToLower(name)
	s := style{bold: strings.Contains(lower, "bold"), italic: strings.Contains(lower, "italic") || strings.Contains(lower, "oblique")}
	family, _, _ := strings.Cut(name, "-")
	family = regexp.MustCompile(`(PS)?(MT)?(?i: *(bold|italic|oblique|regular))*$`).ReplaceAllString(family, "")
	spaced := regexp.MustCompile(`([a-z])([A-Z])`).ReplaceAllString(family, "$1 $2")
	s.families = slices.Compact(append([]string{name, family, spaced}, standIns(family)...))
	s.families = slices.DeleteFunc(s.families, func(family string) bool { return family == "" })
	return s
}

// standIns lists fonts that look like a common one, for the systems that lack it, and the English names of Chinese ones.
func standIns(family string) []string {
	switch strings.ToLower(strings.ReplaceAll(family, " ", "")) {
	case "arial", "helvetica", "helveticaneue", "sans":
		return []string{"Arial", "Helvetica", "Liberation Sans", "Arimo", "Roboto"}
	case "times", "timesnewroman", "serif":
		return []string{"Times New Roman", "Times", "Liberation Serif", "Tinos", "Noto Serif"}
	case "courier", "couriernew", "monospace":
		return []string{"Courier New", "Courier", "Liberation Mono", "Cousine", "Cutive Mono"}
	case "微软雅黑":
		return []string{"Microsoft YaHei"}
	case "宋体":
		return []string{"SimSun", "Songti SC", "Noto Serif CJK SC"}
	case "黑体":
		return []string{"SimHei", "Heiti SC"}
	}
	return nil
}

// isBlank reports whether a font that has r draws nothing for it.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }
