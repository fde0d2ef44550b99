package main

import (
	"image"
	"image/color"
	"math"
	"strings"
)

const owl = `
	.E........E.
	.EeeeeeeeeE.
	.ewwweewwwe.
	.ewkweewkwe.
	.ewkwYYwkwe.
	.eeeeYYeeee.
	EEettttttEEE
	EEtetetettEE
	EEttttttttEE
	.EttetetetE.
	..tttttttt..
	...YY..YY...`

const sign = `
	tttttttttttt
	tDDtDDDtDDte
	ttttttttttte
	tDDDtDDtttte
	ttttttttttte
	eeeeeeeeeeee
	.....EE.....
	.....eE.....
	.....eE.....
	.....eE.....`

const lantern = `
	..NN..
	.NNNN.
	NnnnnN
	.ywwy.
	.ywwy.
	.YyyY.
	.NNNN.
	..eE..
	..eE..
	..eE..
	..eE..
	..eE..
	.NNNN.`

const plank = `
	DDDDDDDDDDDDDDDD
	tttttttDtttttttD
	teeeeeeDteeeeeeD
	eeEeeEeDeEeeeEeD
	DDDDDDDDDDDDDDDD`

var bat = []string{`
	p............p
	pp...p..p...pp
	Ppp..pppp..ppP
	PPPppyppyppPPP
	.PPPppppppPPP.
	..P.PwPPwP.P..
	.....PPPP.....
	. . . .`, `
	.....p..p.....
	.....pppp.....
	.ppppyppypppp.
	pPPPppppppPPPp
	P.P.PwPPwP.P.P
	.....PPPP.....
	. . . .`, `
	.....p..p.....
	.....pppp.....
	....pyppyp....
	..pppppppppp..
	.pPPPwPPwPPPp.
	.pPP.PPPP.PPp.
	.pP........Pp.
	.p..........p.
	. . .`}

// plants grow on the ground in the open, and crystals in the cave.
var plants = []string{`
	....l.........
	.l..g.l.....l.
	.g.lg.g...l.g.
	.gGgGgG...gGg.`, `
	..w.........
	.wyw.....r..
	..w.....ryr.
	..g.l....r..
	.lgg....lg..
	..G......G..`, `
	......lll.......
	....llggglll....
	...lggggggggl...
	.llgglgggggggl..
	lggggggggglgggG.
	gggggggGgggggGGG
	GggGggggggGgGGGG
	.GGGGGGGGGGGGGG.`, `
	.rrrr.....
	rwrrwr....
	RRRRRR.rr.
	..ww..RRRR
	..ww...w..`}

const crystals = `
	....a.....
	...aab....
	...abb..a.
	a..abB.abB
	ab.abB.abB
	abBabBabB.
	.bBbbBbbB.`

// coin turns through half a circle.
func coin() (frames []*image.NRGBA) {
	for _, width := range []float64{4, 4, 3, 1.2, 3} {
		frames = append(frames, outlined(paint(side, side, func(x, y int) color.NRGBA {
			u, v := (float64(x)-7.5)/width, (float64(y)-7.5)/4.5
			switch r := math.Hypot(u, v); {
			case r > 1:
				return color.NRGBA{}
			case r > 0.65 && u+v < -0.8:
				return palette['w']
			case r > 0.65 && u+v > 0.3, x == 8 && r < 0.45:
				return palette['Y']
			}
			return palette['y']
		})))
	}
	return frames
}

func flag() (frames []*image.NRGBA) {
	for phase := range 4 {
		frames = append(frames, outlined(paint(side, side, func(x, y int) color.NRGBA {
			ripple := []int{0, 0, 1, 1}[(x/2+4-phase)%4]
			switch row := y - 2 - ripple; {
			case x == 3 && y == 1:
				return palette['y']
			case x == 3 && y > 1:
				return palette['n']
			case x < 4 || x > 13 || row < 0 || row > 5:
				return color.NRGBA{}
			case (row/2+x/2)%2 == 0:
				return palette["wn"[ripple]]
			}
			return palette["rR"[ripple]]
		})))
	}
	return frames
}

func waves() (frames []*image.NRGBA) {
	for phase := range 4 {
		frames = append(frames, paint(side, side, func(x, y int) color.NRGBA {
			switch depth := y - 3 - (x+2*phase)/4%2; {
			case depth < 0:
				return color.NRGBA{}
			case depth == 0, depth == 4 && x%8 < 2:
				return palette['a']
			case depth < 7, depth < 10 && (x+y)%2 == 0:
				return palette['b']
			}
			return palette['B']
		}))
	}
	return frames
}

func blinkingOwl() []*image.NRGBA {
	shut := strings.NewReplacer("ewwweewwwe", "ettteettte", "ewkweewkwe", "ettteettte", "wkwYYwkw", "kkkYYkkk").Replace(owl)
	return sprites(owl, owl, owl, owl, owl, owl, owl, owl, owl, shut)
}

func ledge() *image.NRGBA { return drawing(plank + strings.Repeat(" .", 11)) }

func lift() *image.NRGBA {
	return paint(2*side, side/2, func(x, y int) color.NRGBA {
		switch {
		case y == 0 || y == 7 || x == 0 || x == 31:
			return palette['k']
		case y == 1:
			return palette['n']
		case y > 2 && y < 6 && x > 1 && x < 30:
			return palette["yk"[(x+y)/3%2]]
		}
		return palette['N']
	})
}

func caveWall() *image.NRGBA {
	return paint(side, side, func(x, y int) color.NRGBA {
		if y%8 == 0 || (x+y/8*8)%16 == 3 || noise(x, y, 20) == 0 {
			return palette['C']
		}
		return palette['c']
	})
}
