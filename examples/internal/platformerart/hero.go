package main

import (
	"fmt"
	"image"
	"strings"
)

const heroHead = `
	.ww.bbbb....
	.wwbaabbbb..
	..bbbbbbbbb.
	..BBBBBBBBB.
	..EEsksskss.
	..Essksskss.
	...sssssss..
	`

// heroPoses are the animations, with the milliseconds of a frame and the body under the head in each.
var heroPoses = []struct {
	name   string
	delay  int
	bodies []string
}{
	{"idle", 450, []string{`
	..rrrrrrr...
	..Ryyyyyy...
	..syyyyyys..
	...YYYYYY...
	...YY..YY...
	...DDD.DDD..`, `
	..rrrrrrr...
	.RRyyyyyy...
	..sYYYYYYs..
	...YY..YY...
	...DDD.DDD..`}},
	{"run", 90, []string{`
	RRrrrrrrr...
	..yyyyyyys..
	.s.yyyyyy...
	..YYYYYYYY..
	.DYY....YYD.
	.DD......DD.`, `
	.Rrrrrrrr...
	R..yysyyy...
	...YYYYYY...
	....YYYY....
	....DDDDD...`, `
	RRrrrrrrr...
	...yyyyyy...
	...yyyysy...
	...YYYYYY...
	..DYY..YYD..
	..DD....DD..`, `
	.Rrrrrrrr...
	R..yysyyy...
	...YYYYYY...
	...DDYYY....
	.....DDD....`}},
	{"jump", 100, []string{`
	..rrrrrrr.s.
	.RRyyyyyyy..
	R.syyyyyy...
	...YYYYYYY..
	..YYY...DD..
	..DD........`}},
	{"fall", 100, []string{`
	Rsrrrrrrr.s.
	..yyyyyyyy..
	...yyyyyy...
	...YYYYYY...
	..DDY...YY..
	........DD..`}},
}

// addHero writes a sheet in Aseprite's format, with a tag for each animation.
func (b bundle) addHero() {
	var pictures []*image.NRGBA
	var frames, tags []string
	for _, pose := range heroPoses {
		first := len(pictures)
		for _, body := range pose.bodies {
			frames = append(frames, fmt.Sprintf(`{"filename": "hero %d", "frame": {"x": %d, "y": 0, "w": 16, "h": 16}, "duration": %d}`,
				len(pictures), len(pictures)*side, pose.delay))
			pictures = append(pictures, outlined(drawing(heroHead+body)))
		}
		tags = append(tags, fmt.Sprintf(`{"name": %q, "from": %d, "to": %d, "direction": "forward"}`, pose.name, first, len(pictures)-1))
	}
	b.pictures["hero.png"] = grid(len(pictures), pictures)
	b.texts["hero.json"] = fmt.Appendf(nil, "{\"frames\": [\n\t%s\n], \"meta\": {\"image\": \"hero.png\", \"frameTags\": [\n\t%s\n]}}\n",
		strings.Join(frames, ",\n\t"), strings.Join(tags, ",\n\t"))
}
