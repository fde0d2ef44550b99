package timeline

// show sets the properties that have changed. It reports false if a setter has disturbed the player.
func (p *Player) show() (undisturbed bool) {
	edits, time := p.edits, p.shownTime()
	for i, t := range p.clip.tracks {
		if node := p.nodes[t.target]; node != nil {
			t.values.show(node, time, &p.shownKeys[i])
			if p.edits != edits {
				return false
			}
		}
	}
	if p.fade.left > 0 {
		p.fade.apply(p)
	}
	return p.edits == edits
}

func (p *Player) forgetShownKeys() {
	for i := range p.clip.tracks {
		p.shownKeys[i] = noKey
	}
}

// reset puts back what only other clips animate, if the clip asks for that.
func (p *Player) reset() (undisturbed bool) {
	edits, c := p.edits, p.clip
	if !c.Reset {
		return true
	}
	for channel, m := range p.rest {
		if m != nil && !c.animates[channel] {
			m.restore()
			if p.edits != edits {
				return false
			}
		}
	}
	return true
}

func (p *Player) rememberChannels() []memory {
	memories := make([]memory, len(p.data.channels))
	for i, t := range p.data.channels {
		if node := p.nodes[t.target]; node != nil {
			memories[i] = t.values.remember(node)
		}
	}
	return memories
}

// A fade takes the nodes from where they were to the pose of a new clip.
type fade struct {
	seconds      float64 // for the clips to come
	length, left float64
	from         []memory // by channel
}

// Fade returns the seconds that SetFade was given, which are 0 at first.
func (p *Player) Fade() float64 { return p.fade.seconds }

// SetFade sets the seconds over which the clips that are played from now on take over from the pose before, unless that is
// of the same clip. It panics on a negative, infinite or NaN time.
func (p *Player) SetFade(seconds float64) {
	checkAmount("SetFade", seconds)
	p.fade.seconds = seconds
}

func (f *fade) begin(p *Player, next *clip) {
	f.length, f.left = f.seconds, f.seconds
	if next == p.clip {
		f.left = 0
	}
	if f.left == 0 {
		return
	}
	if f.from == nil {
		f.from = p.rememberChannels()
	}
	for _, m := range f.from {
		if m != nil {
			m.note()
		}
	}
}

// fadeBy moves a fade on, and has all that it blends set afresh.
func (p *Player) fadeBy(seconds float64) (undisturbed bool) {
	p.fade.left = max(p.fade.left-seconds, 0)
	for i, t := range p.clip.tracks {
		if t.values.blends() {
			p.shownKeys[i] = noKey
		}
	}
	return p.reset()
}

func (f *fade) apply(p *Player) {
	edits := p.edits
	for channel, m := range f.from {
		if p.edits == edits && m != nil && (p.clip.Reset || p.clip.animates[channel]) {
			m.pull(1 - f.left/f.length)
		}
	}
}
