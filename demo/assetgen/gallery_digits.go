package main

// addDigits draws a character map: the ten digits in equal cells.
func (b bundle) addDigits() {
	const w, h, zoom = 22, 30, 1.7
	sheet := canvas(10*w, h)
	for i := range 10 {
		cell := sheet.at(float64(i*w), 0)
		cell.fill(box(1, 1, w-1, h-1, 4), fade(0, teal, h, blue))
		digit, width := glyph(rune('0'+i), 1)
		cell.at((w-zoom*width)/2, (h-zoom*10)/2).scale(zoom, zoom).fill(digit, ink)
	}
	b.pictures["digits.png"] = sheet.picture
}
