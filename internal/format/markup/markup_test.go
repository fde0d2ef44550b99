package markup

import (
	"image/color"
	"reflect"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
)

func TestTagsGiveTheirRuns(t *testing.T) {
	gold, plain := color.NRGBA{255, 204, 0, 255}, Style{Scale: 1}
	for text, want := range map[string][]Run{
		"":                          nil,
		"a<br>b<BR/><!-- <b> -->":   {{Style: plain, Text: "a"}, {Style: plain, Text: "\n"}, {Style: plain, Text: "b"}, {Style: plain, Text: "\n"}},
		"Q & A &lt;&#65;&#x4e2D;&c": {{Style: plain, Text: "Q & A <A中&c"}},
		"<b><i><u><del>x</del></u></i>y</b>": {
			{Style: Style{Scale: 1, Bold: true, Italic: true, Underline: true, Strikethrough: true}, Text: "x"},
			{Style: Style{Scale: 1, Bold: true}, Text: "y"},
		},
		`<big><font face='Marker Felt' SIZE=20 color = "#fc0"><small>x</small></font>y</big>`: {
			{Style: Style{Face: "Marker Felt", Size: 20, Scale: 0.8, Color: gold}, Text: "x"}, {Style: Style{Scale: 1.25}, Text: "y"},
		},
		`<a href="a?b&amp;c>"><img src=ui/x.png width="50%" height=8/></a>`: {
			{Style: Style{Scale: 1, Link: "a?b&c>", Underline: true}, Image: "ui/x.png", Width: Length{0.5, true}, Height: Length{Value: 8}},
		},
		`<outline color="#FFCC00" size="2"><shadow offsetWidth="4" blurRadius="1"><glow color="#ffcc0080">x</glow></shadow></outline>`: {
			{Style: Style{Scale: 1, Outline: 2, OutlineColor: gold, Shadow: geom.V(4, -2), Glow: color.NRGBA{255, 204, 0, 128}}, Text: "x"},
		},
	} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v (%v), want %+v", text, got, err, want)
		}
	}
}

func TestFaultsNameTheirPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"中\r\n文<b>x":               "line 2, column 2: <b> is never closed",
		"<b><i>x</b>":              "column 8: </b> comes where </i> is due",
		"x</b>":                    "</b> closes nothing",
		"1 < 2":                    "column 3: \"<\" starts no tag; to show it, write &lt;",
		"<p>":                      "unknown tag <p>; the tags are font,",
		"ab&copy;":                 "column 3: unknown entity &copy;",
		"&#xD800;":                 "unknown entity",
		`<font colour="#fff">`:     "<font>: unknown attribute colour",
		`<font color="red">`:       `color is "red"; write a colour as`,
		`<font size="NaN">`:        "give a number from 1 to 4096",
		`<font size="2>x</font>`:   "lacks its closing quote",
		"<img/>":                   "<img>: src is missing",
		"<b":                       `does not end with ">"`,
		"<!-- x":                   "the comment is never closed",
		strings.Repeat("<b>", 100): "over the limit",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`<font face='a' size=3 color="#fff">x&amp;<img src=a width=5%/><br></font><!-- -->`)
	f.Add(`<a href="x"><shadow offsetHeight=-1><glow>&#x41;</glow></shadow></a>`)
	f.Fuzz(func(t *testing.T, text string) {
		runs, _ := Parse(text)
		for _, r := range runs {
			if !(r.Scale > 0 && r.Size >= 0 && r.Outline >= 0 && r.Width.Value >= 0 && r.Shadow.IsFinite()) {
				t.Errorf("%q gives %+v", text, r)
			}
		}
		if runs, err := Parse(Escape(text)); text != "" && (err != nil || len(runs) != 1 || runs[0].Text != text) {
			t.Errorf("escaped, %q gives %+v (%v)", text, runs, err)
		}
	})
}
