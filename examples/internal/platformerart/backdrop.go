package main

import (
	"image/color"
	"math"
)

const backdropWidth, backdropHeight = 320, 256

// addBackdrop draws three pictures that repeat sideways.
func (b bundle) addBackdrop() {
	b.pictures["sky.png"] = paint(backdropWidth, backdropHeight, sky)
	b.pictures["mountains.png"] = paint(backdropWidth, backdropHeight, mountains)
	b.pictures["forest.png"] = paint(backdropWidth, backdropHeight, forest)
}

func sky(x, y int) color.NRGBA {
	for _, cloud := range [][2]int{{50, 112}, {170, 92}, {265, 128}} {
		dx, dy := x-cloud[0], y-cloud[1]
		for _, puff := range [][2]int{{-17, 6}, {-6, 11}, {8, 8}, {19, 5}} {
			if u, v := dx-puff[0], dy+2; dy <= 0 && u*u+v*v < puff[1]*puff[1] {
				return rgb([]uint32{0xfff7e8, 0xe2ecf2}[max(0, dy+3+x%2)/3])
			}
		}
	}
	bands := []uint32{0x62aee6, 0x76beec, 0x90cef0, 0xaedcf0, 0xcfe8ea, 0xf0eedc}
	dither := (x + y) % 2 * 4
	return rgb(bands[min(max(y+dither-70, 0)/24, len(bands)-1)])
}

func mountains(x, y int) color.NRGBA {
	// The later peaks stand in front.
	shade := color.NRGBA{}
	for _, peak := range [][2]int{{110, 128}, {290, 140}, {30, 152}, {200, 146}} {
		dx := (x-peak[0]+backdropWidth*3/2)%backdropWidth - backdropWidth/2
		down := y - peak[1]
		if down < max(dx, -dx)*3/4+noise(x/5, peak[0], 2) {
			continue
		}
		look := [2]uint32{0x9db8dc, 0x88a2d0}
		if down < 11+noise(x/3, 0, 4) {
			look = [2]uint32{0xf4f6f8, 0xc8d8ee}
		}
		shade = rgb(look[0])
		if dx > down/4+noise(0, y/3, 3)-1 {
			shade = rgb(look[1])
		}
	}
	return shade
}

func forest(x, y int) color.NRGBA {
	shade := color.NRGBA{}
	for row, hex := range []uint32{0x74b0b0, 0x54968e} {
		for tree := range backdropWidth / 10 {
			hill := 7 * math.Sin(float64(tree*(2+row))*2*math.Pi/32)
			dx := (x-tree*10-row*5+backdropWidth*3/2)%backdropWidth - backdropWidth/2
			down := y - 174 - 16*row - int(hill) - noise(tree, row, 9)
			if down >= 0 && max(dx, -dx) <= down/4+down%4/2 {
				shade = rgb(hex)
			}
		}
	}
	return shade
}
