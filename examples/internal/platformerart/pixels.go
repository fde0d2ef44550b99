package main

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
)

// side is that of a tile, in pixels.
const side = 16

// palette gives each colour the letter that stands for it in a drawing. Any other letter is transparent.
var palette = map[byte]color.NRGBA{
	'k': rgb(0x241c33), 'w': rgb(0xfff7e8), 's': rgb(0xffc9a0), // ink, white, skin
	'r': rgb(0xe8504a), 'R': rgb(0xa8324a), // red
	'y': rgb(0xffe070), 'Y': rgb(0xeba034), // gold
	'l': rgb(0xb4e066), 'g': rgb(0x62b850), 'G': rgb(0x2f7d55), // leaves
	't': rgb(0xd9a066), 'e': rgb(0x9c6248), 'E': rgb(0x7a4842), 'D': rgb(0x54323c), // wood and earth
	'a': rgb(0xb8ecf5), 'b': rgb(0x4f9fe0), 'B': rgb(0x3563b0), // blue
	'p': rgb(0xb884e8), 'P': rgb(0x7a4cb0), // purple
	'n': rgb(0xbcc0d0), 'N': rgb(0x7c809c), // stone
	'c': rgb(0x40365a), 'C': rgb(0x342b4a), // the cave's back wall
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// paint makes a picture from the colour of each pixel.
func paint(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, at(x, y))
		}
	}
	return picture
}

// drawing makes a tile from rows of the palette's letters. They are centred, and stand on the tile's bottom.
func drawing(text string) *image.NRGBA {
	rows := strings.Fields(text)
	return paint(side, side, func(x, y int) color.NRGBA {
		x, y = x-(side-len(rows[0]))/2, y-(side-len(rows))
		if y < 0 || x < 0 || x >= len(rows[y]) {
			return color.NRGBA{}
		}
		return palette[rows[y][x]]
	})
}

// outlined puts ink around what is drawn.
func outlined(p *image.NRGBA) *image.NRGBA {
	return paint(p.Rect.Dx(), p.Rect.Dy(), func(x, y int) color.NRGBA {
		around := p.NRGBAAt(x-1, y).A | p.NRGBAAt(x+1, y).A | p.NRGBAAt(x, y-1).A | p.NRGBAAt(x, y+1).A
		if p.NRGBAAt(x, y).A == 0 && around != 0 {
			return palette['k']
		}
		return p.NRGBAAt(x, y)
	})
}

// sprites makes an outlined tile of each drawing.
func sprites(texts ...string) (frames []*image.NRGBA) {
	for _, text := range texts {
		frames = append(frames, outlined(drawing(text)))
	}
	return frames
}

// grid lays tiles out in rows.
func grid(columns int, tiles []*image.NRGBA) *image.NRGBA {
	rows := (len(tiles) + columns - 1) / columns
	page := image.NewNRGBA(image.Rect(0, 0, columns*side, rows*side))
	for i, tile := range tiles {
		draw.Draw(page, tile.Rect.Add(image.Pt(i%columns*side, i/columns*side)), tile, image.Point{}, draw.Src)
	}
	return page
}

// noise gives a number below n that looks random, and is always the same for one place.
func noise(x, y, n int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y+7)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int(h>>12) % n
}
