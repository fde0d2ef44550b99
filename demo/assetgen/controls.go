package main

func (s *sheet) addControls() {
	touch := func(name string, size int, icon shape) {
		s.still("touch_"+name, size, size, func(p pen) {
			p = p.scale(float64(size)/64, float64(size)/64)
			p.fill(circle(0, 0, 30), ink.alpha(0.45))
			p.fill(circle(0, 0, 29.5).rim(1.4), cream.alpha(0.8))
			p.fill(icon, cream)
		})
	}
	touch("left", 64, line(3.6, 5, -11, -7, 0, 5, 11))
	s.still("touch_run", 136, 64, func(p pen) {
		p.fill(line(30, -36, 0, 36, 0), ink.alpha(0.45))
		p.fill(line(29.5, -36, 0, 36, 0).rim(1.4), cream.alpha(0.8))
		p.fill(line(3.6, -39, -11, -51, 0, -39, 11).plus(line(3.6, 39, -11, 51, 0, 39, 11)), cream)
	})
	touch("jump", 64, line(3.6, -11, -1, 0, -12, 11, -1).plus(line(3.6, 0, -10, 0, 13)))
	touch("throw", 64, drop(10, 3, -23).minus(drop(4, -1, -10).move(0, 3)).move(0, 6))
	touch("pause", 36, line(4, -8, -10, -8, 10).plus(line(4, 8, -10, 8, 10)))

	// The flat middles of these let them be stretched as nine-slices.
	button := func(name string, c rgba, sunk float64) {
		s.still(name, 48, 36, func(p pen) {
			p.fill(box(-24, -18+sunk, 24, 18, 11), ink)
			p.fill(box(-22.5, -16.5+sunk, 22.5, 16.5, 9.5), c.shade())
			p.fill(box(-22.5, -16.5+sunk, 22.5, 12.5+sunk, 9.5), c)
			p.fill(line(0.8, -14, -13.5+sunk, 14, -13.5+sunk), c.light())
		})
	}
	button("button", hex(0x6a55b8), 0)
	button("button_focus", hex(0xf2762e), 0)
	button("button_down", hex(0xd95f2b), 2.5)
	s.still("panel", 64, 64, func(p pen) {
		p.fill(box(-32, -32, 32, 32, 14), ink.alpha(0.94))
		p.fill(box(-28, -28, 28, 28, 10).rim(0.7), gold.alpha(0.8))
	})
	s.still("bar_track", 160, 12, func(p pen) { p.inked(line(4.9, -74, 0, 74, 0), ink.mix(stone, 0.3)) })
	s.still("bar_fill", 160, 12, func(p pen) { p.inked(line(4.9, -74, 0, 74, 0), teal) })
	s.still("knob", 22, 22, func(p pen) { p.inked(circle(0, 0, 9), cream) })
	tickBox := box(-10, -10, 10, 10, 5)
	s.still("check_off", 24, 24, func(p pen) { p.inked(tickBox, ink.mix(stone, 0.3)) })
	s.still("check_on", 24, 24, func(p pen) {
		p.inked(tickBox, teal)
		p.fill(line(1.8, -5, -0.5, -1.5, 3.5, 5, -4.5), ink)
	})
}
