package tilemap

// followFonts gives the text objects the system's fonts, for their families and for letters that theirs lack.
func (l *ObjectLayer) followFonts() {
	if !l.Running() {
		return
	}
	changed := false
	for _, o := range l.objects {
		if o.text != nil && o.text.SetContext(l.Stage().TextContext()) {
			o.drawn, changed = o.textToLayer().ApplyRect(o.text.Bounds()), true
		}
	}
	if !changed {
		return
	}
	for i, batch := range l.batches {
		for _, o := range batch.objects {
			l.batches[i].bounds = l.batches[i].bounds.Union(o.drawn)
		}
	}
	l.Redraw()
}
