package main

import (
	"image"
	"image/color"
	"strings"
)

// plan is the level, with a letter for each cell:
//
//	# ground    / \ slopes    = ledge    ~ water
//	H hero      O owl         S sign     L lantern    F flag    B bat    o coin    _ lift
var plan = strings.Fields(`
	.........................................###............................
	.........................................###............................
	.........................................####...........................
	.........................................#####..........................
	.................................ooo.....#######........................
	.............................o...........##########.....................
	................................L....S...#############............o..F..
	.............................o.########==###############........o./#####
	...............................########..###############........./######
	.............................o.#####.........##...B..###......##########
	..........ooo..................#####....o....##.......#....o..##########
	........./###\........oo.......#####....o........##.......===.##########
	..H..S../#####\..O........L..._#####...L...oo....##.o.........##########
	######################~~#####..#########################################
	######################~~################################################
	######################~~################################################`)

// cave is the cells that have a wall behind them.
var cave = image.Rect(36, 7, 55, 13)

// cellAt continues the plan beyond its borders.
func cellAt(column, row int) byte {
	line := plan[min(max(row, 0), len(plan)-1)]
	return line[min(max(column, 0), len(line)-1)]
}

func isGround(x, y int) bool {
	switch cellAt(x/side, y/side) {
	case '/':
		return x%side+y%side >= side-1
	case '\\':
		return y%side >= x%side
	case '#':
		return true
	}
	return false
}

// depth counts the pixels of ground from a place in a direction, up to 8.
func depth(x, y, dx, dy int) int {
	n := 0
	for n < 8 && isGround(x+dx*(n+1), y+dy*(n+1)) {
		n++
	}
	return n
}

// groundTile draws a cell to suit its neighbours. The patterns repeat with each tile, so that few tiles differ.
func groundTile(column, row int) *image.NRGBA {
	return paint(side, side, func(u, v int) color.NRGBA {
		x, y := column*side+u, row*side+v
		if !isGround(x, y) {
			return color.NRGBA{}
		}
		top, grass := depth(x, y, 0, -1), 4+noise(u/2, 0, 3)
		edge := min(depth(x, y, -1, 0), depth(x, y, 1, 0), depth(x, y, 0, 1))
		switch {
		case top == 0:
			return palette['G']
		case top == 1:
			return palette['l']
		case top < grass && edge > 0:
			return palette['g']
		case top <= grass:
			return palette['G']
		case edge == 0:
			return palette['k']
		case top == grass+1:
			return palette['D']
		case edge < 2+noise(u/2, v/2, 2):
			return palette['e']
		}
		return palette[earth[v][u]]
	})
}

var earth = strings.Fields(`
	EEEEEEEEEEEEEEEE
	EEeeeEEEEEEEEEEE
	EeeeeeEEEEEEDEEE
	EeeeeeEEEEEEEEEE
	EEDDDEEEEEEEEEEE
	EEEEEEEEEEeeEEEE
	EEEEEEEEEEDDEEEE
	EEEEEEEEEEEEEEEE
	EEEEEDEEEEEEEEEE
	EEEEEEEEEEEEEEEE
	EEEEEEEEEEEeeeEE
	EEEEEEEEEEeeeeEE
	EEEeeEEEEEEDDDEE
	EEEDDEEEEEEEEEEE
	EEEEEEEEDEEEEEEE
	EEEEEEEEEEEEEEEE`)
