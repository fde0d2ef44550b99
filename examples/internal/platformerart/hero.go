package main

import (
	"fmt"
	"image"
	"strings"
)

const heroHead = `
	...rrrrr....
	..rrwwrrr...
	.rrrrrrrrr..
	.RRRRRRRRRRR
	.DDssksskss.
	.Dsssksskss.
	..Dsssssss..
	`

// heroPoses are the animations, with the milliseconds of a frame and the body under the head in each.
var heroPoses = []struct {
	name   string
	delay  int
	bodies []string
}{
	{"idle", 450, []string{`
	..yyyyyyy...
	..Ybbbbbb...
	..sbbbbbbs..
	...BBBBBB...
	...BB..BB...
	...DDD.DDD..`, `
	..yyyyyyy...
	.YYbbbbbb...
	..sBBBBBBs..
	...BB..BB...
	...DDD.DDD..`}},
	{"run", 90, []string{`
	YYyyyyyyy...
	..bbbbbbbs..
	.s.bbbbbb...
	..BBBBBBBB..
	.DBB....BBD.
	.DD......DD.`, `
	.Yyyyyyyy...
	Y..bbsbbb...
	...BBBBBB...
	....BBBB....
	....DDDDD...`, `
	YYyyyyyyy...
	...bbbbbb...
	...bbbbsb...
	...BBBBBB...
	..DBB..BBD..
	..DD....DD..`, `
	.Yyyyyyyy...
	Y..bbsbbb...
	...BBBBBB...
	...DDBBB....
	.....DDD....`}},
	{"jump", 100, []string{`
	..yyyyyyy.s.
	.YYbbbbbbb..
	Y.sbbbbbb...
	...BBBBBBB..
	..BBB...DD..
	..DD........`}},
	{"fall", 100, []string{`
	Ysyyyyyyy.s.
	..bbbbbbbb..
	...bbbbbb...
	...BBBBBB...
	..DDB...BB..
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
